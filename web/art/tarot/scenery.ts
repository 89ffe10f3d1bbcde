/** What stands around the people. A scene runs from -104 to 104 across, and -155 to 155 down. */

import { dot, flat, rod, type Spot, shape, strew, stroke } from '../brush';
import { shade } from '../colours';
import { pathData, star } from '../geometry';
import { around, at, ellipse, group, mirrored, path, rect } from '../svg';
import { GOLD, GREEN, INK, ORANGE, RED, STONE, WATER, WHITE, YELLOW } from './paints';
import { features } from './person';

export function sky(colour: string): string {
  return flat(rect(-110, -160, { w: 220, h: 320 }, { fill: colour }));
}

/** A sky with faint beams from a point `y` down the middle. */
export function radiance(colour: string, y: number): string {
  const beams = around(14, path('M0 0-34-320H34Z'));
  return sky(colour) + at(0, y, group({ fill: shade(colour, 0.3), stroke: 'none' }, beams));
}

export function ground(y: number, colour: string): string {
  return shape(`M-110 ${y}q55-12 110-3t110-3V160H-110Z`, colour);
}

export function paving(y: number, colour: string): string {
  return shape(`M-110 ${y}H110V160H-110Z`, colour) + path(`M-110 ${y + 22}H110`, { opacity: 0.4 });
}

export function water(y: number): string {
  const ripples = strew(
    stroke('M-15 0q5-5 10 0t10 0 10 0', WHITE, 2),
    [-66, y + 18],
    [64, y + 14],
    [-10, y + 34],
  );
  return ground(y, WATER) + ripples;
}

export function mountains(y: number, colour: string): string {
  return shape(`M-110 ${y}l26-44 22 30 18-16 44 40 40-34 14 12 26-50 30 52V160H-110Z`, colour);
}

export const CLOUD = shape(
  'M-34 12C-52 12-50-10-34-8C-34-26-10-28-4-16C6-30 30-22 28-8C48-12 52 12 32 12Z',
  WHITE,
);

export const STAR = shape(pathData(star(8, 20, 8)), GOLD);

export function twinkles(...spots: Spot[]): string {
  return flat(strew(shape(pathData(star(4, 7, 2)), YELLOW), ...spots));
}

export const SUN = [
  around(12, shape('M-8-36C-10-48 4-52 0-66C12-54 4-46 8-36Z', ORANGE)),
  at(0, 0, around(12, shape('M-6-36 0-72 6-36Z', GOLD)), { turn: 15 }),
  dot(0, 0, 38, GOLD),
  at(0, -4, features(), { scale: 2 }),
].join('');

export const ROSE = around(5, dot(0, -6, 5.5, RED)) + dot(0, 0, 3.5, GOLD);

export const INFINITY = rod('M0 0C10-14 24-10 24 0S10 14 0 0-24-10-24 0-10 14 0 0Z', WHITE, 3, 3.4);

export const SCEPTRE =
  rod('M0 40V-44', GOLD, 4) + rod('M0-52V-68M-5-62H5', GOLD, 2) + dot(0, -47, 8, GOLD);

export function pillar(colour: string): string {
  return (
    shape('M-15-120H15V120H-15Z', colour) +
    shape('M-15-120-22-142H22L15-120ZM-20 108H20V124H-20Z', colour)
  );
}

/** To go behind a seated person. */
export function throne(frame: string, cushion: string): string {
  return [
    shape('M-50 126V-44Q0-96 50-44V126Z', frame),
    shape('M-40 70V-39Q0-80 40-39V70Z', cushion),
    mirrored(shape('M42 56H64V126H42Z', frame) + dot(53, 52, 10, frame) + dot(50, -48, 7, frame)),
  ].join('');
}

export function tower(colour = STONE): string {
  return [
    shape('M-30-70H30L38 110H-38Z', colour),
    shape('M-37-98H-22V-88H-8V-98H8V-88H22V-98H37V-70H-37Z', colour),
    path('M-31-20H-12M8 10H33M-34 44H-8M12 66H36M14-56H30', { opacity: 0.45 }),
    shape('M-7-30V-48A7 7 0 0 1 7-48V-30ZM-12 110V88A12 12 0 0 1 12 88V110Z', INK),
  ].join('');
}

export const CYPRESS = shape('M0-70C16-40 22 10 12 40H-12C-22 10-16-40 0-70Z', GREEN);

/** Walks to the left, with its saddle at the origin and its hooves at 100. */
export function horse(coat: string, mane: string, cloth = RED): string {
  const farLegs = 'M-30 42-56 52-52 76M36 42 34 72 26 98';
  const nearLegs = 'M-26 44-26 72-28 98M46 38 56 70 54 98';
  const body =
    'M-18 0C-26-14-30-40-50-48L-52-60-60-48C-70-42-78-22-86-12Q-84 0-73-3L-58-16C-54 0-56 14-50 30' +
    'C-44 54-20 54 6 52C30 56 62 54 62 24C62-6 30-2 16 2Q0 4-18 0Z';
  return [
    shape('M56 10C84 2 76 48 86 72C64 66 66 36 56 26Z', mane),
    rod(farLegs, coat, 9),
    rod(nearLegs, coat, 10),
    flat(strew(shape('M-7-3H6V7H-10Z', INK), [-51, 78], [26, 98], [-28, 98], [54, 98])),
    shape('M-54-50C-28-58-14-28-6 2L-24 4Z', mane),
    shape(body, coat),
    flat(dot(-63, -33, 2.3, INK)),
    stroke('M-80-20-70-6M-72-10Q-44 14-16-4', cloth, 2.5),
    shape('M-18 0Q2 5 24 0V30Q3 40-18 30Z', cloth),
  ].join('');
}

/** Sits and looks up to the left, with its paws at 30. */
export function hound(coat: string): string {
  const body =
    'M-24-40-8-34 4-40 3-26C8-12 22 0 22 20Q22 30 12 30H-2Q-4 24 3 24L-5 10-7 30H-18Q-19 25-14 24' +
    'C-14 8-18-6-13-20L-27-30-18-31Z';
  return rod('M18 24Q34 22 32 4', coat, 4) + shape(body, coat) + flat(dot(-7, -28, 1.7, INK));
}

/** Faces the viewer from the left of its body, with its paws at 60. */
export function lion(): string {
  const coat = '#eeb04f';
  return [
    rod('M66 30C96 30 74-6 88-16', coat, 4),
    dot(89, -19, 7, '#a8501e'),
    shape(
      'M0-8C40-16 72 4 72 40V62H34Q32 52 44 50L22 44V62H-4Q-8 54 0 52L-8 62H-28Q-32 54-22 50V10Z',
      coat,
    ),
    at(-4, -10, around(12, shape('M-11-26Q-12-42 2-47Q4-38 12-26L0 0Z', '#a8501e'))),
    at(
      -4,
      -10,
      [
        mirrored(dot(19, -20, 7, coat)),
        shape('M0-25C30-25 28 8 14 22Q0 34-14 22C-28 8-30-25 0-25Z', coat),
        mirrored(
          ellipse(7.5, 6, { cx: 7, cy: 13, fill: WHITE }) +
            dot(10, -6, 1.8, INK) +
            path('M15-12 5-10 4 3'),
        ),
        shape('M-6 4H6L0 11Z', INK),
      ].join(''),
    ),
  ].join('');
}
