// The ready set-ups and the standard pictures, in a real browser.
import { DESKTOP, expect, test } from './fixtures.js';
import * as t from './tabletop.js';

/** The host's page, at a new table of that game. */
async function open(host, game) {
  await host.hostTable({ game });
  await t.camera(host.page);
  return host.page;
}

test('pieces snap to the boards of the ready set-ups', async ({ visitor }) => {
  const host = await visitor({ ...DESKTOP, reducedMotion: 'reduce' });
  await host.register('Ann');
  const moves = [
    { game: 'chess', name: 'the white king', near: { x: 47, y: 12 }, cell: { x: 30, y: 30 } },
    { game: 'go', name: 'a black stone', near: { x: 119, y: -97 }, cell: { x: 108, y: -108 } },
    { game: 'parcheesi', name: 'a red pawn', near: { x: 88, y: 337 }, cell: { x: 75, y: 325 } },
  ];
  for (const { game, name, near, cell } of moves) {
    const page = await open(host, game);
    await t.drag(page, t.loose(page, 'token', name).last(), near);
    await t.expectAt(t.selected(page), cell);
  }
});

test('the browser can decode every standard picture', async ({ visitor }) => {
  const guest = await visitor(DESKTOP);
  await guest.page.goto('/');
  const { designs } = await guest.api('GET', '/standard/designs.json');
  const images = new Set(designs.flatMap(({ faces = [] }) => faces.map(({ image }) => image)));
  expect(images.size).toBeGreaterThan(400);
  const broken = await guest.page.evaluate(
    async (paths) => {
      const failures = [];
      for (const path of paths) {
        const picture = Object.assign(new Image(), { src: `/standard/${path}` });
        await picture.decode().catch(() => failures.push(path));
      }
      return failures;
    },
    [...images],
  );
  expect(broken).toEqual([]);
});
