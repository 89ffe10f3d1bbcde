/**
 * Sprites as they show at this instant. Each eases towards where it belongs, which gives glides,
 * smooth drags by others, and the way back after a refusal.
 */
import {
  type Box,
  boundsOf,
  boxAround,
  fromLocal,
  grown,
  minus,
  mix,
  type Point,
  type Pose,
  shortestTurn,
  union,
} from '../geometry';
import { ballOf } from '../glue';
import type { Face } from '../items';
import { depthOf, type Scene, type Sprite } from '../scene';
import type { Table } from '../table';
import type { Layer } from './bitmaps';
import type { Damage } from './damage';
import { labelWidth, MARK_REACH } from './marks';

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
  outline?: Layer;
  /** The eraser has touched it. */
  erased?: boolean;
  /** Where its glueball shows. */
  anchor?: Point;
  /** All that painting it may touch. */
  extent: Box;
  /** False once it is at rest where the server has it, with nothing local about it. */
  awake: boolean;
}

/** How a new sprite enters, if it does not simply appear. */
export type Entrance = Pose & { lift: number };

export const FLOURISH_MS: Record<Flourish['kind'], number> = { flip: 260, roll: 700, shuffle: 760 };

/** The time in which about two thirds of the way is covered. */
const EASE_MS = 60;

/** A piece that has been dropped slides more slowly, so that a scatter can be followed. */
const SLIDE_MS = 110;
/** How far a resting shadow or a badge reaches outside a piece. */
const SHADOW_REACH = 8;
export const LIFT_GROWTH = 0.06;

const SELECTED = '#ffd25e';
const HOVERED = '#ffffff80';
const DROP_TARGET = '#9dffcb';

function approach(from: number, to: number, share: number, nearEnough: number): number {
  return Math.abs(to - from) < nearEnough ? to : mix(from, to, share);
}

function extentOf(figure: Omit<Figure, 'extent'>): Box {
  const { sprite, flourish, lift, anchor } = figure;
  const { kind, w, h, label } = sprite.item;
  const swing = 2.6 * Math.max(w, h);
  const body = flourish ? boxAround(figure, { w: swing, h: swing }) : boundsOf(figure, sprite.item);
  const rise = lift > 0 ? Math.max(w, h) * LIFT_GROWTH + MARK_REACH : 0;
  const reach = label || kind === 'deck' || kind === 'container' ? MARK_REACH : SHADOW_REACH;
  // A standee's foot is a little wider than it is.
  let extent = grown(body, reach + rise + (kind === 'standee' ? w * 0.04 : 0));
  if (label) {
    const { left, right } = boxAround(figure, { w: labelWidth(label) + 2, h: 0 });
    extent = union(extent, { ...extent, left, right });
  }
  return anchor ? union(extent, boxAround(anchor, { w: 8, h: 8 })) : extent;
}

function looksOf({ x, y, angle, lift, raised, outline, erased, flourish }: Figure): unknown[] {
  return [x, y, angle, lift, raised, outline, erased, flourish];
}

export class Figures {
  /** From back to front. */
  all: Figure[] = [];
  private glued: Figure[] = [];
  private readonly byKey = new Map<string, Figure>();

  constructor(
    private readonly table: Table,
    private readonly damage: Damage,
  ) {}

  get(key: string): Figure | undefined {
    return this.byKey.get(key);
  }

  /** Follows a new scene. Figures that it still has carry on from where they are. */
  adopt(scene: Scene, entranceOf?: (sprite: Sprite) => Entrance | undefined): void {
    const old = this.all;
    const passed: Figure[] = [];
    let next = 0;
    // Both lists are in order of rank, so walking them together spares looking most keys up.
    this.all = scene.sprites.map((sprite) => {
      for (
        let figure = old[next];
        figure && figure.sprite.rank <= sprite.rank;
        figure = old[next]
      ) {
        next++;
        if (figure.sprite === sprite) return figure;
        passed.push(figure);
      }
      return this.renew(sprite, entranceOf);
    });
    for (const { sprite, extent } of [...passed, ...old.slice(next)]) {
      if (scene.byKey.has(sprite.key)) continue;
      this.byKey.delete(sprite.key);
      this.damage.add(extent);
    }
    this.glued = this.all.filter(({ sprite, anchor }) => sprite.item.glue ?? anchor);
  }

  /** Has a figure painted again, where it was and where it is. */
  redraw(figure: Figure): void {
    this.damage.add(figure.extent);
    figure.extent = extentOf(figure);
    this.damage.add(figure.extent);
  }

  /** Moves every figure on, and says whether any has further to go. */
  advance(now: number, elapsed: number): boolean {
    const turned = this.turnedPoses();
    const stirred = this.stirredKeys(turned);
    let moving = false;
    for (const figure of this.all) {
      const { flourish, sprite } = figure;
      if (!figure.awake && !stirred.has(sprite.key) && !stirred.has(sprite.deck)) continue;
      const before = looksOf(figure);
      if (flourish && now - flourish.start >= FLOURISH_MS[flourish.kind]) delete figure.flourish;
      const settled = this.ease(figure, turned.get(sprite.deck ?? sprite.key), elapsed);
      figure.outline = this.outlineOf(sprite);
      figure.erased = this.table.tools.erased.value.has(sprite.key);
      moving ||= !settled || flourish !== undefined;
      figure.awake =
        !settled ||
        flourish !== undefined ||
        stirred.has(sprite.deck ?? sprite.key) ||
        stirred.has(sprite.key);
      if (flourish || looksOf(figure).some((look, at) => look !== before[at])) this.redraw(figure);
    }
    for (const figure of this.glued) this.tie(figure);
    return moving;
  }

  private renew(sprite: Sprite, entranceOf?: (sprite: Sprite) => Entrance | undefined): Figure {
    const known = this.byKey.get(sprite.key);
    if (!known) return this.enter(sprite, entranceOf?.(sprite));
    this.redraw(Object.assign(known, { sprite, awake: true }));
    return known;
  }

  private enter(sprite: Sprite, entrance?: Entrance): Figure {
    const { x, y, angle } = entrance ?? sprite;
    const lift = entrance?.lift ?? 0;
    const awake = entrance !== undefined;
    const figure = {
      sprite,
      x,
      y,
      angle,
      lift,
      awake,
      raised: false,
      erased: false,
      extent: sprite.bounds,
    };
    this.byKey.set(sprite.key, figure);
    this.redraw(figure);
    return figure;
  }

  /** The keys of all that may look other than the server's view says. */
  private stirredKeys(turned: ReadonlyMap<string, Pose>): Set<string | null | undefined> {
    const { selection, hovered, displaced, others, tools } = this.table;
    const single = [hovered.value, this.dropTarget()].filter(Boolean);
    const many = [selection.value, tools.erased.value, displaced.value, others.grips.value, turned];
    return new Set([...single, ...many.flatMap((keys) => [...keys.keys()])]);
  }

  /** Where a free turn has brought its pieces. Those on a glueball go round it. */
  private turnedPoses(): Map<string, Pose> {
    const turning = this.table.turning.value;
    if (!turning) return new Map();
    const { by } = turning;
    const sprites = new Map(
      [...turning.sprites, ...turning.followers].map((one) => [one.key, one]),
    );
    const poseOf = (sprite: Sprite): Pose => {
      const { x, y } = sprites.get(ballOf(sprite) ?? '') ?? sprite;
      return {
        ...fromLocal({ x, y, angle: by }, minus(sprite, { x, y })),
        angle: sprite.angle + by,
      };
    };
    return new Map([...sprites].map(([key, sprite]) => [key, poseOf(sprite)]));
  }

  private dropTarget(): string | undefined {
    const zone = this.table.carry.value?.zone;
    return zone && 'key' in zone ? zone.key : undefined;
  }

  private outlineOf({ key }: Sprite): Layer | undefined {
    const { table } = this;
    const grip = table.others.grips.value.get(key);
    const holder = grip && table.member(grip.by);
    if (holder) return holder.colour as Layer;
    if (this.dropTarget() === key) return DROP_TARGET;
    if (table.selection.value.has(key)) return SELECTED;
    return table.hovered.value === key && table.playing ? HOVERED : undefined;
  }

  private tie(figure: Figure): void {
    const { key, item } = figure.sprite;
    const pulled = this.table.carry.value?.pulls && this.table.carriedKeys.value.has(key);
    const ball = pulled ? undefined : this.byKey.get(item.glue ?? '');
    if (ball?.x === figure.anchor?.x && ball?.y === figure.anchor?.y) return;
    figure.anchor = ball && { x: ball.x, y: ball.y };
    this.redraw(figure);
  }

  private movedTo(sprite: Sprite): Point | undefined {
    const { displaced, others } = this.table;
    const placeOf = (key: string) => displaced.value.get(key) ?? others.draggedTo(key, sprite);
    return placeOf(sprite.key) ?? (sprite.deck ? placeOf(sprite.deck) : undefined);
  }

  private ease(figure: Figure, turnedTo: Pose | undefined, elapsed: number): boolean {
    const { sprite } = figure;
    const carried = this.table.carriedKeys.value;
    const mine = carried.has(sprite.key) || carried.has(sprite.deck ?? sprite.key);
    const movedTo = this.movedTo(sprite);
    const goal = movedTo ?? turnedTo ?? sprite;
    const angle = figure.angle + shortestTurn((turnedTo ?? sprite).angle - figure.angle);
    const rises = depthOf(sprite.item) === 0;
    const lift = rises && (mine || this.table.others.holderOf(sprite) !== undefined) ? 1 : 0;
    const share = 1 - Math.exp(-elapsed / EASE_MS);
    const slides = goal === sprite && angle === figure.angle;
    const travel = mine ? 1 : slides ? 1 - Math.exp(-elapsed / SLIDE_MS) : share;
    figure.x = approach(figure.x, goal.x, travel, 0.3);
    figure.y = approach(figure.y, goal.y, travel, 0.3);
    figure.angle = approach(figure.angle, angle, share, 0.3);
    figure.lift = approach(figure.lift, lift, share, 0.02);
    const airborne =
      movedTo !== undefined || figure.lift > 0 || figure.flourish?.kind === 'shuffle';
    figure.raised = rises && airborne;
    const arrived = figure.x === goal.x && figure.y === goal.y;
    return arrived && figure.angle === angle && figure.lift === lift;
  }
}
