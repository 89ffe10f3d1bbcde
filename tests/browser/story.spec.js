// Reading and playing a story, alone and in company.
import { readFileSync } from 'node:fs';
import { check } from './axe.js';
import { DESKTOP, expect, PHONE, test } from './fixtures.js';

const STILL = { reducedMotion: 'reduce' };

const transcript = (page) => page.getByRole('log', { name: 'Story' });
const field = (page) => page.getByRole('textbox', { name: 'Your command' });
const more = (page) => page.getByRole('button', { name: 'More', exact: true });
const link = (page, name) => transcript(page).getByRole('link', { name }).last();
const panel = (page) => page.getByRole('complementary', { name: 'About you' });

async function type(page, line, reply) {
  await field(page).fill(line);
  await field(page).press('Enter');
  await expect(transcript(page)).toContainText(reply);
}

async function begin(visitor, game, options) {
  const ann = await (await visitor(options)).register('Ann');
  await ann.hostTable({ game });
  return ann;
}

test('two people play one story, one in a dialogue while the other explores', async ({
  visitor,
}) => {
  const ann = await begin(visitor, 'wastepaper-kingdom', { ...DESKTOP, ...STILL });
  await type(ann.page, 'take page. n', 'looking back at you');
  await link(ann.page, /Elf/).click();
  await type(ann.page, 'north', 'A word');

  const bob = await (await visitor({ ...PHONE, ...STILL })).becomeGuest('Bob');
  await bob.page.goto(await ann.invitationLink('play'));
  await type(bob.page, 'dog', 'Ranger');
  await link(ann.page, 'A word').click();
  await expect(transcript(ann.page)).toContainText('Bryony Thatch');

  await bob.page.getByRole('button', { name: 'west', exact: true }).tap();
  await type(bob.page, 'dig', 'champion conker');
  await type(bob.page, 'take conker', 'You take');
  await type(bob.page, 'east', 'Ranger');
  await expect(transcript(ann.page)).toContainText('Bob arrives');

  await link(ann.page, /Where does the paper come from/).click();
  await expect(transcript(ann.page)).toContainText('Mostly Thursdays');
  expect(bob.frames.join()).not.toMatch(/Mostly Thursdays/);
  expect(ann.frames.join()).not.toMatch(/furiously/);
  await check(ann.page, 'a dialogue');
  await check(bob.page, 'a story on a phone');
});

test('links, history, completion, the panel, saves and a reload', async ({ visitor }) => {
  const { page } = await begin(visitor, 'cloak-of-darkness', { ...DESKTOP, ...STILL });
  await panel(page).getByRole('link', { name: /cloak/ }).click();
  await expect(transcript(page).locator('.story-echo')).toContainText(/look at .*cloak/);
  await type(page, 'w', /hook/);
  await expect(panel(page).getByRole('button', { name: /Foyer/ })).toBeVisible();

  await field(page).pressSequentially('hang clo');
  await field(page).press('Tab');
  await expect(field(page)).toHaveValue('hang cloak ');
  await field(page).press('ArrowUp');
  await expect(field(page)).toHaveValue('w');

  await type(page, 'save coat on', 'Saved as “coat on”');
  await type(page, 'hang cloak on hook', 'score');
  await expect(panel(page)).toContainText('1 of 2');
  await type(page, 'load nothing', 'There is no save called “nothing”');
  await type(page, 'load coat on', 'loaded the save');
  await expect(panel(page)).toContainText('0 of 2');

  await page.reload();
  await expect(transcript(page)).toContainText('hang cloak on hook');
  await expect(more(page)).toBeHidden();

  await page.getByRole('button', { name: 'Table menu' }).click();
  await page.getByRole('menuitem', { name: 'Saves' }).click();
  const downloading = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Download coat on' }).click();
  const download = await downloading;
  const text = readFileSync(await download.path(), 'utf8');
  expect(download.suggestedFilename()).toBe('coat on.json');
  expect(Object.keys(JSON.parse(text).records).join()).not.toMatch(/message|hook\.location/);

  const upload = (name, content) =>
    page
      .locator('input[type=file]')
      .setInputFiles({ name, mimeType: 'application/json', buffer: Buffer.from(content) });
  await upload('cut.json', text.slice(0, -20));
  await expect(page.getByRole('alert')).toContainText('cannot be read');
  await upload('edited.json', `\ufeff${text.replace('coat on', 'again')}`);
  await expect(page.getByRole('button', { name: 'Load again', exact: true })).toBeVisible();
});

test('a full window waits with "more", and a key skips the effects', async ({ visitor }) => {
  const short = { viewport: { width: 900, height: 480 } };
  const { page } = await begin(visitor, 'wastepaper-kingdom', short);
  await expect(transcript(page)).toContainText('You came');
  await expect(transcript(page)).not.toContainText('A Gap in the Trees');
  await expect(async () => {
    if (!(await more(page).isVisible())) await field(page).press('Escape');
    await expect(more(page)).toBeVisible({ timeout: 200 });
  }).toPass();
  await expect(transcript(page).getByText('You came')).toBeInViewport();
  await expect(async () => {
    await field(page).press('Space');
    await expect(link(page, 'crumpled page')).toBeInViewport({ timeout: 200 });
  }).toPass();
  await expect(field(page)).toHaveValue('');
  await expect(transcript(page)).not.toContainText('eleven years');
});

test('the log is asked for after the view, so a slow story’s opening is not missed', async ({
  visitor,
}) => {
  const ann = await (await visitor()).register('Ann');
  const viewHadCome = [];
  ann.page.on('websocket', (socket) => {
    socket.on('framesent', ({ payload }) => {
      if (JSON.parse(payload).type !== 'log') return;
      viewHadCome.push(ann.frames.some((frame) => frame.startsWith('{"type":"view"')));
    });
  });
  await ann.hostTable({ game: 'wastepaper-kingdom' });
  await expect(transcript(ann.page)).toContainText('Oh! You came.');
  expect(viewHadCome).toEqual([true]);
});
