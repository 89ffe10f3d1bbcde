/** The lobby's list of games. */
import { PackageOpen, PackagePlus } from 'lucide-preact';
import { useState } from 'preact/hooks';
import type { Game } from '../protocol';
import { Problem } from '../ui/Form';
import { openOverlay } from '../ui/overlays';
import { EmptyState, Loading } from '../ui/status';
import { AddGameDialog } from './AddGameDialog';
import { showDetails } from './GameDialog';
import { GameTile } from './GameTile';
import { gameList, gamesProblem } from './games';
import { inLobbyOrder, type Kind, kindOf, kindsAmong } from './words';
import './packs.css';

interface KindsProps {
  kinds: Kind[];
  chosen: Kind | undefined;
  onChoose(kind: Kind | undefined): void;
}

function Kinds({ kinds, chosen, onChoose }: KindsProps) {
  return (
    <fieldset class="game-kinds" aria-label="Kinds of game">
      <button type="button" aria-pressed={!chosen} onClick={() => onChoose(undefined)}>
        All
      </button>
      {kinds.map((kind) => (
        <button
          key={kind.label}
          type="button"
          aria-pressed={kind === chosen}
          onClick={() => onChoose(kind)}
        >
          <kind.icon size={15} />
          {kind.label}
        </button>
      ))}
    </fieldset>
  );
}

function Tiles({ games }: { games: Game[] }) {
  if (games.length === 0) {
    return <EmptyState icon={PackageOpen}>No games are installed on this server.</EmptyState>;
  }
  return (
    <ul class="game-tiles">
      {inLobbyOrder(games).map((game) => (
        <GameTile key={game.id} game={game} />
      ))}
    </ul>
  );
}

export function GameShelf() {
  const list = gameList.value;
  const [wanted, choose] = useState<Kind>();
  const kinds = kindsAmong(list?.games ?? []);
  const chosen = kinds.find((kind) => kind === wanted);
  const add = () => openOverlay((close) => <AddGameDialog onAdded={showDetails} onClose={close} />);
  return (
    <section class="shelf" aria-label="Games">
      <div class="row game-shelf-head">
        <h2>Games</h2>
        {kinds.length > 1 && <Kinds kinds={kinds} chosen={chosen} onChoose={choose} />}
        {list?.mayAdd && (
          <button type="button" class="button" onClick={add}>
            <PackagePlus size={17} />
            Add a game
          </button>
        )}
      </div>
      {chosen && <p class="hint game-kind-about">{chosen.about}</p>}
      {list && <Tiles games={list.games.filter((game) => !chosen || kindOf(game) === chosen)} />}
      {!list && !gamesProblem.value && <Loading>Fetching the games…</Loading>}
      {!list && <Problem message={gamesProblem.value} />}
    </section>
  );
}
