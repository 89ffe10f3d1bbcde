/** Drives the tabletop view as a person does, and reads it as a screen reader does. */
import { test as base, DESKTOP, expect, PHONE } from './fixtures.js';

/** A deck's rim is this many units wide. */
const RIM = 16;

/** Adds pages at an empty table: `ann` hosts it, `bob` plays, and `sit` brings in somebody else. */
export const test = base.extend({
  host: async ({ visitor }, use) => {
    // Without motion, which keeps tests quick. Everybody else has it, so both ways are drawn.
    const host = await visitor({ ...DESKTOP, reducedMotion: 'reduce' });
    await host.register('Ann');
    await host.hostTable({ game: 'empty-table' });
    await camera(host.page);
    await use(host);
  },
  sit: ({ visitor, host }, use) =>
    use(async (nick, { watching, phone } = {}) => {
      const guest = await visitor(phone ? PHONE : DESKTOP);
      await guest.becomeGuest(nick);
      await guest.page.goto(await host.invitationLink(watching ? 'watch' : 'play'));
      await camera(guest.page);
      return guest.page;
    }),
  ann: ({ host }, use) => use(host.page),
  bob: async ({ sit }, use) => use(await sit('Bob')),
});

export function canvas(page) {
  return page.locator('.tabletop canvas:visible');
}

/** The listed pieces whose words match `text`, from back to front. */
export function pieces(page, text) {
  const list = page.getByRole('list', { name: 'Pieces on the table' });
  return list.locator('[data-key]').filter({ hasText: text });
}

/** The pieces of one kind (`card`, `die`, `token`, `deck`) that are not in a deck. */
export function loose(page, kind, text) {
  return pieces(page, text).and(page.locator(`[data-kind="${kind}"]:not([data-deck])`));
}

export function topCards(page) {
  return pieces(page, 'on top of a deck');
}

export function selected(page) {
  return pieces(page, /selected$/);
}

/** The same piece, wherever it goes in the list and on whichever page. */
export async function pinned(piece, page = piece.page()) {
  return pieces(page).and(page.locator(`[data-key="${await piece.getAttribute('data-key')}"]`));
}

export function hand(page) {
  return page.getByRole('region', { name: 'Your hand' });
}

export function handCards(page) {
  return hand(page).getByRole('toolbar').getByRole('button');
}

/** The names of my cards, from left to right: `the ace of spades`. */
export function handNames(page) {
  return handCards(page).evaluateAll((cards) => cards.map((card) => card.ariaLabel));
}

/** Somebody else's hand. Its accessible name is `Bob, 2 cards`. */
export function otherHand(page, nick) {
  return page.getByRole('list', { name: 'Seats' }).getByRole('listitem', { name: nick });
}

export function enlarged(page) {
  return page.getByRole('img', { name: /^Enlarged/ });
}

/** A piece's `x`, `y`, `w`, `h` and `angle`, in table units. */
export function placeOf(piece) {
  return piece.evaluate(({ dataset }) =>
    Object.fromEntries(['x', 'y', 'w', 'h', 'angle'].map((name) => [name, Number(dataset[name])])),
  );
}

/** Waits until a piece is at a point, to within the rounding of a pointer's pixels. */
export async function expectAt(piece, point) {
  const miss = ({ x, y }) => Math.hypot(x - point.x, y - point.y);
  await expect.poll(async () => miss(await placeOf(piece)), { intervals: [20] }).toBeLessThan(4);
}

/** The camera's `x`, `y` and `zoom`, once it has come to rest. */
export async function camera(page) {
  await expect(canvas(page)).toHaveAttribute('data-zoom');
  return canvas(page).evaluate(async ({ dataset }) => {
    const read = () => ({ x: Number(dataset.x), y: Number(dataset.y), zoom: Number(dataset.zoom) });
    let before;
    do {
      before = JSON.stringify(read());
      await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
    } while (before !== JSON.stringify(read()));
    return read();
  });
}

/** Where a point of the table is in the window. */
export async function pixelAt(page, point) {
  const { x, y, zoom } = await camera(page);
  const box = await canvas(page).boundingBox();
  return {
    x: box.x + box.width / 2 + (point.x - x) * zoom,
    y: box.y + box.height / 2 + (point.y - y) * zoom,
  };
}

/** Where to press for a table point, a listed piece (a deck by its rim), or any other element. */
export async function pixelOf(page, target) {
  if ('x' in target) return pixelAt(page, target);
  const kind = await target.getAttribute('data-kind');
  if (kind) {
    const { x, y, w } = await placeOf(target);
    return pixelAt(page, { x: kind === 'deck' ? x - w / 2 + RIM / 2 : x, y });
  }
  await target.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await target.boundingBox();
  // Cards in a hand overlap, leaving only their left edges free.
  const overlapped = await target.getAttribute('data-key');
  return { x: x + (overlapped ? 8 : width / 2), y: y + height / 2 };
}

/** Whether the canvas shows a piece at a table point. Bare felt is nearly transparent. */
export async function isPainted(page, point) {
  return canvas(page).evaluate(
    (element, pixel) => {
      const box = element.getBoundingClientRect();
      const [x, y] = [pixel.x - box.x, pixel.y - box.y].map((length) => length * devicePixelRatio);
      return element.getContext('2d').getImageData(x, y, 1, 1).data[3] === 255;
    },
    await pixelAt(page, point),
  );
}

export async function hover(page, target) {
  const { x, y } = await pixelOf(page, target);
  await page.mouse.move(x, y, { steps: 2 });
}

/** `options` are those of `page.mouse.click`. */
export async function click(page, target, options) {
  const { x, y } = await pixelOf(page, target);
  await page.mouse.click(x, y, options);
}

export function doubleClick(page, target) {
  return click(page, target, { clickCount: 2 });
}

/** Drags without letting go. */
export async function carry(page, from, to, options) {
  await hover(page, from);
  await page.mouse.down(options);
  await hover(page, to);
}

export async function drag(page, from, to, options) {
  await carry(page, from, to, options);
  await page.mouse.up(options);
}

export async function holding(page, key, action) {
  await page.keyboard.down(key);
  await action();
  await page.keyboard.up(key);
}

export function withShift(page, action) {
  return holding(page, 'Shift', action);
}

/** Looks through the submenus too. */
export async function chooseFromMenu(page, label) {
  const entry = page.getByRole('menuitem', { name: label, exact: true });
  const back = page.getByRole('menuitem', { name: 'Back', exact: true });
  await page.getByRole('menu').waitFor();
  for (const submenu of await page.getByRole('menu').locator('[aria-haspopup]').all()) {
    if (await entry.isVisible()) break;
    await submenu.click();
    await back.waitFor();
    if (await entry.isVisible()) break;
    await back.click();
    await back.waitFor({ state: 'hidden' });
  }
  await entry.click();
}

/** Runs a command from the context menu of a piece or of a card in my hand. */
export async function command(page, target, label) {
  await click(page, target, { button: 'right' });
  await chooseFromMenu(page, label);
}

export function toolbarButton(page, name) {
  return page
    .getByRole('toolbar', { name: 'Selection' })
    .getByRole('button', { name, exact: true });
}

export async function deal(page, deck, count) {
  await command(page, deck, 'Deal to everyone…');
  await page.getByLabel('Cards each').fill(String(count));
  await page.keyboard.press('Enter');
}

/** Opens a drawer, and returns the thumbnail with this name, which its search brings into sight. */
export async function openDrawer(page, drawer, name) {
  const tabs = page.getByRole('navigation', { name: 'Drawers' });
  const fold = tabs.getByRole('button', { name: 'Drawers' });
  if (await fold.isVisible()) await fold.click();
  await tabs.getByText(drawer, { exact: true }).click();
  const open = page.getByRole('region', { name: `${drawer} drawer` });
  await open.getByRole('searchbox').fill(name);
  return open.getByRole('button', { name, exact: true }).first();
}

/** Drags something from a drawer to a table point, and returns the new piece. */
export async function add(page, drawer, name, point) {
  const before = await pieces(page).count();
  await drag(page, await openDrawer(page, drawer, name), point);
  await expect(pieces(page)).not.toHaveCount(before);
  await page.getByRole('button', { name: `Close ${drawer} drawer` }).click();
  return pinned(pieces(page).and(page.locator(':not([data-deck])')).last());
}

/** Real touches, for a context with `hasTouch`. Each call takes one pixel for each finger. */
export async function fingers(page) {
  const session = await page.context().newCDPSession(page);
  const send = (type, points) =>
    session.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: points.map((point, id) => ({ ...point, id })),
    });
  return {
    down: (...points) => send('touchStart', points),
    move: (...points) => send('touchMove', points),
    up: () => send('touchEnd', []),
    cancel: () => send('touchCancel', []),
  };
}
