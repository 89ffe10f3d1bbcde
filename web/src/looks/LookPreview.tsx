/** One face of a look as it will lie on the table, with a board's grid over it. */
import type { Size } from '../views/tabletop/geometry';
import type { Grid, Look } from '../views/tabletop/items';
import { FaceImage } from '../views/tabletop/ui/FaceImage';
import { faceOfLook } from './looks';

/** One repeat of a grid's lines, in which a cell has its centre at the origin. */
export function gridTile({ shape, size }: Grid): Size & { path: string } {
  const half = size / 2;
  if (shape === 'square') {
    return { w: size, h: size, path: `M${half} 0V${size}M0 ${half}H${size}` };
  }
  const side = size / Math.sqrt(3);
  const zigzag = (end: number, middle: number) => `M0 ${end}L${half} ${middle}L${size} ${end}`;
  const path = [
    `M${half} 0V${side / 2}M${half} ${2.5 * side}V${3 * side}`,
    `M0 ${side}V${2 * side}M${size} ${side}V${2 * side}`,
    zigzag(side, side / 2),
    zigzag(2 * side, 2.5 * side),
  ];
  return { w: size, h: 3 * side, path: path.join('') };
}

function GridLines({ look: { w, h }, grid }: { look: Look; grid: Grid }) {
  const tile = gridTile(grid);
  return (
    <svg aria-hidden="true" class="look-grid" viewBox={`${-w / 2} ${-h / 2} ${w} ${h}`}>
      <pattern
        id="look-grid"
        patternUnits="userSpaceOnUse"
        x={grid.x ?? 0}
        y={grid.y ?? 0}
        width={tile.w}
        height={tile.h}
      >
        <path d={tile.path} stroke-width={Math.max(w, h) / 250} />
      </pattern>
      <rect x={-w / 2} y={-h / 2} width={w} height={h} fill="url(#look-grid)" />
    </svg>
  );
}

export function LookPreview({ look, index }: { look: Look; index: number }) {
  const face = faceOfLook(look, index);
  if (!face) return null;
  return (
    <div class="look-preview felt" role="img" aria-label="Preview">
      <div class="face-box">
        <FaceImage face={face} />
        {look.grid && <GridLines look={look} grid={look.grid} />}
      </div>
    </div>
  );
}
