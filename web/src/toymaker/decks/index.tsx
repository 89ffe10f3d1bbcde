import { PageHeading } from '../PageHeading';

export function DeckEditor({ code }: { code?: string; folder?: number; active: boolean }) {
  return <PageHeading title={code ? 'Deck' : 'Deck from a spreadsheet'} />;
}
