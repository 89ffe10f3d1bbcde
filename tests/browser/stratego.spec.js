import { seated } from './canvas.js';
import { DESKTOP, expect, test } from './fixtures.js';
import * as t from './tabletop.js';

const RANKS = 'marshal|general|colonel|major|captain|lieutenant|sergeant|miner|scout|spy|bomb|flag';

/** The middle of a square of the battlefield, counted from 0 at its top left. */
function square(column, row) {
  return { x: column * 60 - 270, y: row * 60 - 270 };
}

/** The ranks of an army that a browser has been sent, by name or by picture. */
function ranksKnown({ frames }, colour) {
  const found = frames.join().matchAll(new RegExp(`${colour}[ -](${RANKS})`, 'g'));
  return [...new Set([...found].map(([, rank]) => rank))];
}

function unknown(page) {
  return t.loose(page, 'standee', /^a (red|blue) soldier$/);
}

/** Drops a piece well off the middle of a square, to which it has to snap. */
async function march(page, piece, to) {
  await t.drag(page, piece, { x: to.x + 17, y: to.y - 14 });
  await expect.poll(() => t.placeOf(piece)).toMatchObject(to);
}

test('two armies are set up in secret, and only an attack shows a rank', async ({ visitor }) => {
  const host = await (await visitor({ ...DESKTOP, reducedMotion: 'reduce' })).register('Ann');
  await host.hostTable({ game: 'hidden-armies' });
  const guest = await seated(visitor, host, 'Bob');
  const [ann, bob] = [host.page, guest.page];

  const muster = async (page, colour) => {
    await t.click(page, t.loose(page, 'container', `${colour} army`), { button: 'right' });
    await page.getByRole('menuitem', { name: /^Dump/ }).click();
    await expect(t.loose(page, 'standee', 'seen only by you')).toHaveCount(40);
    await page.keyboard.press('Escape');
    await page.keyboard.press('0');
    return (rank) => t.pinned(t.loose(page, 'standee', `${colour} ${rank}`).first());
  };
  const red = await muster(ann, 'red');
  const [marshal, flag] = [await red('marshal'), await red('flag')];
  await march(ann, marshal, square(4, 6));
  await march(ann, flag, square(0, 9));
  const blue = await muster(bob, 'blue');
  const [general, bomb] = [await blue('general'), await blue('bomb')];
  await march(bob, general, square(4, 3));
  await march(bob, bomb, square(5, 3));
  await expect(unknown(ann)).toHaveCount(40);
  await expect(unknown(bob)).toHaveCount(40);

  // Neither selecting an enemy nor a hasty double click gives anything away.
  await ann.keyboard.press('0');
  await march(ann, marshal, square(4, 5));
  await march(bob, general, square(4, 4));
  await t.doubleClick(ann, await t.pinned(bomb, ann));
  await t.doubleClick(ann, marshal);
  await expect(marshal).toContainText('seen only by you');
  expect([ranksKnown(host, 'blue'), ranksKnown(guest, 'red')]).toEqual([[], []]);

  await t.toolbarButton(ann, 'Reveal').click();
  await t.toolbarButton(bob, 'Reveal').click();
  await expect(await t.pinned(marshal, bob)).toContainText('the red marshal, shown to everybody');
  await expect(await t.pinned(general, ann)).toContainText('the blue general, shown to everybody');

  await t.drag(bob, general, t.loose(bob, 'container', 'blue army'));
  await expect(t.loose(ann, 'container', 'blue army')).toContainText('1 thing');
  await march(ann, marshal, square(4, 4));
  await t.toolbarButton(ann, 'Conceal').click();
  await expect(unknown(bob)).toHaveCount(40);
  await expect(unknown(ann)).toHaveCount(39);
  expect([ranksKnown(host, 'blue'), ranksKnown(guest, 'red')]).toEqual([['general'], ['marshal']]);
});
