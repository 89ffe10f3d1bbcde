/** Paints one frame of the table, from the felt upwards. */
import { between, easeOut, mix, type Point, type Pose, radians } from '../geometry';
import { type Face, faceOf, isPiece } from '../items';
import type { Sprite } from '../scene';
import type { Table } from '../table';
import { beginBitmaps, bitmapOf, type Layer } from './bitmaps';
import { type Context, fill, type Lens, stroke } from './canvas';
import { paintDeck } from './decks';
import { paintFelt } from './felt';
import { type Figure, FLOURISH_MS } from './figures';
import { paintFace, paintFlourish, paintLayer } from './pieces';

/** A piece that has left the table, on its way to a hand or to nothing. */
export interface Flight {
  face: Face;
  from: Pose;
  to: Point;
  start: number;
}

export const FLIGHT_MS = 420;

const SELECTED = '#ffd25e';
const HOVERED = '#ffffff80';
const DROP_TARGET = '#9dffcb';
const LIFT_GROWTH = 0.06;
const LIFT_SHADOW = { x: 4, y: 10 };

export class Painter {
  /** Resetting the transform for each of thousands of pieces is worth avoiding. */
  private transformed = true;

  constructor(
    private readonly context: Context,
    private readonly lens: Lens,
    private readonly table: Table,
    private readonly now: number,
  ) {}

  paint(figures: readonly Figure[], flights: readonly Flight[]): void {
    beginBitmaps(this.lens.scale);
    paintFelt(this.context, this.lens);
    const { width, height } = this.context.canvas;
    const shown = figures.filter((figure) => this.shows(figure, width, height));
    for (const figure of shown) if (!figure.raised) this.paintFigure(figure);
    for (const figure of shown) if (figure.raised) this.paintFigure(figure);
    for (const flight of flights.toReversed()) this.paintFlight(flight);
    this.paintSelectionBox();
  }

  private shows({ x, y, sprite }: Figure, width: number, height: number): boolean {
    const { origin, scale } = this.lens;
    const reach = Math.max(sprite.item.w, sprite.item.h) * scale;
    const across = origin.x + x * scale;
    const down = origin.y + y * scale;
    return across > -reach && across < width + reach && down > -reach && down < height + reach;
  }

  /** Puts the context's origin on a point of the table. */
  private standAt({ x, y }: Point, angle = 0, size = 1): void {
    const { origin, scale } = this.lens;
    const cos = Math.cos(radians(angle)) * scale * size;
    const sin = Math.sin(radians(angle)) * scale * size;
    this.context.setTransform(cos, sin, -sin, cos, origin.x + x * scale, origin.y + y * scale);
    this.transformed = true;
  }

  private outlineOf(sprite: Sprite): Layer | undefined {
    const { table } = this;
    const holder = table.member(table.others.grips.value.get(sprite.key)?.by);
    if (holder) return holder.colour as Layer;
    const zone = table.carry.value?.zone;
    if (zone && 'key' in zone && zone.key === sprite.key) return DROP_TARGET;
    if (table.selection.value.has(sprite.key)) return SELECTED;
    return table.hovered.value === sprite.key && table.playing ? HOVERED : undefined;
  }

  private paintFigure(figure: Figure): void {
    const { context } = this;
    const { sprite, lift, angle, flourish } = figure;
    const { item } = sprite;
    const outline = this.outlineOf(sprite);
    const resting = lift === 0 && angle % 360 === 0 && !flourish && !outline;
    const face = faceOf(item);
    if (resting && face && this.copyFace(figure, face)) return;
    if (lift > 0 && face && !sprite.buried) this.paintShadow(figure, face);
    this.standAt(figure, angle, 1 + LIFT_GROWTH * lift);
    if (item.kind === 'deck') {
      paintDeck(context, item, this.table.scene.value.tops.get(sprite.key)?.item, outline);
    } else if (flourish && isPiece(item)) {
      const time = Math.max(this.now - flourish.start, 0) / FLOURISH_MS[flourish.kind];
      paintFlourish(context, item, flourish, time, outline);
    } else if (face) {
      paintFace(context, face, outline);
    }
  }

  /** Copies a bitmap pixel for pixel if it can, which is sharper and several times faster. */
  private copyFace({ x, y }: Point, face: Face): boolean {
    const { origin, scale } = this.lens;
    const bitmap = bitmapOf(face, 'face');
    if (bitmap?.scale !== scale) return false;
    const left = Math.round(origin.x + x * scale - bitmap.image.width / 2);
    const top = Math.round(origin.y + y * scale - bitmap.image.height / 2);
    if (this.transformed) this.context.resetTransform();
    this.transformed = false;
    this.context.drawImage(bitmap.image, left, top);
    return true;
  }

  private paintShadow({ x, y, angle, lift }: Figure, face: Face): void {
    this.standAt({ x: x + LIFT_SHADOW.x * lift, y: y + LIFT_SHADOW.y * lift }, angle);
    this.context.globalAlpha = lift;
    paintLayer(this.context, face, 'shadow');
    this.context.globalAlpha = 1;
  }

  private paintFlight({ face, from, to, start }: Flight): void {
    const time = (this.now - start) / FLIGHT_MS;
    if (time < 0) return;
    const share = easeOut(time);
    this.standAt(between(from, to, share), from.angle + 25 * share, mix(1, 0.45, share));
    this.context.globalAlpha = 1 - time ** 3;
    paintFace(this.context, face);
    this.context.globalAlpha = 1;
  }

  private paintSelectionBox(): void {
    const box = this.table.selectionBox.value;
    if (!box) return;
    this.standAt({ x: box.left, y: box.top });
    this.context.beginPath();
    this.context.rect(0, 0, box.right - box.left, box.bottom - box.top);
    fill(this.context, `${SELECTED}22`);
    stroke(this.context, SELECTED, (1.5 * devicePixelRatio) / this.lens.scale);
  }
}
