/** Turns a canvas's pointer events into movements of its camera and choices of squares. */
import { clamp, type Point } from '../../tabletop/geometry';
import type { Square } from '../items';
import { type Effect, IDLE, type Input, stepGesture } from './gesture';
import type { Lens } from './lens';

/** Each is given null for a place off the board. */
export interface BoardHandlers {
  tap(square: Square | null): void;
  /** A long press, or a right click. */
  hold(square: Square | null): void;
  hover(square: Square | null): void;
}

const LONG_PRESS_MS = 420;
const RIGHT_BUTTON = 2;
const LINE_PIXELS = 33;

/** Returns the function that stops listening. */
export function listenToPointers(canvas: HTMLElement, lens: Lens, handlers: BoardHandlers) {
  const stopper = new AbortController();
  const options = { signal: stopper.signal, passive: false };
  let gesture = IDLE;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function pixelOf({ clientX, clientY }: MouseEvent): Point {
    const { left, top } = canvas.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  }

  function perform(effect: Effect): void {
    if (effect.kind === 'pan') lens.pan(effect.by);
    else if (effect.kind === 'zoom') lens.zoomAt(effect.at, effect.factor);
    else handlers[effect.kind](lens.squareAt(effect.at));
  }

  function feed(input: Input): void {
    const [next, ...effects] = stepGesture(gesture, input);
    gesture = next;
    for (const effect of effects) perform(effect);
  }

  function follow(kind: 'press' | 'move' | 'release', event: PointerEvent): void {
    feed({ kind, id: event.pointerId, at: pixelOf(event) });
  }

  function press(event: PointerEvent): void {
    clearTimeout(timer);
    if (event.button === RIGHT_BUTTON) {
      handlers.hold(lens.squareAt(pixelOf(event)));
      return;
    }
    canvas.setPointerCapture(event.pointerId);
    follow('press', event);
    // A slow click is still a click: a mouse has its other button.
    if (event.pointerType === 'mouse') return;
    timer = setTimeout(() => feed({ kind: 'linger' }), LONG_PRESS_MS);
  }

  function move(event: PointerEvent): void {
    if (gesture.kind !== 'idle') follow('move', event);
    else if (event.pointerType === 'mouse') handlers.hover(lens.squareAt(pixelOf(event)));
  }

  function leave(event: PointerEvent): void {
    if (event.pointerType === 'mouse') handlers.hover(null);
  }

  function wheel(event: WheelEvent): void {
    event.preventDefault();
    const amount = event.deltaY * (event.deltaMode === event.DOM_DELTA_PIXEL ? 1 : LINE_PIXELS);
    // A trackpad's pinch comes as a wheel with Ctrl, in much smaller amounts.
    const exponent = event.ctrlKey ? clamp(amount, -25, 25) / 100 : clamp(amount, -150, 150) / 600;
    lens.zoomAt(pixelOf(event), Math.exp(-exponent));
  }

  canvas.addEventListener('pointerdown', press, options);
  canvas.addEventListener('pointermove', move, options);
  canvas.addEventListener('pointerup', (event) => follow('release', event), options);
  canvas.addEventListener('pointercancel', () => feed({ kind: 'cancel' }), options);
  canvas.addEventListener('pointerleave', leave, options);
  canvas.addEventListener('wheel', wheel, options);
  canvas.addEventListener('contextmenu', (event) => event.preventDefault(), options);
  // The click that follows a tap would land on whatever the tap has just opened.
  canvas.addEventListener(
    'touchend',
    (event) => event.cancelable && event.preventDefault(),
    options,
  );
  return () => {
    clearTimeout(timer);
    stopper.abort();
  };
}
