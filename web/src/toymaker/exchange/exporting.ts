/** Zip packs, which another Toybox opens. */
import { Package } from 'lucide-preact';
import { download } from '../../net/api';
import type { MenuEntry } from '../../ui/Menu';
import { offerFile } from '../../ui/offer-file';
import { toast } from '../../ui/toast';

export async function exportItem(item: number): Promise<void> {
  offerFile(await download(`items/${item}/pack`));
}

/** For the menu of an item in the library. */
export function exportEntries({ id, name }: { id: number; name: string }): MenuEntry[] {
  function run() {
    const topic = `pack ${id}`;
    toast(`Packing ${name}…`, { topic });
    exportItem(id).then(
      () => toast(`Exported ${name}.`, { topic }),
      (error: Error) => toast(error.message, { topic }),
    );
  }
  return [{ label: 'Export as a zip pack', icon: Package, run }];
}
