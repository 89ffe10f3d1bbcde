// Whatever the manual names exists, and each of its examples is run or says why it is not.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { BLOCKS, blocksIn, PAGES, read, spansIn } from '../manual/pages.js';
import { hasIdentifier, hasPath } from '../manual/sources.js';
import { wayOf } from '../manual/ways.js';
import { PROGRAM } from '../support/server.js';

const FOR_CONTRIBUTORS = ['architecture', 'extending', 'testing', 'fuzzing'];

const isUntried = (block) => !block.excuse && !wayOf(block);

const helps = new Map();

/** Empty if there is no such command. */
function helpOf(command) {
  if (!helps.has(command)) {
    const { status, stdout } = spawnSync(PROGRAM, [command, '--help'], { encoding: 'utf8' });
    helps.set(command, status === 0 ? `${stdout} --help` : '');
  }
  return helps.get(command);
}

/** The words that `text` does not have. */
function absentFrom(text, words) {
  const known = new Set(text.match(/[\w-]+/g));
  return words.filter((word) => !known.has(word));
}

/** The commands, scripts, flags and files that a line of shell names, and that do not exist. */
function unknownIn(line) {
  const words = line.replace(/ #.*/, '').trim().split(/ +/);
  const flags = words.filter((word) => /^--[a-z-]+$/.test(word));
  const files = words.filter((word) => /^(scripts|packaging|tests)\/[\w./-]+$/.test(word));
  const missing = files.filter((file) => !hasPath(file));
  if (missing.length > 0) return missing;
  if (words[0] === 'scripts/run') return absentFrom(helpOf('serve'), flags);
  if (/^scripts\/\w+$/.test(words[0])) {
    const tasks = words.slice(1, 2).filter((word) => /^[a-z]+$/.test(word));
    const script = read(words[0]);
    const handedTo = script.match(/^exec node ([\w/]+\.js)/m)?.[1];
    return absentFrom(script + (handedTo ? read(handedTo) : ''), [...tasks, ...flags]);
  }
  const command = words.join(' ').match(/^(?:sudo (?:-u \w+ )?|\w+=\S+ )?toybox ([a-z]+)/)?.[1];
  if (!command) return [];
  return helpOf(command) ? absentFrom(helpOf(command), flags) : [command];
}

/** Whether the span looks like a path or an identifier of ours, and is none. */
function isUnknownName(span) {
  if (/^(build|DIR)\//.test(span)) return false;
  if (/^\w[\w*./-]*(\/[\w*.-]*|\.([ch]|tsx?|js|lua|sql|cmake))$/.test(span)) return !hasPath(span);
  return /^\w+$/.test(span) && /[A-Z_]/.test(span) && !hasIdentifier(span);
}

function anchorsOf(page) {
  return [...read(page).matchAll(/^#+ (.+)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );
}

test('every block is tried by tests/manual/ways.js, or is marked as not run', () => {
  assert.ok(BLOCKS.length > 50);
  assert.deepEqual(
    BLOCKS.filter(isUntried).map(({ place }) => place),
    [],
  );
});

test('every command, flag and script that is named exists', () => {
  const unknown = PAGES.flatMap((page) => {
    const scripts = BLOCKS.filter((block) => block.page === page && block.language === 'sh');
    const lines = [...scripts.flatMap(({ code }) => code.split('\n')), ...spansIn(page)];
    // A game has a tests folder of its own.
    const ours = lines.filter((line) => !/^tests\/\S+\.test$/.test(line));
    return ours.flatMap(unknownIn).map((word) => `${page}: ${word}`);
  });
  assert.deepEqual(unknown, []);
});

test('every path and identifier in the pages for contributors exists', () => {
  const unknown = FOR_CONTRIBUTORS.flatMap((name) =>
    spansIn(`docs/${name}.md`)
      .filter(isUnknownName)
      .map((span) => `${name}.md: ${span}`),
  );
  assert.deepEqual(unknown, []);
});

test('every link to a heading leads to one', () => {
  const broken = PAGES.flatMap((page) =>
    [...read(page).matchAll(/]\(([\w./-]+\.md)?#([\w-]+)\)/g)]
      .filter(([, to, anchor]) => !anchorsOf(to ? join(dirname(page), to) : page).includes(anchor))
      .map(([link]) => `${page}: ${link}`),
  );
  assert.deepEqual(broken, []);
});

test('the checks catch each kind of mistake', () => {
  const fenced = '```yaml\na: 1\n```\n';
  const page = `${fenced}\n<!-- not run: it is a fragment -->\n${fenced}\n  ~~~\n  b\n  ~~~\n`;
  assert.deepEqual(blocksIn('docs/new.md', page).map(isUntried), [true, false, true]);
  assert.deepEqual(unknownIn('sudo toybox mend site'), ['mend']);
  assert.deepEqual(unknownIn('toybox restore --force --gently'), ['--gently']);
  assert.deepEqual(unknownIn('scripts/cluster explode'), ['explode']);
  assert.deepEqual(unknownIn('scripts/absent'), ['scripts/absent']);
  for (const span of ['src/absent/', 'game/absent.c', 'absent_function', 'AbsentType']) {
    assert.ok(isUnknownName(span), span);
  }
});
