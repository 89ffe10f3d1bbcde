/** What the months share. A scene runs from -72 to 72 across, and from -122 to 122 down. */

import { dot, flat, shape, stroke } from '../brush';
import { at, rect, times } from '../svg';
import { BLUE, INK, RED, YELLOW } from './paints';

/** The points of each class of card. */
export const POINTS = { bright: 20, animal: 10, ribbon: 5, chaff: 1 } as const;

type Sort = 'poetry' | 'red' | 'blue';

export type Scene = {
  key: string;
  name: string;
  rank: keyof typeof POINTS;
  drawing: string[];
};

export type Month = {
  plant: string;
  /** Definitions of the leaves and flowers that its scenes `use`. */
  parts: string;
  scenes: Scene[];
};

/** あかよろし, on the pine's and the plum's ribbon. */
export const AKAYOROSHI =
  'M-5-36H4M-1-40Q-2-33 0-28M3-34C0-26-7-26-5-31S8-34 5-28L2-26' +
  'M-6-18C3-21 2-12-2-10M-2-22-5-10M4-20 6-15' +
  'M0-5V5C0 9-7 8-5 5S3 5 6 8M0-1H5' +
  'M-4 13H3L-4 20C7 15 8 26-2 25M-2 30V39Q0 45 6 39';

/** みよしの, on the cherry's. */
export const MIYOSHINO =
  'M-4-36H1C-1-24-8-22-6-27S3-28 7-26M4-31Q4-24 1-21' +
  'M0-15V-4C0 0-7-1-5-4S3-4 6-1M0-11H5' +
  'M-3 5V15Q-1 22 6 15M0 28C-2 42-9 36-5 30S9 28 6 35Q5 38 2 39';

const STRIP = 'M-12-52 14-50C8-20 18 14 12 52L-14 50C-8 14-18-20-12-52Z';

export function wash(colour: string): string {
  return flat(rect(-80, -130, { w: 160, h: 260 }, { fill: colour }));
}

/** A band of cloud with round ends, as on a painted screen. */
export function mist(x: number, y: number, colour = RED): string {
  return at(x, y, stroke('M-34-9H20M-12 0H44M-44 9H6', colour, 10));
}

/** Blue ribbons are flecked with gold, to differ from the red without colour vision. */
function strip(sort: Sort, verse: string): string {
  if (sort !== 'blue') return shape(STRIP, RED) + (verse && stroke(verse, INK, 1.9));
  const flecks = times(7, (step) => dot(step % 2 === 0 ? -3 : 4, step * 13 - 39, 2.2, YELLOW));
  return shape(STRIP, BLUE) + flat(flecks);
}

export function special(rank: 'bright' | 'animal', name: string, ...drawing: string[]): Scene {
  return { key: name.replaceAll(' ', '-'), name: `the ${name}`, rank, drawing };
}

export function ribbon(plant: string, sort: Sort, drawing: string, verse = ''): Scene {
  const hung = at(0, -6, strip(sort, verse), { turn: -14, scale: 1.15 });
  return {
    key: 'ribbon',
    name: `the ${plant} ${sort} ribbon`,
    rank: 'ribbon',
    drawing: [drawing, hung],
  };
}

export function chaff(plant: string, ...drawings: string[]): Scene[] {
  return drawings.map((drawing, place) => ({
    key: `chaff-${place + 1}`,
    name: `the ${['first', 'second', 'third'][place]} ${plant} chaff`,
    rank: 'chaff',
    drawing: [drawing],
  }));
}
