/** Loads pictures, and knows where each is transparent. */
import { signal } from '@preact/signals';
import { clamp, type Point } from '../geometry';
import type { Face } from '../items';
import { scratch } from './canvas';

interface Picture {
  image: HTMLImageElement;
  loaded: boolean;
  /** False for a picture that has only been preloaded. */
  awaited?: boolean;
  /** A small copy's pixels, made when the picture is first pointed at. */
  mask?: Uint8ClampedArray;
}

const MASK_SIDE = 96;
const LEAST_ALPHA = 48;
const RETRY_MS = 5000;
const LONGEST_RETRY_MS = 120_000;

const pictures = new Map<string, Picture>();
/** How often each address has failed since it last loaded. */
const failures = new Map<string, number>();

/** Rises whenever an awaited picture arrives, or one is worth asking for again. */
export const pictureArrivals = signal(0);

/**
 * Says whether a picture may be fetched. One that may not shows as a still placeholder. Store a new
 * function whenever the answers change, so that the table is drawn again.
 */
export const pictureGate = signal<(address: string) => boolean>(() => true);

function request(address: string): Picture {
  const known = pictures.get(address);
  if (known) return known;
  const picture: Picture = { image: new Image(), loaded: false };
  picture.image.onload = () => {
    picture.loaded = true;
    failures.delete(address);
    if (picture.awaited) pictureArrivals.value++;
  };
  picture.image.onerror = () => retryLater(address);
  picture.image.src = address;
  pictures.set(address, picture);
  return picture;
}

function retryLater(address: string): void {
  const earlier = failures.get(address) ?? 0;
  failures.set(address, earlier + 1);
  setTimeout(forget, Math.min(RETRY_MS * 2 ** earlier, LONGEST_RETRY_MS), address);
}

/** For a picture that is not here: whether it is on its way, and neither broken nor held back. */
export function isComing(address: string): boolean {
  return pictureGate.peek()(address) && !failures.has(address);
}

function forget(address: string): void {
  pictures.delete(address);
  pictureArrivals.value++;
}

/** Null until the picture has loaded, which asking for it starts. */
export function pictureAt(address: string): HTMLImageElement | null {
  if (!pictureGate.peek()(address)) return null;
  const picture = request(address);
  picture.awaited = true;
  return picture.loaded ? picture.image : null;
}

/** Loads pictures one at a time, while the browser has nothing better to do. */
export async function preload(addresses: readonly string[]): Promise<void> {
  const whenIdle = globalThis.requestIdleCallback ?? setTimeout;
  for (const address of addresses) {
    await new Promise((resolve) => whenIdle(resolve));
    await Promise.allSettled([request(address).image.decode()]);
  }
}

function maskOf(image: HTMLImageElement): Uint8ClampedArray {
  const context = scratch(MASK_SIDE, MASK_SIDE);
  context.drawImage(image, 0, 0, MASK_SIDE, MASK_SIDE);
  return context.getImageData(0, 0, MASK_SIDE, MASK_SIDE).data;
}

/** A picture that has not loaded is solid, like its placeholder. */
export function isOpaque(face: Face, local: Point): boolean {
  const picture = pictures.get(face.image);
  if (!picture?.loaded) return true;
  picture.mask ??= maskOf(picture.image);
  const cell = (share: number) => clamp(Math.floor((share + 0.5) * MASK_SIDE), 0, MASK_SIDE - 1);
  const pixel = cell(local.y / face.h) * MASK_SIDE + cell(local.x / face.w);
  return (picture.mask[pixel * 4 + 3] ?? 0) >= LEAST_ALPHA;
}
