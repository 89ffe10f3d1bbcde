import { Avatar } from '../people/Avatar';
import { Nick } from '../people/Name';
import type { Me, Rating } from '../protocol';
import { Problem } from '../ui/Form';
import { useFetched } from '../ui/fetched';
import { Loading } from '../ui/status';
import { linkToRatings } from './address';
import { fetchLeaders } from './api';

function Row({ game, rating, mine }: { game: string; rating: Rating; mine: boolean }) {
  const { person, rank, wins, draws, losses } = rating;
  return (
    <tr class={mine ? 'mine' : undefined}>
      <td>
        <span class="rank" data-rank={rank}>
          {rank}
        </span>
      </td>
      <th scope="row">
        <a class="row" {...linkToRatings(game, person.id)}>
          <Avatar person={person} />
          <span class="clipped">
            <Nick person={person} />{' '}
            {person.nick !== person.name && <bdi class="hint">@{person.name}</bdi>}
          </span>
        </a>
      </th>
      <td class="points">{rating.rating}</td>
      <td>{wins}</td>
      <td class="roomy">{draws}</td>
      <td>{losses}</td>
    </tr>
  );
}

export function Leaderboard({ game, me }: { game: string; me: Me }) {
  const { value, problem } = useFetched(() => fetchLeaders(game), game);
  if (!value)
    return problem ? <Problem message={problem} /> : <Loading>Fetching the leaders…</Loading>;
  const { leaders, mine } = value;
  const listed = !mine || leaders.some(({ person }) => person.id === me.id);
  return (
    <div class="ratings-card">
      <table class="leaderboard" aria-label="Leaderboard">
        <thead>
          <tr>
            <th scope="col">Rank</th>
            <th scope="col">Player</th>
            <th scope="col">Rating</th>
            <th scope="col">Won</th>
            <th scope="col" class="roomy">
              Drawn
            </th>
            <th scope="col">Lost</th>
          </tr>
        </thead>
        <tbody>
          {(listed ? leaders : [...leaders, mine]).map((rating) => (
            <Row
              key={rating.person.id}
              game={game}
              rating={rating}
              mine={rating.person.id === me.id}
            />
          ))}
        </tbody>
      </table>
    </div>
  );
}
