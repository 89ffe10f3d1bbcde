/** Sends pictures to the server, and knows which addresses came from me. */
import { signal } from '@preact/signals';
import { call, upload } from '../net/api';
import type { LookFace } from '../views/tabletop/items';

export interface Upload {
  image: string;
  thumbnail: string;
  width: number;
  height: number;
  tiles?: LookFace['tiles'];
}

/** Null until the server has listed them. */
export const myPictures = signal<ReadonlySet<string> | null>(null);

/** Of the pictures uploaded from this page, by the address of the picture itself. */
export const thumbnails = new Map<string, string>();

/** The files that were sent without asking for tiles, in case one ends up on a board. */
export const untiledFiles = new Map<string, File>();

function claim(addresses: readonly string[]): void {
  myPictures.value = new Set([...(myPictures.peek() ?? []), ...addresses]);
}

export async function listMyPictures(): Promise<void> {
  myPictures.value = null;
  // Without the list nothing counts as mine, which errs towards asking.
  const listed = await call<{ images: string[] }>('GET', 'pictures').catch(() => null);
  claim(listed?.images ?? []);
}

/** Rejects with a message that names the file. */
export async function uploadPicture(file: File, tiled: boolean): Promise<Upload> {
  try {
    const route = tiled ? 'pictures?tiles' : 'pictures';
    const { picture } = await upload<{ picture: Upload }>(route, file);
    claim([picture.image, picture.thumbnail, ...(picture.tiles?.images ?? [])]);
    thumbnails.set(picture.image, picture.thumbnail);
    if (!tiled) untiledFiles.set(picture.image, file);
    return picture;
  } catch (error) {
    throw new Error(`${file.name}: ${(error as Error).message}`);
  }
}
