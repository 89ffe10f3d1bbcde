import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { ROOT, scratchFolder } from '../support/server.js';
import { play, toybox, writePack } from '../support/story.js';

const CLOAK = join(ROOT, 'games/cloak-of-darkness');

const scratch = scratchFolder();
after(() => rmSync(scratch, { recursive: true }));

function read(path) {
  return readFileSync(join(ROOT, path), 'utf8');
}

function assertSound(pack) {
  const checked = toybox(['check', pack, '--json']);
  assert.deepEqual(JSON.parse(checked.stdout), { errors: [], warnings: [] });
  const tested = toybox(['test', pack]);
  assert.match(tested.stdout, /^[1-9]\d* passed, 0 failed$/m, tested.stderr);
}

for (const name of ['house', 'village', 'dungeon', 'wilds', 'tower', 'lakeside', 'parser']) {
  test(`the story "${name}" passes its tests`, () => {
    assertSound(join(ROOT, 'tests/stories', name));
  });
}

test('Cloak of Darkness passes the reference checks, in under 120 lines', () => {
  const ending = (line) => {
    const { outcome, score } = play(CLOAK, line.split(', ')).at(-1);
    return [outcome, score];
  };
  assert.deepEqual(ending('w, hang cloak on hook, e, s, read message'), ['won', 2]);
  assert.deepEqual(ending('w, drop cloak, e, s, read message'), ['won', 1]);
  assert.deepEqual(ending('s, e, n, w, hang cloak on hook, e, s, read message'), ['lost', 1]);

  const [, north, drop, look, inventory] = play(CLOAK, ['n', 'drop cloak', 'look', 'i']);
  assert.match(north.text, /weather/);
  assert.match(drop.text, /belongs in a cloakroom/);
  assert.match(look.text, /^Foyer of the Opera House/);
  assert.match(inventory.text, /wearing a black velvet cloak/);

  assert.ok(read('games/cloak-of-darkness/story.lua').split('\n').length < 120);
  assertSound(CLOAK);
});

test("a new story, and the tutorial's, are sound and can be won", () => {
  const fresh = join(scratch, 'fresh');
  assert.equal(toybox(['new', 'story', fresh]).status, 0);
  assertSound(fresh);

  const blocks = (language) =>
    [
      ...read('docs/story-tutorial.md').matchAll(
        new RegExp(`^\`{3}${language}\n(.*?)^\`{3}`, 'gms'),
      ),
    ]
      .map((match) => match[1])
      .join('\n');
  const files = { 'story.lua': blocks('lua'), 'tests/win.test': blocks('test') };
  assertSound(writePack(join(scratch, 'tutorial'), files));
});

test('every verb has a reply on every kind of thing', () => {
  const kinds =
    `thing scenery door container supporter seat vehicle device lamp clothing food beverage
    vessel weapon creature person speaker`.split(/\s+/);
  const story = `
    room "cell" {}
    for kind in ("${kinds.join(' ')}"):gmatch "%S+" do _G[kind](kind .. "_x") { location = "cell" } end
    verb "trial" {
      "trial [topic]",
      run = function(act)
        local noun = find(act.topic .. "_x") or player
        for name, declared in pairs(verbs) do
          local lines = table.concat(declared, " ")
          if lines:find "%[noun" and not declared.meta then
            say("\\n\\n@" .. name)
            local second = lines:find "%[second" and the.container_x or nil
            try { verb = name, noun = noun, second = second, topic = "cheese" }
            player:move "cell"
            if noun ~= player then noun:move "cell" end
          end
        end
      end,
    }`;
  const pack = writePack(join(scratch, 'kinds'), { 'story.lua': story });
  for (const reply of play(
    pack,
    [...kinds, 'self'].map((kind) => `trial ${kind}`),
  ).slice(1)) {
    const replies = reply.text.split('@').slice(1);
    assert.ok(replies.length > 70, reply.text);
    for (const text of replies) assert.match(text, /^\w+\s+[A-Z(“][^{}]*$/);
  }
});

test('a labyrinth differs from seed to seed, and is the same for one seed', () => {
  const wilds = join(ROOT, 'tests/stories/wilds');
  const walk = (seed) => JSON.stringify(play(wilds, ['n', 'n', 'e', 'n', 'w'], seed));
  assert.equal(walk(1), walk(1));
  assert.ok(new Set([1, 2, 3, 4].map(walk)).size > 2);
});

test("toybox check finds mistakes in the modules' notation, with their lines", () => {
  const mistakes = [
    ['room "hall" { description = "A [harp]." }', /nothing there is called that/],
    [
      'person "a" { dialogue = { start = { "Hi.", { "Why?", to = "why" } }, why = { "So." } } }',
      /dead end/,
    ],
    [
      'person "b" { dialogue = { start = { "Hi.", { "Bye.", to = "end" }, { "Eh?", to = "eh" } } } }',
      /no node 'eh'/,
    ],
    [
      'person "c" { dialogue = { start = { "Hi.", to = "end" }, lost = { "Oh.", to = "end" } } }',
      /never reaches 'lost'/,
    ],
    ['person "d" { schedule = { { at = 1, go = "pub" } } }', /'pub', which does not exist/],
    ['person "e" { orders = "take juggle" }', /'juggle', which is not a verb/],
    ['container "f" { key = "skeleton" }', /'skeleton', which does not exist/],
    ['quest "g" { objectives = { { "one", "One", needs = "nought" } } }', /no objective 'nought'/],
    ['voice { tkae = "Got it." }', /no phrase called 'tkae'/],
  ];
  const source = mistakes.map(([line]) => line).join('\n');
  const pack = writePack(join(scratch, 'mistakes'), { 'story.lua': source });
  const { errors, warnings } = JSON.parse(toybox(['check', pack, '--json']).stdout);
  mistakes.forEach(([line, message], index) => {
    const found = [...errors, ...warnings].filter((problem) => problem.line === index + 1);
    assert.match(found.map((problem) => problem.message).join('\n'), message, line);
  });
});

test('the annotations list every phrase', () => {
  const listed = execFileSync(join(ROOT, 'scripts/list-phrases'), { encoding: 'utf8' });
  assert.equal(read('lua-types/story/phrases.lua'), listed, 'run scripts/list-phrases again');
});
