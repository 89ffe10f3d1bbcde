/** Keeps a refereed table in view, in the room that the script's windows leave. */
import { effect } from '@preact/signals';
import { type Box, centreOf, clamp, minus, type Size, sizeOf, times } from '../geometry';
import type { Table } from '../table';

const MARGIN_PIXELS = 16;
/** Kept clear at the bottom, for the latest message. */
const MESSAGE_PIXELS = 20;
const ZOOM = { least: 0.1, most: 1.35 };
/** Windows that would leave less than this share of the canvas lie over the pieces instead. */
const LEAST_ROOM = 0.4;

/** In the canvas's pixels. Whatever lies along an edge says so with `data-covers`. */
function roomOn(stage: HTMLElement, { w, h }: Size): Box {
  const room = { left: 0, top: 0, right: w, bottom: h - MESSAGE_PIXELS };
  const origin = stage.getBoundingClientRect();
  for (const cover of stage.querySelectorAll<HTMLElement>('[data-covers]')) {
    const { left, top, right, bottom, width, height } = cover.getBoundingClientRect();
    if (width === 0 || height === 0) continue;
    const isLow = top - origin.top > origin.bottom - bottom;
    const edge = width > w / 2 ? (isLow ? 'bottom' : 'top') : cover.dataset.covers;
    if (edge === 'left') room.left = Math.max(room.left, right - origin.left);
    if (edge === 'right') room.right = Math.min(room.right, left - origin.left);
    if (edge === 'top') room.top = Math.max(room.top, bottom - origin.top);
    if (edge === 'bottom') room.bottom = Math.min(room.bottom, top - origin.top);
  }
  const left = sizeOf(room);
  const isTight = left.w < w * LEAST_ROOM || left.h < h * LEAST_ROOM;
  return isTight ? { left: 0, top: 0, right: w, bottom: h } : room;
}

function cameraFor(box: Box, room: Box, size: Size) {
  const [wanted, had] = [sizeOf(box), sizeOf(room)];
  const across = (had.w - 2 * MARGIN_PIXELS) / wanted.w;
  const down = (had.h - 2 * MARGIN_PIXELS) / wanted.h;
  const zoom = clamp(Math.min(across, down), ZOOM.least, ZOOM.most);
  const off = minus(centreOf(room), { x: size.w / 2, y: size.h / 2 });
  return { ...minus(centreOf(box), times(off, 1 / zoom)), zoom };
}

/** Returns the function that stops. */
export function keepFramed(stage: HTMLElement, { referee, viewport, carry }: Table): () => void {
  let frame = 0;
  function refit() {
    const box = referee.bounds();
    const size = viewport.size.value;
    if (!referee.strict.value || !box || size.w === 0 || carry.value) return;
    viewport.rest(cameraFor(box, roomOn(stage, size), size));
  }
  const stop = effect(() => {
    if (!referee.strict.value) return;
    void [referee.bounds(), viewport.size.value];
    // The script's windows are drawn after the same update.
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(refit);
  });
  return () => {
    cancelAnimationFrame(frame);
    stop();
  };
}
