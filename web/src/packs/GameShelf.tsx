/** The lobby's list of games. */
import { Info, PackageOpen, PackagePlus, Play, Settings2, TriangleAlert } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { NewTableDialog } from '../lobby/NewTableDialog';
import type { Game } from '../protocol';
import { Problem } from '../ui/Form';
import { IconButton } from '../ui/IconButton';
import { openOverlay } from '../ui/overlays';
import { EmptyState, Loading } from '../ui/status';
import { toast } from '../ui/toast';
import { AddGameDialog } from './AddGameDialog';
import { GameDialog, GameTags, UpdateProgress } from './GameDialog';
import { gameList, gamesProblem, startTable } from './games';
import { counted, inLobbyOrder, kindOf } from './words';
import './packs.css';

function showDetails(id: string): void {
  openOverlay((close) => <GameDialog id={id} onClose={close} />);
}

function setUp(game: Game): void {
  openOverlay((close) => <NewTableDialog only={game.id} onClose={close} />);
}

/** A game with a menu asks which of its parts to play. */
function PlayNow({ game }: { game: Game }) {
  const [starting, setStarting] = useState(false);
  async function play() {
    if (starting) return;
    if (game.menu?.length) return setUp(game);
    setStarting(true);
    await startTable({ game: game.id }).catch((error: Error) => toast(error.message));
    setStarting(false);
  }
  return (
    <button type="button" class="button primary" aria-busy={starting} onClick={play}>
      <Play size={15} />
      Play now
    </button>
  );
}

function GameTile({ game }: { game: Game }) {
  const { icon: Icon } = kindOf(game);
  const errors = game.errors.length;
  const progress = game.pack?.progress;
  return (
    <li class={`game-tile kind-${game.engine}`} aria-label={game.name}>
      <div class="row">
        <span class="game-mark">
          <Icon size={22} strokeWidth={1.75} />
        </span>
        <h3 class="grow clipped" dir="auto">
          {game.name}
        </h3>
      </div>
      <p class="hint game-about" dir="auto">
        {game.playable || progress
          ? game.about
          : 'It cannot be played until its errors are mended.'}
      </p>
      <GameTags game={game} />
      {progress && <UpdateProgress progress={progress} />}
      {errors > 0 && (
        <button type="button" class="button game-errors" onClick={() => showDetails(game.id)}>
          <TriangleAlert size={15} />
          {counted(errors, 'error')}
        </button>
      )}
      {game.playable && (
        <div class="row game-ways">
          <PlayNow game={game} />
          <span class="grow" />
          {errors === 0 &&
            (game.pack || game.published || game.bots || game.warnings.length > 0) && (
              <IconButton icon={Info} label="Details" onClick={() => showDetails(game.id)} />
            )}
          <IconButton icon={Settings2} label="Set up a table" onClick={() => setUp(game)} />
        </div>
      )}
    </li>
  );
}

function Tiles({ games }: { games: Game[] }) {
  if (games.length === 0) {
    return <EmptyState icon={PackageOpen}>No games are installed on this server.</EmptyState>;
  }
  return (
    <ul>
      {inLobbyOrder(games).map((game) => (
        <GameTile key={game.id} game={game} />
      ))}
    </ul>
  );
}

export function GameShelf() {
  const list = gameList.value;
  const add = () => openOverlay((close) => <AddGameDialog onAdded={showDetails} onClose={close} />);
  return (
    <section class="shelf" aria-label="Games">
      <div class="row game-shelf-head">
        <h2 class="grow">Games</h2>
        {list?.mayAdd && (
          <button type="button" class="button" onClick={add}>
            <PackagePlus size={17} />
            Add a game
          </button>
        )}
      </div>
      {list && <Tiles games={list.games} />}
      {!list && !gamesProblem.value && <Loading>Fetching the games…</Loading>}
      {!list && <Problem message={gamesProblem.value} />}
    </section>
  );
}
