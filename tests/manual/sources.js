// The project's own files, for finding what the manual names or quotes.
import { readdirSync } from 'node:fs';
import { join, posix } from 'node:path';
import { ROOT } from '../support/server.js';
import { read } from './pages.js';

const NOT_OURS = ['.git', 'build', 'data', 'node_modules', 'test-results'];

/** Folders are listed too, and end in a slash. */
function pathsUnder(folder) {
  return readdirSync(join(ROOT, folder), { withFileTypes: true }).flatMap((entry) => {
    const path = posix.join(folder, entry.name);
    if (NOT_OURS.includes(path)) return [];
    return entry.isDirectory() ? [`${path}/`, ...pathsUnder(path)] : [path];
  });
}

const paths = pathsUnder('');
const isCode = (path) => /\.([ch]|tsx?|js|lua|sql|cmake|txt)$|^scripts\/./.test(path);
const isAboutManual = (path) => /^tests\/(manual\/|project\/manual)/.test(path);
const code = paths.filter((path) => isCode(path) && !isAboutManual(path)).map(read);

/** Whether some path ends so. `NAME` and `*` stand for any name. */
export function hasPath(ending) {
  const pattern = ending.replaceAll('.', '\\.').replace(/NAME|\*/g, '[^/]+');
  const fits = new RegExp(`(^|/)${pattern}/?$`);
  return paths.some((path) => fits.test(path));
}

export function hasCode(text) {
  return code.some((source) => source.includes(text));
}

export function hasIdentifier(name) {
  const whole = new RegExp(`\\b${name}\\b`);
  return code.some((source) => source.includes(name) && whole.test(source));
}
