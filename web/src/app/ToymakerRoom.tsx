/** Toymaker's tab and its place in the page. It is downloaded when first visited. */
import { useRef } from 'preact/hooks';
import { unreadInAll } from '../toymaker/library/parcels';
import { Problem } from '../ui/Form';
import { useFetched } from '../ui/fetched';
import { Loading, UnreadMark } from '../ui/status';
import { linkToPath, toymakerPage } from './address';

/** The page that is showing or last was, or null before the first visit. */
function useLastPage(): string | null {
  const last = useRef<string | null>(null);
  last.current = toymakerPage.value ?? last.current;
  return last.current;
}

/** It leads back to where I was, and from there to the front page. */
export function ToymakerTab() {
  const last = useLastPage();
  const front = toymakerPage.value !== null;
  const path = last && !front ? `/toymaker/${last}` : '/toymaker';
  return (
    <li class="tab lobby-tab">
      <a {...linkToPath(path)} aria-current={front && 'page'}>
        Toymaker
        {!front && <UnreadMark count={unreadInAll.value} />}
      </a>
    </li>
  );
}

function Loaded(props: { path: string; active: boolean }) {
  const { value, problem } = useFetched(() => import('../toymaker'));
  if (value) return <value.Toymaker {...props} />;
  if (problem) return <Problem message="Toymaker did not load. Reload the page to try again." />;
  return <Loading>Opening Toymaker…</Loading>;
}

/** It stays mounted behind the other tabs, so that work in hand is not lost. */
export function ToymakerRoom() {
  const path = useLastPage();
  const active = toymakerPage.value !== null;
  if (path === null) return null;
  return (
    <div class="room" hidden={!active}>
      <Loaded path={path} active={active} />
    </div>
  );
}
