// Frames a second while a crowded table pans in Chromium, beside the display's own rate.
import { chromium } from '@playwright/test';
import config from '../playwright.config.js';
import { guest } from '../tests/support/person.js';
import { limited, UNHURRIED } from '../tests/support/scenario.js';
import { startServer } from '../tests/support/server.js';
import { median } from './measure.js';

const VISIBLE = 2000;
const CROWDED = 20_000;
const COLUMNS = 64;
const SPACING = 56;
const DESIGNS = [
  'chit/round-red',
  'pawn/blue',
  'chess/white-king',
  'die/poker',
  'standee/red-spy',
  'hero/wizard',
  'checker/red',
];
/** The pan goes round a circle of this many pixels, once a second at 60 frames. */
const RADIUS = 50;
const MOVES = 30;

/** Fills rows from piece number `from` up to `to`. */
async function lay(link, from, to) {
  const BATCH = 50;
  for (let first = from; first < to; first += BATCH) {
    const batch = Array.from({ length: Math.min(BATCH, to - first) }, (_, at) => first + at);
    const add = (number) =>
      link.act('add', {
        design: DESIGNS[number % DESIGNS.length],
        x: (number % COLUMNS) * SPACING,
        y: Math.floor(number / COLUMNS) * SPACING,
      });
    await Promise.all(batch.map(add));
  }
}

async function openTable(browser, person, table) {
  const { url } = person.server;
  const context = await browser.newContext({
    viewport: { width: 1920, height: 1080 },
    reducedMotion: 'no-preference',
  });
  const [name, value] = person.cookie.split('=');
  await context.addCookies([{ name, value, url }]);
  const page = await context.newPage();
  await page.goto(`${url}/t/${table}`, { waitUntil: 'networkidle' });
  await page.locator('.tabletop [data-key]').first().waitFor({ state: 'attached' });
  await page.waitForLoadState('networkidle');
  return page;
}

/** In the page: frames a second, with a trackpad's wheel event before each if `radius` is not 0. */
async function frameRate({ milliseconds, radius }) {
  const canvas = document.querySelector('.tabletop canvas');
  const nextFrame = () => new Promise(requestAnimationFrame);
  const step = (2 * Math.PI) / 60;
  const start = await nextFrame();
  let [frames, now] = [0, start];
  while (now - start < milliseconds || frames % 60 !== 0) {
    const [deltaX, deltaY] = [Math.cos, Math.sin].map(
      (wave) => radius * step * wave(frames * step),
    );
    if (radius) canvas.dispatchEvent(new WheelEvent('wheel', { deltaX, deltaY, bubbles: true }));
    now = await nextFrame();
    frames++;
  }
  return (1000 * frames) / (now - start);
}

/** Refuses to measure a table on which some piece would leave the canvas during the pan. */
async function checkAllVisible(page, link) {
  const view = await page.locator('.tabletop canvas').evaluate((canvas) => ({
    ...canvas.dataset,
    w: canvas.clientWidth,
    h: canvas.clientHeight,
  }));
  const fits = (at, middle, room, swing) => Math.abs(at - middle) * view.zoom + swing < room / 2;
  const visible = link.items(
    ({ x, y }) => fits(x, view.x, view.w, RADIUS) && fits(y, view.y, view.h, 2 * RADIUS),
  );
  if (visible.length < VISIBLE) throw new Error(`Only ${visible.length} pieces are in view`);
}

async function panning(page, [rounds, milliseconds]) {
  await page.evaluate(frameRate, { milliseconds: 500, radius: RADIUS });
  const [display, panned] = [[], []];
  for (let round = 0; round < rounds; round++) {
    display.push(await page.evaluate(frameRate, { milliseconds, radius: 0 }));
    panned.push(await page.evaluate(frameRate, { milliseconds, radius: RADIUS }));
  }
  return {
    display_frames_per_second: median(display),
    panning_frames_per_second: median(panned),
    panning_over_display: median(panned) / median(display),
  };
}

/** In the page: the longest time between frames until the last listed piece is at `x`. */
async function longestFrame(x) {
  const hasMoved = () =>
    document.querySelector('.tabletop li[data-key]:last-child').dataset.x === String(x);
  let [longest, last, framesSince] = [0, performance.now(), 0];
  while (framesSince < 3) {
    await new Promise(requestAnimationFrame);
    longest = Math.max(longest, performance.now() - last);
    last = performance.now();
    if (hasMoved()) framesSince++;
  }
  return longest;
}

async function updating(page, link) {
  const items = Object.keys(link.view).slice(0, 1);
  const longest = [];
  for (let x = 1; x <= MOVES; x++) {
    const watching = page.evaluate(longestFrame, x * 10);
    await page.evaluate(() => new Promise(requestAnimationFrame));
    await link.act('move', { items, x: x * 10, y: 100 });
    longest.push(await watching);
  }
  return { longest_frame_ms_in_big_update: median(longest) };
}

export async function frames({ quick }) {
  const server = await startServer(limited(UNHURRIED));
  const browser = await chromium.launch(config.use.launchOptions);
  try {
    console.error(`Panning ${VISIBLE} pieces`);
    const person = await guest(server, 'Player');
    const table = await person.newTable({ game: 'empty-table' });
    const link = await person.join(table);
    await lay(link, 0, VISIBLE);
    const page = await openTable(browser, person, table);
    await checkAllVisible(page, link);
    const figures = await panning(page, quick ? [3, 900] : [7, 2900]);
    await page.close();

    console.error(`Moving one of ${CROWDED} pieces`);
    await lay(link, VISIBLE, CROWDED);
    return { ...figures, ...(await updating(await openTable(browser, person, table), link)) };
  } finally {
    await browser.close();
    await server.dispose();
  }
}
