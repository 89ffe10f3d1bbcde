import { GREEN, quartered, RED, upload, YELLOW } from '../support/pictures.js';
import { colourAt, expectColour, option, seated, stagehand, stalePixels, tool } from './canvas.js';
import { expect } from './fixtures.js';
import * as t from './tabletop.js';

const MAP = { w: 800, h: 480 };
const FOG = [33, 37, 50];
const HALL = { x: -300, y: -160 };
const LAIR = { x: 250, y: -130 };

function signalsSeen({ frames }) {
  return frames
    .map((frame) => JSON.parse(frame))
    .filter(({ type, x }) => /^(pointer|signal)$/.test(type) && x !== undefined);
}

t.test(
  'a player gets only what the game master has uncovered of a dungeon',
  async ({ server, host, visitor }) => {
    const ann = host.page;
    const { person, link, lay } = await stagehand(server, host);
    await link.act('master', { seat: 0, on: true });
    const { image, tiles } = await upload(person, quartered(3000, 1800), '?tiles');
    await lay(
      { kind: 'board', name: 'a dungeon', ...MAP, faces: [{ image, tiles }] },
      { x: 0, y: 0 },
    );
    const totaller = t.loose(ann, 'totaller');
    await lay({ kind: 'totaller', name: 'a totaller', w: 700, h: 260 }, { x: 0, y: -130 });
    await lay('counter/blue', { x: -300, y: -80 }, { number: 5 });

    await tool(ann, 'Fog').click();
    await option(ann, 'Cover all').click();
    await option(ann, 'Uncover').click();
    await option(ann, 'Patch').click();
    await t.drag(ann, { x: -395, y: -235 }, { x: -205, y: -35 });
    await expect.poll(() => link.items(({ rows }) => rows).length).toBeGreaterThan(0);
    await lay('card/as', LAIR);
    await lay('counter/red', { x: 120, y: -80 }, { number: 700, label: 'Dragon hoard' });
    await expect(totaller).toHaveText('a totaller, showing 5');
    await expect(t.loose(ann, 'card')).toContainText('under fog');
    expect((await colourAt(ann, { x: 330, y: -190 }))[1]).toBeGreaterThan(FOG[1] + 40);

    const guest = await seated(visitor, host, 'Bob');
    const bob = guest.page;
    await expectColour(bob, HALL, RED);
    await expectColour(bob, LAIR, FOG);
    await expect(tool(bob, 'Fog')).toBeHidden();
    await t.drag(bob, { x: 20, y: -220 }, { x: 330, y: -20 });
    await t.hover(bob, LAIR);
    await expect(t.selected(bob)).toHaveCount(0);
    await expect(t.enlarged(bob)).toBeHidden();
    await expect(t.pieces(bob)).toHaveText(['a dungeon', 'a totaller, showing 5', /blue counter/]);
    const sent = guest.frames.join();
    const [hallTile, lairTile] = [tiles.images[0], tiles.images[tiles.columns - 1]];
    expect(sent).toContain(hallTile);
    for (const secret of [image, lairTile, tiles.images.at(-1), 'spades', 'Dragon']) {
      expect(sent).not.toContain(secret);
    }

    // The game master's pointer, ping and ruler stay at home while they are over fog.
    await tool(ann, 'Ruler').click();
    await t.drag(ann, { x: 100, y: -200 }, LAIR);
    await ann.keyboard.press('w');
    await ann.keyboard.press('Escape');
    const { x, y } = await t.pixelAt(ann, HALL);
    await ann.mouse.move(x, y);
    await ann.keyboard.press('w');
    await expect(bob.locator('.ping')).toContainText('Ann');
    expect(signalsSeen(guest).filter((signal) => signal.x > -200)).toEqual([]);

    await ann.keyboard.press('3');
    await option(ann, 'Brush').click();
    await t.drag(ann, { x: -200, y: -130 }, LAIR);
    await expectColour(bob, { x: 60, y: -130 }, GREEN);
    await expect(t.loose(bob, 'card')).toHaveText('the ace of spades');
    await expect(t.loose(bob, 'totaller')).toContainText('showing 706');
    await expect(totaller).toContainText('showing 706');
    await ann.keyboard.press('3');
    await t.drag(ann, { x: 60, y: -200 }, { x: 60, y: -60 });
    await expectColour(bob, { x: 60, y: -130 }, FOG);

    await option(ann, 'Uncover all').click();
    await ann.getByRole('dialog').getByRole('button', { name: 'Uncover' }).click();
    await expectColour(bob, { x: 300, y: 150 }, YELLOW);

    await option(ann, 'Done').click();
    await t.command(ann, t.loose(ann, 'card'), 'Hide from the players');
    await expect(t.loose(bob, 'card')).toHaveCount(0);
    const die = await lay('die/d6-red', HALL);
    await expect(t.loose(bob, 'die')).toHaveCount(1);
    await t.command(ann, die, 'Roll in secret');
    await expect(t.loose(bob, 'die')).toHaveCount(0);
    await expect(t.loose(ann, 'die')).toContainText('hidden from the players');
    for (const page of [ann, bob]) await expect.poll(() => stalePixels(page)).toBe(0);
  },
);
