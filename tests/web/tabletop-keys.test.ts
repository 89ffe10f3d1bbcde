import assert from 'node:assert/strict';
import { test } from 'node:test';
import { signal } from '@preact/signals';
import type { TableLink } from '../../web/src/views/view';

// The commands' modules look at the page, and fetch the drawers, as they load.
Object.assign(globalThis, {
  matchMedia: () => ({ matches: false, addEventListener() {} }),
  location: new URL('http://localhost/'),
  window: new EventTarget(),
  fetch: () => new Promise(() => {}),
});
const { commandsFor, subjectOf } = await import('../../web/src/views/tabletop/commands');
const { Table } = await import('../../web/src/views/tabletop/table');

const KINDS =
  'card die token standee board deck container glueball counter calculator totaller pen eraser ink';
const STATES = [{}, { locked: true }, { hidden: true }, { down: true }, { glue: 'glueball' }];
const THING = { name: 'a thing', w: 50, h: 50, image: 'a.svg', faces: 2, count: 5 };

function mastersTable(state: object) {
  const items = new Map<string, unknown>([
    ...KINDS.split(' ').map(
      (kind, z) => [kind, { ...THING, kind, x: 0, y: 0, angle: 0, z, ...state }] as const,
    ),
    ['top', { ...THING, kind: 'card', in: 'deck', order: 0, ...state }],
    ['left', { ...THING, kind: 'card', hand: 0, order: 0 }],
    ['right', { ...THING, kind: 'card', hand: 0, order: 1 }],
    ['h0', { kind: 'hand', seat: 0, count: 2 }],
    ['table', { kind: 'table', masters: [0] }],
  ]);
  const link = {
    items,
    holds: new Map(),
    members: signal([]),
    seat: signal(0),
    replaying: signal(false),
  };
  const table = new Table(link as unknown as TableLink);
  table.apply({ kind: 'reset' });
  return table;
}

test('no two commands for the same piece share a key', () => {
  for (const table of STATES.map(mastersTable)) {
    for (const key of [...KINDS.split(' '), 'top', 'left']) {
      const keys = commandsFor(table, subjectOf(table, new Set([key]))).flatMap((row) => row.keys);
      assert.ok(keys.length > 3, key);
      assert.deepEqual(keys, [...new Set(keys)], key);
    }
  }
});
