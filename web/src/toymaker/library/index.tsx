/** Toymaker's front page: the ways to make something, above the library. */
import { PanelLeft } from 'lucide-preact';
import { useEffect, useState } from 'preact/hooks';
import { Dialog } from '../../ui/Dialog';
import { mediaSignal } from '../../ui/media';
import { Loading, UnreadMark } from '../../ui/status';
import type { Page } from '../pages';
import { Browser } from './Browser';
import { BoxPage, InboxPage, SentPage } from './ParcelPages';
import { parcels, unreadInAll } from './parcels';
import { publicLibrary, refreshPublic } from './public';
import { Sidebar } from './Sidebar';
import { library, libraryLoaded } from './store';
import { Ways } from './Ways';
import './library.css';
import './items.css';

interface ScreenProps {
  page: Page;
  active: boolean;
}

const roomForSidebar = mediaSignal('(min-width: 701px)');

function Main({ page, active }: ScreenProps) {
  if (page.kind === 'inbox') return <InboxPage />;
  if (page.kind === 'sent') return <SentPage active={active} />;
  if (page.kind === 'box') return <BoxPage />;
  if (page.kind !== 'library' && page.kind !== 'public') return null;
  if (!libraryLoaded.value) return <Loading>Fetching your library…</Loading>;
  const { kind } = page;
  const shelf = (kind === 'public' ? publicLibrary : library).value;
  const folder = shelf.folders.find(({ id }) => id === page.folder);
  return <Browser key={`${kind} ${folder?.id}`} place={{ kind, shelf, folder }} active={active} />;
}

/** On a phone, the sidebar is behind a button. */
function PlacesButton({ page, active }: ScreenProps) {
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  const closeAfterLink = ({ target }: Event) => (target as Element).closest('a') && close();
  return (
    <>
      <button type="button" class="button quiet places-button" onClick={() => setOpen(true)}>
        <PanelLeft size={18} />
        Folders and inbox
        <UnreadMark count={unreadInAll.value} />
      </button>
      {open && active && (
        <Dialog title="Folders and inbox" onClose={close}>
          <div onClickCapture={closeAfterLink}>
            <Sidebar page={page} />
          </div>
        </Dialog>
      )}
    </>
  );
}

export function LibraryScreen(props: ScreenProps) {
  const { page, active } = props;
  const approved = parcels.value.sent.filter(({ to, state }) => !to && state === 'accepted');
  useEffect(() => {
    if (active) void refreshPublic();
  }, [active, page.kind === 'public', approved.length]);

  return (
    <div class="library">
      <h1 class="visually-hidden">Toymaker</h1>
      <Ways folder={page.kind === 'library' ? page.folder : undefined} />
      <div class="library-panes">
        {roomForSidebar.value ? (
          <div class="library-side">
            <Sidebar page={page} />
          </div>
        ) : (
          <PlacesButton {...props} />
        )}
        <Main {...props} />
      </div>
    </div>
  );
}
