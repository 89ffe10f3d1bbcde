/** A map that is being painted, as the board draws it. */
import { middleOf, TILE } from '../../../views/tactics/board/grid';
import { INK, type Pen, paintTag } from '../../../views/tactics/board/inks';
import type { Figure, Picture } from '../../../views/tactics/board/painter';
import type { Square } from '../../../views/tactics/items';
import { asNumber, get } from '../files/values';
import type { Cast } from '../outline';
import type { MapBoard } from './board';
import { isFixed, type Piece, type Placed } from './layout';
import type { Dab } from './painting';
import type { Mirror } from './tools';

type Shown = Piece & Partial<Placed>;

function groundOf(placed: Placed | undefined): Placed | undefined {
  return placed && !isFixed(placed.source) ? groundOf(placed.beneath) : placed;
}

/** As it would be after the dabs. */
export function pictureOf({ layout, kit }: MapBoard, cast: Cast, dabs: Dab[]): Picture {
  const changed = new Map<Square, Map<string, Shown | undefined>>();
  for (const { at, slot, piece } of dabs) {
    const slots = changed.get(at) ?? new Map<string, Shown | undefined>(layout.squares[at]);
    changed.set(at, slots.set(slot, piece ?? groundOf(layout.squares[at]?.get(slot))));
  }
  const piles = new Map<string, { index: number; types: number[] }>();
  const figures: Figure[] = [];
  const strangers: Square[] = [];
  const squares = layout.squares.map((slots, at) => {
    const here = [...(changed.get(at) ?? slots).values()].filter((piece) => piece !== undefined);
    const types: number[] = [];
    for (const piece of here.sort((a, b) => kit.heightOf(a.type) - kit.heightOf(b.type))) {
      const { team, source } = piece as Shown;
      const type = cast.indexOf(piece.type);
      const health = () => asNumber(get(source?.entry, 'Health'), 1) * cast.sprites.mode.maxHealth;
      if (type === undefined) strangers.push(...(source && isFixed(source) ? [] : [at]));
      else if (!team && kit.isTerrain(piece.type)) types.push(type);
      else figures.push({ type, team, at, health: health() });
    }
    const pile = piles.get(types.join()) ?? { index: piles.size, types };
    piles.set(types.join(), pile);
    return pile.index;
  });
  const { width, height } = layout;
  return {
    ground: { width, height, squares, piles: [...piles.values()].map(({ types }) => types) },
    figures,
    zones: [{ squares: new Set(strangers), colour: INK.attack, style: 'hatched' }],
  };
}

export function paintIds(pen: Pen, { layout }: MapBoard, named: Map<number, Placed>): void {
  for (const [id, { at }] of named) {
    const { x, y } = middleOf(layout, at);
    paintTag(pen, `#${id}`, { x, y: y - TILE / 2 + 9 }, INK.path, 13);
  }
}

export function paintMirror(pen: Pen, { layout }: MapBoard, mirror: Mirror): void {
  if (mirror === 'none') return;
  const [w, h] = [layout.width * TILE, layout.height * TILE];
  pen.save();
  pen.beginPath();
  if (mirror === 'turned') pen.arc(w / 2, h / 2, TILE / 3, 0, 2 * Math.PI);
  else if (mirror === 'across') pen.rect(w / 2, 0, 0, h);
  else pen.rect(0, h / 2, w, 0);
  pen.strokeStyle = INK.light;
  pen.lineWidth = 3;
  pen.setLineDash([10, 8]);
  pen.stroke();
  pen.restore();
}
