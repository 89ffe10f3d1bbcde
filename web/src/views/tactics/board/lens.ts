/** A board's camera: it keeps the board in sight, and its squares on whole pixels. */
import { computed, signal } from '@preact/signals';
import { type Camera, panned, toCanvas, toTable } from '../../tabletop/camera';
import {
  between,
  clamp,
  easeOut,
  minus,
  mix,
  type Point,
  type Size,
  times,
} from '../../tabletop/geometry';
import { reducedMotion } from '../../tabletop/reduced-motion';
import type { Square } from '../items';
import { type Grid, middleOf, squareAt, TILE } from './grid';

/** These four are in pixels. A finger needs larger squares than a mouse does. */
const COMFORTABLE_TILE = matchMedia('(pointer: coarse)').matches ? 34 : 26;
const LARGEST_FITTED_TILE = 96;
const LARGEST_TILE = 176;
const MARGIN = 10;
/** How far past its edge the board may be pulled, as a share of the canvas. */
const SLACK = 0.3;
const GLIDE_MS = 240;

export class Lens {
  readonly size = signal<Size>({ w: 0, h: 0 });
  private readonly camera = signal<Camera>({ x: 0, y: 0, zoom: 1 });

  /** The pixel of the board's top left corner, and the pixels in a square's side. */
  readonly layout = computed(() => {
    const snap = (pixels: number) => Math.round(pixels * devicePixelRatio) / devicePixelRatio;
    const tile = Math.max(1, snap(this.camera.value.zoom * TILE));
    const snapped = { ...this.camera.value, zoom: tile / TILE };
    const { x, y } = toCanvas(snapped, this.size.value, { x: 0, y: 0 });
    return { x: snap(x), y: snap(y), tile };
  });

  private grid: Grid = { width: 1, height: 1 };
  private goal = this.camera.peek();
  private glideFrame = 0;
  /** Until somebody moves the camera, a change of size frames the board anew around this. */
  private opening: Square | null = null;

  /** Shows all of a new board or, if its squares would be too small, the part around `square`. */
  open(grid: Grid, square: Square): void {
    this.grid = grid;
    const zoom = Math.max(this.fittingZoom(), COMFORTABLE_TILE / TILE);
    this.jump(this.confined({ ...middleOf(grid, square), zoom }, 0));
    this.opening = square;
  }

  resize(size: Size): void {
    if (size.w === 0 || size.h === 0) return;
    this.size.value = size;
    if (this.opening === null) this.jump(this.confined(this.goal, 0));
    else this.open(this.grid, this.opening);
  }

  squareAt(pixel: Point): Square | null {
    const layout = this.layout.peek();
    return squareAt(this.grid, times(minus(pixel, layout), TILE / layout.tile));
  }

  pan(by: Point): void {
    this.jump(this.confined(panned(this.camera.peek(), by), SLACK));
  }

  zoomAt(pixel: Point, factor: number): void {
    const [camera, size] = [this.camera.peek(), this.size.peek()];
    const closer = { ...camera, zoom: this.allowedZoom(camera.zoom * factor) };
    const drift = minus(pixel, toCanvas(closer, size, toTable(camera, size, pixel)));
    this.jump(this.confined(panned(closer, drift), SLACK));
  }

  zoomBy(factor: number): void {
    this.glide({ ...this.goal, zoom: this.allowedZoom(this.goal.zoom * factor) });
  }

  showAll(): void {
    this.glide({ ...this.goal, zoom: this.fittingZoom() });
  }

  /** Whether all of the square is in sight, or will be when the camera stops. */
  shows(square: Square): boolean {
    const offset = times(minus(middleOf(this.grid, square), this.goal), this.goal.zoom);
    const { w, h } = this.size.peek();
    const tile = TILE * this.goal.zoom;
    return 2 * Math.abs(offset.x) + tile <= w && 2 * Math.abs(offset.y) + tile <= h;
  }

  /** Moves no further than it takes to show the square with its neighbours. */
  reveal(square: Square): void {
    if (this.size.peek().w === 0) this.opening = square;
    if (this.size.peek().w === 0 || this.shows(square)) return;
    const { x, y } = middleOf(this.grid, square);
    const { zoom } = this.goal;
    const { w, h } = this.size.peek();
    const [across, down] = [w / zoom / 2, h / zoom / 2];
    const near = (now: number, wanted: number, half: number) => {
      const reach = Math.max(0, half - TILE * 2);
      return clamp(now, wanted - reach, wanted + reach);
    };
    this.glide({ x: near(this.goal.x, x, across), y: near(this.goal.y, y, down), zoom });
  }

  private fittingZoom(): number {
    const { w, h } = this.size.peek();
    const across = (w - 2 * MARGIN) / this.grid.width;
    const down = (h - 2 * MARGIN) / this.grid.height;
    return clamp(Math.floor(Math.min(across, down)), 1, LARGEST_FITTED_TILE) / TILE;
  }

  private allowedZoom(zoom: number): number {
    return clamp(zoom, Math.min(this.fittingZoom(), COMFORTABLE_TILE / TILE), LARGEST_TILE / TILE);
  }

  private confined({ x, y, zoom }: Camera, slack: number): Camera {
    const within = (at: number, squares: number, pixels: number) => {
      const half = (squares * TILE) / 2;
      const play = Math.max(0, half - (pixels / 2 - MARGIN) / zoom) + (slack * pixels) / zoom;
      return clamp(at, half - play, half + play);
    };
    const { w, h } = this.size.peek();
    return { x: within(x, this.grid.width, w), y: within(y, this.grid.height, h), zoom };
  }

  private jump(goal: Camera): void {
    cancelAnimationFrame(this.glideFrame);
    this.opening = null;
    this.goal = goal;
    this.camera.value = goal;
  }

  private glide(wanted: Camera): void {
    const [from, goal] = [this.camera.peek(), this.confined(wanted, 0)];
    const start = performance.now();
    const step = () => {
      const time = reducedMotion.peek() ? 1 : (performance.now() - start) / GLIDE_MS;
      const share = easeOut(Math.min(time, 1));
      this.camera.value = { ...between(from, goal, share), zoom: mix(from.zoom, goal.zoom, share) };
      if (time < 1) this.glideFrame = requestAnimationFrame(step);
    };
    cancelAnimationFrame(this.glideFrame);
    this.opening = null;
    this.goal = goal;
    step();
  }
}
