// The lobby's games, and what a first visit costs.
import { execFileSync } from 'node:child_process';
import { counting } from '../support/packs.js';
import { zip } from '../support/zip.js';
import { check } from './axe.js';
import { DESKTOP, expect, PHONE, test } from './fixtures.js';
import { look } from './journey.js';
import { covers, coversInSight, gameTile, gameTiles, playNow } from './lobby.js';
import { game } from './script.js';
import { button, tab } from './shell.js';
import { handCards } from './tabletop.js';

const FIRST_LOAD_BYTES = 150_000;

/** Counts what reaches a page from now on: as it was sent, with its headers and sockets' frames. */
async function meter({ page, frames }) {
  const devTools = await page.context().newCDPSession(page);
  const fetches = new Map();
  devTools.on('Network.requestWillBeSent', ({ requestId, request }) => {
    fetches.set(requestId, { path: new URL(request.url).pathname });
  });
  devTools.on('Network.responseReceived', ({ requestId, response }) => {
    fetches.get(requestId).encoding = new Headers(response.headers).get('content-encoding');
  });
  devTools.on('Network.loadingFinished', ({ requestId, encodedDataLength }) => {
    fetches.get(requestId).bytes = encodedDataLength;
  });
  await devTools.send('Network.enable');
  return async () => {
    await expect.poll(() => [...fetches.values()].filter((one) => !('bytes' in one))).toEqual([]);
    return [...fetches.values(), { path: 'sockets', bytes: Buffer.byteLength(frames.join('')) }];
  };
}

function bytesIn(fetches) {
  return fetches.reduce((sum, { bytes }) => sum + bytes, 0);
}

/** Playwright writes no WebP, which is a fifth of the size. */
async function takePicture(page, path) {
  const png = test.info().outputPath('lobby.png');
  await page.screenshot({ path: png });
  execFileSync('vips', ['webpsave', png, path, '--Q=85', '--smart-subsample', '--strip']);
}

const SCREENS = {
  monitor: { viewport: { width: 1920, height: 1080 } },
  laptop: { ...DESKTOP, deviceScaleFactor: 2 },
  phone: { ...PHONE, deviceScaleFactor: 3 },
};

for (const [size, screen] of Object.entries(SCREENS)) {
  test(`a first visit to the lobby on a ${size} fetches under 150 KB`, async ({ visitor }) => {
    const ann = await (await visitor(screen)).register('Ann');
    const read = await meter(ann);
    await ann.page.goto('/');
    const inSight = await coversInSight(ann.page);

    const fetches = await read();
    const pictures = fetches.filter(({ path }) => path.startsWith('/packs/'));
    const code = fetches.filter(({ path }) => path.startsWith('/assets/'));
    console.log(`${size}: ${bytesIn(fetches)} bytes, ${bytesIn(pictures)} in ${inSight} covers`);
    expect(pictures).toHaveLength(inSight);
    expect(new Set(code.map(({ encoding }) => encoding))).toEqual(new Set(['gzip']));
    expect(bytesIn(fetches), JSON.stringify(fetches)).toBeLessThan(FIRST_LOAD_BYTES);
  });
}

test('every game that ships has a cover, and can be found by its kind', async ({ visitor }) => {
  const ann = await (await visitor({ viewport: { width: 1280, height: 1080 } })).register('Ann');
  const { page } = ann;
  const { games } = await ann.api('GET', '/api/games');
  expect(games.filter(({ cover, about }) => !cover || !about)).toEqual([]);
  await page.goto('/');
  await coversInSight(page);
  if (process.env.SCREENSHOT) await takePicture(page, process.env.SCREENSHOT);

  await button(page, 'Story').click();
  await expect(gameTiles(page).getByRole('heading')).toHaveText([/^Cloak/, /Wastepaper/]);
  await button(page, 'All').click();
  await expect(gameTiles(page)).toHaveCount(games.length);
  await gameTile(page, 'Poker').scrollIntoViewIfNeeded();
  await expect(covers(gameTile(page, 'Poker'))).toHaveJSProperty('naturalWidth', 320);
  await check(page, 'the games');
});

test('Play now fills the seats with bots, and begins', async ({ visitor }) => {
  const { page } = await (await visitor()).register('Ann');
  await page.goto('/');
  await playNow(page, 'Hearts');
  await expect(handCards(page)).toHaveCount(13);
  await expect(page.getByRole('list', { name: 'People' }).getByText('a bot')).toHaveCount(3);

  await tab(page, 'Lobby').click();
  await playNow(page, 'Supply Lines');
  await expect(button(game(page), 'End turn')).toBeEnabled();
  await expect(page.getByText('No team is waiting')).toHaveCount(0);
});

test('a long list of tables is folded, so that the games stay near', async ({ visitor }) => {
  const ann = await (await visitor()).register('Ann');
  for (let made = 0; made < 5; made++) await ann.api('POST', '/api/tables', { game: 'dice' });
  await ann.page.goto('/');
  const mine = ann.page.getByRole('region', { name: 'My tables' }).getByRole('listitem');
  await expect(mine).toHaveCount(4);
  await expect(covers(mine.first())).toHaveJSProperty('naturalWidth', 320);
  await button(ann.page, 'Show all 5').click();
  await expect(mine).toHaveCount(5);
});

test('a game with no cover, or a damaged one, gets one made up', async ({ visitor }) => {
  const ann = await (await visitor({ ...DESKTOP, colorScheme: 'dark' })).register('Ann');
  const packs = { Bare: {}, Torn: { 'cover.png': 'not a picture' } };
  for (const [name, files] of Object.entries(packs)) {
    const pack = zip({ ...counting(1, { name }), ...files });
    await ann.api('POST', `/api/packs/zip?name=${name}.zip`, pack);
  }
  await ann.page.goto('/');
  for (const name of Object.keys(packs)) {
    const tile = gameTile(ann.page, name);
    await expect(button(tile, 'Play now')).toBeVisible();
    await tile.scrollIntoViewIfNeeded();
    await expect(tile.locator(`[data-initial="${name[0]}"]`)).toBeVisible();
    await look(ann.page, 'made-up-cover');
  }
});
