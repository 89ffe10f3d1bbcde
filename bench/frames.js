// Frames a second while a crowded table pans in Chromium, beside the display's own rate.
import { chromium } from '@playwright/test';
import config from '../playwright.config.js';
import { guest } from '../tests/support/person.js';
import { limited, UNHURRIED } from '../tests/support/scenario.js';
import { startServer } from '../tests/support/server.js';
import { median } from './measure.js';

const VISIBLE = 2000;
const CROWDED = 20_000;
/** The field is larger than the canvas, so that each frame brings new pieces into view. */
const FIELD = { columns: 84, rows: 46, spacing: 56 };
const CAMERA = { x: 2324, y: 920, zoom: 0.44 };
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
const RADIUS = 150;
const MOVES = 30;

/** Fills rows from piece number `from` up to `to`. */
async function lay(link, from, to) {
  const BATCH = 50;
  for (let first = from; first < to; first += BATCH) {
    const batch = Array.from({ length: Math.min(BATCH, to - first) }, (_, at) => first + at);
    const add = (number) =>
      link.act('add', {
        design: DESIGNS[number % DESIGNS.length],
        x: (number % FIELD.columns) * FIELD.spacing,
        y: Math.floor(number / FIELD.columns) * FIELD.spacing,
      });
    await Promise.all(batch.map(add));
  }
}

async function openTable(browser, person, table) {
  const { url } = person.server;
  const context = await browser.newContext({
    viewport: { width: 1920, height: 1080 },
  });
  const [name, value] = person.cookie.split('=');
  await context.addCookies([{ name, value, url }]);
  const page = await context.newPage();
  await page.addInitScript((camera) => {
    sessionStorage.setItem(`toybox.camera.${location.pathname}`, JSON.stringify(camera));
  }, CAMERA);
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
  const cameras = [];
  let [frames, now] = [0, start];
  while (now - start < milliseconds || frames % 60 !== 0) {
    const [deltaX, deltaY] = [Math.cos, Math.sin].map(
      (wave) => radius * step * wave(frames * step),
    );
    if (radius) canvas.dispatchEvent(new WheelEvent('wheel', { deltaX, deltaY, bubbles: true }));
    now = await nextFrame();
    cameras.push({ ...canvas.dataset });
    frames++;
  }
  const size = { w: canvas.width, h: canvas.height };
  return { rate: (1000 * frames) / (now - start), cameras, size };
}

/** Refuses a run in which the table stood still, or too few pieces had their centres in view. */
function check({ cameras, size }, link) {
  for (const [frame, { x, y, zoom }] of cameras.slice(0, 60).entries()) {
    const before = cameras[frame - 1];
    if (before?.x === x && before?.y === y) throw new Error(`Frame ${frame} did not pan`);
    const fits = (offset, room) => Math.abs(offset) * zoom < room / 2;
    const { length } = link.items((item) => fits(item.x - x, size.w) && fits(item.y - y, size.h));
    if (length < VISIBLE) throw new Error(`Only ${length} pieces were in view`);
  }
}

async function panning(page, link, [rounds, milliseconds]) {
  const run = (radius) => page.evaluate(frameRate, { milliseconds, radius });
  await run(RADIUS);
  const [display, panned] = [[], []];
  for (let round = 0; round < rounds; round++) {
    display.push((await run(0)).rate);
    const result = await run(RADIUS);
    check(result, link);
    panned.push(result.rate);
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
    const watching = page.evaluate(longestFrame, CAMERA.x + x * 10);
    await page.evaluate(() => new Promise(requestAnimationFrame));
    await link.act('move', { items, x: CAMERA.x + x * 10, y: CAMERA.y });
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
    await lay(link, 0, FIELD.columns * FIELD.rows);
    const page = await openTable(browser, person, table);
    const figures = await panning(page, link, quick ? [3, 900] : [7, 2900]);
    await page.close();

    console.error(`Moving one of ${CROWDED} pieces`);
    await lay(link, FIELD.columns * FIELD.rows, CROWDED);
    return { ...figures, ...(await updating(await openTable(browser, person, table), link)) };
  } finally {
    await browser.close();
    await server.dispose();
  }
}
