/** Plays battles as a person does. */
import { expect } from './fixtures.js';

/** The board of a map that is `width` squares across. Squares are counted from the bottom left. */
export function boardOf(page, width, within = page) {
  const box = () => within.locator('.tactics-plinth:visible').boundingBox();

  /** Waits until nothing is being shown, and the board has been drawn. */
  async function pixel(x, y) {
    await expect(page.locator('.tactics-battle:visible')).toHaveAttribute('aria-busy', 'false');
    await page.evaluate(() => new Promise(requestAnimationFrame));
    const board = await box();
    const tile = board.width / width;
    return { x: board.x + (x + 0.5) * tile, y: board.y + board.height - (y + 0.5) * tile };
  }

  return {
    box,
    pixel,
    async tap(x, y) {
      const at = await pixel(x, y);
      await page.touchscreen.tap(at.x, at.y);
    },
    async point(x, y) {
      const at = await pixel(x, y);
      await page.mouse.move(at.x, at.y);
    },
    async click(x, y, options) {
      const at = await pixel(x, y);
      await page.mouse.click(at.x, at.y, options);
    },
    /** What is painted in the middle of a square, as red, green and blue. */
    async colour(x, y) {
      return page.getByRole('application').evaluate(
        (canvas, at) => {
          const { left, top } = canvas.getBoundingClientRect();
          const [across, down] = [at.x - left, at.y - top].map((part) => part * devicePixelRatio);
          return [...canvas.getContext('2d').getImageData(across, down, 1, 1).data].slice(0, 3);
        },
        await pixel(x, y),
      );
    },
  };
}

export function region(page, name) {
  return page.getByRole('region', { name });
}

/** What screen readers were last told of the cursor. */
export function spoken(page) {
  return page.getByRole('status', { name: 'Cursor' });
}

/** Presses through a message's pages, of which the last says `ending`. */
export async function readTo(page, ending) {
  const message = region(page, 'Message');
  await expect(message).toBeVisible();
  const next = message.getByRole('button', { name: 'Next' });
  while (await next.isVisible()) await next.tap();
  await expect(message).toContainText(ending);
  await message.getByRole('button', { name: 'Continue' }).tap();
}
