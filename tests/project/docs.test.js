// The parts of the docs that can drift from the product.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { PROGRAM, ROOT } from '../support/server.js';

function read(path) {
  return readFileSync(join(ROOT, path), 'utf8');
}

function captured(text, pattern) {
  const found = [...text.matchAll(pattern)].map((match) => match.slice(1).join(' '));
  assert.ok(found.length > 0, `Nothing matches ${pattern}`);
  return found;
}

test('every link to a file of the project leads somewhere', () => {
  const pages = readdirSync(join(ROOT, 'docs')).filter((name) => name.endsWith('.md'));
  for (const page of ['README.md', ...pages.map((name) => `docs/${name}`)]) {
    const prose = read(page).replace(/^```.*?^```|`[^`\n]*`/gms, '');
    for (const [, target] of prose.matchAll(/]\((?!http|#)([^)#]+)/g)) {
      assert.ok(existsSync(join(ROOT, dirname(page), target)), `${page} links to ${target}`);
    }
  }
  for (const page of pages) assert.ok(read('README.md').includes(`docs/${page}`), page);
});

test('the settings are listed with their defaults', () => {
  const help = execFileSync(PROGRAM, ['serve', '--help'], { encoding: 'utf8' });
  const rows = read('docs/running.md').replaceAll('\\|', '|').split('\n');
  for (const line of captured(help, /^ {2}(--.+)/gm)) {
    const flag = line.match(/^\S+ \S+/)[0];
    const standard = line.match(/\((\S+)\)$/)?.[1];
    const start = `| \`${flag}\` | ${standard ? `\`${standard}\`` : ''}`;
    assert.ok(
      rows.some((row) => row.startsWith(start)),
      `docs/running.md needs the row ${start}`,
    );
  }
});

test('the limits are listed with their defaults', () => {
  const help = execFileSync(PROGRAM, ['serve', '--help'], { encoding: 'utf8' });
  const listed = captured(
    read('docs/limits.md').replaceAll(',', ''),
    /^\| `([\w-]+)` \| (\d+) \|/gm,
  );
  assert.deepEqual(listed, captured(help, /^ {4}([\w-]+) +(\d+)/gm));
});

test('every route, message and verb is documented, and every verb is in random play', () => {
  const protocol = readdirSync(join(ROOT, 'docs'))
    .filter((name) => name.endsWith('.md'))
    .map((name) => read(`docs/${name}`))
    .join('');
  for (const route of captured(read('src/host/routes.c'), /{ "([A-Z]+)", "(\/api\/.+?)"/g)) {
    assert.match(protocol, new RegExp(`\`${route.replace(/[:#*]/g, '[A-Z]+')}\``));
  }
  for (const type of captured(read('src/host/messages.c'), /{ "([\w-]+)", FROM_/g)) {
    assert.match(protocol, new RegExp(`^\\| \`${type}[ \`]`, 'm'));
  }
  for (const verb of captured(read('src/engines/tabletop/verbs.c'), /{ \.name = "([\w-]+)"/g)) {
    assert.ok(read('docs/tabletop.md').includes(`\`${verb} {`), verb);
    assert.ok(read('tests/c/support/tabletop_player.c').includes(`{ "${verb}"`), verb);
  }
});
