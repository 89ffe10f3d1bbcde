import { ArrowLeft } from 'lucide-preact';
import { Fragment } from 'preact';
import { useState } from 'preact/hooks';
import { Avatar } from '../people/Avatar';
import { Nick } from '../people/Name';
import type { MatchResult, Placing, Rating } from '../protocol';
import { Problem } from '../ui/Form';
import { useFetched } from '../ui/fetched';
import { Loading } from '../ui/status';
import { Time } from '../ui/Time';
import { reported } from '../ui/toast';
import { linkToRatings } from './address';
import { fetchHistory, type History } from './api';
import { Change } from './Change';
import { Trend } from './Trend';

type Props = { game: string; account: number };

/** A match from one player's side. */
interface Played {
  match: MatchResult;
  own: Required<Placing>;
}

function playedBy(account: number, matches: MatchResult[]): Played[] {
  return matches.flatMap((match) => {
    const own = match.placings.find(({ person }) => person.id === account);
    return own ? [{ match, own: { rating: 0, change: 0, ...own } }] : [];
  });
}

function verdict({ match: { placings }, own }: Played): string {
  if (own.forfeited) return 'Forfeited to';
  if (placings.every(({ place }) => place === 1)) return 'Drew with';
  if (own.place === 1) return 'Won against';
  return placings.length === 2 ? 'Lost to' : `Placed ${own.place} of ${placings.length}, against`;
}

function MatchRow({ game, played }: { game: string; played: Played }) {
  const { match, own } = played;
  const rivals = match.placings.filter(({ person }) => person.id !== own.person.id);
  return (
    <li class="row">
      <p class="grow">
        {verdict(played)}
        {rivals.map(({ person }, at) => (
          <Fragment key={person.id}>
            {at > 0 ? ', ' : ' '}
            <a {...linkToRatings(game, person.id)}>
              <Nick person={person} />
            </a>
          </Fragment>
        ))}
        <span class="hint">
          <Time time={match.time} />
        </span>
      </p>
      <Change by={own.change} />
      <span class="points">{own.rating}</span>
    </li>
  );
}

function Summary({ rating: { person, rank, rating, wins, draws, losses } }: { rating: Rating }) {
  return (
    <div class="row player-summary">
      <Avatar person={person} />
      <div class="grow">
        <h2 class="clipped">
          <Nick person={person} />
        </h2>
        <p class="hint">
          Rank {rank} · {wins}&nbsp;won, {draws}&nbsp;drawn, {losses}&nbsp;lost
        </p>
      </div>
      <span class="points">{rating}</span>
    </div>
  );
}

function Matches({ game, account, first }: Props & { first: History }) {
  const [{ rating, matches, more }, setHistory] = useState(first);
  const played = playedBy(account, matches);
  const oldest = played.at(-1)?.own;
  if (!rating || !oldest) return <p class="hint">They have played no rated match of this game.</p>;

  async function fetchMore() {
    const page = await fetchHistory(game, account, matches.at(-1)?.id);
    setHistory({ ...page, matches: [...matches, ...page.matches] });
  }

  const since = played.map(({ own }) => own.rating).toReversed();
  return (
    <>
      <div class="ratings-card stack">
        <Summary rating={rating} />
        <Trend ratings={[oldest.rating - oldest.change, ...since]} />
      </div>
      <ul class="ratings-card rated-matches" aria-label="Matches">
        {played.map((one) => (
          <MatchRow key={one.match.id} game={game} played={one} />
        ))}
      </ul>
      {more && (
        <button type="button" class="button" onClick={() => reported(fetchMore())}>
          Earlier matches
        </button>
      )}
    </>
  );
}

export function PlayerHistory({ game, account }: Props) {
  const { value, problem } = useFetched(() => fetchHistory(game, account));
  return (
    <>
      <a class="button quiet ratings-back" {...linkToRatings(game)}>
        <ArrowLeft size={16} />
        Leaderboard
      </a>
      {value && <Matches game={game} account={account} first={value} />}
      {!value && !problem && <Loading>Fetching the matches…</Loading>}
      <Problem message={problem} />
    </>
  );
}
