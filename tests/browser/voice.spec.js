import { check } from './axe.js';
import { DESKTOP, expect, PHONE, test } from './fixtures.js';
import { button, choose, memberRow } from './shell.js';
import {
  expectSilence,
  expectSound,
  joinVoice,
  launchOptions,
  markOf,
  PLAIN_HOST,
  speakersOn,
  stillOpen,
  voiceBar,
  wireUp,
} from './voice.js';

test.use({ launchOptions });

const NOTHING = { lines: 0, microphones: 0 };

/** Ann hosts, and the others follow her link. Returns their pages. */
async function gather(visitor, game, guests) {
  const ann = await (await visitor()).becomeGuest('Ann');
  await wireUp(ann.page);
  await ann.hostTable({ game });
  const pages = [ann.page];
  for (const [nick, device] of Object.entries(guests)) {
    const { page } = await (await visitor(device)).becomeGuest(nick);
    await wireUp(page);
    await page.goto(await ann.invitationLink('play'));
    pages.push(page);
  }
  return pages;
}

test('two people talk, mute, push to talk and silence each other', async ({ visitor }) => {
  const [ann, bob] = await gather(visitor, 'cloak-of-darkness', { Bob: PHONE });
  await joinVoice(ann);
  await button(bob, 'Voice, 1 joined').click();
  await expect(bob.getByRole('dialog')).toContainText(/Ann is in voice.*network \(IP\) address/);
  expect(await stillOpen(bob)).toEqual(NOTHING);
  await check(bob, 'joining voice');
  await button(bob, 'Join and talk').click();
  await Promise.all([expectSound(ann), expectSound(bob)]);
  await expect(markOf(bob, 'Ann')).toHaveAccessibleName('speaking');
  await expect(markOf(ann, 'Ann')).toHaveAccessibleName('speaking');

  await button(ann, 'Mute').click();
  await expectSilence(bob);
  await expect(markOf(bob, 'Ann')).toHaveAccessibleName('muted');
  await button(ann, 'Unmute').click();
  await expectSound(bob);

  await test.step('the key works in the middle of typing', async () => {
    await button(ann, 'Push to talk').click();
    await expectSilence(bob);
    await expect(markOf(bob, 'Ann')).toHaveAccessibleName('in voice');
    const prompt = ann.locator('.story input');
    await prompt.fill('go we');
    await ann.keyboard.down('F8');
    await ann.keyboard.type('st');
    await expectSound(bob);
    await expect(markOf(bob, 'Ann')).toHaveAccessibleName('speaking');
    await ann.keyboard.up('F8');
    await expectSilence(bob);
    await expect(prompt).toHaveValue('go west');
  });

  await test.step('a finger holds the button', async () => {
    await button(bob, 'Push to talk').tap();
    await expectSilence(ann);
    const { x, y } = await button(bob, 'Hold to talk').boundingBox();
    const screen = await bob.context().newCDPSession(bob);
    const touch = (type, touchPoints) =>
      screen.send('Input.dispatchTouchEvent', { type, touchPoints });
    await touch('touchStart', [{ x: x + 20, y: y + 20 }]);
    await expectSound(ann);
    await touch('touchEnd', []);
    await expectSilence(ann);
    await check(bob, 'the voice bar');
  });

  await choose(ann, /Bob in voice/, 'Silence Bob for me');
  await expect(markOf(ann, 'Bob')).toHaveAccessibleName('silenced by you');
  expect([await speakersOn(ann), await speakersOn(bob)]).toEqual([0, 1]);
  await choose(ann, /Bob silenced/, 'Hear Bob again');
  expect(await speakersOn(ann)).toBe(1);

  await button(bob, 'Leave voice').click();
  expect(await stillOpen(bob)).toEqual(NOTHING);
  await expect.poll(() => stillOpen(ann)).toEqual({ lines: 0, microphones: 1 });
});

test('three join at once, outlast a restart, and one is kicked', async ({ visitor, server }) => {
  const pages = await gather(visitor, 'liars-dice', { Bob: DESKTOP, Eve: DESKTOP });
  const [ann, bob, eve] = pages;
  async function expectMesh() {
    for (const page of pages) {
      const speaking = voiceBar(page).getByRole('img', { name: 'speaking' });
      await expect(speaking).toHaveCount(3, { timeout: 30_000 });
    }
  }
  for (const page of pages) await button(page, 'Voice').click();
  await Promise.all(pages.map((page) => button(page, 'Join and talk').click()));
  await expectMesh();
  await expect(memberRow(ann, 'Bob').getByRole('img', { name: 'speaking' })).toBeVisible();

  await server.kill();
  for (const page of pages) await expect(voiceBar(page)).toContainText('Connecting to voice');
  await server.start();
  await expectMesh();

  await choose(ann, 'Options for Eve', 'Kick');
  await expect.poll(() => stillOpen(eve)).toEqual(NOTHING);
  await expect.poll(() => stillOpen(bob)).toEqual({ lines: 1, microphones: 1 });
  await expectSound(bob);
});

test('a refused microphone and a blocked line are explained, and mended', async ({ visitor }) => {
  const [ann, bob] = await gather(visitor, 'empty-table', { Bob: DESKTOP });
  const setWires = (page, to) =>
    page.evaluate((given) => void Object.assign(window.wires, given), to);
  await setWires(ann, { firewall: true });
  await setWires(bob, { firewall: true, refusal: 'NotAllowedError' });
  await joinVoice(ann);
  await button(bob, /^Voice/).click();
  await button(bob, 'Join and talk').click();
  await expect(bob.getByRole('dialog')).toContainText('not allowed to use the microphone');
  await button(bob, 'Listen only').click();

  const trouble = voiceBar(ann).getByRole('alert');
  await expect(trouble).toContainText(/Bob cannot be reached.*TURN/, { timeout: 30_000 });
  await setWires(ann, { firewall: false });
  await setWires(bob, { firewall: false, refusal: null });
  await button(ann, 'Try again').click();
  await expectSound(bob);
  await expect(markOf(ann, 'Bob')).toHaveAccessibleName('muted');

  await button(bob, 'Use my microphone').click();
  await expectSound(ann);
});

test('without HTTPS one can only listen, and is told why', async ({ visitor, server }) => {
  const [ann] = await gather(visitor, 'packet-pirates', {});
  const { page: bob } = await (await visitor()).becomeGuest('Bob');
  const cookies = await bob.context().cookies();
  await bob.context().addCookies(cookies.map((cookie) => ({ ...cookie, domain: PLAIN_HOST })));
  await wireUp(bob);
  await bob.goto(server.url.replace('127.0.0.1', PLAIN_HOST) + new URL(ann.url()).pathname);

  await joinVoice(ann);
  await button(bob, /^Voice/).click();
  await expect(bob.getByRole('dialog')).toContainText('only to pages on HTTPS');
  await expect(button(bob, 'Join and talk')).toBeHidden();
  await button(bob, 'Listen only').click();
  await expectSound(bob);
});
