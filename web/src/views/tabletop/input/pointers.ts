/** Feeds the browser's pointer events to the gesture machine. */
import type { Point } from '../geometry';
import { cancelTurn } from '../moves';
import type { Sprite } from '../scene';
import type { Surface } from '../surface';
import type { Table } from '../table';
import { Director, type Modifiers } from './director';
import { EdgePan } from './edge-pan';
import { IDLE, type Input, stepGesture, type Target } from './gesture';

const LONG_PRESS_MS = 450;
const RIGHT_BUTTON = 2;
/** A pointer id that no device has. */
const KEYBOARD = -2;

/** Lifting a finger would click whatever its press brought up beneath it: a menu or the toolbar. */
function swallowClick(event: TouchEvent): void {
  const ours = (event.target as Element).closest('canvas, .hand-card, .thumb, .turn-handle');
  if (ours && event.cancelable) event.preventDefault();
}

/** Chromium takes a quick drag for a fling, unseen, and spends the next tap on stopping it. */
function preventFling(event: TouchEvent): void {
  if (event.cancelable) event.preventDefault();
}

function targetOf(sprite: Sprite | undefined): Target {
  if (!sprite || sprite.item.locked) return { kind: 'felt', locked: sprite?.key };
  return { kind: 'piece', key: sprite.key };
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
    canvas.addEventListener('touchmove', preventFling, { signal, passive: false });
    root.addEventListener('touchend', swallowClick, { signal });
    addEventListener('pointermove', (event) => this.move(event), { signal });
    addEventListener('pointerup', (event) => this.release(event), { signal });
    addEventListener('pointercancel', () => this.cancel(), { signal });
    addEventListener('blur', () => this.cancel(), { signal });
    const { scene, viewport } = this.table;
    // Pieces come and go under a mouse that is still, as when a deck is drawn from.
    const lookAgain = () => {
      if (!this.resting) return;
      this.rest(this.resting);
      this.table.pointer = viewport.toTable(this.resting);
    };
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
      otherLayer: event.altKey,
      pans: event.button !== 0 || this.spaceDown || (!table.playing && target.kind !== 'tool'),
      boxless: !table.handling,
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

  /** Runs the drag again where it is, after a modifier key or the camera changed. */
  refresh(modifiers: Modifiers): void {
    const { gesture } = this;
    this.director.modifiers = modifiers;
    if (!('press' in gesture)) return;
    this.feed({ kind: 'move', pointer: gesture.press.pointer, at: gesture.at });
  }

  /** Presses the tool down in the middle of the canvas, or lifts it: the keyboard's way to draw. */
  toggleStroke(): void {
    const at = this.middle();
    const contact = { pointer: KEYBOARD, at };
    const plain = { touch: false, shift: false, pans: false, secondary: false };
    this.table.tools.tip.value = at;
    if (this.busy) this.feed({ kind: 'release', ...contact });
    else this.feed({ kind: 'press', press: { ...contact, ...plain, target: { kind: 'tool' } } });
  }

  /** Slides the table beneath the tool, which stays in the middle of the canvas. */
  slideUnderTool(by: Point): void {
    this.table.tools.tip.value = this.middle();
    this.table.viewport.pan(by);
    this.refresh(this.director.modifiers);
  }

  private middle(): Point {
    const { w, h } = this.table.viewport.size.value;
    return { x: w / 2, y: h / 2 };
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
      const pixel = table.handling && surface.isOverTable(gesture.at) ? gesture.at : null;
      const by = edges.step(pixel, table.viewport.size.value, time);
      if (!by) return;
      table.viewport.pan(by);
      this.refresh(director.modifiers);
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
    this.director.point(pixel);
    const { strokes } = table.tools;
    const touch = event.pointerType === 'touch';
    const sprite = strokes ? undefined : surface.spriteAt(pixel, touch, event.altKey);
    const held = sprite && table.others.holderOf(sprite) !== undefined;
    if (held && event.button === 0 && !this.busy) return;
    this.press(event, strokes ? { kind: 'tool' } : targetOf(held ? undefined : sprite));
  }

  private hover(pixel: Point | null): void {
    this.table.tools.tip.value = pixel;
    this.rest(pixel);
    this.director.point(pixel);
  }

  private rest(pixel: Point | null): void {
    this.resting = pixel;
    const { hovered, tools } = this.table;
    const sprite = pixel && !tools.strokes ? this.surface.spriteAt(pixel) : undefined;
    hovered.value = sprite?.key ?? null;
  }

  private move(event: PointerEvent): void {
    const at = this.pixelOf(event);
    if (this.busy) {
      this.director.modifiers = event;
      this.feed({ kind: 'move', pointer: event.pointerId, at });
      if (this.gesture.kind !== 'pressed') this.rest(null);
      if (event.pointerType === 'mouse') this.table.tools.tip.value = at;
      if (event.isPrimary) this.director.point(at);
    } else if (event.target === this.surface.canvas && event.pointerType !== 'touch') {
      this.hover(at);
    }
  }

  private release(event: PointerEvent): void {
    if (!this.busy) return;
    const at = this.pixelOf(event);
    this.refresh(event);
    this.feed({ kind: 'release', pointer: event.pointerId, at });
    if (event.pointerType === 'mouse' && this.surface.isOverCanvas(at)) this.hover(at);
  }
}
