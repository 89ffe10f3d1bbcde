/** A board on a canvas that can be panned, zoomed and tapped. It needs no table. */
import { effect, signal } from '@preact/signals';
import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Point } from '../../tabletop/geometry';
import { reducedMotion } from '../../tabletop/reduced-motion';
import { TILE } from './grid';
import type { Lens } from './lens';
import { Painter, type Picture } from './painter';
import { type BoardHandlers, listenToPointers } from './pointers';
import type { Sprites } from './sprites';
import './board.css';

interface BoardProps {
  lens: Lens;
  sprites: Sprites;
  /** What to draw at a time. It is drawn again whenever a signal that it reads changes. */
  picture(now: number): Picture;
  handlers: BoardHandlers;
  label: string;
  /** False stops all drawing. */
  active: boolean;
  canvasRef: RefObject<HTMLCanvasElement>;
}

const SPRITE_FRAME_MS = 80;

/** Returns whether it drew a sprite that has frames. */
function paint(pen: CanvasRenderingContext2D, props: BoardProps, picture: Picture, ms: number) {
  const { x, y, tile } = props.lens.layout.peek();
  const { w, h } = props.lens.size.peek();
  const ratio = devicePixelRatio;
  const [width, height] = [Math.round(w * ratio), Math.round(h * ratio)];
  const { canvas } = pen;
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  pen.resetTransform();
  pen.clearRect(0, 0, width, height);
  const scale = tile / TILE;
  pen.setTransform(scale * ratio, 0, 0, scale * ratio, x * ratio, y * ratio);
  const isVisible = (middle: Point) =>
    Math.abs(x + middle.x * scale - w / 2) < w / 2 + tile &&
    Math.abs(y + middle.y * scale - h / 2) < h / 2 + tile;
  const painter = new Painter(pen, props.sprites, tile * ratio, ms, isVisible);
  painter.paint(picture);
  return painter.sawAnimation;
}

/** Paints at most once a frame, and only when something has changed. Returns how to stop. */
function keepPainted(pen: CanvasRenderingContext2D, plinth: HTMLElement, props: BoardProps) {
  const { lens, sprites } = props;
  const ticks = signal(0);
  const opened = performance.now();
  let frame = 0;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const cancel = () => {
    cancelAnimationFrame(frame);
    clearTimeout(timer);
  };
  const stop = effect(() => {
    void [ticks.value, sprites.arrivals.value, lens.size.value];
    const picture = props.picture(performance.now());
    const { x, y, tile } = lens.layout.value;
    const isStill = reducedMotion.value;
    cancel();
    frame = requestAnimationFrame(() => {
      const { width, height } = picture.ground;
      plinth.style.translate = `${x}px ${y}px`;
      plinth.style.width = `${width * tile}px`;
      plinth.style.height = `${height * tile}px`;
      const hasFrames = paint(pen, props, picture, isStill ? 0 : performance.now() - opened);
      if (picture.isMoving) ticks.value++;
      else if (hasFrames && !isStill) timer = setTimeout(() => ticks.value++, SPRITE_FRAME_MS);
    });
  });
  return () => {
    stop();
    cancel();
  };
}

export function Board(props: BoardProps) {
  const { lens, sprites, picture, handlers, label, active, canvasRef } = props;
  const plinth = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    const canvas = canvasRef.current;
    if (!canvas) return undefined;
    const measure = () => lens.resize({ w: canvas.clientWidth, h: canvas.clientHeight });
    const observer = new ResizeObserver(measure);
    observer.observe(canvas);
    const stop = listenToPointers(canvas, lens, handlers);
    return () => {
      observer.disconnect();
      stop();
    };
  }, [lens, handlers]);

  useLayoutEffect(() => {
    const pen = canvasRef.current?.getContext('2d');
    return active && pen && plinth.current ? keepPainted(pen, plinth.current, props) : undefined;
  }, [lens, sprites, picture, active]);

  return (
    <div class="tactics-board">
      <div class="tactics-plinth" ref={plinth} />
      {/* biome-ignore lint/a11y/noInteractiveElementToNoninteractiveRole: it takes the arrow keys */}
      <canvas ref={canvasRef} role="application" aria-label={label} tabIndex={0} />
    </div>
  );
}
