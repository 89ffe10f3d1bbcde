/** Silhouettes from game-icons.net, whose authors CREDITS.md names. */

import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { type Attributes, at, path } from './svg';

const SIDE = 512;

const file = createRequire(import.meta.url).resolve('@iconify-json/game-icons/icons.json');
const icons: Record<string, { body: string }> = JSON.parse(readFileSync(file, 'utf8')).icons;

function outline(name: string): string {
  const data = icons[name]?.body.match(/^<path fill="currentColor" d="([^"]*)"\/>$/)?.[1];
  if (!data) throw new Error(`@iconify-json/game-icons has no one-path icon named ${name}.`);
  return data;
}

/** Centred on the origin. The widths of lines in `attributes` are in 512ths of `size`. */
export function icon(name: string, size: number, attributes: Attributes): string {
  return at(-size / 2, -size / 2, path(outline(name), attributes), { scale: size / SIDE });
}
