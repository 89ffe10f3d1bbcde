/** Keeps the canvas showing the table, and paints only while something changes. */
import type { Update } from '../../../protocol';
import { playSound, type Sound } from '../../../ui/sound';
import { type Box, ORIGIN, times } from '../geometry';
import { reducedMotion } from '../reduced-motion';
import type { Scene } from '../scene';
import type { Surface } from '../surface';
import type { Table } from '../table';
import { beginBitmaps, bitmapsAreBehind } from './bitmaps';
import { type Context, type Lens, required } from './canvas';
import { choreograph } from './choreography';
import { Damage } from './damage';
import { Figures } from './figures';
import { Mist } from './mist';
import { FLIGHT_MS, type Flight, flightBox, Painter } from './painter';
import { pictureArrivals, pictureGate } from './pictures';
import { Stretch } from './stretch';

const TYPICAL_FRAME_MS = 16;
/** More figures than this cannot all be painted in every frame of a zoom. */
const CROWD = 800;
const SHIMMER_FRAME_MS = 50;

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
  cut: 'flip',
  spread: 'shuffle',
  sort: 'deal',
  pluck: 'deal',
  pick: 'drop',
  dump: 'roll',
};

function playSounds({ events = [] }: Update): void {
  for (const { kind } of events) if (SOUNDS[kind]) playSound(SOUNDS[kind]);
}

/** What figures follow. Each has itself painted again if it changes. */
function inputsOf(table: Table) {
  const { others } = table;
  return [
    ...[table.scene, table.selection, table.hovered, table.carries, table.turning],
    ...[table.link.members, table.tools.erased, others.grips, others.offsets],
  ];
}

function lensOf({ viewport }: Table): Lens {
  const { x, y } = times(viewport.toCanvas(ORIGIN), devicePixelRatio);
  // Whole pixels, so that panning moves every piece by the same amount.
  const origin = { x: Math.round(x), y: Math.round(y) };
  return { origin, scale: viewport.zoom.value * devicePixelRatio };
}

/** Says whether the canvas had to be resized, which blanks it. */
function matchDisplay(canvas: HTMLCanvasElement, table: Table): boolean {
  const { w, h } = table.viewport.size.value;
  const width = Math.max(1, Math.round(w * devicePixelRatio));
  const height = Math.max(1, Math.round(h * devicePixelRatio));
  if (canvas.width === width && canvas.height === height) return false;
  Object.assign(canvas, { width, height });
  return true;
}

/** The keys whose entries differ. */
function differing<T>(before: ReadonlyMap<string, T>, after: ReadonlyMap<string, T>): string[] {
  return [...before.keys(), ...after.keys()].filter((key) => before.get(key) !== after.get(key));
}

function clothOf({ settings }: Scene): string {
  return JSON.stringify([settings.surface, settings.grid]);
}

export class Stage {
  private readonly context: Context;
  private readonly damage = new Damage();
  private readonly stretch = new Stretch();
  private readonly mist = new Mist();
  private readonly figures: Figures;
  private scene: Scene;
  private flights: Flight[] = [];
  private request = 0;
  /** Whether a figure may have changed since the last frame. */
  private stirred = true;
  /** When the last frame was, if figures were still moving then. */
  private movingSince: number | null = null;
  /** Whether there were too many figures to paint quickly, when they last all were. */
  private crowded = false;
  private shimmering: Box[] = [];
  private shimmerTimer = 0;

  constructor(
    private readonly surface: Surface,
    private readonly table: Table,
  ) {
    this.context = required(surface.canvas.getContext('2d'));
    this.figures = new Figures(table, this.damage);
    this.scene = table.scene.value;
  }

  /** Returns the function that stops. The table must already be listening to its link. */
  start(): () => void {
    const { table, surface } = this;
    const repaintAll = () => this.repaintAll();
    this.follow();
    surface.canvas.addEventListener('contextrestored', repaintAll);
    const stops = [
      table.link.listen((change) => {
        if (change.kind === 'reset') this.follow();
        if (change.kind === 'update') this.follow(change.update);
      }),
      ...inputsOf(table).map((input) => input.subscribe(() => this.stir())),
      ...[table.mastering, pictureArrivals, pictureGate].map((input) =>
        input.subscribe(repaintAll),
      ),
      ...[table.viewport.camera, table.viewport.size, table.fog].map((input) =>
        input.subscribe(() => this.requestFrame()),
      ),
    ];
    return () => {
      for (const stop of stops) stop();
      surface.canvas.removeEventListener('contextrestored', repaintAll);
      cancelAnimationFrame(this.request);
      clearTimeout(this.shimmerTimer);
    };
  }

  private requestFrame(): void {
    this.request ||= requestAnimationFrame(() => this.frame());
  }

  private stir(): void {
    this.stirred = true;
    this.requestFrame();
  }

  private repaintAll(): void {
    this.damage.addAll();
    this.requestFrame();
  }

  private follow(update?: Update): void {
    const [before, after] = [this.scene, this.table.scene.value];
    this.scene = after;
    if (!update || clothOf(before) !== clothOf(after)) this.damage.addAll();
    if (update) playSounds(update);
    if (!update || reducedMotion.value) this.figures.adopt(after);
    else this.animate(update, before);
    for (const key of [
      ...differing(before.totals, after.totals),
      ...differing(before.tiles, after.tiles),
    ]) {
      const figure = this.figures.get(key);
      if (figure) this.figures.redraw(figure);
    }
  }

  private animate(update: Update, before: Scene): void {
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
    for (const flight of this.flights) this.damage.add(flightBox(flight));
    this.flights = this.flights.filter(({ start }) => now < start + FLIGHT_MS);
    this.stirred = moving || this.flights.length > 0;
  }

  private frame(): void {
    const { table, context, damage } = this;
    const now = performance.now();
    const lens = lensOf(table);
    this.request = 0;
    if (this.stirred) this.advance(now);
    for (const box of this.mist.follow(table.fog.value)) damage.add(box);
    if (matchDisplay(this.surface.canvas, table)) damage.addAll();
    if (this.stretch.show(context, lens, now, this.crowded)) this.repaintAll();
    else this.paint(lens, now);
    if (this.stirred) this.requestFrame();
  }

  private paint(lens: Lens, now: number): void {
    const { context, scene, flights, mist } = this;
    const mastering = this.table.mastering.value;
    const frame = { now, scene, figures: this.figures.all, flights, mist, mastering };
    const painter = new Painter(context, lens, frame);
    const areas = this.damage.take(context, lens);
    beginBitmaps(lens.scale);
    for (const area of areas) painter.paint(area);
    const { width, height } = context.canvas;
    const whole = areas.some(
      ({ left, top, right, bottom }) => right - left === width && bottom - top === height,
    );
    if (whole || painter.count > CROWD) this.crowded = painter.count > CROWD;
    if (bitmapsAreBehind()) this.repaintAll();
    this.shimmer(painter.shimmering);
  }

  /** Placeholders are painted again at a lower rate than the display's, until none is left. */
  private shimmer(extents: Box[]): void {
    if (extents.length === 0) return;
    this.shimmering = this.shimmering.concat(extents);
    this.shimmerTimer ||= window.setTimeout(() => {
      this.shimmerTimer = 0;
      for (const extent of this.shimmering.splice(0)) this.damage.add(extent);
      this.requestFrame();
    }, SHIMMER_FRAME_MS);
  }
}
