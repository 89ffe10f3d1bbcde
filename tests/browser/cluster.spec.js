// Real browsers, through Caddy, at a table whose node is killed.
import { Cluster } from '../support/cluster.js';
import { test as base, expect } from './fixtures.js';
import { button } from './shell.js';
import * as t from './tabletop.js';

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it
  server: async ({}, use) => {
    const cluster = await Cluster.start({ limits: { 'lease-ms': 3000 } });
    await use(cluster.front);
    await cluster.dispose();
  },
});

test('a hand of cards outlasts the node that held it', async ({ server, visitor }) => {
  const ann = await (await visitor()).register('Ann');
  const bob = await (await visitor()).becomeGuest('Bob');
  const id = await ann.hostTable({ game: 'cards' });
  await bob.page.goto(await ann.invitationLink('play'));
  await t.canvas(bob.page).waitFor();
  await t.click(ann.page, await t.placeOf(t.loose(ann.page, 'deck', '54')));
  await t.toolbarButton(ann.page, 'Deal').click();
  await button(ann.page, 'Deal 7 each').click();
  await expect(t.handCards(bob.page)).toHaveCount(7);

  (await server.cluster.ownerOf(id)).signal('SIGKILL');
  await t.toolbarButton(ann.page, 'Draw').click();
  await expect(t.handCards(ann.page)).toHaveCount(8, { timeout: 30_000 });
  await expect(t.loose(bob.page, 'deck', '39')).toBeAttached();
  await expect(t.handCards(bob.page)).toHaveCount(7);
});
