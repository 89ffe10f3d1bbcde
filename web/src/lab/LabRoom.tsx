/** The page `/lab/GAME`. It stays while hidden, so that it is as it was after a look at a replay. */
import { useEffect, useRef } from 'preact/hooks';
import { labPage } from '../app/address';
import { gameById, refreshGames } from '../packs/games';
import { OnDemand } from '../ui/OnDemand';
import './lab.css';

function gameIn(path: string): string {
  try {
    return decodeURIComponent(path);
  } catch {
    return path;
  }
}

export function LabRoom() {
  const last = useRef<string | null>(null);
  last.current = labPage.value ?? last.current;
  const isShown = labPage.value !== null;
  // A designer comes back here from an editor, with a new version.
  useEffect(() => {
    if (!isShown) return;
    void refreshGames();
    window.addEventListener('focus', refreshGames);
    return () => window.removeEventListener('focus', refreshGames);
  }, [isShown]);
  if (last.current === null) return null;
  const game = gameIn(last.current);
  const { name = game, version } = gameById(game) ?? {};
  return (
    <div class="lab-room" hidden={!isShown}>
      <div class="stack">
        <header>
          <p class="hint">Playtest lab</p>
          <h1 dir="auto">{name}</h1>
        </header>
        <OnDemand name="the lab" load={() => import('./Lab')}>
          {({ Lab }) => <Lab game={game} revision={version} />}
        </OnDemand>
      </div>
    </div>
  );
}
