/** What fingers, the mouse and the keys do on the painter's board. */
import { ARROWS, chordOf } from '../../../ui/keys';
import { IDLE, stepGesture } from '../../../views/tactics/board/gesture';
import { stepped } from '../../../views/tactics/board/grid';
import type { Lens } from '../../../views/tactics/board/lens';
import type { Easel } from './easel';

const MIDDLE_BUTTON = 1;
const RIGHT_BUTTON = 2;

/**
 * Takes presses before the board inside `frame` does, since one finger paints here. Two fingers, the
 * middle button and a press beside the map still move it. Returns the function that stops listening.
 */
export function listenToPainting(frame: HTMLElement, lens: Lens, easel: Easel): () => void {
  const stopper = new AbortController();
  const options = { signal: stopper.signal, capture: true };
  let gesture = IDLE;

  function follow(kind: 'press' | 'move' | 'release', event: PointerEvent) {
    const { left, top } = frame.getBoundingClientRect();
    const at = { x: event.clientX - left, y: event.clientY - top };
    const [next, ...effects] = stepGesture(gesture, { kind, id: event.pointerId, at });
    gesture = next;
    for (const effect of easel.stroke.value ? [] : effects) {
      if (effect.kind === 'pan') lens.pan(effect.by);
      if (effect.kind === 'zoom') lens.zoomAt(effect.at, effect.factor);
    }
    return lens.squareAt(at);
  }

  function press(event: PointerEvent): void {
    event.stopPropagation();
    frame.setPointerCapture(event.pointerId);
    const square = follow('press', event);
    easel.cancel();
    if (square === null || gesture.kind === 'pinching' || event.button === MIDDLE_BUTTON) return;
    if (event.button === RIGHT_BUTTON) easel.begin(square, 'erase');
    else easel.begin(square, event.altKey ? 'pick' : undefined);
  }

  function move(event: PointerEvent): void {
    const square = gesture.kind === 'idle' ? null : follow('move', event);
    if (square !== null && easel.stroke.value) easel.moveTo(square);
  }

  function release(event: PointerEvent): void {
    follow('release', event);
    easel.end();
  }

  function cancel(): void {
    gesture = IDLE;
    easel.cancel();
  }

  frame.addEventListener('pointerdown', press, options);
  frame.addEventListener('pointermove', move, options);
  frame.addEventListener('pointerup', release, options);
  frame.addEventListener('pointercancel', cancel, options);
  frame.addEventListener('contextmenu', (event) => event.preventDefault(), options);
  frame.addEventListener('keydown', (event) => pressKey(event, lens, easel), options);
  return () => stopper.abort();
}

function pressKey(event: KeyboardEvent, lens: Lens, easel: Easel): void {
  const { layout } = easel.open.value.board;
  const at = Math.min(easel.cursor.value ?? 0, layout.squares.length - 1);
  const arrow = ARROWS[event.key];
  const chord = chordOf(event);
  const isRectangle = easel.tool.value === 'rectangle';
  if (arrow) {
    const next = stepped(layout, at, arrow);
    const draws = event.shiftKey && !isRectangle;
    if (draws) easel.begin(at);
    easel.moveTo(next);
    if (draws) easel.end();
    lens.reveal(next);
  } else if (chord === 'Enter' || chord === ' ') {
    const hasCorner = easel.stroke.value !== null;
    if (!hasCorner) easel.begin(at);
    if (hasCorner || !isRectangle) easel.end();
  } else if (chord === 'Delete' || chord === 'Backspace') {
    easel.begin(at, 'erase');
    easel.end();
  } else if (chord === 'Escape' && easel.stroke.value) {
    easel.cancel();
  } else {
    return;
  }
  event.preventDefault();
}
