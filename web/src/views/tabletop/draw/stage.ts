/** Keeps the canvas showing the table, and paints only while something changes. */
import type { Update } from '../../../protocol';
import { playSound, type Sound } from '../../../ui/sound';
import { ORIGIN, times } from '../geometry';
import { reducedMotion } from '../reduced-motion';
import type { Scene } from '../scene';
import type { Surface } from '../surface';
import type { Table } from '../table';
import { bitmapsAreBehind } from './bitmaps';
import { type Context, type Lens, required } from './canvas';
import { choreograph } from './choreography';
import { Figures } from './figures';
import { FLIGHT_MS, type Flight, Painter } from './painter';
import { pictureArrivals, pictureGate } from './pictures';
import { Still } from './still';

const TYPICAL_FRAME_MS = 16;
/** With this many pieces, sliding a still is cheaper than painting each of them. */
const CROWD = 300;

const SOUNDS: Record<string, Sound> = {
  shuffle: 'shuffle',
  recall: 'shuffle',
  roll: 'roll',
  flip: 'flip',
  backs: 'flip',
  take: 'flip',
  draw: 'deal',
  deal: 'deal',
  add: 'drop',
  move: 'drop',
  put: 'drop',
  gather: 'drop',
};

function playSounds({ events = [] }: Update): void {
  for (const { kind } of events) if (SOUNDS[kind]) playSound(SOUNDS[kind]);
}

/** Everything that the picture depends on, but for where the camera has panned to. */
function inputsOf(table: Table) {
  const { viewport, others } = table;
  return [
    ...[table.scene, table.selection, table.hovered, table.selectionBox],
    ...[table.carries, table.turning, table.link.members],
    ...[viewport.zoom, viewport.size, others.grips, others.offsets, pictureArrivals, pictureGate],
  ];
}

function lensOf({ viewport }: Table): Lens {
  const { x, y } = times(viewport.toCanvas(ORIGIN), devicePixelRatio);
  // Whole pixels, so that panning moves every piece by the same amount.
  const origin = { x: Math.round(x), y: Math.round(y) };
  return { origin, scale: viewport.zoom.value * devicePixelRatio };
}

function matchDisplay(canvas: HTMLCanvasElement, table: Table): void {
  const { w, h } = table.viewport.size.value;
  const width = Math.round(w * devicePixelRatio);
  const height = Math.round(h * devicePixelRatio);
  if (canvas.width !== width) canvas.width = width;
  if (canvas.height !== height) canvas.height = height;
}

export class Stage {
  private readonly context: Context;
  private readonly figures: Figures;
  private readonly still = new Still();
  private scene: Scene;
  private flights: Flight[] = [];
  private request = 0;
  /** Whether the next frame differs from the last by more than a pan. */
  private changed = true;
  /** When the last frame was, if figures were still moving then. */
  private movingSince: number | null = null;

  constructor(
    private readonly surface: Surface,
    private readonly table: Table,
  ) {
    this.context = required(surface.canvas.getContext('2d'));
    this.figures = new Figures(table);
    this.scene = table.scene.value;
  }

  /** Returns the function that stops. The table must already be listening to its link. */
  start(): () => void {
    this.follow();
    const stops = [
      this.table.link.listen((change) => {
        if (change.kind === 'reset') this.follow();
        if (change.kind === 'update') this.follow(change.update);
      }),
      ...inputsOf(this.table).map((input) => input.subscribe(() => this.repaint())),
      this.table.viewport.camera.subscribe(() => this.requestFrame()),
      () => cancelAnimationFrame(this.request),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }

  private requestFrame(): void {
    this.request ||= requestAnimationFrame(() => this.frame());
  }

  private repaint(): void {
    this.changed = true;
    this.requestFrame();
  }

  private follow(update?: Update): void {
    const before = this.scene;
    this.scene = this.table.scene.value;
    if (update) playSounds(update);
    if (!update || reducedMotion.value) {
      this.figures.adopt(this.scene);
      return;
    }
    const change = {
      update,
      before,
      after: this.scene,
      now: performance.now(),
      mySeat: this.table.link.seat.value,
      seatPoint: (seat: number) => this.surface.seatPoint(seat),
    };
    this.flights.push(...choreograph(change, this.figures));
  }

  private advance(now: number): void {
    const elapsed = this.movingSince === null ? TYPICAL_FRAME_MS : now - this.movingSince;
    const moving = this.figures.advance(now, reducedMotion.value ? Infinity : elapsed);
    this.movingSince = moving ? now : null;
    this.flights = this.flights.filter(({ start }) => now < start + FLIGHT_MS);
    this.still.discard();
  }

  private frame(): void {
    const { table, figures, changed } = this;
    const now = performance.now();
    const paint = (context: Context, lens: Lens) =>
      new Painter(context, lens, table, now).paint(figures.all, this.flights);
    this.request = 0;
    this.changed = false;
    if (changed) this.advance(now);
    matchDisplay(this.surface.canvas, table);
    if (changed || figures.all.length < CROWD) paint(this.context, lensOf(table));
    else this.still.show(this.context, lensOf(table), paint);
    if (this.movingSince !== null || this.flights.length > 0 || bitmapsAreBehind()) this.repaint();
  }
}
