/** Sets a table up without the view, and reads the canvas's pixels. */
import { Person } from '../support/person.js';
import { DESKTOP, expect } from './fixtures.js';
import * as t from './tabletop.js';

/** A guest whose frames are recorded, at the host's table. */
export async function seated(visitor, host, nick, device = DESKTOP) {
  const guest = await (await visitor(device)).becomeGuest(nick);
  await guest.page.goto(await host.invitationLink('play'));
  await t.camera(guest.page);
  return guest;
}

/** A second socket in a visitor's seat, for the steps that a test is not about. */
export async function stagehand(server, { page }) {
  const person = new Person(server);
  const [{ name, value }] = await page.context().cookies();
  person.cookie = `${name}=${value}`;
  const link = await person.join(new URL(page.url()).pathname.split('/').at(-1));

  /** Adds a design or a look, and returns the piece as that visitor's page lists it. */
  async function lay(what, { x, y }, placement = {}) {
    const before = new Set(Object.keys(link.view));
    const made = typeof what === 'string' ? { design: what } : { look: what };
    await link.act('add', { ...made, x, y, ...placement });
    const key = Object.keys(link.view).find((one) => !before.has(one) && 'z' in link.view[one]);
    const piece = t.pieces(page).and(page.locator(`[data-key="${key}"]`));
    await expect(piece).toHaveCount(1);
    return piece;
  }
  return { person, link, lay };
}

export function tool(page, name) {
  return page.getByRole('toolbar', { name: 'Layers and tools' }).getByRole('button', { name });
}

export function option(page, name) {
  return page.getByRole('toolbar', { name: /options$/ }).getByRole('button', { name, exact: true });
}

/** The red, green, blue and alpha of the canvas at a table point. */
export async function colourAt(page, point) {
  return t.canvas(page).evaluate(
    (element, pixel) => {
      const box = element.getBoundingClientRect();
      const [x, y] = [pixel.x - box.x, pixel.y - box.y].map((length) => length * devicePixelRatio);
      return [...element.getContext('2d').getImageData(x, y, 1, 1).data];
    },
    await t.pixelAt(page, point),
  );
}

export async function expectColour(page, point, colour) {
  const miss = async () => {
    const found = await colourAt(page, point);
    return Math.max(...[...colour, 255].map((band, at) => Math.abs(band - found[at])));
  };
  await expect.poll(miss).toBeLessThan(24);
}

/** How many pixels change when the canvas, which is painted bit by bit, is painted all afresh. */
export function stalePixels(page) {
  return t.canvas(page).evaluate(async (element) => {
    const read = () =>
      element.getContext('2d').getImageData(0, 0, element.width, element.height).data;
    const before = read();
    element.dispatchEvent(new Event('contextrestored'));
    await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
    const after = read();
    let stale = 0;
    for (let at = 0; at < after.length; at += 4) {
      const band = (data, offset) => (data[at + offset] * data[at + 3]) / 255;
      const differs = (offset) => Math.abs(band(before, offset) - band(after, offset)) > 64;
      if (differs(0) || differs(1) || differs(2) || Math.abs(before[at + 3] - after[at + 3]) > 96)
        stale++;
    }
    return stale;
  });
}
