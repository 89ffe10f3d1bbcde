/** Every different face in an item, for its preview. */
import { faceOfLook, faceTitle, mainFaceIndex } from '../../looks/looks';
import { standardLooks } from '../../views/tabletop/drawers';
import type { Look, NamedFace, Placement } from '../../views/tabletop/items';
import type { LibraryItem } from './shelf';
import { fetchItem } from './store';

function placementsIn(placement: Placement & { pieces?: Placement[] }): Placement[] {
  const inner = placement.pieces ?? placement.holds ?? [];
  return [placement, ...inner.flatMap(placementsIn)];
}

/** The best-known one first. */
function facesOfLook(look: Look, alone: boolean): NamedFace[] {
  const main = mainFaceIndex(look);
  const indexes = new Set([main, ...(look.faces ?? []).keys()]);
  return [...indexes].flatMap((index) => {
    const face = faceOfLook(look, index);
    const title = look.faces?.[index]?.name ?? faceTitle(look, index);
    return face ? { ...face, name: !alone && index === main ? look.name : title } : [];
  });
}

export async function facesOfItem(item: LibraryItem): Promise<NamedFace[]> {
  const all = placementsIn(item.placement ?? (await fetchItem(item.id)).placement);
  const standard = all.some(({ design }) => design) ? await standardLooks() : undefined;
  const looks = all.flatMap(({ look, design }) => look ?? standard?.get(design ?? '') ?? []);
  const byLook = looks.map((look) => facesOfLook(look, looks.length === 1));
  const ordered = [...byLook.flatMap((faces) => faces.slice(0, 1)), ...byLook.flat()];
  return [...new Map(ordered.map((face) => [`${face.image} ${face.text}`, face])).values()];
}
