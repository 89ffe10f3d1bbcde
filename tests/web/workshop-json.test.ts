/** The tactics editors change only the bytes that they must. */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { schemaNamed } from '../../web/src/workshop/schemas';
import { createMap, createType } from '../../web/src/workshop/tactics/files/creating';
import { editJson, readJson } from '../../web/src/workshop/tactics/files/json-text';
import { modesOf } from '../../web/src/workshop/tactics/files/modes';
import { withMetaRow } from '../../web/src/workshop/tactics/files/tables';
import {
  asList,
  drop,
  get,
  type Json,
  type JsonObject,
  listIn,
  objectsIn,
  put,
} from '../../web/src/workshop/tactics/files/values';
import {
  holderAt,
  resetAt,
  rootSpot,
  setAt,
  within,
} from '../../web/src/workshop/tactics/forms/spot';
import { layersUnder } from '../../web/src/workshop/tactics/inheritance';
import { type Dice, seeded } from './seeded';

function anyValue(dice: Dice, depth: number): Json {
  const kind = dice.below(depth > 0 ? 4 : 2);
  if (kind < 2) return dice.pick([1, 2.5, -3, true, null, 'a', 'b // c', '"}, /*', 'é']);
  return kind === 2 ? dice.several(4, () => anyValue(dice, depth - 1)) : anyObject(dice, depth);
}

function anyObject(dice: Dice, depth: number): JsonObject {
  const entries = dice.several(4, (at) => [
    `${dice.pick(['k', 'K', ''])}${9 - at}`,
    anyValue(dice, depth - 1),
  ]);
  return Object.fromEntries(entries);
}

/** As untidy as people write it. Each comment has a number of its own. */
function untidy(dice: Dice, root: JsonObject): string {
  const [eol, indent] = [dice.pick(['\n', '\r\n']), dice.pick(['  ', '    ', '\t'])];
  let count = 0;
  const comment = () =>
    dice.pick(['', '', '', '', ` /* c${count++}; */`, ` // c${count++};${eol}`]);
  function write(value: Json, margin: string): string {
    if (typeof value !== 'object' || value === null) return JSON.stringify(value);
    const isList = Array.isArray(value);
    const [inner, outer] = dice.below(3) ? [eol + margin + indent, eol + margin] : [' ', ''];
    const rows = Object.entries(value).map(([key, at], index, all) => {
      const comma = index < all.length - 1 || dice.below(8) === 0 ? ',' : '';
      const label = isList ? '' : `"${key}": `;
      return inner + label + write(at, margin + indent) + comment() + comma + comment();
    });
    return (isList ? '[' : '{') + comment() + rows.join('') + outer + (isList ? ']' : '}');
  }
  return dice.pick(['', '\uFEFF']) + comment() + write(root, '') + dice.pick(['', eol]);
}

/** Removes no object or list, so that no comment goes with one. */
function meddle(dice: Dice, root: JsonObject): void {
  const object = dice.pick(objectsIn(root));
  const list = Object.values(object).find(Array.isArray) ?? [];
  const isPlain = (value: Json | undefined) => typeof value !== 'object';
  const key = Object.keys(object).find((each) => isPlain(object[each])) ?? 'fresh';
  dice.pick<() => unknown>([
    () => put(object, key, anyValue(dice, 2)),
    () => put(object, `new${dice.below(1e6)}`, anyValue(dice, 2)),
    () => drop(object, key),
    () => list.splice(dice.below(list.length + 1), 0, anyValue(dice, 2)),
    () => list.some(isPlain) && list.splice(list.findIndex(isPlain), 1),
    () => list.reverse(),
  ])();
}

test('any change is read back, and comments, line ends and the byte-order mark stay', () => {
  for (let seed = 1; seed <= 1500; seed++) {
    const dice = seeded(seed);
    const text = untidy(dice, anyObject(dice, 4));
    assert.equal(
      editJson(text, () => {}),
      text,
    );
    let wanted: Json = null;
    const edited = editJson(text, (root) => {
      dice.several(4, () => meddle(dice, root));
      wanted = structuredClone(root);
    });
    const story = `seed ${seed}:\n${text}\nbecame\n${edited}`;
    const comments = (within: string) => within.match(/c\d+;/g)?.sort();
    assert.deepEqual(readJson(edited), wanted, story);
    assert.deepEqual(comments(edited), comments(text), story);
    assert.equal(edited[0] === '\uFEFF', text[0] === '\uFEFF', story);
    assert.doesNotMatch(edited, text.includes('\r') ? /(?<!\r)\n/ : /\r/, story);
  }
});

test('a changed number changes no other byte', () => {
  for (let seed = 1; seed <= 300; seed++) {
    const dice = seeded(seed);
    const value = anyObject(dice, 4);
    put(dice.pick(objectsIn(value)), 'basePOWER', 777);
    const text = untidy(dice, value);
    const edited = editJson(text, (root) => {
      for (const each of objectsIn(root)) if (get(each, 'BasePower')) put(each, 'BasePower', 0.25);
    });
    assert.equal(edited, text.replace('777', '0.25'));
  }
});

test('what is added looks like its neighbours', () => {
  const add = (text: string) => editJson(text, (root) => listIn(root, 'At').push({ X: 3 }));
  assert.equal(add('{\n\t"at": [{"X": 1}]\n}'), '{\n\t"at": [{"X": 1}, {"X": 3}]\n}');
  assert.equal(
    add('{\n  "At": [\n    { "X": 1 } // one\n  ]\n}'),
    '{\n  "At": [\n    { "X": 1 }, // one\n    { "X": 3 }\n  ]\n}',
  );
  assert.equal(
    add('{\r\n    "At": [\r\n    ]\r\n}'),
    '{\r\n    "At": [\r\n        {\r\n            "X": 3\r\n        }\r\n    ]\r\n}',
  );
  assert.equal(
    editJson('{"W": 5.0}', (root) => put(root, 'W', 6)),
    '{"W": 6.0}',
  );
});

test('a repeated key, an odd one and a broken file come to no harm', () => {
  const change = (text: string) => editJson(text, (root) => put(root, 'a', 3));
  assert.equal(change('{"a": 1, "__proto__": {}, "a": 2}'), '{"a": 1, "__proto__": {}, "a": 3}');
  assert.equal(change('{"a": 1'), '{"a": 1');
});

const HEADER =
  'version |  name   | filename | isFile | path | onUi | uiPath | action  | subMeta | env | notes';
const FORD =
  '4       |  Ford   | f.json   | 1      | /    | 1    | /      | loadMap | 0       | 0   | Wet';
const SAVES =
  '1       |  Saves  | saves    | 0      | /    | 1    | /      | folder  | 0       | 0   |';

test('a meta gains one line, in its columns and beside its kind', () => {
  const row = { name: 'A|B', file: 'x/b.json', action: 'loadMap', isShown: true, notes: '' };
  const added =
    '1       |  A B    | b.json   | 1      | /x   | 1    | /x     | loadMap | 0       | 0   |';
  assert.equal(
    withMetaRow(`\uFEFF${[HEADER, FORD, '', SAVES].join('\r\n')}`, row),
    `\uFEFF${[HEADER, FORD, added, '', SAVES].join('\r\n')}`,
  );
});

function draftOf(texts: Record<string, string>) {
  const env = [
    '1|entity_type_config_folder|\\Types\\',
    '1|ENTITY_TAG_CONFIG_FOLDER|tags',
    '1|ENTITY_DEFAULTS_FILE|base.json',
    '1|MAP_CONFIG_DEFAULTS_FILE|maps/map_defaults.json',
    '1|AI_CONFIG_DEFAULTS_FILE|weights.json',
  ];
  const files = new Map(Object.entries({ env: `\uFEFF${env.join('\r\n')}`, ...texts }));
  const draft = {
    paths: {
      get value() {
        return [...files.keys()].sort();
      },
    },
    textOf: (path: string) => files.get(path),
    write: (path: string, text: string) => files.set(path, text),
  } as unknown as Parameters<typeof createType>[0];
  return { draft, mode: modesOf(draft)[0] ?? assert.fail('no mode') };
}

test('a new type and a new map are listed where their folders have a meta', () => {
  const { draft, mode } = draftOf({
    'types/meta': `${HEADER}\n1|Tank|tank.json|1|/units|1|/|-|0|0|\n`,
    'types/units/tank.json': '{\n\t"name": "Tank", // heavy\n\t"Mine": 1\n}',
    'maps/meta': `${HEADER}\n`,
  });
  const type = createType(draft, mode.settings, 'Big Tank', 'types/units/tank.json');
  assert.equal(draft.textOf(type), '{\n\t"name": "Big Tank", // heavy\n\t"Mine": 1\n}');
  assert.match(draft.textOf('types/meta') ?? '', /Big Tank *\|big-tank.json *\|1 *\|\/units/);
  assert.throws(() => createType(draft, mode.settings, 'TANK'), /already called Tank/);

  const plan = { name: 'Été', width: 3, height: 3, triggers: [] };
  assert.equal(createMap(draft, mode, plan), 'maps/été.json');
  assert.equal(createMap(draft, mode, plan), 'maps/été-2.json');
  assert.match(draft.textOf('maps/meta') ?? '', /été-2.json.*loadMap/);
});

function spotIn(texts: Record<string, string>, path: string, kind: 'type' | 'map' | 'ai') {
  const { draft, mode } = draftOf(texts);
  const layers = layersUnder(draft, mode.settings, { path, kind });
  const root = rootSpot(schemaNamed(kind), readJson(texts[path]) ?? {}, layers, kind === 'map');
  return (...keys: (string | number)[]) => keys.reduce(within, root);
}

test('a value is traced to its file, and changing it and going back leaves no trace', () => {
  const text = '{\n  "Tags": ["unit"],\n  "Movement": { "Default": "Slow" }\n}\n';
  const at = spotIn(
    {
      'base.json': '{"Layer": 1, "Movement": {"Subtype": {"Slow": {"Movement": 1}}}}',
      'tags/u.json': '{"Name": "Unit", "Defaults": {"layer": 5, "Purchase": {"Costs": [1, 2]}}}',
      'types/a.json': text,
    },
    'types/a.json',
    'type',
  );
  assert.deepEqual(at('Layer').layers.at(-1), { file: 'tags/u.json', value: 5 });
  assert.deepEqual(at('Movement', 'Movement').layers, [{ file: 'base.json', value: 1 }]);
  const priced = editJson(text, (root) => setAt(root, at('Purchase', 'Costs', 1), 9));
  assert.deepEqual(get(readJson(priced), 'Purchase'), { Costs: [1, 9] });
  assert.equal(
    editJson(priced, (root) => resetAt(root, at('Purchase', 'Costs'))),
    text,
  );
});

test('a map takes over the whole of a key of its defaults, but adds to their triggers', () => {
  const defaults = '{"TeamsConfig": {"ActiveTeams": ["TEAM_1"]}, "Triggers": [{}]}';
  const at = spotIn(
    { 'maps/map_defaults.json': defaults, 'maps/a.json': '{}' },
    'maps/a.json',
    'map',
  );
  const map: JsonObject = {};
  setAt(map, at('TeamsConfig', 'TurnNumber'), 2);
  assert.deepEqual(map, { TeamsConfig: { ActiveTeams: ['TEAM_1'], TurnNumber: 2 } });
  assert.deepEqual(asList(holderAt(map, at('Triggers'))), []);
});

test('a type’s weights lie over its profile’s, and those over the defaults', () => {
  const weights = (RandomFeature: number) => ({ Modules: { Attack: { RandomFeature } } });
  const ai = { Profiles: { Bold: { Values: weights(2), EntityOverrides: { Tank: {} } } } };
  const texts = { 'weights.json': JSON.stringify(weights(1)), 'ai.json': JSON.stringify(ai) };
  const keys = [
    'Profiles',
    'Bold',
    'EntityOverrides',
    'Tank',
    'Modules',
    'Attack',
    'RandomFeature',
  ];
  assert.deepEqual(spotIn(texts, 'ai.json', 'ai')(...keys).layers, [
    { file: 'weights.json', value: 1 },
    { file: 'ai.json', value: 2 },
  ]);
});
