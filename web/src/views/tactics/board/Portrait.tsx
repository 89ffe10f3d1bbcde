import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Look, Sprites } from './sprites';
import './board.css';

const SIDE = 128;

/** A type as it looks on the board, for a list or a card. */
export function Portrait({ sprites, type, team }: Look & { sprites: Sprites }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const pen = canvas.current?.getContext('2d');
    const bitmap = sprites.bitmap({ type, team }, SIDE);
    pen?.clearRect(0, 0, SIDE, SIDE);
    if (bitmap) pen?.drawImage(bitmap, 0, 0, SIDE, SIDE);
  }, [sprites, type, team, sprites.arrivals.value]);
  return <canvas ref={canvas} class="tactics-portrait" width={SIDE} height={SIDE} />;
}
