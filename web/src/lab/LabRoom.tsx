/** The page `/lab/GAME`. It stays while hidden, so that it is as it was after a look at a replay. */
import { useEffect, useRef } from 'preact/hooks';
import { labPage, linkToPath } from '../app/address';
import { gameById, refreshGames } from '../packs/games';
import { Lab } from './Lab';

export function linkToLab(game: string) {
  return linkToPath(`/lab/${encodeURIComponent(game)}`);
}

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
  return (
    <div class="lab-room" hidden={!isShown}>
      <div class="stack">
        <header>
          <p class="hint">Playtest lab</p>
          <h1 dir="auto">{gameById(game)?.name ?? game}</h1>
        </header>
        <Lab game={game} revision={gameById(game)?.version} />
      </div>
    </div>
  );
}
