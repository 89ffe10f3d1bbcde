import { dot, fan, flat, rod, shape, strew, stroke } from '../brush';
import { at, path } from '../svg';
import { BLUE, BROWN, GREEN, INK, MOSS, ORANGE, RED, VIOLET, WHITE, YELLOW } from './paints';

function eye(x: number, y: number): string {
  return flat(dot(x, y, 2.8, WHITE), dot(x, y, 1.6, INK));
}

export function crane(): string {
  const neck = 'M-18 6C-34-14-6-34-12-58';
  return [
    stroke(
      'M-2 40-6 72-4 100M-4 100-15 103M-4 100 4 104M10 40 16 68 12 98M12 98 2 101M12 98 21 101',
      INK,
      2.6,
    ),
    at(22, 22, fan(shape('M0 0C-8 12-6 30 2 42C8 28 8 12 0 0Z', INK), -10, -30, -50, -70)),
    rod(neck, WHITE, 10, 3),
    stroke('M-16-24Q-9-40-11-52', INK, 10),
    shape('M-23-2C-8-14 30-6 42 30C20 48-14 48-24 22Q-28 10-23-2Z', WHITE),
    path('M-12 8C-10 28 10 36 34 30M-2 12q4 8 12 6M10 10q4 8 12 7M4 22q6 7 14 5M18 20q5 6 12 5'),
    shape('M-18-64-46-58-18-56Z', YELLOW),
    dot(-13, -61, 7.5, WHITE),
    shape('M-20-64C-18-72-8-71-6-64Z', RED),
    flat(dot(-15, -60.5, 1.4, INK)),
  ].join('');
}

export function warbler(): string {
  return [
    stroke('M-4 16-6 30M4 16 4 29', INK, 2),
    shape('M18 4 52 12 49 20 14 14Z', GREEN),
    shape('M-27-19-39-18-28-12Z', ORANGE),
    shape('M-28-16C-26-32-6-30-2-18C10-14 22-4 26 10C10 24-30 22-28-16Z', MOSS),
    shape('M-28-11C-16-10-16 8 10 17C-10 22-28 12-28-11Z', YELLOW),
    shape('M-8-10C6-14 22-2 32 12C12 14-8 6-8-10Z', GREEN),
    path('M2-3 22 8M0 3 14 9', { 'stroke-width': 1 }),
    eye(-19, -19),
  ].join('');
}

export function cuckoo(): string {
  const wing =
    shape('M-10-4C-12-24 6-44 34-52L28-42 33-39 24-32 28-27 18-21 20-15 10-2Z', BROWN) +
    path('M0-12Q6-30 24-40', { stroke: YELLOW });
  return [
    shape('M20-4 54-4 50 2 56 8 20 7Z', BROWN),
    at(0, 2, wing, { turn: 130, scale: 0.85 }),
    shape('M-34-6-47-6-37-1-45 4-33 3Z', RED),
    shape('M-36-2C-34-14-20-13-14-8C0-10 16-7 28 1C12 16-30 18-36-2Z', YELLOW),
    path('M-16 4v6M-9 5v6M-2 5v6M5 4v5'),
    wing,
    eye(-27, -4),
  ].join('');
}

export function goose(): string {
  return [
    shape('M0-2C2-14 12-24 28-28L16-2Z', INK),
    shape('M-31-8-40-4-31-2Z', RED),
    shape('M-32-6C-30-12-22-10-20-6L-8-2C4-6 18-3 30 4C16 12-2 13-10 4L-24-1Q-31 0-32-6Z', YELLOW),
    shape('M-4 3C-4 16 6 26 22 30L18 22 21 19 15 14 16 9 12 3Z', BROWN),
    flat(dot(-27, -6, 1.3, INK)),
  ].join('');
}

export function swallow(): string {
  return [
    shape('M14-6 62-14 30 1 60 18 14 7Z', RED),
    shape('M-10 4C-10 26 8 44 34 50C22 36 16 22 12 4Z', INK),
    shape('M-33-4-44 0-33 3Z', ORANGE),
    shape('M-34 0C-32-13-18-12-12-8C2-10 14-7 24 0C10 14-30 18-34 0Z', YELLOW),
    shape('M-34-1C-32-13-18-12-12-8C2-10 14-7 24 0Q-6 2-20 0Z', INK),
    shape('M-34 0-21 0-20 10Q-32 8-34 0Z', RED),
    shape('M-12-5C-14-28 6-50 38-56C24-42 16-24 12-3Z', INK),
    stroke('M-3-12Q2-32 20-44M-1 14Q4 30 18 40', YELLOW, 1.6),
    eye(-25, -4.5),
  ].join('');
}

export function phoenix(): string {
  const plume = (colour: string) =>
    shape('M0 0C-16-26 4-52-8-84C0-100 16-92 14-78C20-50-2-28 4 0Z', colour) +
    dot(4, -82, 5, YELLOW) +
    flat(dot(4, -82, 2.3, BLUE));
  const quill = (colour: string) => shape('M0 0C-8-16-7-38 0-52C7-38 8-16 0 0Z', colour);
  const wing =
    fan(quill(WHITE), -45, -30, -15, 0, 15, 30) +
    at(0, 0, fan(quill(VIOLET), -38, -16, 6, 26), { scale: 0.72 }) +
    at(0, 0, fan(quill(YELLOW), -30, -4, 22), { scale: 0.42 });
  return [
    at(10, 0, fan(plume(GREEN), -6, 28) + fan(plume(BLUE), 11)),
    strew(wing, [-6, -2, 1.1, -32], [10, 12, 1, 112]),
    shape(
      'M20-10C26 12 6 26-12 24C-22 24-24 30-26 40L-40 38C-40 18-26 8-16 4C-8-6 8-18 20-10Z',
      YELLOW,
    ),
    path('M-8 8q4 6 9 2M2 0q4 6 9 2M2 13q4 5 9 1M-20 15q3 5 8 2', { stroke: RED }),
    at(-38, 34, fan(shape('M0 0C-6-8-4-18 2-24C2-14 6-8 0 0Z', GREEN), -70, -40, -10)),
    shape('M-42 42Q-50 50-46 60L-34 48Z', WHITE),
    dot(-34, 40, 10, YELLOW),
    eye(-36, 40),
  ].join('');
}
