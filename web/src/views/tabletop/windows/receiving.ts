import { useComputed } from '@preact/signals';
import type { Table } from '../table';

/** The `data-window` that would take what I am dragging, if any. */
export function useReceivingZone(table: Table): string | undefined {
  return useComputed(() => {
    const zone = table.carry.value?.zone;
    return zone?.kind === 'window' ? zone.id : undefined;
  }).value;
}
