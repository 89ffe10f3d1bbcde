// The Wastepaper Kingdom: its own tests, random play, and a survey that stands in every room and
// examines whatever the text names.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { assertPasses, commandsIn, GAME, gameWith, playAtRandom } from '../support/adventure.js';
import { nounPhrases } from '../support/noun-phrases.js';
import { ROOT } from '../support/server.js';
import { play, toybox } from '../support/story.js';

const FEWEST_ROOMS = 50;
const NOT_THINGS = new Set(
  readFileSync(join(ROOT, 'tests/support/not-things.txt'), 'utf8').replace(/#.*/g, '').split(/\s+/),
);

const pack = gameWith('survey');

/** Plays the opening and then each list of commands, and gives the replies to each list. */
function survey(opening, seed, lists) {
  const replies = play(pack, [...opening, 'surveyrooms', ...lists.flat()], seed)
    .slice(opening.length + 1)
    .map((reply) => reply.text);
  const count = Number.parseInt(replies.shift(), 10);
  return { count, replies: lists.map((list) => replies.splice(0, list.length)) };
}

/** The second look is the one that is read, since the first has the narrator's asides. */
const arrive = (index) => [`surveyroom ${index + 1}`, 'look', 'look'];

function readRooms(opening, seed) {
  const { count } = survey(opening, seed, []);
  const visits = Array.from({ length: count }, (_, index) => arrive(index));
  return survey(opening, seed, visits).replies.map(([arrival, , look]) => {
    const phrases = nounPhrases(look.slice(look.indexOf('\n')))
      .map((words) => words.filter((word) => !NOT_THINGS.has(word)))
      .filter((words) => words.length > 0);
    return { id: arrival.split('\n')[0], phrases, words: [...new Set(phrases.flat())] };
  });
}

/** A word that was taken for a slip of another does not count; one that names several things does. */
const isFound = (reply) => /^(DESCRIBED|FAILED (?!absent|word|other|partial))|^Which/.test(reply);

function unexaminable(opening, seed) {
  const rooms = readRooms(opening, seed);
  assert.ok(rooms.length >= FEWEST_ROOMS, `only ${rooms.length} rooms`);
  const visits = rooms.map((room, index) => [
    ...arrive(index),
    ...room.words.map((word) => `x ${word}`),
  ]);
  const { replies } = survey(opening, seed, visits);
  return rooms.flatMap((room, index) => {
    const answers = replies[index].slice(arrive(index).length);
    const found = room.words.filter((_, at) => isFound(answers[at]));
    const missing = room.phrases.filter((words) => !words.some((word) => found.includes(word)));
    const names = new Set(missing.map((words) => words.join(' ')));
    return names.size > 0 ? [`${room.id}: ${[...names].join(', ')}`] : [];
  });
}

function assertExaminable(opening, seed) {
  const faults = unexaminable(opening, seed);
  assert.ok(
    faults.length === 0,
    `Give these a detail or, if they name nothing, add them to not-things.txt:\n${faults.join('\n')}`,
  );
}

test('noun phrases are told from verbs, comparisons and speech', () => {
  const text = 'Copper pans hang over a stove, like bats. It is cold. “Mind the cat,” she says.';
  assert.deepEqual(nounPhrases(text), [['copper', 'pans', 'hang'], ['stove']]);
});

test('everything that a room names can be examined, before any puzzle is solved', () => {
  assertExaminable(commandsIn('parts/human-fighter.steps'), 1);
});

test('and when all are solved, with another marsh and cast', () => {
  assertExaminable(commandsIn('win-red-pen.test'), 10);
});

test('the check finds nothing to say', () => {
  const checked = toybox(['check', GAME, '--json']);
  assert.deepEqual(JSON.parse(checked.stdout), { errors: [], warnings: [] });
});

test('the walkthroughs win', () => assertPasses(GAME));

test('random commands cause no fault or dead end', () => playAtRandom({ stops: 5, commands: 300 }));
