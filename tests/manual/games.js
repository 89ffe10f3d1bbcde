// Makes a whole game around each example of a game's file, and has the program check and play it.
import assert from 'node:assert/strict';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { gameFolder, toybox } from '../support/commands.js';
import { writeFiles } from '../support/packs.js';
import { ROOT } from '../support/server.js';
import { codeWith, read } from './pages.js';

let made = 0;

/** The files, over a copy of the project's folder `base` if one is named. */
function gameOf(files, base) {
  const folder = gameFolder(`game-${++made}`, {});
  if (base) cpSync(join(ROOT, base), folder, { recursive: true, filter: isNotTests });
  writeFiles(folder, files);
  return folder;
}

const isNotTests = (path) => !path.endsWith('/tests');

/** It has not even a warning, and passes any tests among the files. */
export function assertSound(files, base) {
  const folder = gameOf(files, base);
  assert.deepEqual(JSON.parse(toybox('check', '--json', folder).stdout), {
    errors: [],
    warnings: [],
  });
  if (!Object.keys(files).some((name) => name.endsWith('.test'))) return;
  const { status, stdout, stderr } = toybox('test', folder);
  assert.equal(status, 0, stdout + stderr);
}

const RANDOM_PLAY = { 'tests/random.test': 'random: 30\n' };

export function checkScript({ code }) {
  const rules = codeWith('docs/scripts.md', 'Moves.guess');
  const played = `${rules}\nfunction Moves.try(player)\n${code}end\n`;
  if (code.includes('function Draw')) {
    assertSound({ 'server.lua': rules, 'run.lua': code, ...RANDOM_PLAY });
  } else if (code.includes('function Init')) assertSound({ 'server.lua': code, ...RANDOM_PLAY });
  else assertSound({ 'server.lua': played, 'tests/try.test': '> try\n' });
}

export function checkPieces({ code }) {
  const isDeclaration = /^(function|Moves\.)/.test(code);
  const rules = isDeclaration ? code : `function Init()\n${code}end\n`;
  assertSound({ 'server.lua': rules, 'tests/start.test': 'random: 1\n' }, 'games/cards');
}

/** What the examples of stories speak of without declaring it. */
const CAST = {
  badge: 'thing "badge" { location = "start" }',
  bin: 'container "bin" { location = "start" }',
  boot: 'thing "boot" {}',
  forest: 'region "forest" { room "wood" { reachable = true } }',
  frog: 'thing "frog" {}',
  gate: 'thing "gate" { location = "start" }',
  bog: 'component "bog" { is = "room" }',
  jetty: 'room "jetty" { reachable = true }',
  litter: 'quest "litter" { title = "Litter" }',
  lute: 'thing "lute" {}',
  sword: 'thing "sword" { location = "start" }',
  tam: 'person "tam" { location = "start" }',
  tom: 'person "tom" { location = "start" }',
  wrapper: 'thing "wrapper" { location = "start" }',
};

export function checkStory({ code }) {
  if (code.startsWith('story {')) return assertSound({ 'story.lua': code });
  const isMissing = (id) => new RegExp(`\\b${id}\\b`).test(code) && !code.includes(` "${id}" {`);
  const cast = Object.keys(CAST).filter(isMissing);
  const story = [
    'story { title = "Example", start_in = "start" }',
    `room "start" { description = "Bare.", north = ${code.match(/^room (".*?")/)?.[1] ?? 'nil'} }`,
    ...cast.map((id) => CAST[id]),
    // Calls that are made during play go into a verb, which the test types.
    code.replace(
      /^(spawn\(|player:).*/gm,
      (call) => `verb "try" { "try", run = function()\n${call}\nend }`,
    ),
  ];
  const tests = story.at(-1) === code ? {} : { 'tests/try.test': '> try\n' };
  assertSound({ 'story.lua': story.join('\n'), ...tests });
}

export function checkManifest({ code }) {
  const rules = { 'server.lua': codeWith('docs/scripts.md', 'Moves.guess') };
  assertSound({ 'game.json': code, ...(code.includes('"tabletop"') ? {} : rules) });
}

export function checkMenu({ code }) {
  const map = read('templates/tactics/maps/border.json');
  assertSound({ meta: code, 'old/duel.json': map }, 'templates/tactics');
}

export function checkProfiles({ code }) {
  const files = {
    env: `${read('templates/tactics/env')}1 | AI_CONFIG_FILE | ai.json\n`,
    'types/cavalry.json': '{ "Name": "Cavalry" }',
    'ai.json': code,
  };
  assertSound(files, 'templates/tactics');
}

/** Makes those very mistakes in the manual's smallest game. */
export function checkProblems({ page, code }) {
  const map = JSON.parse(codeWith(page, '"Width"'));
  map.EntityConfig.push({ Type: 'Knight', X: 1, Y: 1 }, { Type: 'Knigt', X: 2, Y: 2 });
  const folder = gameOf({
    env: codeWith(page, 'ENTITY_TYPE_CONFIG_FOLDER'),
    'types/knight.json': codeWith(page, '"Name": "Knight"'),
    'types/bow.json': '{ "Name": "Bow", "Layer": "high" }',
    'maps/ford.json': JSON.stringify(map),
  });
  const { stdout, stderr } = toybox('check', folder);
  const withoutPlaces = (text) => text.replace(/:\d+:\d+:/g, ':');
  for (const line of withoutPlaces(code).trim().split('\n')) {
    assert.ok(withoutPlaces(stdout + stderr).includes(line), `${line}\n${stdout}${stderr}`);
  }
}
