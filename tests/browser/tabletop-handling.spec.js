// The commands for bags, decks and hands that no whole game in the other tests happens to use.
import { check } from './axe.js';
import { stagehand } from './canvas.js';
import { expect } from './fixtures.js';
import * as t from './tabletop.js';

const CARDS = ['ks', '2h', 'as', '9c'].map((card) => ({ design: `card/${card}` }));

t.test(
  'several are drawn, sorted by value, laid at random and bagged',
  async ({ server, host }) => {
    const ann = host.page;
    const { lay } = await stagehand(server, host);
    const deck = await lay('deck/empty', { x: -200, y: 0 }, { holds: CARDS });
    const bag = await lay('bag/red', { x: 250, y: 0 });

    await t.command(ann, deck, 'Draw several…');
    await ann.getByRole('dialog').getByRole('spinbutton').fill('3');
    await check(ann, 'drawing several');
    await ann.keyboard.press('Enter');
    await expect(t.handCards(ann)).toHaveCount(3);
    await t.command(ann, t.handCards(ann).first(), 'Sort by value');
    await expect(t.handCards(ann).first()).toHaveAccessibleName(/ace of spades/);
    await expect(t.handCards(ann).last()).toHaveAccessibleName(/nine of clubs/);

    await t.command(ann, t.handCards(ann).first(), 'Draw from a hand at random…');
    await ann.getByRole('menuitem').last().click();
    await expect(t.handCards(ann)).toHaveCount(2);
    await t.command(ann, t.loose(ann, 'card'), 'Put in a container…');
    await ann.getByRole('menuitem', { name: /red bag/ }).click();
    await expect(bag).toContainText('1 thing');
    await t.command(ann, bag, 'Shuffle what is inside');
    await expect(ann.getByText('shuffled a red bag').first()).toBeAttached();

    await t.doubleClick(ann, await lay('calculator', { x: 150, y: -150 }));
    await expect(ann.getByRole('region', { name: 'Calculator' })).toBeVisible();
    await check(ann, 'the calculator');
    await t.doubleClick(ann, await lay('counter/red', { x: 300, y: 150 }));
    await expect(ann.getByRole('dialog')).toBeVisible();
    await check(ann, 'setting a counter');
  },
);
