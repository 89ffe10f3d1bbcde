/** Builds the client into the folder named on the command line. Run by scripts/build-web. */
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Metafile } from 'esbuild';
import { bundle, firstFiles } from './bundle';
import { homeScreenFiles } from './home-screen';

const TEXT_FILE = /\.(html|js|css|svg)$/;

/** Replaces a file in one step, so that a running server never reads half of it. */
function replaceFile(path: string, contents: Uint8Array): void {
  const draft = `${path}.${process.pid}`;
  writeFileSync(draft, contents);
  renameSync(draft, path);
}

function publish(path: string, contents: Uint8Array): void {
  replaceFile(path, contents);
  if (TEXT_FILE.test(path)) replaceFile(`${path}.gz`, gzipSync(contents, { level: 9 }));
}

/** The tags that load the entry point, its styles and the chunks that it needs at once. */
function assetTags(metafile: Metafile): string[] {
  const { script, styles, chunks } = firstFiles(metafile);
  const address = (path: string) => `/assets/${basename(path)}`;
  return [
    `<link rel="stylesheet" href="${address(styles)}">`,
    ...chunks.map((chunk) => `<link rel="modulepreload" href="${address(chunk)}">`),
    `<script type="module" src="${address(script)}"></script>`,
  ];
}

function removeStale(assets: string, current: string[]): void {
  const wanted = new Set(current.flatMap((name) => [name, `${name}.gz`]));
  for (const name of readdirSync(assets)) {
    if (!wanted.has(name)) rmSync(join(assets, name), { force: true });
  }
}

const output = process.argv[2];
if (!output) throw new Error('Name the output folder');
const assets = join(output, 'assets');

const { outputFiles, metafile } = await bundle(assets);

// The page goes out after what it names, and the old assets stay until then.
mkdirSync(assets, { recursive: true });
for (const file of outputFiles) publish(file.path, file.contents);
publish(join(output, 'favicon.svg'), readFileSync('web/src/ui/logo.svg'));
for (const [name, contents] of homeScreenFiles()) publish(join(output, name), contents);
const template = readFileSync('web/index.html', 'utf8');
const page = template.replace('<!-- assets -->', assetTags(metafile).join('\n    '));
publish(join(output, 'index.html'), Buffer.from(page));
removeStale(
  assets,
  outputFiles.map((file) => basename(file.path)),
);
