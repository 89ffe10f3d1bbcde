/** Turning pieces that can point in only so many directions. */
import { shortestTurn } from './geometry';
import { ballOf } from './glue';
import type { Sprite } from './scene';

/** The step of a piece that is free, when it is turned along with some that are not. */
const QUARTER = 90;

/** Angles are whole, so facings are counted from upright: seven steps of 51 would fall short. */
function angleOf(facing: number, facings: number): number {
  return Math.round((facing * 360) / facings);
}

function nearestFacing(angle: number, facings: number): number {
  return Math.round((angle * facings) / 360);
}

/** The turn to the next facing in a direction, which is less than a step from between two. */
export function turnToNext(angle: number, facings: number, direction: 1 | -1): number {
  const nearest = nearestFacing(angle, facings);
  const ahead = (angleOf(nearest, facings) - angle) * direction > 0;
  return angleOf(ahead ? nearest : nearest + direction, facings) - angle;
}

/** The turn nearest to `by` that leaves a piece at one of its facings. */
export function allowedTurn({ angle, item: { facings } }: Sprite, by: number): number {
  if (!facings) return Math.round(by);
  const turn = angleOf(nearestFacing(angle + by, facings), facings) - angle;
  return Math.abs(turn) > 180 ? shortestTurn(turn) : turn;
}

/** The keys to turn by each amount. What is on one glueball turns as one. */
export function stepsFor(sprites: readonly Sprite[], direction: 1 | -1): Map<number, string[]> {
  const steps = new Map<number, string[]>();
  const together = new Map<string, number>();
  const limitedFirst = [...sprites].sort((a, b) => (b.item.facings ?? 0) - (a.item.facings ?? 0));
  for (const sprite of limitedFirst) {
    const { key, angle, item } = sprite;
    const group = ballOf(sprite) ?? key;
    const own = item.facings ? turnToNext(angle, item.facings, direction) : direction * QUARTER;
    const by = together.get(group) ?? own;
    together.set(group, by);
    if (!steps.has(by)) steps.set(by, []);
    steps.get(by)?.push(key);
  }
  return steps;
}
