/** What other people are pointing at and dragging. None of it is in the server's view. */
import { signal } from '@preact/signals';
import type { Hold, Pointing } from '../../protocol';
import { ORIGIN, type Point, plus } from './geometry';
import type { Scene, Sprite } from './scene';

export interface OtherPointer extends Point {
  by: number;
}

interface Grip {
  from: number;
  by: number;
  /** Where the piece lay when it was picked up. */
  origin: Point;
}

export class Others {
  /** By socket number. */
  readonly pointers = signal<ReadonlyMap<number, OtherPointer>>(new Map());
  /** By the key of the piece that is held. */
  readonly grips = signal<ReadonlyMap<string, Grip>>(new Map());
  /** How far each socket has dragged what it holds. */
  readonly offsets = signal<ReadonlyMap<number, Point>>(new Map());

  reset(holds: Iterable<Hold>, scene: Scene): void {
    this.pointers.value = new Map();
    this.grips.value = new Map();
    for (const hold of holds) this.hold(hold, scene);
  }

  point(from: number, by: number, { x, y, dx, dy }: Pointing): void {
    const pointers = new Map(this.pointers.value);
    if (x === undefined || y === undefined) pointers.delete(from);
    else pointers.set(from, { by, x, y });
    this.pointers.value = pointers;
    if (dx !== undefined && dy !== undefined) this.setOffset(from, { x: dx, y: dy });
  }

  hold({ from, by, items }: Hold, scene: Scene): void {
    const before = this.grips.value;
    const grips = new Map([...before].filter(([, grip]) => grip.from !== from));
    for (const key of items) {
      const origin = scene.byKey.get(key);
      if (origin) grips.set(key, { from, by, origin });
    }
    const renewed = items.some((key) => before.get(key)?.from === from);
    if (!renewed) this.setOffset(from, ORIGIN);
    this.grips.value = grips;
  }

  /** The account that holds a piece, or the deck that it is in. */
  holderOf({ key, deck }: Sprite): number | undefined {
    const grips = this.grips.value;
    return (grips.get(key) ?? grips.get(deck ?? key))?.by;
  }

  /** Where somebody has dragged a piece to. The drop arrives before the release, and ends it. */
  draggedTo(key: string, place: Point): Point | undefined {
    const grip = this.grips.value.get(key);
    if (!grip || grip.origin.x !== place.x || grip.origin.y !== place.y) return undefined;
    return plus(grip.origin, this.offsets.value.get(grip.from) ?? ORIGIN);
  }

  private setOffset(from: number, offset: Point): void {
    this.offsets.value = new Map(this.offsets.value).set(from, offset);
  }
}
