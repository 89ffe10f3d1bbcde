/** The standard drawers and my own, in one shape. */
import { computed } from '@preact/signals';
import { faceOfLook } from '../../../../looks/looks';
import { listedDesign, standardDrawers } from '../../drawers';
import type { Design, Face, Look, Placement } from '../../items';
import { type OwnItem, ownDrawers } from './library';

export interface StockItem {
  name: string;
  kind: Look['kind'];
  face: Face;
  placement: Placement;
  /** Its id, if it is in a drawer of mine. */
  own?: number;
}

export interface StockDrawer {
  id: string;
  name: string;
  items: StockItem[];
  /** Its id on the server, if it is mine. */
  own?: number;
}

function standardItem(design: Design): StockItem {
  const { name, kind } = design;
  return { name, kind, face: design, placement: { design: design.design } };
}

function ownStockItem({ id, name, kind, w, h, image = '', placement }: OwnItem): StockItem {
  const { text, ink } =
    (placement.look ? faceOfLook(placement.look) : listedDesign(placement.design)) ?? {};
  return { name, kind, face: { image, w, h, text, ink }, placement, own: id };
}

export function ownDrawerId(own: number): string {
  return `own/${own}`;
}

export const stock = computed((): StockDrawer[] => [
  ...ownDrawers.value.map(({ id, name, items }) => {
    return { id: ownDrawerId(id), name, items: items.map(ownStockItem), own: id };
  }),
  ...standardDrawers.value.map(({ name, items }) => {
    return { id: `standard/${name}`, name, items: items.map(standardItem) };
  }),
]);
