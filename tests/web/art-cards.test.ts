/** Checks the three packs of cards. */

import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  assertDistinct,
  captures,
  contents,
  design,
  designs,
  faceImage,
  read,
  tally,
} from './standard-set';

const RANKS = ['a', '2', '3', '4', '5', '6', '7', '8', '9', '10', 'j', 'q', 'k'];
const SUITED = [...'shdc'].flatMap((suit) => RANKS.map((rank) => `card/${rank}${suit}`));
const JOKERS = ['card/joker-red', 'card/joker-black'];

const ids = (cards: { id: string }[]) => cards.map(({ id }) => id);
const values = (deck: string) => contents(deck).map(({ faces }) => faces?.[1]?.value);
const upTo = (last: number) => Array.from({ length: last }, (_, place) => place + 1);
const fourSuits = (last: number) => [1, 2, 3, 4].flatMap(() => upTo(last));

test('the decks hold 52 cards, 54 cards and nothing', () => {
  const held = (id: string) => design(id).holds?.slice().sort();
  assert.deepEqual(held('deck/52'), [...SUITED].sort());
  assert.deepEqual(held('deck/54'), [...SUITED, ...JOKERS].sort());
  assert.equal(held('deck/empty'), undefined);
});

test('the ace of spades carries no address or QR code', () => {
  const ace = read(faceImage('card/as', 1));
  assert.doesNotMatch(ace, /me\.uk/);
  // A QR code is one path of many separate squares.
  for (const outline of captures(ace, / d="([^"]*)"/g))
    assert.ok(captures(outline, /(m)/gi).length < 10, outline);
});

const PACKS = [
  { box: 'box/cards', full: 'deck/54', empty: 'deck/empty', count: 54, size: [100, 140] },
  { box: 'box/tarot', full: 'deck/tarot', empty: 'deck/tarot-empty', count: 78, size: [100, 170] },
  {
    box: 'box/hanafuda',
    full: 'deck/hanafuda',
    empty: 'deck/hanafuda-empty',
    count: 48,
    size: [80, 130],
  },
];

for (const { box, full, empty, count, size } of PACKS) {
  const cards = contents(full);

  test(`${box} holds ${count} loose cards and an empty deck that fits them`, () => {
    assert.equal(new Set(cards).size, count);
    assert.equal(design(box).kind, 'container');
    assert.deepEqual(design(box).holds, [...ids(cards), empty]);
    assert.deepEqual(contents(empty), []);
    for (const { w, h } of [design(full), design(empty)]) assert.deepEqual([w - 32, h - 32], size);
  });

  test(`the cards of ${full} look alike from behind, and are listed in order`, () => {
    for (const { id, kind, w, h, faces } of cards) {
      assert.deepEqual([kind, w, h, faces?.length], ['card', ...size, 2], id);
      assert.deepEqual(faces?.[0], { image: faceImage(ids(cards)[0] ?? '', 0) }, id);
    }
    assertDistinct(
      ids(cards).map((id) => faceImage(id, 1)),
      'fronts',
    );
    assert.deepEqual(ids(designs.filter((piece) => cards.includes(piece))), ids(cards));
  });
}

test('playing cards count from the ace to the king', () => {
  assert.deepEqual(design('deck/52').holds, SUITED);
  assert.deepEqual(values('deck/52'), fourSuits(13));
});

test('the tarot has 22 trumps and four suits of 14', () => {
  assert.deepEqual(values('deck/tarot'), [0, ...upTo(21), ...fourSuits(14)]);
  const names = contents('deck/tarot').map(({ name }) => name);
  assert.deepEqual([names[0], names[13], names[21]], ['the Fool', 'Death', 'the World']);
  const suits = names.slice(22).map((name) => name.split(' of ')[1]);
  assert.deepEqual(tally(suits), { wands: 14, cups: 14, swords: 14, pentacles: 14 });
});

test('each month of the hanafuda has its own cards and points', () => {
  const year = [
    'pine: crane and sun 20, poetry ribbon 5, chaff 1, chaff 1',
    'plum: bush warbler 10, poetry ribbon 5, chaff 1, chaff 1',
    'cherry: curtain 20, poetry ribbon 5, chaff 1, chaff 1',
    'wisteria: cuckoo 10, red ribbon 5, chaff 1, chaff 1',
    'iris: bridge 10, red ribbon 5, chaff 1, chaff 1',
    'peony: butterflies 10, blue ribbon 5, chaff 1, chaff 1',
    'bush-clover: boar 10, red ribbon 5, chaff 1, chaff 1',
    'pampas: full moon 20, geese 10, chaff 1, chaff 1',
    'chrysanthemum: sake cup 10, blue ribbon 5, chaff 1, chaff 1',
    'maple: deer 10, blue ribbon 5, chaff 1, chaff 1',
    'willow: rain man 20, swallow 10, red ribbon 5, lightning 1',
    'paulownia: phoenix 20, chaff 1, chaff 1, chaff 1',
  ];
  const cards = contents('deck/hanafuda');
  for (const [month, row] of year.entries()) {
    const [plant, subjects = ''] = row.split(': ');
    for (const [place, subject] of subjects.split(', ').entries()) {
      const card = cards[4 * month + place];
      const found = `${card?.id}: ${card?.name} ${card?.faces?.[1]?.value}`;
      assert.match(found, new RegExp(`^hanafuda/${plant}-.* ${subject}$`));
    }
  }
});
