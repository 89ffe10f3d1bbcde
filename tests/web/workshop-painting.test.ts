/** The map painter's changes to a map's file. */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { editJson, readJson } from '../../web/src/workshop/tactics/files/json-text';
import { get, type JsonObject, teamId } from '../../web/src/workshop/tactics/files/values';
import { holdersOf, layoutOf, standing } from '../../web/src/workshop/tactics/map/layout';
import { type Dab, paint, resize } from '../../web/src/workshop/tactics/map/painting';
import {
  box,
  type Kit,
  line,
  mirroringDabs,
  pileAt,
  region,
  strokeDabs,
} from '../../web/src/workshop/tactics/map/tools';
import { type Dice, seeded } from './seeded';

const LAYERS: Record<string, number> = { grass: 1, wood: 1, road: 2, knight: 5, archer: 5 };
const TYPES = ['Grass', 'Wood', 'Road', 'Knight', 'Archer'];
const heightOf = (type: string) => LAYERS[type.toLowerCase()] ?? 9;
const slotOf = (type: string) => String(heightOf(type));
const KIT: Kit = { slotOf, heightOf, isTerrain: (type) => heightOf(type) < 5, teams: [1, 2] };
const RULES = { slotOf, defaults: { EntityConfig: [{ Type: 'Grass', AllPositions: true }] } };

const layoutIn = (text: string) => layoutOf(readJson(text) ?? assert.fail(text), RULES);
const painted = (text: string, dabs: Dab[]) => editJson(text, (root) => paint(root, RULES, dabs));
const mapOf = (...EntityConfig: JsonObject[]) =>
  JSON.stringify({ Width: 4, Height: 3, EntityConfig });

function stroke(text: string, squares: number[], type: string | null, team = 0): string {
  const piece = type === null ? null : { type, team };
  return painted(text, strokeDabs(layoutIn(text), KIT, squares, piece, 'none'));
}

/** The top piece's initial, or its team. The first row is the top one. */
function drawn(text: string): string {
  const layout = layoutIn(text);
  const marks = layout.squares.map((_, at) => {
    const [top] = pileAt(layout, KIT, at);
    return top?.team || top?.type[0]?.replace('G', '.');
  });
  const rows = marks.join('').match(new RegExp(`.{${layout.width}}`, 'g'));
  return rows?.reverse().join(' ') ?? '';
}

test('every form of placement is read, over the defaults, with the engine’s ids', () => {
  const text = mapOf(
    {
      type: 'Wood',
      position: { X: '1' },
      PositionRanges: [{ Xmin: 2, Xmax: 9, Ymin: 1, Ymax: 2 }],
    },
    { Type: 'Knight', Destroyed: 'True', Positions: [{ X: 0, Y: 0 }] },
    { TeamId: 'Team 2', EntityString: 'knight | 0, 1', EntityStrings: ['TEAM_1|Archer|3,2'] },
  );
  assert.equal(drawn(text), '..W1 2.WW .W..');
  assert.equal(holdersOf(layoutIn(text), new Set([20])).get(20)?.type, 'Archer');
});

test('strokes join up into ranges, and painting the ground takes them away again', () => {
  let text = mapOf();
  for (const at of [4, 5, 6, 8, 9, 10]) text = stroke(text, [at], 'Wood');
  assert.deepEqual(get(readJson(text), 'EntityConfig'), [
    { Type: 'Wood', PositionRanges: [{ Xmin: 0, Xmax: 2, Ymin: 1, Ymax: 2 }] },
  ]);
  assert.equal(drawn(stroke(text, [5], null)), 'WWW. W.W. ....');
  assert.equal(stroke(text, region(layoutIn(text), KIT, 4), 'Grass'), mapOf());
});

test('a unit is added in the file’s own form, and erased before the terrain under it', () => {
  const text = mapOf({ EntityStrings: ['Road|1,0', 'TEAM_1|Knight|0,0'] });
  const added = stroke(text, [1], 'Archer', 1);
  assert.equal(added, text.replace('0,0"', '0,0", "TEAM_1|Archer|1,0"'));
  assert.equal(stroke(added, [1], null), text);
  assert.equal(drawn(stroke(text, [1], 'Wood')), '.... .... 1W..');
});

test('lines, rectangles and mirrors reach the right squares, and a mirror swaps teams', () => {
  const layout = layoutIn(mapOf());
  assert.deepEqual(line(layout, 0, 10), [0, 5, 10]);
  assert.equal(drawn(stroke(mapOf(), box(layout, 9, 6), 'Road')), '.RR. .RR. ....');
  const both = strokeDabs(layout, KIT, [0], { type: 'Knight', team: 1 }, 'turned');
  assert.equal(drawn(painted(mapOf(), both)), '...2 .... 1...');
  const half = mapOf({ EntityStrings: ['TEAM_1|Knight|0,2', 'Wood|1,1', 'Road|3,0'] });
  const copied = (way: 'across' | 'down') => painted(half, mirroringDabs(layoutIn(half), KIT, way));
  assert.equal(drawn(copied('across')), '1..2 .WW. ....');
  assert.equal(drawn(copied('down')), '1... .W.. 2...');
});

test('erasing what a trigger names is reported', () => {
  const root = readJson(mapOf({ Id: 50, EntityStrings: ['Knight|0,0', 'Knight|1,0'] })) ?? {};
  root.Triggers = [{ Conditions: [{ EntitySelector: { EntitySelected: 50 } }] }];
  assert.deepEqual(paint(root, RULES, [{ at: 0, slot: '5' }]), [50]);
  assert.deepEqual(root.EntityConfig, [{ EntityStrings: ['Knight|1,0'] }]);
});

function anyMap(dice: Dice): string {
  const [Width, Height] = [2 + dice.below(6), 2 + dice.below(5)];
  const position = () => ({ X: dice.below(Width), Y: dice.below(Height) });
  const range = ({ X, Y } = position()) => ({
    Xmin: X,
    Xmax: X + dice.below(Width - X),
    Ymin: Y,
    Ymax: Y + dice.below(Height - Y),
  });
  const short = ({ X, Y } = position()) =>
    `${dice.pick(['', 'TEAM_1|'])}${dice.pick(TYPES)}|${X},${Y}`;
  const form = (): JsonObject =>
    dice.pick<JsonObject>([
      { Position: position() },
      { positions: dice.several(4, position) },
      { PositionRanges: dice.several(2, () => range()) },
      { EntityString: short() },
      { EntityStrings: dice.several(4, () => short()) },
      dice.pick<JsonObject>([
        { AllPositions: true },
        { Id: 900 + dice.below(99) },
        { Health: 0.5 },
      ]),
    ]);
  const entry = () => ({
    Type: dice.pick(TYPES),
    TeamId: teamId(dice.below(3)),
    ...form(),
    ...form(),
  });
  const map = { Width, Height, Mine: 'kept', EntityConfig: dice.several(6, entry) };
  const named = dice.several(3, () => dice.pick(standing(layoutOf(map, RULES))).id);
  const Conditions = named.map((EntitySelected) => ({ EntitySelector: { EntitySelected } }));
  return JSON.stringify({ ...map, Triggers: [{ Conditions }] }, null, dice.pick([0, 2, 4]));
}

/** By column, row and slot. */
function piecesOf(text: string, shift = { x: 0, y: 0 }) {
  const layout = layoutIn(text);
  const keyed = standing(layout).map((placed) => {
    const [x, y] = [placed.at % layout.width, Math.floor(placed.at / layout.width)];
    return [`${x + shift.x},${y + shift.y} ${placed.slot}`, placed] as const;
  });
  return new Map(keyed);
}

function expectIdsKept(before: string, after: string, lost: number[], shift = { x: 0, y: 0 }) {
  const ids = new Set([...before.matchAll(/Selected": ?(\d+)/g)].map(([, id]) => Number(id)));
  const places = (text: string, by: typeof shift) => {
    const { width } = layoutIn(text);
    return [...holdersOf(layoutIn(text), ids)]
      .filter(([id]) => !lost.includes(id))
      .map(([id, { at, slot }]) => [id, (at % width) + by.x, Math.floor(at / width) + by.y, slot])
      .sort();
  };
  assert.deepEqual(places(after, { x: 0, y: 0 }), places(before, shift), `${before}\n${after}`);
}

const kindOf = (piece?: { type: string; team: number }) => piece && `${piece.team} ${piece.type}`;

test('on any map, a stroke changes just its squares, and named ids stay where they are', () => {
  for (let seed = 1; seed <= 600; seed++) {
    const dice = seeded(seed);
    const text = anyMap(dice);
    const { width, squares } = layoutIn(text);
    const dabs = dice.several(12, (): Dab => {
      const piece = { type: dice.pick(TYPES), team: dice.below(3) };
      const dab = { at: dice.below(squares.length), slot: slotOf(piece.type) };
      return dice.below(4) ? { ...dab, piece } : dab;
    });
    let lost: number[] = [];
    const after = editJson(text, (root) => {
      lost = paint(root, RULES, dabs);
    });
    const [old, now] = [piecesOf(text), piecesOf(after)];
    const touched = new Map(
      dabs.map((dab) => [`${dab.at % width},${Math.floor(dab.at / width)} ${dab.slot}`, dab.piece]),
    );
    for (const key of new Set([...old.keys(), ...now.keys(), ...touched.keys()])) {
      const story = `seed ${seed} at ${key}:\n${text}\n${after}`;
      const left = now.get(key);
      if (touched.has(key) && !touched.get(key)) {
        assert.ok(!left || left.source.form === 'AllPositions' || left.hasGivenId, story);
      } else {
        assert.equal(kindOf(left), kindOf(touched.get(key) ?? old.get(key)), story);
      }
      if (touched.has(key)) continue;
      assert.equal(
        get(left?.source.entry, 'Health'),
        get(old.get(key)?.source.entry, 'Health'),
        story,
      );
    }
    expectIdsKept(text, after, lost);
    assert.equal(get(readJson(after), 'Mine'), 'kept');
    if (dabs.length === 0) assert.equal(after, text);
  }
});

test('resizing any map keeps what fits, and leaves nothing off the board', () => {
  for (let seed = 1; seed <= 300; seed++) {
    const dice = seeded(seed);
    const text = anyMap(dice);
    const shift = { x: dice.below(5) - 2, y: dice.below(5) - 2 };
    const [width, height] = [1 + dice.below(8), 1 + dice.below(8)];
    let lost: number[] = [];
    const after = editJson(text, (root) => {
      lost = resize(root, RULES, { width, height, shift });
    });
    const now = piecesOf(after);
    const fits = (x: number, y: number) => x >= 0 && y >= 0 && x < width && y < height;
    for (const [key, placed] of piecesOf(text, shift)) {
      const [x = 0, y = 0] = key.split(/[, ]/).map(Number);
      assert.equal(kindOf(now.get(key)), fits(x, y) ? kindOf(placed) : undefined, `seed ${seed}`);
    }
    for (const { area } of layoutIn(after).sources) {
      assert.ok(fits(area.left, area.bottom) && fits(area.right, area.top), `seed ${seed}`);
    }
    expectIdsKept(text, after, lost, shift);
  }
});
