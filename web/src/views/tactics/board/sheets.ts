/** Finding the frames in a sprite's picture, and which of them is due. */
import type { Size } from '../../tabletop/geometry';
import type { Sprite } from '../items';

export interface Cut extends Size {
  x: number;
  y: number;
}

const MOST_FRAMES = 256;

function cropped(cut: Cut, [left, right, bottom, top] = [0, 0, 0, 0]): Cut {
  const [w, h] = [cut.w - left - right, cut.h - top - bottom];
  return w > 0 && h > 0 ? { x: cut.x + left, y: cut.y + top, w, h } : cut;
}

/** An SVG arrives at another size than it was drawn at, so its sheet must be a single row. */
function frameIn({ frame: [w, h] = [0, 0], path = '' }: Sprite, picture: Size): [number, number] {
  if (!/\.svg$/i.test(path) || h === 0) return [w, h];
  const count = Math.max(1, Math.round(((picture.w / picture.h) * h) / w));
  return [Math.floor(picture.w / count), picture.h];
}

/** The whole picture is one frame, unless two of the stated size fit in it. */
export function framesOf(sprite: Sprite, picture: Size): Cut[] {
  const [[w, h], { crop }] = [frameIn(sprite, picture), sprite];
  const across = Math.floor(picture.w / w);
  const count = w > 0 && h > 0 ? across * Math.floor(picture.h / h) : 0;
  if (count < 2) return [cropped({ x: 0, y: 0, ...picture }, crop)];
  return Array.from({ length: Math.min(count, MOST_FRAMES) }, (_, at) =>
    cropped({ x: (at % across) * w, y: Math.floor(at / across) * h, w, h }, crop),
  );
}

/** It rests on the last frame once its loops are done. */
export function frameAt({ rate, seconds, loops }: Sprite, count: number, ms: number): number {
  const shown = Math.floor((ms / 1000) * (rate || (seconds ? count / seconds : 0)));
  return loops && shown >= loops * count ? count - 1 : shown % count;
}
