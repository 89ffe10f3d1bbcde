/** The faces in a row that scrolls. Only those in sight are drawn. */
import { useEffect, useLayoutEffect } from 'preact/hooks';
import { CardPicture, cardName } from '../CardPicture';
import type { DeckWork } from '../work';
import { useSight } from './sight';

const CARD_HEIGHT = 210;
const WIDEST = 300;
const GAP = 14;
const PROOF_SCALE = 2;

function StripCard({ work, index }: { work: DeckWork; index: number }) {
  const count = work.tally.value?.counts[index] ?? 1;
  const overflows = work.proofs.warningsOf(index).some(({ code }) => code === 'overflow');
  const facts = [
    cardName(work, index),
    count !== 1 && `${count} copies`,
    overflows && 'text does not fit',
  ];

  function select() {
    work.row = index;
  }

  return (
    <button
      type="button"
      class={count === 0 ? 'strip-card absent' : 'strip-card'}
      aria-label={facts.filter(Boolean).join(', ')}
      aria-current={index === work.row}
      onClick={select}
      onDblClick={() => {
        work.side.value = 'face';
        work.pane.value = 'design';
      }}
    >
      <CardPicture work={work} card={index} />
      {count !== 1 && <span class="strip-count">×{count}</span>}
      {overflows && <span class="strip-flag">Does not fit</span>}
    </button>
  );
}

export function CardStrip({ work, shown }: { work: DeckWork; shown: readonly number[] }) {
  const { w, h } = work.draft.value.template;
  const width = Math.round(Math.min(WIDEST, (CARD_HEIGHT * w) / h));
  const pitch = width + GAP;
  const { first, last, reveal, scroller } = useSight('x', pitch, shown.length, 2);
  const cards = shown.slice(first, last);

  useEffect(() => {
    work.proofs.want({
      cards,
      width: Math.max(100, width * PROOF_SCALE),
      survey: cards.length > 0,
    });
  }, [work, width, cards.join()]);
  useLayoutEffect(() => reveal(Math.max(0, shown.indexOf(work.row))), [work.row]);

  return (
    <div class="card-strip felt" {...scroller}>
      <ul aria-label="Cards" style={{ width: shown.length * pitch, paddingLeft: first * pitch }}>
        {cards.map((index) => (
          <li key={index} style={{ width, marginInline: GAP / 2 }}>
            <StripCard work={work} index={index} />
          </li>
        ))}
      </ul>
    </div>
  );
}
