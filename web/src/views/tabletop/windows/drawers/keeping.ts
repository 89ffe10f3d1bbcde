/** Turns pieces into the items of a drawer. */

import { asLabel, faceOfLook } from '../../../../looks/looks';
import { thumbnails } from '../../../../looks/uploads';
import type { NewItem } from '../../../../toymaker/library/shelf';
import { addItem, library } from '../../../../toymaker/library/store';
import { toast } from '../../../../ui/toast';
import { listedDesign, standardLooks } from '../../drawers';
import { countOf, type Look, type Placement } from '../../items';
import type { Table } from '../../table';
import { request } from '../events';

async function lookOf({ look, design }: Placement): Promise<Look> {
  const found = look ?? (await standardLooks()).get(design);
  if (!found) throw new Error(`This server has no standard piece called ${design}.`);
  return found;
}

/** A deck has no picture, so its top card stands for it. */
async function imageOf(placement: Placement, look: Look): Promise<string | undefined> {
  const top = placement.holds?.at(-1);
  const listed = listedDesign(placement.design)?.image;
  if (look.kind === 'deck' && top) return faceOfLook(await lookOf(top))?.image;
  return listed ?? faceOfLook(look)?.image;
}

export async function itemFor(placement: Placement): Promise<NewItem> {
  const look = await lookOf(placement);
  const image = await imageOf(placement, look);
  const { kind, w, h } = look;
  const name = placement.label ?? listedDesign(placement.design)?.name ?? asLabel(look.name);
  return { name, kind, w, h, image: thumbnails.get(image ?? '') ?? image, placement };
}

/** One of each, since a drawer gives out as many as are asked for. */
function distinct(placements: readonly Placement[]): Placement[] {
  const plain = placements.map(({ design, look, face, holds, shuffle, label, number }) => {
    return { design, look, face, holds, shuffle, label, number };
  });
  return [...new Map(plain.map((placement) => [JSON.stringify(placement), placement])).values()];
}

export async function keep(drawer: number, placements: readonly Placement[]): Promise<void> {
  const items = await Promise.all(distinct(placements).map(itemFor));
  for (const item of items) await addItem({ ...item, drawer });
  const what = items.length === 1 ? items[0]?.name : countOf(items.length, 'piece');
  toast(`Kept in ${library.peek().folders.find(({ id }) => id === drawer)?.name}: ${what}`);
}

export function copyPieces(table: Table, items: string[]): Promise<Placement[] | undefined> {
  return request(table, { verb: 'copy', items }, 'placements');
}
