/** The camera of one open table: where it is, how it travels, and its memory over a reload. */
import { computed, signal } from '@preact/signals';
import { recall, remember } from '../../ui/storage';
import {
  type Camera,
  framing,
  HOME,
  panned,
  parseCamera,
  showing,
  toCanvas,
  toTable,
  visibleBox,
  zoomed,
} from './camera';
import { type Box, between, contains, easeOut, mix, type Point, type Size } from './geometry';
import { reducedMotion } from './reduced-motion';

const GLIDE_MS = 200;

export class Viewport {
  readonly camera = signal(HOME);
  readonly zoom = computed(() => this.camera.value.zoom);
  readonly size = signal<Size>({ w: 0, h: 0 });
  /** Where the camera is heading, so that quick key presses add up. */
  private goal = HOME;
  private glideFrame = 0;
  private storageKey = '';
  private placed = false;
  /** The view that a refereed table is best seen in. */
  private home: Camera | null = null;

  /** Takes up the remembered camera, or else frames `pieces`, unless the camera has a place. */
  start(pieces: Box | null): void {
    if (this.placed || this.size.value.w === 0) return;
    this.storageKey = `camera.${location.pathname}`;
    const remembered = parseCamera(recall('sessionStorage', this.storageKey));
    if (remembered || pieces) this.jump(remembered ?? this.framed(pieces));
  }

  /** Goes to a new home, unless the camera has been moved away from the old one. */
  rest(home: Camera): void {
    const old = this.home;
    if (old?.x === home.x && old.y === home.y && old.zoom === home.zoom) return;
    this.home = home;
    if (!old) this.jump(home);
    else if (this.goal === old) this.glide(home);
  }

  toTable(pixel: Point): Point {
    return toTable(this.camera.value, this.size.value, pixel);
  }

  toCanvas(point: Point): Point {
    return toCanvas(this.camera.value, this.size.value, point);
  }

  visible(): Box {
    return visibleBox(this.camera.value, this.size.value);
  }

  pan(by: Point): void {
    this.jump(panned(this.camera.value, by));
  }

  zoomAt(pixel: Point, factor: number): void {
    this.jump(zoomed(this.camera.value, this.size.value, factor, pixel));
  }

  glideBy(by: Point): void {
    this.glide(panned(this.goal, by));
  }

  glideZoom(factor: number, pixel?: Point): void {
    this.glide(zoomed(this.goal, this.size.value, factor, pixel));
  }

  fit(pieces: Box | null): void {
    this.glide(this.home ?? this.framed(pieces));
  }

  show(box: Box): void {
    this.glide(showing(box, this.size.value));
  }

  reveal(point: Point): void {
    if (!contains(this.visible(), point)) this.glide({ ...this.goal, x: point.x, y: point.y });
  }

  private framed(pieces: Box | null): Camera {
    return pieces ? framing(pieces, this.size.value) : HOME;
  }

  private aim(goal: Camera): void {
    cancelAnimationFrame(this.glideFrame);
    this.goal = goal;
    this.placed = true;
    remember('sessionStorage', this.storageKey, goal);
  }

  private jump(goal: Camera): void {
    this.aim(goal);
    this.camera.value = goal;
  }

  private glide(goal: Camera): void {
    this.aim(goal);
    const from = this.camera.value;
    const start = performance.now();
    const step = () => {
      const time = reducedMotion.value ? 1 : (performance.now() - start) / GLIDE_MS;
      const share = easeOut(time);
      // Mixing the inverse of the zoom keeps the point that is zoomed on still.
      const zoom = 1 / mix(1 / from.zoom, 1 / goal.zoom, share);
      this.camera.value = time < 1 ? { ...between(from, goal, share), zoom } : goal;
      if (time < 1) this.glideFrame = requestAnimationFrame(step);
    };
    step();
  }
}
