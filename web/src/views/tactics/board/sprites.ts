/** A mode's pictures: fetched once, and kept ready in each team's colour at the size in use. */
import { signal } from '@preact/signals';
import type { EntityType, Mode, Team, TypeIndex } from '../items';
import { TILE } from './grid';
import { fillRounded, INK, type Pen, roleOf, shade } from './inks';
import { paintPlaceholder, signOf } from './placeholders';
import { type Cut, frameAt, framesOf } from './sheets';

/** Without frames it is a placeholder, and `image` is its sign. */
interface Art {
  image?: HTMLImageElement;
  frames: Cut[];
}

export interface Look {
  type: TypeIndex;
  team: Team;
  /** Greyed, as a unit is that has finished its turn. */
  isSpent?: boolean;
}

const SMALLEST_BITMAP = 32;
const LARGEST_BITMAP = 512;
/** The bitmaps are all thrown away when they hold more pixels than this. */
const MOST_PIXELS = 24_000_000;
/** A picture no wider than this is pixel art, and is enlarged without blurring. */
const PIXEL_ART = 64;
/** A server makes each picture when it is first asked for. After this long, a placeholder stands in. */
const PATIENCE_MS = 1000;

function blankPen(side: number): Pen {
  const canvas = Object.assign(document.createElement('canvas'), { width: side, height: side });
  const pen = canvas.getContext('2d');
  if (!pen) throw new Error('This browser cannot draw on a canvas');
  return pen;
}

async function fetchImage(address: string | undefined): Promise<HTMLImageElement | undefined> {
  if (!address) return undefined;
  const image = new Image();
  return new Promise((resolve) => {
    image.onload = () => resolve(image);
    image.onerror = () => resolve(undefined);
    image.src = address;
  });
}

/** `box` is the inset and the side of the square to fill. */
function paintFrame(pen: Pen, image: HTMLImageElement, cut: Cut, box: [number, number]): void {
  const [inset, side] = box;
  const [across, down] = [side / cut.w, side / cut.h];
  pen.save();
  pen.beginPath();
  pen.rect(inset, inset, side, side);
  pen.clip();
  pen.imageSmoothingEnabled = cut.w > PIXEL_ART || side < cut.w;
  const [w, h] = [image.width * across, image.height * down];
  pen.drawImage(image, inset - cut.x * across, inset - cut.y * down, w, h);
  pen.restore();
}

/** Sheets may end in empty frames. */
function withoutBlankEnd(image: HTMLImageElement, frames: Cut[]): Cut[] {
  if (frames.length < 2) return frames;
  const last = frames.findLastIndex((cut) => {
    const pen = blankPen(SMALLEST_BITMAP);
    paintFrame(pen, image, cut, [0, SMALLEST_BITMAP]);
    return pen.getImageData(0, 0, SMALLEST_BITMAP, SMALLEST_BITMAP).data.some(Boolean);
  });
  return frames.slice(0, Math.max(last, 0) + 1);
}

/** Blends a colour into what is drawn, and leaves clear what was clear. */
function blend(pen: Pen, operation: GlobalCompositeOperation, colour: string): void {
  const side = pen.canvas.width;
  const mask = blankPen(side);
  mask.drawImage(pen.canvas, 0, 0);
  pen.save();
  pen.globalCompositeOperation = operation;
  pen.fillStyle = colour;
  pen.fillRect(0, 0, side, side);
  pen.globalCompositeOperation = 'destination-in';
  pen.drawImage(mask.canvas, 0, 0);
  pen.restore();
}

export class Sprites {
  /** Goes up whenever a picture arrives. */
  readonly arrivals = signal(0);

  /** Null while it is on its way. */
  private readonly art = new Map<TypeIndex, Art | null>();
  private readonly bitmaps = new Map<string, HTMLCanvasElement>();
  private pixels = 0;

  constructor(
    readonly mode: Pick<Mode, 'colours' | 'blockColours' | 'maxHealth'>,
    readonly types: ReadonlyMap<TypeIndex, EntityType>,
    private readonly addressOf: (path: string) => string,
  ) {}

  colourOf(team: Team): string {
    return this.mode.colours[team] ?? INK.light;
  }

  isAnimated(type: TypeIndex): boolean {
    return (this.art.get(type)?.frames.length ?? 0) > 1;
  }

  /** A square bitmap of at least `side` pixels, as at `ms`. Null for a moment at first. */
  bitmap(look: Look, side: number, ms = 0): HTMLCanvasElement | null {
    const type = this.types.get(look.type);
    if (!type) return null;
    if (!this.art.has(look.type)) void this.fetch(look.type, type);
    const art = this.art.get(look.type);
    if (!art) return null;

    const frame = art.frames.length > 1 ? frameAt(type.sprite, art.frames.length, ms) : 0;
    const size = Math.min(
      LARGEST_BITMAP,
      2 ** Math.ceil(Math.log2(Math.max(side, SMALLEST_BITMAP))),
    );
    const key = `${look.type} ${look.team} ${look.isSpent ?? false} ${frame} of ${art.frames.length} ${size}`;
    return this.bitmaps.get(key) ?? this.keep(key, this.paint(type, look, art, frame, size));
  }

  private keep(key: string, bitmap: HTMLCanvasElement): HTMLCanvasElement {
    this.pixels += bitmap.width ** 2;
    if (this.pixels > MOST_PIXELS) {
      this.bitmaps.clear();
      this.pixels = 0;
    }
    this.bitmaps.set(key, bitmap);
    return bitmap;
  }

  private async fetch(index: TypeIndex, type: EntityType): Promise<void> {
    this.art.set(index, null);
    const { sprite } = type;
    const standIn = async () => {
      const image = await fetchImage(signOf(type));
      if (!this.art.get(index)) this.receive(index, { image, frames: [] });
    };
    const timer = setTimeout(standIn, PATIENCE_MS);
    const image = await fetchImage(sprite.path && this.addressOf(sprite.path));
    clearTimeout(timer);
    if (!image) return standIn();
    const frames = framesOf(sprite, { w: image.width, h: image.height });
    this.receive(index, { image, frames: withoutBlankEnd(image, frames) });
  }

  private receive(index: TypeIndex, art: Art): void {
    this.art.set(index, art);
    this.arrivals.value++;
  }

  private paint(type: EntityType, look: Look, art: Art, frame: number, side: number) {
    const pen = blankPen(side);
    const cut = art.frames[frame];
    if (art.image && cut) {
      this.paintPicture(pen, type, look.team, art.image, cut);
    } else {
      pen.save();
      pen.scale(side / TILE, side / TILE);
      paintPlaceholder(pen, type, this.colourOf(look.team), art.image);
      pen.restore();
    }
    if (look.isSpent) {
      blend(pen, 'saturation', 'rgb(128 128 128 / 65%)');
      blend(pen, 'multiply', '#a4a4ac');
    }
    return pen.canvas;
  }

  private paintPicture(pen: Pen, type: EntityType, team: Team, image: HTMLImageElement, cut: Cut) {
    const side = pen.canvas.width;
    const colour = this.colourOf(team);
    const hasBlock = this.mode.blockColours && team > 0;
    const isUnit = roleOf(type) === 'unit';
    if (hasBlock) {
      const [margin, rim, radius] = [
        isUnit ? side * 0.07 : 0,
        side * 0.03,
        isUnit ? side * 0.2 : 0,
      ];
      const box = (inset: number) => [inset, inset, side - 2 * inset, side - 2 * inset];
      fillRounded(pen, shade(colour, -0.5), box(margin), radius);
      fillRounded(pen, colour, box(margin + rim), radius * 0.85);
    }
    // Art that fills its square would hide the block.
    const inset = hasBlock ? Math.round(side * (isUnit ? 0.18 : 0.13)) : 0;
    paintFrame(pen, image, cut, [inset, side - 2 * inset]);
    const isTinted = !this.mode.blockColours && colour.toLowerCase() !== INK.light;
    if (isTinted) blend(pen, 'multiply', colour);
    const { outline } = type.sprite;
    if (!outline) return;
    pen.strokeStyle = outline.colour;
    pen.lineWidth = (2 * outline.pixels * side) / cut.w;
    pen.strokeRect(0, 0, side, side);
  }
}
