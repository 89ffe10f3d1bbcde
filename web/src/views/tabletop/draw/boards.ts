/** Paints a board around the origin, from its tiles or else its picture. */
import { type Box, boxAround, grown, ORIGIN, overlap, sizeOf } from '../geometry';
import { type Board, faceOf, type Tile } from '../items';
import type { Keyed } from '../scene';
import type { Context } from './canvas';
import { pictureAt } from './pictures';
import { paintLayer } from './pieces';
import { paintPlaceholder } from './placeholder';

/** Tiles overlap by this many pixels, or the table would show between their softened edges. */
const OVERLAP_PIXELS = 0.75;

/** A photograph needs no bitmap of its own: a browser scales it quickly. */
function paintPicture(context: Context, address: string, box: Box): void {
  const picture = pictureAt(address);
  const size = sizeOf(box);
  context.save();
  context.translate(box.left + size.w / 2, box.top + size.h / 2);
  context.imageSmoothingQuality = 'medium';
  if (picture) context.drawImage(picture, -size.w / 2, -size.h / 2, size.w, size.h);
  else paintPlaceholder(context, size, address);
  context.restore();
}

function tileBox({ w, h, columns = 1, rows = 1 }: Board, { column, row }: Tile): Box {
  const centre = { x: ((column + 0.5) / columns - 0.5) * w, y: ((row + 0.5) / rows - 0.5) * h };
  return boxAround(centre, { w: w / columns, h: h / rows });
}

/** Only the tiles that meet `seen`, which is measured like the board, are fetched and painted. */
export function paintBoard(
  context: Context,
  board: Board,
  tiles: readonly Keyed<Tile>[] | undefined,
  seen: Box,
  scale: number,
): void {
  const face = faceOf(board);
  for (const { item: tile } of tiles ?? []) {
    const box = grown(tileBox(board, tile), OVERLAP_PIXELS / scale);
    if (overlap(box, seen)) paintPicture(context, tile.image, box);
  }
  if (tiles || !face) return;
  const drawn = face.image.endsWith('.svg') && paintLayer(context, face, 'plain');
  if (!drawn) paintPicture(context, face.image, boxAround(ORIGIN, board));
}
