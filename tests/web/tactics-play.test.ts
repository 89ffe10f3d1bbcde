import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { arm, hover, pathTo, reachOf, tap } from '../../web/src/views/tactics/choice';
import { poseOf } from '../../web/src/views/tactics/effects';
import type { BattleEvent, Mention, Offer } from '../../web/src/views/tactics/items';
import { type Position, positionOf } from '../../web/src/views/tactics/position';
import { Theatre } from '../../web/src/views/tactics/theatre';
import { forecastOf } from '../../web/src/views/tactics/words';

const KNIGHT: Mention = { key: 'knight', type: 0, team: 1, at: 0, health: 100 };
const FOE: Mention = { key: 'foe', type: 0, team: 2, at: 3, health: 100 };
const STRIKE: Offer = {
  label: 'Lance',
  order: { unit: 'knight', to: 2, do: 'attack', which: 0, target: 'foe' },
  aim: 3,
  hits: [{ target: 'foe', damage: 40.4 }],
  counter: 12,
};
const BOMB: Offer = {
  label: 'Bomb',
  order: { unit: 'knight', do: 'attack', which: 1, at: 2 },
  aim: 2,
};

/** One row: the knight on its keep, a square to pass through, one to stop on, and the foe. */
function row(changes: Record<string, unknown> = {}): Position {
  const items = {
    mode: {},
    ground: { battle: 1, width: 5, height: 1 },
    battle: { phase: 'playing', current: 1, teams: [] },
    't:0': { name: 'Knight', layer: 5 },
    't:1': { name: 'Keep', layer: 4 },
    'e:keep': { ...KNIGHT, type: 1 },
    'e:knight': KNIGHT,
    'e:foe': FOE,
    'o:keep': { reach: [], here: [], strikes: [] },
    'o:knight': { reach: [0, 0, 1, 1, 0, 0, 2, 1, 1], here: [BOMB], strikes: [STRIKE] },
    ...changes,
  };
  const position = positionOf(new Map(Object.entries(items).filter(([, item]) => item)));
  assert.ok(position);
  return position;
}

const CHOSEN = { unit: 'knight' };

test('taps go down through what can act on a square, and then let go', () => {
  assert.deepEqual(tap(row(), {}, 0), [CHOSEN]);
  assert.deepEqual(tap(row(), CHOSEN, 0), [{ unit: 'keep' }]);
  assert.deepEqual(tap(row(), { unit: 'keep' }, 0), [{}]);
});

test('a finger previews an order with one tap and gives it with the next', () => {
  const [aiming, early] = tap(row(), CHOSEN, 3);
  assert.equal(early, undefined);
  assert.deepEqual(tap(row(), aiming, 3)[1], STRIKE.order);
  assert.equal(tap(row(), aiming, 2)[1], undefined);
  assert.deepEqual(forecastOf(row(), STRIKE), ['Deals 40 to Knight', 'Takes 12 back']);
});

test('a mouse previews by hovering, so one click gives the order', () => {
  assert.deepEqual(tap(row(), hover(row(), CHOSEN, 2), 2)[1], { ...CHOSEN, do: 'move', to: 2 });
  assert.equal(hover(row(), CHOSEN, 1).aim, undefined);
  assert.deepEqual(pathTo(reachOf(row().offers.get('knight')), 2), [0, 1, 2]);
});

test('bare ground is attacked only once that attack is picked', () => {
  assert.deepEqual(tap(row(), arm(row(), CHOSEN, { do: 'attack', which: 1 }), 2)[1], BOMB.order);
});

const KILLING: BattleEvent[] = [
  { kind: 'move', unit: KNIGHT, path: [0, 1, 2] },
  { kind: 'attack', by: { ...KNIGHT, at: 2 }, at: 3 },
  { kind: 'hit', unit: { ...FOE, health: 0 }, amount: 100 },
  { kind: 'destroyed', unit: { ...FOE, health: 0 } },
];
const NOTICE: BattleEvent = { kind: 'notify', notifications: [] };
const TURN: BattleEvent = { kind: 'turn', team: 2, turn: 1 };
const AFTERWARDS = row({ 'e:foe': null, 'e:knight': { ...KNIGHT, at: 2 } });

/** `seen` has each event as it began, with the knight's square and the foe's health then. */
function staged() {
  const seen: string[] = [];
  const theatre: Theatre = new Theatre({
    speed: () => 200,
    enter() {},
    rest() {},
    cue({ kind }) {
      const entities = theatre.shown.value?.entities;
      seen.push(`${kind} ${entities?.get('knight')?.at} ${entities?.get('foe')?.health ?? 'gone'}`);
      if (kind === 'notify') theatre.hold();
    },
  });
  theatre.cut(row());
  return { theatre, seen };
}

test('nothing dies before the shot lands, though the next action has already come', async () => {
  const { theatre, seen } = staged();
  theatre.add({ position: AFTERWARDS, events: KILLING });
  theatre.add({ position: AFTERWARDS, events: [TURN] });
  assert.deepEqual(seen, ['move 0 100']);
  while (theatre.isBusy.value) await sleep(2);
  assert.deepEqual(seen, ['move 0 100', 'attack 2 100', 'hit 2 0', 'destroyed 2 0', 'turn 2 gone']);
  assert.equal(theatre.shown.value, AFTERWARDS);
});

test('skipping stops at a message, and the rest waits until it is read', () => {
  const { theatre, seen } = staged();
  theatre.add({ position: AFTERWARDS, events: [...KILLING, NOTICE] });
  theatre.add({ position: AFTERWARDS, events: [TURN] });
  theatre.skip();
  assert.equal(seen.at(-1), 'notify 2 gone');
  theatre.resume();
  assert.equal(seen.at(-1), 'turn 2 gone');
  theatre.close();
});

test('a fresh view drops whatever was waiting to be shown', () => {
  const { theatre, seen } = staged();
  theatre.add({ position: AFTERWARDS, events: KILLING });
  theatre.cut(row());
  assert.deepEqual([seen.length, theatre.isBusy.value], [1, false]);
  assert.deepEqual(theatre.shown.value?.entities.get('knight'), KNIGHT);
});

test('under fog, the next player’s board replaces the last one’s before anything is shown', () => {
  const { theatre, seen } = staged();
  const ground = { battle: 1, fog: true };
  theatre.cut(row({ ground, you: { team: 1 }, 'e:foe': null }));
  theatre.add({ position: row({ ground, you: { team: 2 }, 'e:knight': null }), events: [TURN] });
  assert.deepEqual(seen, ['turn undefined 100']);
  theatre.close();
});

test('an ability’s animation makes its user swell, and shrink back', () => {
  const abilities = [{ animation: 'BIG_PULSE' }, { animation: 'Pulse' }, { animation: 'SPIN' }, {}];
  const position = row({ 't:0': { attacks: abilities, modifications: abilities } });
  for (const kind of ['attack', 'modify']) {
    const sizesAt = (share) =>
      abilities.map(
        (_, which) => poseOf(position, { kind, by: KNIGHT, at: 1, which }, share)[1].scale,
      );
    assert.deepEqual(sizesAt(0.5), [1.4, 1.15, 1, 1]);
    assert.deepEqual(sizesAt(1), [1, 1, 1, 1]);
  }
});
