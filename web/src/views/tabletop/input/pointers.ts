/** Feeds the browser's pointer events to the gesture machine. */
import type { Point } from '../geometry';
import { cancelTurn } from '../moves';
import type { Surface } from '../surface';
import type { Table } from '../table';
import { Director } from './director';
import { EdgePan } from './edge-pan';
import { IDLE, type Input, stepGesture, type Target } from './gesture';

const LONG_PRESS_MS = 450;
const RIGHT_BUTTON = 2;

/** Lifting a finger would click whatever its press brought up beneath it: a menu or the toolbar. */
function swallowClick(event: TouchEvent): void {
  const ours = (event.target as Element).closest('canvas, .hand-card, .thumb, .turn-handle');
  if (ours && event.cancelable) event.preventDefault();
}

export class Pointers {
  /** While the space bar is down, a drag pans. */
  spaceDown = false;
  private gesture = IDLE;
  private lingerTimer = 0;
  private edgeFrame = 0;
  /** Where the mouse rests on the canvas. */
  private resting: Point | null = null;
  private readonly director: Director;

  constructor(
    private readonly table: Table,
    readonly surface: Surface,
  ) {
    this.director = new Director(table, surface);
  }

  get busy(): boolean {
    return this.gesture.kind !== 'idle';
  }

  /** Follows presses wherever on the page they go, until `signal` aborts. */
  listen(signal: AbortSignal): void {
    const { canvas, root } = this.surface;
    canvas.addEventListener('pointerdown', (event) => this.pressCanvas(event), { signal });
    canvas.addEventListener('pointerleave', () => this.busy || this.hover(null), { signal });
    root.addEventListener('mousedown', (event) => this.keepFocus(event), { signal });
    root.addEventListener('touchend', swallowClick, { signal });
    addEventListener('pointermove', (event) => this.move(event), { signal });
    addEventListener('pointerup', (event) => this.release(event), { signal });
    addEventListener('pointercancel', () => this.cancel(), { signal });
    addEventListener('blur', () => this.cancel(), { signal });
    const { scene, viewport } = this.table;
    // Pieces come and go under a mouse that is still, as when a deck is drawn from.
    const lookAgain = () => this.resting && this.rest(this.resting);
    const stops = [scene, viewport.camera].map((input) => input.subscribe(lookAgain));
    signal.addEventListener('abort', () => {
      for (const stop of stops) stop();
      this.cancel();
      this.hover(null);
    });
  }

  press(event: PointerEvent, target: Target): void {
    // The release of a mouse button can be lost, to a dialog of the browser's for one.
    if (event.isPrimary) this.cancel();
    const { table } = this;
    const press = {
      pointer: event.pointerId,
      at: this.pixelOf(event),
      target,
      touch: event.pointerType !== 'mouse',
      shift: event.shiftKey,
      pans: event.button !== 0 || this.spaceDown || !table.playing,
      secondary: event.button === RIGHT_BUTTON,
    };
    table.enlarged.value = null;
    if (table.turning.value?.through === 'slider') cancelTurn(table);
    this.surface.takeFocus();
    this.surface.root.setPointerCapture(event.pointerId);
    this.feed({ kind: 'press', press });
    clearTimeout(this.lingerTimer);
    this.lingerTimer = window.setTimeout(() => this.feed({ kind: 'linger' }), LONG_PRESS_MS);
  }

  cancel(): void {
    this.spaceDown &&= document.hasFocus();
    this.feed({ kind: 'cancel' });
  }

  /** Runs the drag again where it is, after Shift or the camera changed. */
  refresh(shift: boolean): void {
    const { gesture } = this;
    this.director.shift = shift;
    if (!('press' in gesture)) return;
    this.feed({ kind: 'move', pointer: gesture.press.pointer, at: gesture.at });
  }

  private pixelOf(event: PointerEvent): Point {
    return this.surface.fromWindow({ x: event.clientX, y: event.clientY });
  }

  private feed(input: Input): void {
    const [gesture, ...effects] = stepGesture(this.gesture, input);
    if (gesture.kind !== this.gesture.kind) this.watchEdges(new EdgePan());
    this.gesture = gesture;
    this.surface.root.dataset.gesture = gesture.kind;
    this.director.perform(effects);
  }

  /** Each frame, for as long as something is carried or a box is stretched. */
  private watchEdges(edges: EdgePan): void {
    cancelAnimationFrame(this.edgeFrame);
    this.edgeFrame = requestAnimationFrame((time) => {
      const { gesture, surface, director, table } = this;
      if (gesture.kind !== 'carrying' && gesture.kind !== 'boxing') return;
      this.watchEdges(edges);
      const pixel = surface.isOverTable(gesture.at) ? gesture.at : null;
      const by = edges.step(pixel, table.viewport.size.value, time);
      if (!by) return;
      table.viewport.pan(by);
      this.refresh(director.shift);
      director.point(gesture.at);
    });
  }

  /** A clicked button would otherwise keep the space bar and the arrows from the table. */
  private keepFocus(event: MouseEvent): void {
    if (!(event.target as Element).closest('button:not(dialog *)')) return;
    event.preventDefault();
    this.surface.takeFocus();
  }

  private pressCanvas(event: PointerEvent): void {
    const { table, surface } = this;
    const pixel = this.pixelOf(event);
    const sprite = surface.spriteAt(pixel, event.pointerType === 'touch');
    const held = sprite && table.others.holderOf(sprite) !== undefined;
    this.director.point(pixel);
    if (held && event.button === 0 && !this.busy) return;
    this.press(event, sprite && !held ? { kind: 'piece', key: sprite.key } : { kind: 'felt' });
  }

  private hover(pixel: Point | null): void {
    this.rest(pixel);
    this.director.point(pixel);
  }

  private rest(pixel: Point | null): void {
    this.resting = pixel;
    this.table.hovered.value = (pixel && this.surface.spriteAt(pixel)?.key) ?? null;
  }

  private move(event: PointerEvent): void {
    const at = this.pixelOf(event);
    if (this.busy) {
      this.director.shift = event.shiftKey;
      this.feed({ kind: 'move', pointer: event.pointerId, at });
      if (this.gesture.kind !== 'pressed') this.rest(null);
      if (event.isPrimary) this.director.point(at);
    } else if (event.target === this.surface.canvas && event.pointerType !== 'touch') {
      this.hover(at);
    }
  }

  private release(event: PointerEvent): void {
    if (!this.busy) return;
    const at = this.pixelOf(event);
    this.refresh(event.shiftKey);
    this.feed({ kind: 'release', pointer: event.pointerId, at });
    if (event.pointerType === 'mouse' && this.surface.isOverCanvas(at)) this.hover(at);
  }
}
