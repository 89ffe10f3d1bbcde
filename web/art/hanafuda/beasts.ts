import { dot, flat, rod, shape, strew, stroke } from '../brush';
import { ellipse, mirrored, path } from '../svg';
import { BROWN, INK, ORANGE, PINK, WHITE } from './paints';

export function butterfly(wing: string, spot: string): string {
  const half = [
    shape('M1 0C16-2 26 8 20 17L21 27 14 21C6 22 2 12 1 0Z', spot),
    shape('M1-4C8-22 22-28 32-24C34-10 22 4 1 2Z', wing),
    flat(dot(22, -15, 3.6, spot), dot(13, -7, 2.2, INK), dot(13, 11, 2.8, wing)),
    path('M1-10Q3-20 9-24'),
  ];
  return mirrored(half.join('')) + ellipse(2.4, 12, { fill: INK });
}

export function boar(): string {
  const body =
    'M-62 8-44-6-34-18L-30-24-24-22-18-30-10-26-4-33 4-27 12-32 18-25C44-24 56-8 52 10C48 26 30 28 14 26' +
    'C-4 30-20 28-30 22L-56 21Z';
  return [
    path('M50-8q12-6 8-14t6-6', { 'stroke-width': 2.4 }),
    rod('M-16 20-26 34-38 36M36 18 48 32 60 34', BROWN, 6, 3),
    shape(body, '#b9772f'),
    rod('M-6 22-8 36-18 44M28 20 32 36 42 44', '#b9772f', 6, 3),
    strew(
      path('M0 0l9 2M3 6l9 2', { 'stroke-width': 1.2 }),
      [-12, -16],
      [6, -16],
      [24, -12],
      [-4, 2],
      [14, 2],
      [32, 4],
    ),
    shape('M-32-10-26-30-18-12Z', BROWN),
    ellipse(4, 7.5, { cx: -60, cy: 14, fill: PINK }),
    shape('M-42 19C-50 18-54 8-51-2C-48 6-44 10-38 12Z', WHITE),
    flat(dot(-35, 0, 3.2, WHITE), dot(-35.5, 0, 1.8, INK)),
  ].join('');
}

/** It looks back over its shoulder. */
export function deer(): string {
  const body =
    'M-28-34C-28-46-14-48-8-42L10-34Q11-27 3-27L-10-27C-12-14-8-6 2-4C16-6 40-8 42 12C42 28 26 30 14 27' +
    'C0 31-20 32-28 20C-36 4-30-16-28-34Z';
  return [
    stroke(
      'M-20-44C-30-56-32-70-26-82M-27-56-39-62M-29-68-39-76M-15-45C-8-56-4-68-8-82M-9-56 3-60M-6-68 4-76',
      INK,
      2.8,
    ),
    rod('M-10 24-6 48-10 72M24 22 22 48 17 71', BROWN, 4, 3),
    rod('M-21 20-22 48-24 73M33 18 40 46 37 73', ORANGE, 5, 3),
    shape('M38 2Q50-6 48 10Z', WHITE),
    shape('M-25-40C-34-48-42-46-46-42C-40-34-32-33-27-34Z', ORANGE),
    shape(body, ORANGE),
    flat(
      strew(
        dot(0, 0, 2.2, WHITE),
        [-12, 6],
        [0, 4],
        [12, 3],
        [24, 3],
        [-5, 14],
        [7, 13],
        [19, 12],
        [31, 11],
      ),
    ),
    flat(dot(-12, -37, 1.9, INK), dot(8, -32, 2.4, INK)),
  ].join('');
}
