// The manual's pages, and the fenced blocks in them.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../support/server.js';

const docs = readdirSync(join(ROOT, 'docs')).filter((name) => name.endsWith('.md'));

export const PAGES = [
  'README.md',
  'SECURITY.md',
  'CREDITS.md',
  ...docs.map((name) => `docs/${name}`),
];

export function read(path) {
  return readFileSync(join(ROOT, path), 'utf8');
}

const FENCED = /^(?: *<!-- not run: (.+) -->\n)?( *)(`{3,}|~{3,})(.*)\n((?:.*\n)*?) *\3$/gm;

/** Each has its `page`, `place`, `language` and `code`, and the `excuse` of a "not run" mark. */
export function blocksIn(page, text = read(page)) {
  return [...text.matchAll(FENCED)].map(
    ({ index, 1: excuse, 2: indent, 4: language, 5: code }) => ({
      page,
      place: `${page}:${text.slice(0, index).split('\n').length}`,
      language,
      code: code.replace(new RegExp(`^${indent}`, 'gm'), ''),
      excuse,
    }),
  );
}

export const BLOCKS = PAGES.flatMap((page) => blocksIn(page));

/** The code of a page's first block that has these words in it. */
export function codeWith(page, words) {
  return BLOCKS.find((block) => block.page === page && block.code.includes(words)).code;
}

/** What a page has between backticks, outside its blocks. */
export function spansIn(page) {
  const prose = read(page).replace(FENCED, '');
  return [...prose.matchAll(/`([^`]+)`/g)].map(([, span]) => span.replace(/\s+/g, ' '));
}
