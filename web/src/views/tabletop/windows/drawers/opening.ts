import type { Table } from '../../table';
import { deskOf } from '../desk';

export function closeDrawer(table: Table, id: string): void {
  const { drawers } = deskOf(table);
  drawers.value = drawers.value.filter((other) => other !== id);
}

export function openDrawer(table: Table, id: string): void {
  const { drawers } = deskOf(table);
  if (!drawers.value.includes(id)) drawers.value = [...drawers.value, id];
}
