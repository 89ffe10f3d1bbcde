import { Table2 } from 'lucide-preact';
import { PageHeading } from '../PageHeading';
import { linkToPage } from '../pages';
import { KINDS, type MadeKind } from './kinds';

export function KindChooser(props: { folder?: number; onChoose(kind: MadeKind): void }) {
  return (
    <>
      <PageHeading title="What will you make?" />
      <ul class="kind-list">
        {Object.entries(KINDS).map(([kind, { label, about, example }]) => (
          <li key={kind}>
            <button type="button" onClick={() => props.onChoose(kind as MadeKind)}>
              <span class="felt">
                <img src={`/standard/${example}`} alt="" />
              </span>
              <b>{label}</b>
              <span class="hint">{about}</span>
            </button>
          </li>
        ))}
        <li>
          <a {...linkToPage({ kind: 'new-deck', folder: props.folder })}>
            <span class="felt">
              <Table2 size={64} strokeWidth={1.25} />
            </span>
            <b>Deck from a spreadsheet</b>
            <span class="hint">A row for each card, drawn for you.</span>
          </a>
        </li>
      </ul>
    </>
  );
}
