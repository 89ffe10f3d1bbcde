/** Turns drawers of pieces into the files of the standard set. */

import { type Drawer, labelFromName, type Picture, type Piece } from './piece';

const FORMAT = 1;
const SERVED_AT = '/standard/';

function design({ id, kind, name, size, faces, numbers, ink, grid, holds }: Piece) {
  const images = faces?.map(({ picture, ...rest }) => ({ image: picture.path, ...rest }));
  return { id, kind, name, ...size, faces: images, numbers, ink, grid, holds };
}

function drawerItem(piece: Piece) {
  return {
    design: piece.id,
    kind: piece.kind,
    name: piece.label ?? labelFromName(piece.name),
    ...piece.size,
    image: SERVED_AT + piece.thumbnail.path,
    text: piece.numbers?.toString(),
    ink: piece.ink,
  };
}

function pictures({ thumbnail, faces = [] }: Piece): Picture[] {
  return [thumbnail, ...faces.map((face) => face.picture)];
}

function list(content: object): string {
  return `${JSON.stringify({ format: FORMAT, ...content })}\n`;
}

/** The text of each file by its path. The lists come last, after the pictures that they name. */
export function catalogueFiles(drawers: Drawer[], unlisted: Piece[]): Map<string, string> {
  const pieces = [...drawers.flatMap((drawer) => drawer.pieces), ...unlisted];
  const listed = drawers.map(({ name, pieces }) => ({ name, items: pieces.map(drawerItem) }));
  const files = new Map(pieces.flatMap(pictures).map(({ path, svg }) => [path, svg]));
  files.set('designs.json', list({ designs: pieces.map(design) }));
  files.set('drawers.json', list({ drawers: listed }));
  return files;
}
