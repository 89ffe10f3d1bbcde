/** Supplies what a look needs and its maker may have left out. */
import { standardLooks } from '../views/tabletop/drawers';
import type { Look, LookFace } from '../views/tabletop/items';
import { isTwoSided } from './looks';

export async function standardBack(kind: Look['kind']): Promise<LookFace | undefined> {
  return [...(await standardLooks()).values()].find((look) => look.kind === kind)?.faces?.[0];
}

/** A lone picture gets a partner: the standard back for a card, and itself for a standee. */
export async function completed(look: Look): Promise<Look> {
  const [only, second] = look.faces ?? [];
  if (!only || second || !isTwoSided(look)) return look;
  const back = look.kind === 'card' ? await standardBack('card') : undefined;
  return { ...look, faces: [back ?? only, only] };
}
