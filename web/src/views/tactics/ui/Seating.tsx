/** Before a battle: who has which team, and every way of filling the rest. */
import { Bot, Map as MapIcon, Users } from 'lucide-preact';
import { reported } from '../../../ui/toast';
import type { Position } from '../position';
import { usePost } from '../post';
import { chooseMap } from './dialogs';
import { Goals } from './Situation';
import { Emblem, playerOf } from './tokens';

type Props = { position: Position };

function Teams({ position }: Props) {
  const post = usePost();
  const { you, battle } = position;
  return (
    <ul class="tactics-teams" aria-label="Teams">
      {battle.teams.map(({ team, name, seat }) => (
        <li key={team} class="row">
          <Emblem position={position} team={team} />
          <b dir="auto">{name}</b>
          <bdi class="grow clipped hint">{playerOf(post, position, team) ?? 'vacant'}</bdi>
          {you && seat === null && (
            <button type="button" class="button" onClick={() => post.send({ verb: 'side', team })}>
              Take<span class="visually-hidden"> {name}</span>
            </button>
          )}
        </li>
      ))}
    </ul>
  );
}

function Fillers() {
  const post = usePost();
  const isSeated = post.frame.mySeats.value.length > 0;
  return (
    <div class="tactics-ways">
      <button type="button" class="button primary" onClick={() => post.send({ verb: 'start' })}>
        <Bot size={17} />
        {isSeated ? 'Play against bots' : 'Watch bots play'}
      </button>
      {isSeated && (
        <button type="button" class="button" onClick={() => post.send({ verb: 'play-all' })}>
          <Users size={17} />
          Share this screen
        </button>
      )}
    </div>
  );
}

export function Seating({ position }: Props) {
  const post = usePost();
  const { frame } = post;
  const isLive = !post.link.replaying.value;
  const watch = () => reported(frame.standUp().then(() => post.send({ verb: 'start' })));
  return (
    <section class="tactics-seating" aria-label="Waiting room">
      <Teams position={position} />
      {frame.hosting.value && isLive ? (
        <Fillers />
      ) : (
        <p>The battle begins when every team has a player.</p>
      )}
      {isLive && frame.seating()}
      {frame.hosting.value && isLive && (
        <div class="tactics-ways">
          {position.you && (
            <button type="button" class="button" onClick={watch}>
              <Bot size={17} />
              Watch bots play
            </button>
          )}
          <button type="button" class="button" onClick={() => chooseMap(post)}>
            <MapIcon size={17} />
            Another map
          </button>
        </div>
      )}
      <Goals position={position} />
    </section>
  );
}

/** A battle whose next team has lost its player would otherwise just stop. */
export function Vacancy({ position }: Props) {
  const post = usePost();
  const { teams, current } = position.battle;
  const vacant = teams.find(({ team, seat }) => team === current && seat === null);
  if (!vacant || post.theatre.isBusy.value || post.link.replaying.value) return null;
  return (
    <section class="tactics-notice" aria-label="Vacant team">
      <p>
        Nobody is playing <bdi>{vacant.name}</bdi>.
      </p>
      {post.frame.hosting.value && <Fillers />}
    </section>
  );
}
