/** Where things are on the page: the canvas, the hand beside it, and the seats over it. */
import { accepts, type Cargo, cargoKeys, type Zone } from './carry';
import { isOpaque } from './draw/pictures';
import { isFoggy } from './fog';
import {
  type Box,
  boxBetween,
  centreOf,
  contains,
  minus,
  type Point,
  plus,
  rotate,
} from './geometry';
import { kindAt, spriteAt } from './hits';
import type { Sprite } from './scene';
import type { Table } from './table';

/** Pixels around a finger at which to look as well, since it is blunter than a small piece. */
const FINGER_REACH = [7, 14].flatMap((radius) =>
  [0, 45, 90, 135, 180, 225, 270, 315].map((angle) => rotate({ x: radius, y: 0 }, angle)),
);

/** The cards that come after a point of the window, in the reading order of their rows. */
function cardsAfter(cards: readonly HTMLElement[], { x, y }: Point): HTMLElement[] {
  const boxOf = (card: HTMLElement) => card.getBoundingClientRect();
  if (cards.every((card) => boxOf(card).bottom < y)) return [];
  const row = (cards.findLast((card) => boxOf(card).top <= y) ?? cards[0])?.offsetTop ?? 0;
  return cards.filter((card, index) => {
    if (card.offsetTop !== row) return card.offsetTop > row;
    const { left, right } = boxOf(card);
    const next = cards[index + 1];
    const uncoveredTo = next?.offsetTop === row ? boxOf(next).left : right;
    return (left + uncoveredTo) / 2 > x;
  });
}

/** Points given to and by a surface are in the canvas's pixels, unless named otherwise. */
export class Surface {
  constructor(
    readonly root: HTMLElement,
    readonly canvas: HTMLCanvasElement,
    private readonly table: Table,
  ) {}

  fromWindow(point: Point): Point {
    return minus(point, this.canvas.getBoundingClientRect());
  }

  toWindow(pixel: Point): Point {
    return plus(pixel, this.canvas.getBoundingClientRect());
  }

  /** Gives the keys to the table after a click, without a focus ring. */
  takeFocus(): void {
    this.canvas.focus({ preventScroll: true, focusVisible: false });
  }

  isOverCanvas(pixel: Point): boolean {
    return contains(this.canvas.getBoundingClientRect(), this.toWindow(pixel));
  }

  /** Whether a drop here would reach the table, and not a window over it. */
  isOverTable(pixel: Point): boolean {
    return this.isOverCanvas(pixel) && !this.elementAt(pixel, '[data-window]');
  }

  spriteAt(pixel: Point, touch = false, otherLayer = false): Sprite | undefined {
    const { scene, viewport } = this.table;
    const reach = this.table.reach(otherLayer);
    for (const near of [pixel, ...(touch ? FINGER_REACH.map((by) => plus(pixel, by)) : [])]) {
      const sprite = spriteAt(scene.value, viewport.toTable(near), reach, isOpaque);
      if (sprite) return sprite;
    }
    return undefined;
  }

  /** Where a piece shows, or else the middle of the canvas, in the window's pixels. */
  windowPointOf(key = ''): Point {
    const sprite = this.table.scene.value.byKey.get(key);
    if (sprite) return this.toWindow(this.table.viewport.toCanvas(sprite));
    const card = this.handCards().find((element) => element.dataset.key === key);
    return centreOf((card ?? this.canvas).getBoundingClientRect());
  }

  /** The point of the table over which a seat's hand is shown. */
  seatPoint(seat: number): Point | undefined {
    const box = this.root.querySelector(`[data-seat="${seat}"]`)?.getBoundingClientRect();
    return box && this.table.viewport.toTable(this.fromWindow(centreOf(box)));
  }

  /** The parts of the table that lie under a window. */
  hiddenBoxes(): Box[] {
    const onTable = (x: number, y: number) =>
      this.table.viewport.toTable(this.fromWindow({ x, y }));
    return [...this.root.querySelectorAll('[data-window]')]
      .map((drawer) => drawer.getBoundingClientRect())
      .map(({ left, top, right, bottom }) =>
        boxBetween(onTable(left, top), onTable(right, bottom)),
      );
  }

  handCards(): HTMLElement[] {
    return [...this.root.querySelectorAll<HTMLElement>('.hand-card')];
  }

  /** What a key means with nothing selected: the focused card, or the piece under the pointer. */
  impliedKeys(): Set<string> {
    const focused = this.handCards().find((card) => card.matches(':focus-visible'));
    const key = focused?.dataset.key ?? this.table.hovered.value;
    return new Set(key ? [key] : []);
  }

  /** Glueballs count only with `glues`. */
  zoneAt(pixel: Point, cargo: Cargo, glues = false): Zone {
    const zones = this.zonesAt(pixel, cargo, glues);
    return zones.find((zone) => accepts(cargo, zone)) ?? { kind: 'nowhere' };
  }

  /** The nearest first. */
  private zonesAt(pixel: Point, cargo: Cargo, glues: boolean): Zone[] {
    const id = this.elementAt(pixel, '[data-window]')?.dataset.window;
    if (id !== undefined) return id ? [{ kind: 'window', id }] : [];
    if (this.elementAt(pixel, '.hand')) return [this.handZone(this.toWindow(pixel), cargo)];
    if (!this.isOverTable(pixel)) return [];
    return [...this.takersAt(this.table.viewport.toTable(pixel), cargo, glues), { kind: 'table' }];
  }

  private takersAt(point: Point, cargo: Cargo, glues: boolean): Zone[] {
    const { scene, carriedKeys } = this.table;
    if (isFoggy(this.table.reach().fog, point)) return [];
    const carried = new Set([...carriedKeys.value, ...cargoKeys(cargo)]);
    const taker = kindAt(scene.value, point, glues ? ['glueball'] : ['deck', 'container'], carried);
    if (!taker) return [];
    const { key, item } = taker;
    if (item.kind !== 'deck') return [{ kind: glues ? 'glueball' : 'container', key }];
    return [{ kind: 'deck', key, down: scene.value.tops.get(key)?.item.down ?? false }];
  }

  private elementAt(pixel: Point, selector: string): HTMLElement | null | undefined {
    const { x, y } = this.toWindow(pixel);
    return document.elementFromPoint(x, y)?.closest<HTMLElement>(selector);
  }

  private handZone(point: Point, cargo: Cargo): Zone {
    const carried = cargoKeys(cargo);
    const following = cardsAfter(this.handCards(), point).map((card) => card.dataset.key);
    return { kind: 'hand', before: following.find((key) => key && !carried.includes(key)) ?? null };
  }
}
