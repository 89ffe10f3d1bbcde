/** One game in the lobby: its picture, a line about it, and the ways to play it. */
import { Bot, GitBranch, Info, Settings2, TriangleAlert, Users } from 'lucide-preact';
import { NewTableDialog } from '../lobby/NewTableDialog';
import type { Game } from '../protocol';
import { IconButton } from '../ui/IconButton';
import { openOverlay } from '../ui/overlays';
import { Tag } from '../ui/status';
import { PublishedTag } from '../workshop/publishing/InLobby';
import { Cover } from './Cover';
import { showDetails, UpdateProgress } from './GameDialog';
import { PlayNowButton } from './PlayNowButton';
import { counted, kindOf, seatsOf } from './words';
import './tile.css';

type Props = { game: Game };

function Tags({ game }: Props) {
  const branch = game.pack?.git?.branch;
  return (
    <p class="tile-tags">
      {game.engine && <Tag icon={Users}>{seatsOf(game)}</Tag>}
      {game.bots && <Tag icon={Bot}>Bots</Tag>}
      {game.published && <PublishedTag published={game.published} />}
      {branch && (
        <Tag icon={GitBranch}>
          <bdi class="clipped">{branch}</bdi>
        </Tag>
      )}
    </p>
  );
}

function Ways({ game }: Props) {
  const setUp = () => openOverlay((close) => <NewTableDialog only={game.id} onClose={close} />);
  return (
    <div class="row game-ways">
      <PlayNowButton game={game} />
      <button
        type="button"
        class="button"
        aria-label="Set up a table"
        title="Choose how to play, and wait for friends"
        onClick={setUp}
      >
        <Settings2 size={17} />
        <span>Set up</span>
      </button>
    </div>
  );
}

function hasDetails({ pack, published, bots, warnings }: Game): boolean {
  return Boolean(pack || published || bots) || warnings.length > 0;
}

export function GameTile({ game }: Props) {
  const kind = kindOf(game);
  const errors = game.errors.length;
  const progress = game.pack?.progress;
  const details = () => showDetails(game.id);
  return (
    <li class="game-tile" aria-label={game.name}>
      <Cover game={game} />
      <div class="game-words">
        <p class="row game-kind">
          <kind.icon size={14} />
          {kind.label}
        </p>
        <h3 dir="auto">{game.name}</h3>
        <p class="hint game-about" dir="auto">
          {game.playable || progress
            ? game.about
            : 'It cannot be played until its errors are mended.'}
        </p>
        <Tags game={game} />
        {progress && <UpdateProgress progress={progress} />}
        {errors > 0 && (
          <button type="button" class="button game-errors" onClick={details}>
            <TriangleAlert size={15} />
            {counted(errors, 'error')}
          </button>
        )}
        {game.playable && <Ways game={game} />}
      </div>
      {game.playable && errors === 0 && hasDetails(game) && (
        <IconButton icon={Info} label="Details" class="game-details" onClick={details} />
      )}
    </li>
  );
}
