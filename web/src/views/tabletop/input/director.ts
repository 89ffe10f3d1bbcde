/** Carries out what gestures ask for. */
import { batch } from '@preact/signals';
import { type Cargo, type Carry, movingSprites, snapCell } from '../carry';
import { obviousCommand, subjectOf } from '../commands';
import {
  bearing,
  boxBetween,
  minus,
  ORIGIN,
  type Point,
  shortestTurn,
  wholePoint,
} from '../geometry';
import { counterStep, spritesIn } from '../hits';
import * as moves from '../moves';
import { isUnlocked, keysOf } from '../scene';
import type { Surface } from '../surface';
import type { Table } from '../table';
import { beginStroke, type Stroke } from '../tools/strokes';
import { isVeiled } from '../totals';
import type { Effect, Press, Target } from './gesture';

const DOUBLE_CLICK_MS = 350;
const SHIFT_SNAP_DEGREES = 15;

/** The modifier keys that are down. */
export type Modifiers = Pick<MouseEvent, 'shiftKey' | 'ctrlKey' | 'metaKey' | 'altKey'>;

const NO_MODIFIERS: Modifiers = { shiftKey: false, ctrlKey: false, metaKey: false, altKey: false };
const SHIFT_COUNT = 10;

function keyOf(target: Target): string | null {
  if (target.kind === 'felt') return target.locked ?? null;
  return 'key' in target ? target.key : null;
}

export class Director {
  /**
   * During a drag, Shift plays cards the other way up and makes turns snap, Ctrl or Cmd sticks
   * to a glueball or pulls off one, and Alt ignores the grid.
   */
  modifiers = NO_MODIFIERS;
  private stroke: Stroke | undefined;
  /** The table point at which the drag began. */
  private anchor = ORIGIN;
  private selectionBeforeBox: ReadonlySet<string> = new Set();
  private boxExtends = false;
  private boxesOtherLayer = false;
  private lastClick: { key: string; time: number } | null = null;

  constructor(
    private readonly table: Table,
    private readonly surface: Surface,
  ) {}

  perform(effects: readonly Effect[]): void {
    batch(() => {
      for (const effect of effects) this.performOne(effect);
    });
  }

  /** Tells the others where I point, and how far I have dragged pieces that they can see. */
  point(pixel: Point | null): void {
    const { table } = this;
    const { link, carry, viewport } = table;
    const at = pixel && this.surface.isOverCanvas(pixel) ? viewport.toTable(pixel) : null;
    table.pointer = at;
    if (!at || table.isSecretPlace(at) || this.carriesSecret()) {
      link.point({});
      return;
    }
    const offset = carry.value?.cargo.kind === 'table' && wholePoint(minus(at, carry.value.from));
    link.point({ ...wholePoint(at), ...(offset && { dx: offset.x, dy: offset.y }) });
  }

  private carriesSecret(): boolean {
    const { carry, scene } = this.table;
    const cargo = carry.value?.cargo;
    return cargo?.kind === 'table' && isVeiled(cargo.lead, scene.value.byKey);
  }

  private performOne(effect: Effect): unknown {
    const { table } = this;
    switch (effect.kind) {
      case 'click':
        return this.click(effect.press);
      case 'menu':
        return this.openMenu(effect.press);
      case 'inspect':
        table.enlarged.value = keyOf(effect.press.target);
        return this.openMenu(effect.press);
      case 'endInspect':
        if (!table.popup.value) table.enlarged.value = null;
        return;
      case 'pan':
        return table.viewport.pan(effect.by);
      case 'zoom':
        return table.viewport.zoomAt(effect.at, effect.factor);
      case 'startBox':
        return this.startBox(effect.press);
      case 'box':
        return this.stretchBox(effect.at);
      case 'endBox':
        table.selectionBox.value = null;
        return table.raiseSelection();
      case 'cancelBox':
        table.selectionBox.value = null;
        return table.select(this.selectionBeforeBox);
      case 'lift':
        return this.lift(effect.press);
      case 'carry':
        return this.carry(effect.at);
      case 'drop':
        return this.drop();
      case 'putBack':
        return moves.putBack(table);
      case 'startTurn':
        this.anchor = table.viewport.toTable(effect.press.at);
        return moves.startTurn(table, subjectOf(table).loose.filter(isUnlocked), 'handle');
      case 'turn':
        return this.turn(effect.at);
      case 'endTurn':
        return moves.finishTurn(table);
      case 'cancelTurn':
        return moves.cancelTurn(table);
      case 'startStroke':
        this.stroke = beginStroke(table, table.viewport.toTable(effect.press.at));
        return;
      case 'stroke':
        return this.stroke?.extend(table.viewport.toTable(effect.at));
      case 'endStroke':
        return this.stroke?.finish();
      case 'cancelStroke':
        return this.stroke?.cancel();
    }
  }

  private isDoubleClick(key: string): boolean {
    const time = performance.now();
    const double = this.lastClick?.key === key && time - this.lastClick.time < DOUBLE_CLICK_MS;
    this.lastClick = double ? null : { key, time };
    return double;
  }

  private click({ target, shift, at }: Press): unknown {
    const { table } = this;
    if (this.isMove(target, at)) return;
    switch (target.kind) {
      case 'brought':
        return target.click();
      case 'handle':
        return moves.startTurn(table, subjectOf(table).loose.filter(isUnlocked), 'slider');
      case 'tool':
        return;
      case 'felt':
        if (target.locked) return this.clickPiece(target.locked, shift, at);
        return shift ? undefined : table.select([]);
      // A double click never plays a card: a hasty second tap would show it to everybody.
      case 'hand':
        return table.toggle(target.key);
      case 'piece':
        return this.clickPiece(target.key, shift, at);
    }
  }

  /** Lets a script have the click, if it wants it. */
  private isMove(target: Target, pixel: Point): boolean {
    const { referee, viewport } = this.table;
    if (target.kind === 'hand') return referee.tap(target.key);
    if (target.kind !== 'piece' && target.kind !== 'felt') return false;
    return referee.tap(keyOf(target), viewport.toTable(pixel));
  }

  private clickPiece(key: string, shift: boolean, pixel: Point): void {
    const { table } = this;
    const sprite = table.scene.value.byKey.get(key);
    const step = sprite && counterStep(sprite, table.viewport.toTable(pixel));
    if (step) {
      void table.link.act({ verb: 'count', items: [key], by: step * (shift ? SHIFT_COUNT : 1) });
      return;
    }
    if (!shift && this.isDoubleClick(key)) {
      const subject = subjectOf(table, new Set([key]));
      obviousCommand(table, subject)?.run(subject, table);
      return;
    }
    if (shift) table.toggle(key);
    else table.select([key]);
    table.raiseSelection();
  }

  /** A press on part of the selection means all of it. */
  private ensureSelected(key: string | null): void {
    if (!key) this.table.select([]);
    else if (!this.table.selection.value.has(key)) this.table.referee.choose(key);
  }

  private openMenu({ target, at, touch }: Press): unknown {
    const { table } = this;
    if (target.kind === 'brought') return target.menu?.(this.surface.toWindow(at));
    // An observer's long press on a card only enlarges it.
    if (!table.handling && keyOf(target)) return;
    if (target.kind !== 'handle') this.ensureSelected(keyOf(target));
    const point = this.surface.toWindow(at);
    // On a phone the menu keeps to the right, leaving the left for the enlarged card.
    const x = touch ? Math.max(point.x, Math.min(innerWidth, 420)) : point.x;
    table.popup.value = { kind: 'menu', at: { x, y: point.y }, spot: table.viewport.toTable(at) };
    return undefined;
  }

  private startBox({ at, shift, otherLayer = false }: Press): void {
    this.anchor = this.table.viewport.toTable(at);
    this.selectionBeforeBox = this.table.selection.value;
    this.boxExtends = shift;
    this.boxesOtherLayer = otherLayer;
  }

  private stretchBox(pixel: Point): void {
    const { table } = this;
    const box = boxBetween(this.anchor, table.viewport.toTable(pixel));
    const kept = this.boxExtends ? table.available(this.selectionBeforeBox) : [];
    table.selectionBox.value = box;
    const boxed = spritesIn(table.scene.value, box, table.reach(this.boxesOtherLayer));
    table.select(keysOf([...kept, ...boxed]));
  }

  private cargoOf(target: Target): Cargo | null {
    if (target.kind === 'brought') return target;
    const key = keyOf(target);
    this.ensureSelected(key);
    return key ? moves.selectedCargo(this.table, key) : null;
  }

  private lift({ target, at }: Press): void {
    const cargo = this.cargoOf(target);
    if (cargo) void moves.lift(this.table, cargo, this.table.viewport.toTable(at));
  }

  private carry(pixel: Point): void {
    const { table } = this;
    const before = table.carry.value;
    if (!before) return;
    const { shiftKey, ctrlKey, metaKey, altKey } = this.modifiers;
    const { cargo } = before;
    const glues = ctrlKey || metaKey;
    const carry: Carry = {
      ...before,
      to: table.viewport.toTable(pixel),
      zone: this.surface.zoneAt(pixel, cargo, glues),
      down: table.handling && table.playsDown.value !== shiftKey,
      pulls: glues && cargo.kind === 'table' && cargo.sprites.some(({ item }) => item.glue),
    };
    table.carry.value = { ...carry, cell: altKey ? undefined : snapCell(table.scene.value, carry) };
    if (movingSprites(carry).length !== movingSprites(before).length) void moves.claim(table);
  }

  private drop(): void {
    const carry = this.table.carry.value;
    // A card that was only rearranged must not be swept along with the next one played.
    if (carry?.cargo.kind === 'hand' && !this.table.referee.claims(carry)) this.table.select([]);
    void moves.drop(this.table);
  }

  private turn(pixel: Point): void {
    const pivot = this.table.turning.value?.sprites.at(-1);
    if (!pivot) return;
    const swept = bearing(pivot, this.table.viewport.toTable(pixel)) - bearing(pivot, this.anchor);
    const step = this.modifiers.shiftKey ? SHIFT_SNAP_DEGREES : 1;
    const angle = Math.round((pivot.angle + swept) / step) * step;
    moves.steerTurn(this.table, shortestTurn(angle - pivot.angle));
  }
}
