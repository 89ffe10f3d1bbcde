/** Decks from spreadsheets. */
import { Problem } from '../../ui/Form';
import { useFetched } from '../../ui/fetched';
import { Loading } from '../../ui/status';
import { PageHeading } from '../PageHeading';
import { DeckStart } from './DeckStart';
import { Workbench } from './Workbench';
import { findWork, openDeck, resumeNewDeck } from './works';
import '../exchange/exchange.css';
import './decks.css';

interface DeckEditorProps {
  /** Absent for a new deck. */
  code?: string;
  folder?: number;
  active: boolean;
}

export function DeckEditor({ code, folder, active }: DeckEditorProps) {
  const opened = useFetched(() => (code ? openDeck(code) : resumeNewDeck()).then(() => true), code);
  const work = findWork(code);
  if (work) return <Workbench key={work} work={work} folder={folder} active={active} />;
  if (!code && opened.value) return <DeckStart active={active} />;
  return (
    <>
      <PageHeading title="Deck" />
      <div class="exchange-page">
        {opened.problem ? (
          <Problem message={opened.problem} />
        ) : (
          <Loading>Opening the deck…</Loading>
        )}
      </div>
    </>
  );
}
