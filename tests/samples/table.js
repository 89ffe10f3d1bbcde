// The tab-separated tables that say what samples should give.
import { readFileSync } from 'node:fs';

/** An object for each row, with the columns' names in lower case as its keys. */
export function readRows(path) {
  const lines = readFileSync(path, 'utf8')
    .replace(/^\ufeff/, '')
    .split(/\r\n?|\n/);
  const [header, ...rows] = lines
    .filter((line) => line.trim() && !line.startsWith('#'))
    .map((line) => line.split('\t'));
  const names = header.map((name) => name.trim().toLowerCase());
  return rows.map((cells) => Object.fromEntries(names.map((name, at) => [name, cells[at]])));
}
