/** Carries out what gestures ask for. */
import { batch } from '@preact/signals';
import type { Cargo } from '../carry';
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
import * as moves from '../moves';
import { keysOf, spritesIn } from '../scene';
import type { Surface } from '../surface';
import type { Table } from '../table';
import type { Effect, Press, Target } from './gesture';

const DOUBLE_CLICK_MS = 350;
const SHIFT_SNAP_DEGREES = 15;

function keyOf(target: Target): string | null {
  return 'key' in target ? target.key : null;
}

export class Director {
  /** Whether Shift is down, which plays cards the other way up and makes turns snap. */
  shift = false;
  /** The table point at which the drag began. */
  private anchor = ORIGIN;
  private selectionBeforeBox: ReadonlySet<string> = new Set();
  private boxExtends = false;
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
    const { link, carry, viewport } = this.table;
    if (!pixel || !this.surface.isOverCanvas(pixel)) {
      link.point({});
      return;
    }
    const at = viewport.toTable(pixel);
    const offset = carry.value?.cargo.kind === 'table' && wholePoint(minus(at, carry.value.from));
    link.point({ ...wholePoint(at), ...(offset && { dx: offset.x, dy: offset.y }) });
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
        return moves.startTurn(table, subjectOf(table).loose, 'handle');
      case 'turn':
        return this.turn(effect.at);
      case 'endTurn':
        return moves.finishTurn(table);
      case 'cancelTurn':
        return moves.cancelTurn(table);
    }
  }

  private isDoubleClick(key: string): boolean {
    const time = performance.now();
    const double = this.lastClick?.key === key && time - this.lastClick.time < DOUBLE_CLICK_MS;
    this.lastClick = double ? null : { key, time };
    return double;
  }

  private click({ target, shift }: Press): unknown {
    const { table } = this;
    switch (target.kind) {
      case 'brought':
        return target.click();
      case 'handle':
        return moves.startTurn(table, subjectOf(table).loose, 'slider');
      case 'felt':
        return shift ? undefined : table.select([]);
      // A double click never plays a card: a hasty second tap would show it to everybody.
      case 'hand':
        return table.toggle(target.key);
      case 'piece':
        return this.clickPiece(target.key, shift);
    }
  }

  private clickPiece(key: string, shift: boolean): void {
    const { table } = this;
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
    if (!key || !this.table.selection.value.has(key)) this.table.select(key ? [key] : []);
  }

  private openMenu({ target, at, touch }: Press): unknown {
    const { table } = this;
    if (target.kind === 'brought') return target.menu?.(this.surface.toWindow(at));
    if (!table.playing) return;
    if (target.kind !== 'handle') this.ensureSelected(keyOf(target));
    const point = this.surface.toWindow(at);
    // On a phone the menu keeps to the right, leaving the left for the enlarged card.
    const x = touch ? Math.max(point.x, Math.min(innerWidth, 420)) : point.x;
    table.popup.value = { kind: 'menu', at: { x, y: point.y } };
    return undefined;
  }

  private startBox({ at, shift }: Press): void {
    this.anchor = this.table.viewport.toTable(at);
    this.selectionBeforeBox = this.table.selection.value;
    this.boxExtends = shift;
  }

  private stretchBox(pixel: Point): void {
    const { table } = this;
    const box = boxBetween(this.anchor, table.viewport.toTable(pixel));
    const kept = this.boxExtends ? table.available(this.selectionBeforeBox) : [];
    table.selectionBox.value = box;
    table.select(keysOf([...kept, ...spritesIn(table.scene.value, box)]));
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
    const { carry, viewport, playsDown } = this.table;
    if (!carry.value) return;
    const zone = this.surface.zoneAt(pixel, carry.value.cargo);
    const down = playsDown.value !== this.shift;
    carry.value = { ...carry.value, to: viewport.toTable(pixel), zone, down };
  }

  private drop(): void {
    // A card that was only rearranged must not be swept along with the next one played.
    if (this.table.carry.value?.cargo.kind === 'hand') this.table.select([]);
    void moves.drop(this.table);
  }

  private turn(pixel: Point): void {
    const pivot = this.table.turning.value?.sprites.at(-1);
    if (!pivot) return;
    const swept = bearing(pivot, this.table.viewport.toTable(pixel)) - bearing(pivot, this.anchor);
    const step = this.shift ? SHIFT_SNAP_DEGREES : 1;
    const angle = Math.round((pivot.angle + swept) / step) * step;
    moves.steerTurn(this.table, shortestTurn(angle - pivot.angle));
  }
}
