/** How thick the fog is across one of its squares: solid on covered cells, thinning beyond them. */
import { type FogMap, isCellCovered, SIDE } from './fog';

/** The thickness is known at every half cell, on both edges of the square. */
export const SAMPLES = 2 * SIDE + 1;
/** Fog thins out within this many cells of a covered one. */
export const FRINGE = 2;

const PADDED = SIDE + 2 * FRINGE;
const SPREAD = 0.75;

/** The cells along one axis that bear on a sample, from its own, with weights that add up to 1. */
function bell(offsets: number[], sampleAt: number) {
  const heights = offsets.map((offset) =>
    Math.exp(-(((offset + 0.5 - sampleAt) / SPREAD) ** 2) / 2),
  );
  const sum = heights.reduce((total, height) => total + height);
  return offsets.map((offset, at) => ({ offset, weight: (heights[at] ?? 0) / sum }));
}

const ON_EDGE = bell([-2, -1, 0, 1], 0);
const IN_MIDDLE = bell([-2, -1, 0, 1, 2], 0.5);

function thicknessAt(cells: Uint8Array, x: number, y: number): number {
  const covered = (column: number, row: number) => cells[(row + FRINGE) * PADDED + column + FRINGE];
  const [column, row, left, above] = [x >> 1, y >> 1, (x - 1) >> 1, (y - 1) >> 1];
  // Solid at every corner of a covered cell, so that blending between samples cannot thin it.
  if (
    covered(column, row) ||
    covered(left, row) ||
    covered(column, above) ||
    covered(left, above)
  ) {
    return 1;
  }
  let near = 0;
  for (const down of y % 2 ? IN_MIDDLE : ON_EDGE) {
    for (const across of x % 2 ? IN_MIDDLE : ON_EDGE) {
      if (covered(column + across.offset, row + down.offset)) near += across.weight * down.weight;
    }
  }
  return Math.min(1, near * 3);
}

/** From 0 to 1, row by row, for the square `x` across and `y` down. */
export function thicknesses(fog: FogMap, x: number, y: number): Float32Array {
  const cells = new Uint8Array(PADDED * PADDED).map((_, at) => {
    const [column, row] = [(at % PADDED) - FRINGE, Math.floor(at / PADDED) - FRINGE];
    return Number(isCellCovered(fog, x * SIDE + column, y * SIDE + row));
  });
  return new Float32Array(SAMPLES * SAMPLES).map((_, at) =>
    thicknessAt(cells, at % SAMPLES, Math.floor(at / SAMPLES)),
  );
}
