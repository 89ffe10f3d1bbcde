/** The three ways to make something. */
import { FileSpreadsheet, Hammer, Import } from 'lucide-preact';
import { linkToPage } from '../pages';

const WAYS = [
  {
    kind: 'make',
    icon: Hammer,
    title: 'Make a piece',
    about: 'Cards, tokens, dice and boards from your pictures, typed text or a drawing.',
  },
  {
    kind: 'new-deck',
    icon: FileSpreadsheet,
    title: 'Deck from a spreadsheet',
    about: 'A row for each card. Change the sheet later, and the cards in play follow.',
  },
  {
    kind: 'import',
    icon: Import,
    title: 'Import',
    about: 'A Tabletop Simulator save, a Universal VTT map or a pack from another server.',
  },
] as const;

/** What is made goes in `folder`. */
export function Ways({ folder }: { folder?: number }) {
  return (
    <nav class="ways" aria-label="Make something">
      {WAYS.map((way) => (
        <a key={way.kind} class="way" {...linkToPage({ kind: way.kind, folder })}>
          <span class="way-icon">
            <way.icon size={22} />
          </span>
          <b>{way.title}</b>
          <span class="hint">{way.about}</span>
        </a>
      ))}
    </nav>
  );
}
