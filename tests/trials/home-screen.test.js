// Chromium's own judgement of whether the client can be installed.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';
import { chromium } from '@playwright/test';
import { startServer } from '../support/server.js';

/** The headless shell finds no fault with any page, so this takes the whole browser. */
const WHOLE_CHROMIUM =
  process.env.CHROMIUM ??
  execFileSync('sh', ['-c', 'command -v chromium || command -v chromium-browser'], {
    encoding: 'utf8',
  }).trim();

test('the client can be installed to a home screen', async (t) => {
  const server = await startServer();
  t.after(() => server.dispose());
  // A profile of its own, since nothing can be installed from a private window.
  const browser = await chromium.launchPersistentContext('', {
    executablePath: WHOLE_CHROMIUM,
    args: ['--disable-gpu', '--disable-quic'],
  });
  t.after(() => browser.close());
  const [page] = browser.pages();
  const devtools = await browser.newCDPSession(page);
  async function obstaclesAt(path) {
    await page.goto(server.url + path);
    const { installabilityErrors } = await devtools.send('Page.getInstallabilityErrors');
    return installabilityErrors.map(({ errorId }) => errorId);
  }

  assert.ok((await obstaclesAt('/healthz')).includes('no-manifest'));
  assert.deepEqual(await obstaclesAt('/'), []);

  const { errors, data } = await devtools.send('Page.getAppManifest');
  assert.deepEqual(errors, []);
  const { icons, theme_color: theme } = JSON.parse(data);
  assert.equal(await page.locator('meta[name=theme-color]').getAttribute('content'), theme);
  const apple = await page.locator('link[rel=apple-touch-icon]').getAttribute('href');
  for (const { src, sizes } of [...icons, { src: apple, sizes: '180x180' }]) {
    const shown = await page.evaluate(async (address) => {
      const image = Object.assign(new Image(), { src: address });
      await image.decode();
      return `${image.width}x${image.height}`;
    }, src);
    assert.equal(shown, sizes);
  }
});
