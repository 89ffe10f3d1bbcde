import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { defineConfig } from '@playwright/test';

/** The first has no browser windows to draw, and so takes a third less CPU. */
const CHROMIUMS = ['chromium-headless-shell', 'chromium', 'chromium-browser'];

function findChromium() {
  const folders = process.env.PATH.split(delimiter);
  const candidates = CHROMIUMS.flatMap((name) => folders.map((folder) => join(folder, name)));
  return process.env.CHROMIUM ?? candidates.find((path) => existsSync(path));
}

/** These run in every `scripts/test`, and the rest with `--full`. */
const MAIN =
  /\/(poker|story|decks-spreadsheet|dungeon|stratego|shell-accounts|shell-chat|tabletop-pieces|windows-cards)\.spec/;

export default defineConfig({
  testDir: 'tests/browser',
  outputDir: process.env.TEST_RESULTS ?? 'test-results',
  timeout: 90_000,
  expect: { timeout: 10_000 },
  workers: 2,
  projects: [
    { name: 'main', testMatch: MAIN },
    { name: 'journeys', testIgnore: MAIN },
  ],
  // A test that needs another try is still listed, as flaky.
  retries: process.env.CI ? 2 : 0,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  use: {
    actionTimeout: 15_000,
    launchOptions: {
      executablePath: findChromium(),
      args: ['--disable-gpu', '--disable-quic'],
    },
  },
});
