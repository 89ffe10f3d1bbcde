/** Paper, and sheets for Tabletop Simulator, for any item of the library. */
import { openOverlay } from '../../ui/overlays';
import { PrintDialog } from './PrintDialog';
import type { Printable } from './plan';
import { SheetsDialog } from './SheetsDialog';

export function openPrintDialog(item: Printable): void {
  openOverlay((close) => <PrintDialog item={item} onClose={close} />);
}

export function openSheetsDialog(item: Printable): void {
  openOverlay((close) => <SheetsDialog item={item} onClose={close} />);
}
