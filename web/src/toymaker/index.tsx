/** Toymaker, the mode in which things are made and kept. */
import { useEffect } from 'preact/hooks';
import { Consent, TableConsent } from '../views/tabletop/windows/pictures/consent';
import { DeckEditor } from './decks';
import { Importer } from './exchange';
import { LibraryScreen } from './library';
import { refreshLibrary } from './library/store';
import { Maker } from './maker';
import { type Page, readPage } from './pages';
import './toymaker.css';

/** Every picture here is mine, approved by a moderator, or in a parcel that I chose to open. */
const consent = new Consent();
consent.agreed.value = true;

function Screen({ page, active }: { page: Page; active: boolean }) {
  switch (page.kind) {
    case 'make':
      return <Maker key="new" folder={page.folder} active={active} />;
    case 'edit':
      return <Maker key={page.item} item={page.item} active={active} />;
    case 'new-deck':
      return <DeckEditor folder={page.folder} active={active} />;
    case 'deck':
      return <DeckEditor code={page.code} active={active} />;
    case 'import':
      return <Importer folder={page.folder} active={active} />;
    default:
      return <LibraryScreen page={page} active={active} />;
  }
}

export function Toymaker({ path, active }: { path: string; active: boolean }) {
  useEffect(() => {
    if (active) void refreshLibrary();
  }, [active]);
  return (
    <div class="toymaker">
      <TableConsent.Provider value={consent}>
        <Screen page={readPage(path)} active={active} />
      </TableConsent.Provider>
    </div>
  );
}
