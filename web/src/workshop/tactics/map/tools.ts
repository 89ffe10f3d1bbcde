/** Which squares each tool reaches, and what it does to them. */
import type { Grid } from '../../../views/tactics/board/grid';
import type { Square, Team } from '../../../views/tactics/items';
import { isFixed, type Layout, type Piece, type Placed, pointAt, standing } from './layout';
import type { Dab } from './painting';
import { around, pointsOf } from './rectangles';

export type Mirror = 'none' | 'across' | 'down' | 'turned';

/** What the tools need to know of a mode and a map. */
export interface Kit {
  slotOf(type: string): string;
  /** Higher is drawn on top. */
  heightOf(type: string): number;
  isTerrain(type: string): boolean;
  /** The active teams, in order. */
  teams: Team[];
}

/** A quick stroke skips squares, so this gives those between. */
export function line(grid: Grid, from: Square, to: Square): Square[] {
  const [a, b] = [pointAt(grid, from), pointAt(grid, to)];
  const steps = Math.max(Math.abs(b.x - a.x), Math.abs(b.y - a.y));
  return Array.from({ length: steps + 1 }, (_, step) => {
    const share = steps ? step / steps : 0;
    return (
      Math.round(a.y + (b.y - a.y) * share) * grid.width + Math.round(a.x + (b.x - a.x) * share)
    );
  });
}

export function box(grid: Grid, from: Square, to: Square): Square[] {
  const points = pointsOf(around(pointAt(grid, from), pointAt(grid, to)));
  return points.map(({ x, y }) => y * grid.width + x);
}

/** From the top down. */
export function pileAt(layout: Layout, kit: Kit, at: Square): Placed[] {
  const pile = [...(layout.squares[at]?.values() ?? [])];
  return pile.sort((a, b) => kit.heightOf(b.type) - kit.heightOf(a.type));
}

/** The squares joined to `start` that have the same terrain. */
export function region(layout: Layout, kit: Kit, start: Square): Square[] {
  const terrainAt = (at: Square) =>
    pileAt(layout, kit, at)
      .find(({ type }) => kit.isTerrain(type))
      ?.type.toLowerCase();
  const wanted = terrainAt(start);
  const { width, squares } = layout;
  const found = new Set([start]);
  for (const at of found) {
    const x = at % width;
    const beside = [x > 0 ? at - 1 : -1, x < width - 1 ? at + 1 : -1, at - width, at + width];
    for (const next of beside) {
      if (squares[next] && !found.has(next) && terrainAt(next) === wanted) found.add(next);
    }
  }
  return [...found];
}

export function reflected(grid: Grid, mirror: Mirror, square: Square): Square {
  const { x, y } = pointAt(grid, square);
  const column = mirror === 'across' || mirror === 'turned' ? grid.width - 1 - x : x;
  const row = mirror === 'down' || mirror === 'turned' ? grid.height - 1 - y : y;
  return row * grid.width + column;
}

/** The first team faces the second, the third the fourth, and so on. */
function opposite({ type, team }: Piece, teams: Team[]): Piece {
  const index = teams.indexOf(team);
  return { type, team: (index >= 0 && teams[index % 2 ? index - 1 : index + 1]) || team };
}

/** Terrain also clears the terrain that would hide it. Without a piece, the top one is erased. */
function dabsAt(layout: Layout, kit: Kit, at: Square, piece: Piece | null): Dab[] {
  const loose = pileAt(layout, kit, at).filter(({ source }) => !isFixed(source));
  if (!piece) return loose.slice(0, 1).map(({ slot }) => ({ at, slot }));
  const hides = ({ type }: Placed) =>
    kit.isTerrain(type) &&
    kit.isTerrain(piece.type) &&
    kit.heightOf(type) > kit.heightOf(piece.type);
  const cleared = loose.filter(hides).map(({ slot }) => ({ at, slot }));
  return [...cleared, { at, slot: kit.slotOf(piece.type), piece }];
}

export function strokeDabs(
  layout: Layout,
  kit: Kit,
  squares: Square[],
  piece: Piece | null,
  mirror: Mirror,
): Dab[] {
  const images = mirror === 'none' ? [] : squares.map((at) => reflected(layout, mirror, at));
  return [
    ...images.flatMap((at) => dabsAt(layout, kit, at, piece && opposite(piece, kit.teams))),
    ...squares.flatMap((at) => dabsAt(layout, kit, at, piece)),
  ];
}

export function clearingDabs(layout: Layout): Dab[] {
  return standing(layout).map(({ at, slot }) => ({ at, slot }));
}

/** Makes the right half like the left, or the bottom like the top. */
export function mirroringDabs(layout: Layout, kit: Kit, mirror: Mirror): Dab[] {
  const order = (at: Square) => (at % layout.width) * layout.height - Math.floor(at / layout.width);
  return layout.squares.flatMap((slots, from) => {
    const at = reflected(layout, mirror, from);
    if (order(at) <= order(from)) return [];
    const cleared = [...(layout.squares[at]?.keys() ?? [])].map((slot) => ({ at, slot }));
    const copies = [...slots.values()].filter(({ source }) => !isFixed(source));
    return [
      ...cleared,
      ...copies.map((placed) => ({ at, slot: placed.slot, piece: opposite(placed, kit.teams) })),
    ];
  });
}
