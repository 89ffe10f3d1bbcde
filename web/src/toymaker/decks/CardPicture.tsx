import { BACK } from './proofs';
import { rowNumber } from './sheet';
import type { DeckWork } from './work';

export function cardName(work: DeckWork, card: number): string {
  if (card === BACK) return 'The back';
  const { sheet, template } = work.draft.value;
  const title = sheet.rows[card]?.[sheet.columns.indexOf(template.title ?? '')];
  return title || `Row ${rowNumber(sheet, card)}`;
}

/** The latest picture of a card, or a blank of its shape until there is one. */
export function CardPicture({ work, card }: { work: DeckWork; card: number }) {
  const image = work.proofs.imageOf(card);
  const { w, h } = work.draft.value.template;
  return (
    <span
      class="card-picture"
      style={{ '--aspect': w / h }}
      aria-busy={!work.proofs.isCurrent(card)}
    >
      {image && <img src={image} alt={cardName(work, card)} draggable={false} />}
    </span>
  );
}
