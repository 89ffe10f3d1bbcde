/** What differs between two versions of a deck. */
import { ArrowRight } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { counted, listed } from '../../exchange/words';
import type { ChangedCard, Changes, Face } from '../routes';
import { difference } from './difference';
import './versions.css';

const PAGE = 40;

function remarksOn(changes: Changes): string[] {
  const { added, removed } = changes.columns;
  return [
    added.length > 0 && `New columns: ${listed(added, 8)}.`,
    removed.length > 0 && `Columns that are gone: ${listed(removed, 8)}.`,
    changes.template && `The design changed, and ${counted(changes.redrawn, 'card')} with it.`,
    changes.back && 'The back changed.',
    changes.name && 'The name changed.',
    changes.order && 'The order changed.',
    changes.unchanged > 0 &&
      `${counted(changes.unchanged, 'row has', 'rows have')} the same cells.`,
  ].filter((remark) => remark !== false);
}

interface GroupProps<Card> {
  title: string;
  note?: string;
  cards: Card[];
  children(card: Card): ComponentChildren;
}

function Group<Card extends { id: number }>({ title, note, cards, children }: GroupProps<Card>) {
  const [most, setMost] = useState(PAGE);
  if (cards.length === 0) return null;
  return (
    <section class="change-group">
      <h3>
        {title} ({cards.length})
      </h3>
      {note && <p class="hint">{note}</p>}
      <ul aria-label={title}>
        {cards.slice(0, most).map((card) => (
          <li key={card.id}>{children(card)}</li>
        ))}
      </ul>
      {cards.length > most && (
        <button type="button" class="button" onClick={() => setMost(most * 4)}>
          Show more
        </button>
      )}
    </section>
  );
}

function WholeCard({ name, count, image }: Face) {
  return (
    <>
      {image && <img src={image} alt="" loading="lazy" />}
      <p>
        <strong dir="auto">{name}</strong>{' '}
        <span class="hint">{counted(count, 'copy', 'copies')}</span>
      </p>
    </>
  );
}

function CellChange({ from, to }: { from: string; to: string }) {
  const { start, gone, come, end } = difference(from, to);
  return (
    <bdi>
      {start}
      {(gone || !from) && <del>{gone || '(empty)'}</del>}
      {(gone || !from) && (come || !to) && ' → '}
      {(come || !to) && <ins>{come || '(empty)'}</ins>}
      {end}
    </bdi>
  );
}

function CardChange({ name, cells, count, redrawn, before, image }: ChangedCard) {
  // A new count usually comes of a changed cell, which then says it already.
  const told = cells.some(({ to }) => to === String(count?.to));
  const copies =
    count && !told ? [{ column: 'Copies', from: `${count.from}`, to: `${count.to}` }] : [];
  return (
    <>
      <div class="row">
        <img src={before} alt={`${name}, before`} loading="lazy" />
        {redrawn && image && <ArrowRight size={18} />}
        {redrawn && image && <img src={image} alt={`${name}, after`} loading="lazy" />}
      </div>
      <div class="change-cells">
        <strong dir="auto">{name}</strong>
        {[...cells, ...copies].map(({ column, from, to }) => (
          <p key={column}>
            <bdi class="hint">{column}</bdi> <CellChange from={from} to={to} />
          </p>
        ))}
      </div>
    </>
  );
}

export function ChangeList({ changes }: { changes: Changes }) {
  if (changes.same) return <p>Nothing has changed.</p>;
  return (
    <div class="stack change-list">
      <p>{remarksOn(changes).join(' ')}</p>
      <Group title="Changed" cards={changes.changed}>
        {(card) => <CardChange {...card} />}
      </Group>
      <Group title="Added" note="On tables, they go under their deck." cards={changes.added}>
        {(card) => <WholeCard {...card} />}
      </Group>
      <Group
        title="Removed"
        note="Copies that are on tables and in saves stay there."
        cards={changes.removed}
      >
        {(card) => <WholeCard {...card} />}
      </Group>
    </div>
  );
}
