// How each kind of block in the manual is tried. One that fits no row must be marked as not run.
import assert from 'node:assert/strict';
import { basename } from 'node:path';
import * as games from './games.js';
import { read } from './pages.js';
import * as serving from './serving.js';
import { runCommands } from './shell.js';
import { hasCode } from './sources.js';

/** For a page whose blocks add up to one game, which that test plays. */
const playedBy = (test) => (block) => assert.ok(read(test).includes(block.page), test);

const checkQuotation = ({ code }) => assert.ok(hasCode(code.trim()), 'The source differs');
const checkSetUp = ({ code }) => games.assertSound({ 'setup.json': code }, 'games/empty-table');
const checkTest = ({ code }) => games.assertSound({ 'tests/a.test': code }, 'games/liars-dice');

/** Each is `[pattern, way]`. The first pattern that fits "PAGE LANGUAGE CODE" is taken. */
const WAYS = [
  [/^\S+ sh /, runCommands],
  [/^\S+ ini /, serving.checkSettings],
  [/^\S+ (c|js|ts) /, checkQuotation],

  [/^script-tutorial \w+ (--|#) \S+\n/, playedBy('tests/protocol/scripts.test.js')],
  [/^story-tutorial (lua|test) /, playedBy('tests/protocol/story-modules.test.js')],
  [/^scripts lua /, games.checkScript],
  [/^script-pieces lua /, games.checkPieces],
  [/^(stories|story-modules) lua /, games.checkStory],
  [/^games json .*"pieces"/s, checkSetUp],
  [/^(games|packs|scripts) json /, games.checkManifest],
  [/^commands test /, checkTest],

  [/^tactics-format text .*uiPath/, games.checkMenu],
  [/^tactics-format text .*: error: /, games.checkProblems],
  [/^tactics-format json .*\$schema/, serving.checkSchemaAddress],
  [
    /^tactics-format \w* .*(ENTITY_TYPE_CONFIG_FOLDER|"Name": "Knight"|"Width")/s,
    playedBy('tests/protocol/tactics-schemas.test.js'),
  ],
  [/^tactics-ai json /, games.checkProfiles],

  [/^decks json /, serving.checkDeck],
  [/^dice text /, serving.checkRoll],
  [/^monitoring text /, serving.checkLog],
  [/^publishing text /, serving.checkRemotes],
  [/^script-view json /, serving.checkOffer],
  [/^storage json /, serving.checkEntry],
];

/** Undefined when nothing tries such a block. */
export function wayOf({ page, language, code }) {
  const description = `${basename(page, '.md')} ${language} ${code}`;
  return WAYS.find(([pattern]) => pattern.test(description))?.[1];
}
