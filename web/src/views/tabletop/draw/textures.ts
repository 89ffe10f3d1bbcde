/** The grain of each kind of surface, as tiles of light and shade that repeat without a join. */
import { mix } from '../geometry';
import { scratch } from './canvas';

export type Material = 'felt' | 'wood' | 'slate' | 'paper';

const SIDE = 512;
const PLANK = 128;

function speck(x: number, y: number): number {
  const mixed = Math.imul(x + 31, 0x2c1b3c6d) ^ Math.imul(y + 17, 0x297a2d39);
  const stirred = Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b);
  return ((stirred ^ (stirred >>> 13)) >>> 0) / 2 ** 31 - 1;
}

/** Smooth noise from -1 to 1, with so many waves `across` and `down` before it repeats at 1. */
export function noise(x: number, y: number, across: number, down = across): number {
  const [column, row] = [Math.floor(x * across), Math.floor(y * down)];
  const ease = (share: number) => share * share * (3 - 2 * share);
  const at = (right: number, lower: number) =>
    speck((column + right) % across, (row + lower) % down);
  const along = (lower: number) => mix(at(0, lower), at(1, lower), ease(x * across - column));
  return mix(along(0), along(1), ease(y * down - row));
}

function wood(x: number, y: number): number {
  const plank = Math.floor(y / PLANK);
  if (y % PLANK < 2) return y % PLANK === 0 ? -0.4 : -0.12;
  const [u, v] = [(x / SIDE + plank * 0.37) % 1, y / SIDE];
  const rings = Math.sin((v * 30 + 1.3 * noise(u, v, 2, 12)) * 2 * Math.PI);
  return 0.025 * speck(plank, 3) + 0.018 * rings + 0.05 * noise(u, v, 4, 256) - 0.04;
}

/** For each pixel, how much white to lay over the surface's colour, or if negative how much black. */
const SHADING: Record<Material, (x: number, y: number) => number> = {
  felt: (x, y) => 0.04 * speck(x, y),
  wood,
  slate: (x, y) =>
    0.018 * (noise(x / SIDE, y / SIDE, 4, 9) + noise(x / SIDE, y / SIDE, 20, 48) + speck(x, y)),
  paper: (x, y) => 0.018 * noise(x / SIDE, y / SIDE, 128) + 0.025 * speck(x, y),
};

const tiles = new Map<Material, ImageBitmap>();

function shadedTile(shading: (x: number, y: number) => number): ImageBitmap {
  const context = scratch(SIDE, SIDE);
  const tile = context.createImageData(SIDE, SIDE);
  for (let pixel = 0; pixel < SIDE * SIDE; pixel++) {
    const shade = shading(pixel % SIDE, Math.floor(pixel / SIDE));
    if (shade > 0) tile.data.fill(255, pixel * 4, pixel * 4 + 3);
    tile.data[pixel * 4 + 3] = Math.abs(shade) * 255;
  }
  context.putImageData(tile, 0, 0);
  return context.canvas.transferToImageBitmap();
}

export function textureOf(material: Material): ImageBitmap {
  const tile = tiles.get(material) ?? shadedTile(SHADING[material]);
  tiles.set(material, tile);
  return tile;
}
