// Writes the man page, completions, copyright and changelog. Usage: build.js PROGRAM VERSION FOLDER
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { bash, fish, zsh } from './completion.js';
import { copyright } from './copyright.js';
import { commandsOf } from './help.js';
import { manPage } from './man-page.js';

const [program, version, folder] = process.argv.slice(2);
const commands = commandsOf(program);
const date = new Date(process.env.SOURCE_DATE_EPOCH * 1000 || Date.now());
const compressed = (text) => gzipSync(text, { level: 9 });

const changelog = `toybox (1:${version}) unstable; urgency=medium

  * Toybox ${version}. The changes are in the source's git history.

 -- The Toybox authors <toybox@example.org>  ${date.toUTCString().replace('GMT', '+0000')}
`;

const files = {
  'toybox.1.gz': compressed(manPage(commands, version, date.toISOString().slice(0, 10))),
  'worker.1.gz': compressed('.so man1/toybox.1\n'),
  'toybox.bash': bash(commands),
  'toybox.zsh': zsh(commands),
  'toybox.fish': fish(commands),
  'changelog.gz': compressed(changelog),
  copyright: copyright(fileURLToPath(new URL('../..', import.meta.url))),
};
mkdirSync(folder, { recursive: true });
for (const [name, contents] of Object.entries(files)) writeFileSync(join(folder, name), contents);
