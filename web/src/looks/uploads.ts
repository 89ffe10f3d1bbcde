/** Sends pictures to the server, and knows which addresses came from me. */
import { signal } from '@preact/signals';
import { call, upload } from '../net/api';
import type { LookFace } from '../views/tabletop/items';

export interface Upload {
  image: string;
  thumbnail: string;
  width: number;
  height: number;
  /** How many the file has, which is 1 for all but a PDF. */
  pages: number;
  tiles?: LookFace['tiles'];
}

const FETCH_MS = 180_000;

/** Null until the server has listed them. */
export const myPictures = signal<ReadonlySet<string> | null>(null);

/** Of the pictures uploaded from this page, by the address of the picture itself. */
export const thumbnails = new Map<string, string>();

function claim(addresses: readonly string[]): void {
  myPictures.value = new Set([...(myPictures.peek() ?? []), ...addresses]);
}

export async function listMyPictures(): Promise<void> {
  myPictures.value = null;
  // Without the list nothing counts as mine, which errs towards asking.
  const listed = await call<{ images: string[] }>('GET', 'pictures').catch(() => null);
  claim(listed?.images ?? []);
}

function received({ picture }: { picture: Upload }): Upload {
  claim([picture.image, picture.thumbnail, ...(picture.tiles?.images ?? [])]);
  thumbnails.set(picture.image, picture.thumbnail);
  return picture;
}

export async function uploadPicture(file: Blob, tiled: boolean, page = 1): Promise<Upload> {
  const query = [tiled && 'tiles', page > 1 && `page=${page}`].filter(Boolean).join('&');
  return received(await upload(query ? `pictures?${query}` : 'pictures', file));
}

/** The server fetches it, which takes as long as an upload may. */
export async function fetchPicture(url: string, tiles: boolean): Promise<Upload> {
  return received(await call('POST', 'pictures/fetch', { url, tiles }, FETCH_MS));
}
