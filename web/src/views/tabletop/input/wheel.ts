/** A mouse wheel and a trackpad's pinch zoom; two fingers on a trackpad pan. */
import { clamp } from '../geometry';
import type { Viewport } from '../viewport';
import type { Pointers } from './pointers';

/** Events closer together than this come from the same device. */
const BURST_MS = 250;
const LINE_PIXELS = 33;
const SMALLEST_NOTCH = 50;
const LEGACY_NOTCH = 120;

/** Browsers do not say which device scrolled, but a wheel moves in whole notches on one axis. */
function isNotched(event: WheelEvent & { wheelDeltaY?: number }): boolean {
  if (event.deltaMode !== WheelEvent.DOM_DELTA_PIXEL) return true;
  const wholeNotches = (event.wheelDeltaY ?? 1) % LEGACY_NOTCH === 0;
  return event.deltaX === 0 && (wholeNotches || Math.abs(event.deltaY) >= SMALLEST_NOTCH);
}

export function listenToWheel(pointers: Pointers, viewport: Viewport, signal: AbortSignal): void {
  const { surface } = pointers;
  let notched = false;
  let lastTime = -Infinity;

  function onWheel(event: WheelEvent): void {
    if (event.target !== surface.canvas && !pointers.busy) return;
    event.preventDefault();
    if (event.timeStamp - lastTime > BURST_MS) notched = isNotched(event);
    lastTime = event.timeStamp;
    const pixel = surface.fromWindow({ x: event.clientX, y: event.clientY });
    const amount =
      event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : LINE_PIXELS);
    if (event.ctrlKey) viewport.zoomAt(pixel, Math.exp(-clamp(amount, -25, 25) / 100));
    else if (notched) viewport.glideZoom(Math.exp(-clamp(amount, -200, 200) / 550), pixel);
    else viewport.pan({ x: -event.deltaX, y: -event.deltaY });
    pointers.refresh(event);
  }

  surface.root.addEventListener('wheel', onWheel, { signal, passive: false });
}
