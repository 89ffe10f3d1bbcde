/** The pages of ratings: each game's leaderboard, and each player's history. */
import { Trophy } from 'lucide-preact';
import type { Me, RatedGame } from '../protocol';
import { Problem } from '../ui/Form';
import { useFetched } from '../ui/fetched';
import { EmptyState, Loading } from '../ui/status';
import { linkToRatings, readRatingsPath } from './address';
import { fetchRatedGames } from './api';
import { Leaderboard } from './Leaderboard';
import { PlayerHistory } from './PlayerHistory';
import './ratings.css';

function GameLinks({ games, current }: { games: RatedGame[]; current?: RatedGame }) {
  if (games.length < (current ? 2 : 1)) return null;
  return (
    <nav class="rated-games" aria-label="Games">
      {games.map((game) => (
        <a
          key={game.id}
          class="button"
          aria-current={game === current && 'true'}
          {...linkToRatings(game.id)}
        >
          <bdi>{game.name}</bdi>
        </a>
      ))}
    </nav>
  );
}

function Pages({ games, path, me }: { games: RatedGame[]; path: string; me: Me }) {
  const { game: wanted = games[0]?.id, account } = readRatingsPath(path);
  const game = games.find(({ id }) => id === wanted);
  return (
    <>
      <header class="ratings-head felt">
        <Trophy size={40} strokeWidth={1.5} />
        <div class="grow">
          <h1 dir="auto">{game?.name ?? 'Ratings'}</h1>
          <p>{game ? `Ratings of ${game.players} players. ` : ''}Everybody starts at 1500.</p>
        </div>
      </header>
      <GameLinks games={games} current={game} />
      {!game && (
        <EmptyState icon={Trophy}>
          Nobody has finished a rated match {wanted ? 'of this game ' : ''}yet. Start a table, tick
          “Rated”, and play somebody who has an account.
        </EmptyState>
      )}
      {game && !account && <Leaderboard game={game.id} me={me} />}
      {game && account && <PlayerHistory key={path} game={game.id} account={account} />}
    </>
  );
}

export function Ratings({ path, me }: { path: string; me: Me }) {
  const { value, problem } = useFetched(fetchRatedGames);
  return (
    <div class="ratings">
      <div class="stack">
        {value && <Pages games={value.games} path={path} me={me} />}
        {!value && !problem && <Loading>Fetching the ratings…</Loading>}
        <Problem message={problem} />
      </div>
    </div>
  );
}
