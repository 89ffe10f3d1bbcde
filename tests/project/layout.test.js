// Each folder of src/ may use only those above it.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { test } from 'node:test';
import { ROOT } from '../support/server.js';

const LAYERS = [
  'base',
  'pack',
  'game',
  'trial',
  'lua',
  'engines',
  'print',
  'cards',
  'media',
  'foreign',
  'worker',
  'store',
  'exchange',
  'net',
  'host',
  'cli',
];

function filesUnder(folder) {
  return readdirSync(join(ROOT, 'src', folder), { withFileTypes: true }).flatMap((entry) => {
    const path = posix.join(folder, entry.name);
    return entry.isDirectory() ? filesUnder(path) : [path];
  });
}

function mayInclude(file, header) {
  const [from, fromEngine] = file.split('/');
  const [to, toEngine] = posix.normalize(header).split('/');
  if (!LAYERS.includes(from) || !LAYERS.includes(to)) return false;
  if (from === 'engines' && to === 'engines') {
    return fromEngine === toEngine || (fromEngine === 'script' && toEngine === 'tabletop');
  }
  return LAYERS.indexOf(to) <= LAYERS.indexOf(from);
}

/** Libraries and system headers that mean I/O or the clock, which rules must not have. */
const WORLDLY = /^(uv|sqlite3|microhttpd|unistd|fcntl|time|sys\/\w+)\.h$/;

function offences(file, source) {
  return [...source.matchAll(/^\s*#\s*include\s*(["<])(.+?)[">]/gm)]
    .filter(([, quote, header]) => {
      if (quote === '"' || LAYERS.includes(header.split('/')[0])) return !mayInclude(file, header);
      return /^(game|trial|lua|engines)\//.test(file) && WORLDLY.test(header);
    })
    .map(([, , header]) => `${file} includes ${header}`);
}

test('no folder includes one below it', () => {
  const sources = filesUnder('').filter((file) => /\.[ch]$/.test(file));
  assert.ok(sources.length > 50);
  const found = sources.flatMap((file) =>
    offences(file, readFileSync(join(ROOT, 'src', file), 'utf8')),
  );
  assert.deepEqual(found, []);
});

test('the check catches each way of breaking the layout', () => {
  const breaches = [
    ['game/game.c', '#include "store/db.h"'],
    ['game/game.c', '#include <host/host.h>'],
    ['base/map.c', '#include "../net/http.h"'],
    ['base/map.c', '#include "base/../net/http.h"'],
    ['engines/tabletop/view.c', '#include "engines/script/script.h"'],
    ['engines/tabletop/view.c', '#include <time.h>'],
  ];
  for (const [file, line] of breaches) assert.equal(offences(file, line).length, 1, line);
  assert.deepEqual(offences('engines/script/a.c', '#include "engines/tabletop/surface.h"'), []);
});
