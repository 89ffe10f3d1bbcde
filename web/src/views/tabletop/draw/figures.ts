/**
 * Sprites as they show at this instant. Each eases towards where it belongs, which gives glides,
 * smooth drags by others, and the way back after a refusal.
 */
import { mix, type Point, type Pose, shortestTurn } from '../geometry';
import type { Face } from '../items';
import type { Scene, Sprite } from '../scene';
import type { Table } from '../table';

/** A short animation in place. `before` is the face that showed until now. */
export interface Flourish {
  kind: 'flip' | 'roll' | 'shuffle';
  start: number;
  before?: Face;
}

export interface Figure extends Pose {
  sprite: Sprite;
  /** From 0 on the felt to 1 in the air. */
  lift: number;
  /** Drawn over everything that is not. */
  raised: boolean;
  flourish?: Flourish;
}

/** How a new sprite enters, if it does not simply appear. */
export type Entrance = Pose & { lift: number };

export const FLOURISH_MS: Record<Flourish['kind'], number> = { flip: 260, roll: 700, shuffle: 760 };

/** The time in which about two thirds of the way is covered. */
const EASE_MS = 60;

function approach(from: number, to: number, share: number, nearEnough: number): number {
  return Math.abs(to - from) < nearEnough ? to : mix(from, to, share);
}

export class Figures {
  /** From back to front. */
  all: Figure[] = [];
  private byKey = new Map<string, Figure>();

  constructor(private readonly table: Table) {}

  get(key: string): Figure | undefined {
    return this.byKey.get(key);
  }

  /** Follows a new scene. Figures that it still has carry on from where they are. */
  adopt(scene: Scene, entranceOf?: (sprite: Sprite) => Entrance | undefined): void {
    this.all = scene.sprites.map((sprite) => {
      const known = this.byKey.get(sprite.key);
      if (known) return { ...known, sprite };
      const entrance = entranceOf?.(sprite);
      const { x, y, angle } = entrance ?? sprite;
      return { sprite, x, y, angle, lift: entrance?.lift ?? 0, raised: false };
    });
    this.byKey = new Map(this.all.map((figure) => [figure.sprite.key, figure]));
  }

  /** Moves every figure on, and says whether any has further to go. */
  advance(now: number, elapsed: number): boolean {
    const share = 1 - Math.exp(-elapsed / EASE_MS);
    const turning = this.table.turning.value;
    const angles = new Map(turning?.sprites.map(({ key, angle }) => [key, angle + turning.by]));
    let moving = false;
    for (const figure of this.all) {
      const { flourish, sprite } = figure;
      if (flourish && now - flourish.start >= FLOURISH_MS[flourish.kind]) delete figure.flourish;
      const settled = this.ease(figure, angles.get(sprite.deck ?? sprite.key), share);
      if (!settled || figure.flourish) moving = true;
    }
    return moving;
  }

  private movedTo(sprite: Sprite): Point | undefined {
    const { displaced, others } = this.table;
    const placeOf = (key: string) => displaced.value.get(key) ?? others.draggedTo(key, sprite);
    return placeOf(sprite.key) ?? (sprite.deck ? placeOf(sprite.deck) : undefined);
  }

  private ease(figure: Figure, turnedTo: number | undefined, share: number): boolean {
    const { sprite } = figure;
    const carried = this.table.carriedKeys.value;
    const mine = carried.has(sprite.key) || carried.has(sprite.deck ?? sprite.key);
    const movedTo = this.movedTo(sprite);
    const goal = movedTo ?? sprite;
    const angle = figure.angle + shortestTurn((turnedTo ?? sprite.angle) - figure.angle);
    const lift = mine || this.table.others.holderOf(sprite) !== undefined ? 1 : 0;
    figure.x = approach(figure.x, goal.x, mine ? 1 : share, 0.3);
    figure.y = approach(figure.y, goal.y, mine ? 1 : share, 0.3);
    figure.angle = approach(figure.angle, angle, share, 0.3);
    figure.lift = approach(figure.lift, lift, share, 0.02);
    figure.raised = movedTo !== undefined || figure.lift > 0 || figure.flourish?.kind === 'shuffle';
    const arrived = figure.x === goal.x && figure.y === goal.y;
    return arrived && figure.angle === angle && figure.lift === lift;
  }
}
