/** Updates the output folder in place, since a running server may be reading it. */

import { mkdirSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { constants, gzipSync } from 'node:zlib';

function replaceFile(file: string, content: string | Uint8Array): void {
  const draft = `${file}.${process.pid}.tmp`;
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(draft, content);
  renameSync(draft, file);
}

/** Drafts are left out: they may belong to another build that is still running. */
function publishedFiles(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const file = join(folder, entry.name);
    if (entry.isDirectory()) return publishedFiles(file);
    return /\.(svg|json)(\.gz)?$/.test(file) ? [file] : [];
  });
}

/** Writes the files in order, each with a `.gz` beside it, then removes what older builds left. */
export function publish(folder: string, files: Map<string, string>): void {
  const current = new Set<string>();
  for (const [path, text] of files) {
    const file = join(folder, path);
    replaceFile(file, text);
    replaceFile(`${file}.gz`, gzipSync(text, { level: constants.Z_BEST_COMPRESSION }));
    current.add(file).add(`${file}.gz`);
  }
  for (const file of publishedFiles(folder)) {
    if (!current.has(file)) rmSync(file, { force: true });
  }
}
