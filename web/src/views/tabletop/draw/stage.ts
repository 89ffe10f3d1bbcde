/** Keeps the canvas showing the table, and paints only while something changes. */
import { effect } from '@preact/signals';
import type { Update } from '../../../protocol';
import { playSound, type Sound } from '../../../ui/sound';
import type { Point } from '../geometry';
import { prefersStillness } from '../stillness';
import type { Table } from '../table';
import { bitmapsAreBehind } from './bitmaps';
import { contextOf } from './canvas';
import { choreograph } from './choreography';
import { Figures } from './figures';
import { FLIGHT_MS, type Flight, Painter } from './painter';
import { pictureArrivals } from './pictures';

const TYPICAL_FRAME_MS = 16;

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

/** Everything that the picture depends on. */
function inputsOf(table: Table) {
  const { viewport, others } = table;
  return [
    ...[table.scene, table.selection, table.hovered, table.selectionBox],
    ...[table.carries, table.turning, table.link.members],
    ...[viewport.camera, viewport.size, others.grips, others.offsets, pictureArrivals],
  ];
}

function matchDisplay(canvas: HTMLCanvasElement, table: Table): void {
  const { w, h } = table.viewport.size.value;
  const width = Math.round(w * devicePixelRatio);
  const height = Math.round(h * devicePixelRatio);
  if (canvas.width !== width) canvas.width = width;
  if (canvas.height !== height) canvas.height = height;
}

/** Returns the function that stops. The table must already be listening to its link. */
export function startStage(
  canvas: HTMLCanvasElement,
  table: Table,
  seatPoint: (seat: number) => Point | undefined,
): () => void {
  const context = contextOf(canvas);
  const figures = new Figures(table);
  let scene = table.scene.value;
  let flights: Flight[] = [];
  let request = 0;
  /** When the last frame was, if things were still moving then. */
  let movingSince: number | null = null;

  function invalidate(): void {
    request ||= requestAnimationFrame(frame);
  }

  function frame(): void {
    request = 0;
    const now = performance.now();
    const elapsed = movingSince === null ? TYPICAL_FRAME_MS : now - movingSince;
    const moving = figures.advance(now, prefersStillness() ? Infinity : elapsed);
    flights = flights.filter(({ start }) => now < start + FLIGHT_MS);
    matchDisplay(canvas, table);
    new Painter(context, table, now).paint(figures.all, flights);
    movingSince = moving ? now : null;
    if (moving || flights.length > 0 || bitmapsAreBehind()) invalidate();
  }

  function follow(update?: Update): void {
    const before = scene;
    scene = table.scene.value;
    if (update) playSounds(update);
    if (update && !prefersStillness()) {
      const mySeat = table.link.seat.value;
      const change = { update, before, after: scene, now: performance.now(), mySeat, seatPoint };
      flights = [...flights, ...choreograph(change, figures)];
    } else {
      figures.adopt(scene);
    }
  }

  follow();
  const stopListening = table.link.listen((change) => {
    if (change.kind === 'reset') follow();
    if (change.kind === 'update') follow(change.update);
  });
  const stopWatching = effect(() => {
    for (const input of inputsOf(table)) input.value;
    invalidate();
  });
  return () => {
    stopListening();
    stopWatching();
    cancelAnimationFrame(request);
  };
}
