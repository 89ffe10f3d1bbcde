/** Supplies what a look needs and its maker may have left out. */

import { isTwoSided } from '../../../../looks/looks';
import { untiledFiles, uploadPicture } from '../../../../looks/uploads';
import { standardLooks } from '../../drawers';
import type { Look } from '../../items';

/** A lone picture gets a partner: the standard back for a card, and itself for a standee. */
async function withTwoFaces(look: Look): Promise<Look> {
  const [only, second] = look.faces ?? [];
  if (!only || second) return look;
  const standard = look.kind === 'card' ? [...(await standardLooks()).values()] : [];
  const back = standard.find(({ kind }) => kind === 'card')?.faces?.[0];
  return { ...look, faces: [back ?? only, only] };
}

/** A picture that was chosen before the kind is sent again, since fog hides only whole tiles. */
async function withTiles(look: Look): Promise<Look> {
  const [first, ...others] = look.faces ?? [];
  const file = first && !first.tiles && untiledFiles.get(first.image);
  if (!file) return look;
  const { image, tiles } = await uploadPicture(file, true);
  return { ...look, faces: [{ ...first, image, tiles }, ...others] };
}

export async function completed(look: Look): Promise<Look> {
  if (look.kind === 'board') return withTiles(look);
  return isTwoSided(look) ? withTwoFaces(look) : look;
}
