/** How thick the fog is across one of its squares: solid on covered cells, thinning beyond them. */
import { type FogMap, isCellCovered, SIDE } from './fog';

/** The thickness is known at every half cell, on both edges of the square. */
export const SAMPLES = 2 * SIDE + 1;
/** Fog thins out within this many cells of a covered one. */
export const FRINGE = 3;

const PADDED = SIDE + 2 * FRINGE;
/** In cells. Less leaves the steps of a slanting edge showing. */
const SPREAD = 1;
/** Fog is solid where this share of the cells around is covered. */
const SOLID_SHARE = 0.36;

/** The weights, adding up to 1, of the cells around a sample that is `within` its own cell. */
function bell(within: number): number[] {
  const heights = Array.from({ length: 2 * FRINGE + 1 }, (_, at) =>
    Math.exp(-(((at - FRINGE + 0.5 - within) / SPREAD) ** 2) / 2),
  );
  const sum = heights.reduce((total, height) => total + height);
  return heights.map((height) => height / sum);
}

const [ON_EDGE, IN_MIDDLE] = [bell(0), bell(0.5)];

/** Blurs each of `lines` lines of cells into samples, and lays those out as columns. */
function blurredAcross(cells: Float32Array, lines: number): Float32Array {
  const samples = new Float32Array(SAMPLES * lines);
  for (let line = 0; line < lines; line++) {
    for (let sample = 0; sample < SAMPLES; sample++) {
      const weights = sample % 2 ? IN_MIDDLE : ON_EDGE;
      let sum = 0;
      for (let at = 0, cell = sample >> 1; at < weights.length && cell < PADDED; at++, cell++) {
        sum += (weights[at] ?? 0) * (cells[line * PADDED + cell] ?? 0);
      }
      samples[sample * lines + line] = sum;
    }
  }
  return samples;
}

function touchesCovered(cells: Float32Array, x: number, y: number): boolean {
  const covered = (column: number, row: number) => cells[(row + FRINGE) * PADDED + column + FRINGE];
  const [right, below, left, above] = [x >> 1, y >> 1, (x - 1) >> 1, (y - 1) >> 1];
  return Boolean(
    covered(right, below) || covered(left, below) || covered(right, above) || covered(left, above),
  );
}

/** From 0 to 1, row by row, for the square `x` across and `y` down. */
export function thicknesses(fog: FogMap, x: number, y: number): Float32Array {
  const cells = new Float32Array(PADDED * PADDED).map((_, at) => {
    const column = x * SIDE + (at % PADDED) - FRINGE;
    return Number(isCellCovered(fog, column, y * SIDE + Math.floor(at / PADDED) - FRINGE));
  });
  return blurredAcross(blurredAcross(cells, PADDED), SAMPLES).map((share, at) =>
    // Solid at every corner of a covered cell, so that blending between samples cannot thin it.
    touchesCovered(cells, at % SAMPLES, Math.floor(at / SAMPLES))
      ? 1
      : Math.min(1, share / SOLID_SHARE),
  );
}
