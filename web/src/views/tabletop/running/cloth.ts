/** The surfaces and grids that a table can have, and how they are typed. */
import type { Grid } from '../items';

export const SURFACES = ['felt', 'wood', 'slate', 'paper'];
export const SHAPES: Grid['shape'][] = ['square', 'hex'];
export const USUAL_GRID: Grid = { shape: 'square', size: 50 };
export const GRID_SIZES = { least: 10, most: 1000 };

export const SURFACE_COLOURS: Record<string, string> = {
  green: '#2b7457',
  blue: '#27507d',
  red: '#7d2730',
  purple: '#503473',
  brown: '#5c4030',
  grey: '#565b60',
  black: '#17181a',
  white: '#f2f0ea',
};

export function readSurface(typed: string): string {
  const name = typed.toLowerCase().replace('gray', 'grey');
  if (SURFACES.includes(name) || /^#[\da-f]{6}$/.test(name)) return name;
  if (/^#[\da-f]{3}$/.test(name)) return name.replace(/\w/g, '$&$&');
  if (Object.hasOwn(SURFACE_COLOURS, name)) return SURFACE_COLOURS[name] as string;
  throw new Error(`Type /table and ${SURFACES.join(', ')}, or a colour such as blue or #204060.`);
}

function readGridSize(typed: string): number {
  const { least, most } = GRID_SIZES;
  const size = Number(typed);
  if (Number.isInteger(size) && size >= least && size <= most) return size;
  throw new Error(`A grid’s size is a whole number from ${least} to ${most}.`);
}

/** A shape, a size or both, in either order. What is left out stays as it is. Null for `off`. */
export function readGrid(typed: string, present: Grid = USUAL_GRID): Grid | null {
  const words = typed.toLowerCase().split(/\s+/);
  if (words.join() === 'off') return null;
  const grid = { ...present };
  for (const word of words) {
    const shape = SHAPES.find((known) => known === word);
    if (shape) grid.shape = shape;
    else if (/^-?[\d.]+$/.test(word)) grid.size = readGridSize(word);
    else if (word !== 'on') throw new Error('Type /grid and square or hex, a size, or off.');
  }
  return grid;
}
