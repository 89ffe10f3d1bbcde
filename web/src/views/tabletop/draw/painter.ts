/** Paints parts of one frame of the table, from the cloth up to the fog. */
import {
  type Box,
  between,
  boundsOf,
  boxAround,
  centreOf,
  easeOut,
  grown,
  mix,
  overlap,
  type Point,
  type Pose,
  radians,
  sizeOf,
  toLocal,
  union,
} from '../geometry';
import { type Board, type Face, faceOf, isPiece, type Piece } from '../items';
import type { Scene } from '../scene';
import { bitmapOf } from './bitmaps';
import { paintBoard } from './boards';
import { type Context, type Lens, lookThrough, roundedPath, stroke, tableBox } from './canvas';
import { paintCloth } from './cloth';
import { SPILL } from './damage';
import { paintDeck } from './decks';
import { type Figure, FLOURISH_MS, LIFT_GROWTH } from './figures';
import { paintInk } from './inks';
import { hasMarks, paintGlueDrop, paintMarks, paintStand, paintTether } from './marks';
import type { Mist } from './mist';
import { paintFace, paintFlourish, paintLayer } from './pieces';
import { takeShimmer } from './placeholder';
import { paintReadout, paintTotaller } from './readouts';
import { paintRuling } from './ruling';

/** A piece that has left the table, on its way to a hand or to nothing. */
export interface Flight {
  face: Face;
  from: Pose;
  to: Point;
  start: number;
}

export const FLIGHT_MS = 420;

/** All that is in a frame. */
export interface Frame {
  now: number;
  scene: Scene;
  figures: readonly Figure[];
  flights: readonly Flight[];
  mist: Mist;
  /** Whether I see through the fog. */
  mastering: boolean;
}

const LIFT_SHADOW = { x: 4, y: 10 };
const HIDDEN_OPACITY = 0.6;
/** These have more to them than a picture. */
const DRESSED = new Set(['board', 'counter', 'calculator']);

/** All that a flight may touch on its way. */
export function flightBox({ face, from, to }: Flight): Box {
  const side = 2 * Math.max(face.w, face.h);
  return union(boxAround(from, { w: side, h: side }), boxAround(to, { w: side, h: side }));
}

export class Painter {
  /** How many figures it has painted, and the extents of those that await a picture. */
  count = 0;
  readonly shimmering: Box[] = [];
  /** Resetting the transform for each of thousands of pieces is worth avoiding. */
  private transformed = true;

  constructor(
    private readonly context: Context,
    private readonly lens: Lens,
    private readonly frame: Frame,
  ) {}

  /** Paints a box of the canvas's pixels afresh, and touches no others. */
  paint(area: Box): void {
    const { context, lens, frame } = this;
    const { w, h } = sizeOf(area);
    context.resetTransform();
    context.save();
    context.beginPath();
    context.rect(area.left, area.top, w, h);
    context.clip();
    context.clearRect(area.left, area.top, w, h);
    paintCloth(context, lens, area, frame.scene.settings);
    if (frame.scene.settings.grid) paintRuling(context, lens, area, frame.scene.settings.grid);
    this.transformed = true;
    this.paintFigures(area);
    for (const flight of frame.flights.toReversed()) this.paintFlight(flight);
    frame.mist.paint(context, lens, area, frame.mastering);
    context.restore();
  }

  private paintFigures(area: Box): void {
    const seen = tableBox(this.lens, grown(area, SPILL * devicePixelRatio));
    const shown = this.frame.figures.filter(
      ({ extent, erased }) => overlap(extent, seen) && !erased,
    );
    this.count += shown.length;
    for (const raised of [false, true]) {
      for (const figure of shown) {
        if (figure.raised !== raised) continue;
        this.paintFigure(figure, area);
        if (takeShimmer()) this.shimmering.push(figure.extent);
      }
    }
  }

  /** Puts the context's origin on a point of the table. */
  private standAt({ x, y }: Point, angle = 0, size = 1): void {
    const { origin, scale } = this.lens;
    const cos = Math.cos(radians(angle)) * scale * size;
    const sin = Math.sin(radians(angle)) * scale * size;
    this.context.setTransform(cos, sin, -sin, cos, origin.x + x * scale, origin.y + y * scale);
    this.transformed = true;
  }

  private paintFigure(figure: Figure, area: Box): void {
    const { context, lens } = this;
    const { sprite, anchor } = figure;
    const { byKey } = this.frame.scene;
    if (anchor) {
      this.standAt({ x: 0, y: 0 });
      paintTether(context, anchor, (byKey.get(sprite.item.glue ?? '')?.item.w ?? 0) * 0.38, figure);
    }
    const { hidden } = sprite.deck ? (byKey.get(sprite.deck) ?? sprite).item : sprite.item;
    if (hidden) context.globalAlpha = HIDDEN_OPACITY;
    this.paintBody(figure, area);
    if (hidden) context.globalAlpha = 1;
    if (!anchor && !hasMarks(sprite)) return;
    const box = boundsOf(figure, sprite.item);
    lookThrough(context, lens);
    this.transformed = true;
    if (anchor) paintGlueDrop(context, box);
    paintMarks(context, sprite, box, figure.outline !== undefined);
  }

  private paintBody(figure: Figure, area: Box): void {
    const { context, frame } = this;
    const { sprite, lift, angle, flourish, outline } = figure;
    const { key, item } = sprite;
    const face = faceOf(item);
    const resting = lift === 0 && angle % 360 === 0 && !flourish && !outline;
    if (item.kind === 'standee') {
      this.standAt(figure, angle, 1 + LIFT_GROWTH * lift);
      paintStand(context, item.w, item.h);
    }
    if (resting && face && !DRESSED.has(item.kind) && this.copyFace(figure, face)) return;
    if (lift > 0 && face && isPiece(item) && !sprite.buried) this.paintShadow(figure, face);
    this.standAt(figure, angle, 1 + LIFT_GROWTH * lift);
    if (item.kind === 'deck') paintDeck(context, item, frame.scene.tops.get(key)?.item, outline);
    else if (item.kind === 'board') this.paintBoard(figure, item, area);
    else if (item.kind === 'ink') paintInk(context, item, outline);
    else if (item.kind === 'totaller')
      paintTotaller(context, item, frame.scene.totals.get(key) ?? 0, outline);
    else this.paintPiece(figure, item);
  }

  private paintPiece({ flourish, outline }: Figure, piece: Piece): void {
    const { context } = this;
    if (flourish) {
      const time = Math.max(this.frame.now - flourish.start, 0) / FLOURISH_MS[flourish.kind];
      paintFlourish(context, piece, flourish, time, outline);
    } else {
      paintFace(context, piece, outline);
    }
    paintReadout(context, piece);
  }

  private paintBoard(figure: Figure, board: Board, area: Box): void {
    const { context, lens } = this;
    const { tiles, settings } = this.frame.scene;
    const seen = tableBox(lens, area);
    const local = boundsOf(
      { ...toLocal(figure, centreOf(seen)), angle: figure.angle },
      sizeOf(seen),
    );
    paintBoard(context, board, tiles.get(figure.sprite.key), local, lens.scale);
    roundedPath(context, board.w, board.h, 0);
    if (figure.outline) stroke(context, figure.outline, (4 * devicePixelRatio) / lens.scale);
    // Pieces on a board that has no grid snap to the table's, so that has to show over it.
    if (!settings.grid || board.grid) return;
    context.save();
    context.clip();
    paintRuling(context, lens, area, settings.grid);
    context.restore();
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
    const opacity = this.context.globalAlpha;
    this.context.globalAlpha = lift * opacity;
    paintLayer(this.context, face, 'shadow');
    this.context.globalAlpha = opacity;
  }

  private paintFlight({ face, from, to, start }: Flight): void {
    const time = (this.frame.now - start) / FLIGHT_MS;
    if (time < 0) return;
    const share = easeOut(time);
    this.standAt(between(from, to, share), from.angle + 25 * share, mix(1, 0.45, share));
    this.context.globalAlpha = 1 - time ** 3;
    paintFace(this.context, face);
    this.context.globalAlpha = 1;
  }
}
