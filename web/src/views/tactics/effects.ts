/** How a beat looks part of the way through: where its figures are, and what flies about. */
import { between, distance, easeOut, mix, type Point } from '../tabletop/geometry';
import { type Grid, middleOf, ring, TILE } from './board/grid';
import { around, INK, type Pen, setFont, strokeEdged } from './board/inks';
import { washSquares } from './board/marks';
import type { Figure } from './board/painter';
import type { BattleEvent, EntityKey, Square } from './items';
import type { Position } from './position';
import { signed } from './words';

type Blow = Extract<BattleEvent, { kind: 'attack' | 'counter' }>;
type Modifying = Extract<BattleEvent, { kind: 'modify' }>;

export function attackOf({ types }: Position, { by, which = 0 }: Blow) {
  return by && types.get(by.type)?.attacks?.[which];
}

function modificationOf({ types }: Position, { by, which }: Modifying) {
  return types.get(by.type)?.modifications?.[which];
}

/** Rises from 0 to 1 and falls again. */
function swell(share: number): number {
  return Math.sin(share * Math.PI);
}

function along(grid: Grid, path: Square[], share: number): Point {
  const steps = share * (path.length - 1);
  const [from = 0, to = from] = path.slice(Math.floor(steps));
  return between(middleOf(grid, from), middleOf(grid, to), steps % 1);
}

/** The pack's animation of an ability, such as `BIG_PULSE`, as its user's size. */
function pulse(animation: string | undefined, share: number): number {
  if (!animation || !/pulse/i.test(animation)) return 1;
  return 1 + swell(share) * (/big/i.test(animation) ? 0.4 : 0.15);
}

/** Who is out of their usual pose, and how. */
export function poseOf(
  position: Position,
  event: BattleEvent,
  share: number,
): [EntityKey, Partial<Figure>] | null {
  const grid = position.ground;
  if (event.kind === 'attack' || event.kind === 'counter') {
    if (!event.by) return null;
    const [from, to] = [middleOf(grid, event.by.at), middleOf(grid, event.at)];
    const length = distance(from, to);
    const lunge = length > TILE ? -8 / length : 0.45;
    const place = between(from, to, lunge * swell(share ** 2));
    return [event.by.key, { place, scale: pulse(attackOf(position, event)?.animation, share) }];
  }
  if (event.kind === 'modify') {
    return [event.by.key, { scale: pulse(modificationOf(position, event)?.animation, share) }];
  }
  if (!('unit' in event)) return null;
  const { key, at } = event.unit;
  const { x, y } = middleOf(grid, at);
  switch (event.kind) {
    case 'move':
      return [key, { place: along(grid, event.path, share) }];
    case 'hit': {
      const shake = event.amount > 0 ? Math.sin(share * 34) * 6 * (1 - share) : 0;
      return [key, { place: { x: x + shake, y } }];
    }
    case 'destroyed':
    case 'loaded':
      return [key, { opacity: 1 - share, scale: 1 - share * 0.5 }];
    case 'purchase':
    case 'inserted':
    case 'dropped':
      return [key, { opacity: easeOut(share), scale: easeOut(share) + swell(share) * 0.3 }];
    case 'captured':
      return [
        key,
        { team: share < 0.4 ? event.unit.team : event.team, scale: 1 + swell(share) * 0.2 },
      ];
    default:
      return null;
  }
}

function paintWords(pen: Pen, text: string, at: Point, colour: string, share: number): void {
  const y = at.y - mix(8, 34, easeOut(share));
  pen.globalAlpha = Math.min(1, (1 - share) * 5);
  setFont(pen, text.length > 5 ? 20 : 30);
  pen.lineJoin = 'round';
  pen.lineWidth = 7;
  pen.strokeStyle = INK.dark;
  pen.strokeText(text, at.x, y);
  pen.fillStyle = colour;
  pen.fillText(text, at.x, y);
}

function paintSparks(pen: Pen, at: Point, colour: string, radius: number, share: number): void {
  around(pen, at, () => {
    pen.globalAlpha = 1 - share;
    pen.beginPath();
    for (let spark = 0; spark < 10; spark++) {
      const reach = radius * easeOut(share) * (spark % 2 ? 1 : 0.7);
      pen.rotate(Math.PI / 5);
      pen.moveTo(reach * mix(0.4, 0.95, share), 0);
      pen.lineTo(reach, 0);
    }
    strokeEdged(pen, colour, 4);
  });
}

function paintRipple(pen: Pen, at: Point, colour: string, radius: number, share: number): void {
  around(pen, at, () => {
    pen.globalAlpha = 1 - share;
    pen.beginPath();
    pen.arc(0, 0, radius * easeOut(share), 0, 2 * Math.PI);
    strokeEdged(pen, colour, 5);
  });
}

function paintBlow(pen: Pen, position: Position, blow: Blow, share: number): void {
  const { ground } = position;
  const { heals, splash } = attackOf(position, blow) ?? {};
  const to = middleOf(ground, blow.at);
  // A shot from out of sight falls from the sky, and so does not point at its gun.
  const from = blow.by ? middleOf(ground, blow.by.at) : { x: to.x, y: to.y - 2 * TILE };
  const length = distance(from, to);
  if (length > TILE) {
    pen.beginPath();
    for (const lag of [0.16, 0.12, 0.08, 0.04, 0]) {
      const flown = Math.max(0, share - lag);
      const { x, y } = between(from, to, flown);
      pen.lineTo(x, y - swell(flown) * length * 0.22);
    }
    strokeEdged(pen, heals ? INK.heal : INK.path, 7);
  }
  if (!splash) return;
  pen.globalAlpha = 0.5 * share;
  washSquares(pen, ground, ring(ground, blow.at, 0, splash), heals ? INK.heal : INK.warning);
}

export function paintEvent(pen: Pen, position: Position, event: BattleEvent, share: number): void {
  const { ground, mode, types } = position;
  if (event.kind === 'attack' || event.kind === 'counter') paintBlow(pen, position, event, share);
  if (event.kind === 'modify') {
    const reach = modificationOf(position, event)?.max ?? 1;
    paintRipple(pen, middleOf(ground, event.by.at), INK.move, (reach + 0.5) * TILE, share);
  }
  if (!('unit' in event)) return;
  const at = middleOf(ground, event.unit.at);
  switch (event.kind) {
    case 'move':
      if (event.stopped) paintWords(pen, '!', along(ground, event.path, 1), INK.warning, share / 2);
      break;
    case 'hit': {
      const colour = event.amount < 0 ? INK.heal : INK.light;
      paintSparks(pen, at, event.amount < 0 ? INK.heal : INK.path, 36, share);
      paintWords(pen, signed(-event.amount), at, colour, share);
      break;
    }
    case 'destroyed':
      paintRipple(pen, at, INK.attack, 40, share);
      paintSparks(pen, at, INK.warning, 58, share);
      break;
    case 'capturing':
      paintWords(
        pen,
        `${event.points} / ${types.get(event.unit.type)?.toCapture}`,
        at,
        INK.light,
        share,
      );
      break;
    case 'captured':
      paintRipple(pen, at, mode.colours[event.team] ?? INK.light, 70, share);
      paintWords(pen, 'Captured', at, INK.light, share);
      break;
    case 'resupplied':
      paintWords(pen, 'Supplied', at, INK.heal, share);
      break;
    default:
      paintRipple(pen, at, INK.light, 38, share);
  }
}
