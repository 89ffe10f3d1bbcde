/** A sheet that is being cut: its pages, which of their cells are wanted, and cutting them out. */
import { type Upload, uploadPicture } from '../../../looks/uploads';
import { type Box, radians, type Size, sizeOf } from '../../../views/tabletop/geometry';
import type { Pixels } from '../drawing/flood';
import { blank, outline, type Shape } from '../shapes';
import { longerSide, wholeSize, withLongerSide } from '../sizing/sizes';
import type { Cuts } from './cuts';
import { isBlank } from './scanning';

const SCANNED_SIDE = 1200;

export interface Cutting {
  title: string;
  count: number;
  /** The addresses of the pages that have been sent, by their numbers. */
  images: Record<number, string>;
  /** The pages to cut, as typed. */
  range: string;
  shown: number;
  /** Missing until they have been guessed. */
  cuts?: Cuts;
  /** By `cellKey`, the cells that I have decided on. Any other is wanted unless it is blank. */
  chosen: Record<string, boolean>;
  shape: Shape;
  /** Degrees to turn each cell, in quarters. */
  turn: number;
}

export interface Page {
  number: number;
  picture: HTMLImageElement;
  size: Size;
  /** A small copy. */
  scan: Pixels;
}

export function newCutting(title: string, first: { image: string }, count: number): Cutting {
  const range = count > 1 ? `1-${count}` : '1';
  const images = { 1: first.image };
  return { title, count, images, range, shown: 1, chosen: {}, shape: 'rectangle', turn: 0 };
}

export function requireOnePage({ pages }: Upload): void {
  if (pages > 1) throw new Error('A PDF of several pages has to be cut by itself.');
}

/** `files` is one PDF, or a picture for each page. */
export async function sendPage(files: readonly File[], number: number): Promise<string> {
  const file = files[1] ? files[number - 1] : files[0];
  if (!file) throw new Error('It was not sent before the reload. Choose the file again.');
  const upload = await uploadPicture(file, false, files[1] ? 1 : number);
  if (files[1]) requireOnePage(upload);
  return upload.image;
}

export async function readPage(number: number, image: string): Promise<Page> {
  const picture = await new Promise<HTMLImageElement>((resolve, reject) => {
    const loading = new Image();
    loading.onload = () => resolve(loading);
    loading.onerror = () => reject(new Error('It did not load. Check your connection.'));
    loading.src = image;
  });
  const size = { w: picture.naturalWidth, h: picture.naturalHeight };
  const { w, h } = wholeSize(withLongerSide(size, Math.min(SCANNED_SIDE, longerSide(size))));
  const context = blank({ w, h });
  context.imageSmoothingQuality = 'high';
  context.drawImage(picture, 0, 0, w, h);
  return { number, picture, size, scan: context.getImageData(0, 0, w, h) };
}

export function cellKey(page: number, index: number): string {
  return `${page}.${index}`;
}

/** Whether each of a page's cells is wanted. They are measured on a page of the size `sheet`. */
export function wantedCells({ chosen }: Cutting, page: Page, sheet: Size, cells: readonly Box[]) {
  return cells.map(
    (cell, index) => chosen[cellKey(page.number, index)] ?? !isBlank(page.scan, sheet, cell),
  );
}

export function cutOut(cutting: Cutting, picture: HTMLImageElement, sheet: Size, cell: Box) {
  const [across, down] = [picture.naturalWidth / sheet.w, picture.naturalHeight / sheet.h];
  const { w, h } = wholeSize({ w: sizeOf(cell).w * across, h: sizeOf(cell).h * down });
  const size = cutting.turn % 180 === 0 ? { w, h } : { w: h, h: w };
  const context = blank(size);
  context.clip(outline(cutting.shape, size));
  context.translate(size.w / 2, size.h / 2);
  context.rotate(radians(cutting.turn));
  const [left, top] = [Math.round(cell.left * across), Math.round(cell.top * down)];
  context.drawImage(picture, left, top, w, h, -w / 2, -h / 2, w, h);
  return context.canvas;
}
