// Two browsers play Liar's Dice for rating points, and neither is sent what it may not know.
import { sql } from '../support/scenario.js';
import { check } from './axe.js';
import { expect, PHONE, test } from './fixtures.js';
import { button, choose, heading, tab } from './shell.js';

/** Every list of die faces in the frames, however it is spelt, but for the open roll to begin. */
function cupsIn(frames) {
  const cups = new Set();
  function search(value) {
    if (!value || typeof value !== 'object' || value.label === 'To open') return;
    const faces = Array.isArray(value) ? value.map((die) => die?.face ?? die) : [];
    if (faces.length === 5 && faces.every(Number.isInteger)) cups.add(faces.join(''));
    for (const [key, inner] of Object.entries(value)) if (key !== 'legal') search(inner);
  }
  for (const frame of frames) search(JSON.parse(frame));
  return [...cups];
}

/** Every key that the table's dice have had. */
function seedsOf(server) {
  const keys = sql(server, 'SELECT body FROM log').matchAll(/"key":"([0-9a-f]{64})"/g);
  return [...keys].map(([, key]) => key).filter((key) => /[^0]/.test(key));
}

test('two browsers finish a rated game, and see no hidden die or seed', async ({
  visitor,
  server,
}) => {
  const ann = await (await visitor()).register('Ann');
  const bob = await (await visitor(PHONE)).register('Bob');
  await ann.hostTable({ game: 'liars-dice' });
  await ann.page.getByLabel('Rated').check();
  await bob.page.goto(ann.page.url());
  await expect(bob.page.getByText('Wins and losses move your rating.')).toBeVisible();
  await button(ann.page, 'Start').click();

  const isToMove = async ({ page }) => (await page.title()).includes('Your turn');
  await expect.poll(async () => (await isToMove(ann)) !== (await isToMove(bob))).toBe(true);
  const [opener, caller] = (await isToMove(ann)) ? [ann, bob] : [bob, ann];
  await tab(caller.page, 'Lobby').click();
  await button(opener.page, /^Bid /).click();
  await caller.page
    .getByRole('listitem')
    .filter({ hasText: 'Your turn' })
    .getByRole('link')
    .click();

  await button(opener.page, 'Undo').click();
  await button(opener.page, 'Ask the others').click();
  await button(caller.page, 'Keep it rated').click();

  const secretly = [ann, bob].map(({ frames }) => cupsIn(frames));
  await button(caller.page, 'Challenge').click();
  for (const { page } of [ann, bob]) {
    await expect(page.getByRole('region', { name: 'New ratings' })).toContainText(
      /1516 \+16.*1484 −16/,
    );
  }

  const shown = ann.frames.findLast((frame) => frame.includes('"reveal":true'));
  const cups = cupsIn([shown]);
  // A screen has its viewer's own cup last.
  expect(secretly).toEqual([[cups.at(-1)], [cups[0]]]);
  const seeds = seedsOf(server);
  expect(seeds.length).toBeGreaterThan(0);
  const received = [...ann.frames, ...bob.frames].join();
  expect(seeds.filter((seed) => received.includes(seed))).toEqual([]);
  expect(received).not.toContain('$dice');

  await choose(ann.page, 'Table menu', 'Ratings');
  await expect(heading(ann.page, /Liar.s Dice/)).toBeVisible();
  const leaderboard = ann.page.getByRole('table', { name: 'Leaderboard' });
  await expect(leaderboard).toContainText('1484');
  await check(ann.page, 'the leaderboard');
  await leaderboard.getByRole('row', { name: /1516/ }).getByRole('link').click();
  await expect(ann.page.getByRole('list', { name: 'Matches' })).toContainText('Won against');
  await check(ann.page, 'a history');
});
