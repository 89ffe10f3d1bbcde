import { Table2 } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { useOfferedFiles } from '../../looks/files';
import { countOf } from '../../views/tabletop/items';
import { PageHeading } from '../PageHeading';
import { linkToPage } from '../pages';
import { KINDS, type MadeKind } from './kinds';

interface KindChooserProps {
  folder?: number;
  active: boolean;
  /** Also gets the files that were dropped or pasted before there was a kind. */
  onChoose(kind: MadeKind, files: File[]): void;
}

export function KindChooser(props: KindChooserProps) {
  const [files, setFiles] = useState<File[]>([]);
  useOfferedFiles(props.active, (more) => setFiles([...files, ...more]));
  const from = files[0] ? ` from ${countOf(files.length, 'file')}` : '';
  return (
    <>
      <PageHeading title={`What will you make${from}?`} />
      <ul class="kind-list">
        {Object.entries(KINDS).map(([kind, { label, about, example }]) => (
          <li key={kind}>
            <button type="button" onClick={() => props.onChoose(kind as MadeKind, files)}>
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
