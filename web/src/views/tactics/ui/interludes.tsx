/** What comes between the player and the board for a moment: banners, messages and the curtain. */
import { EyeOff } from 'lucide-preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { type Position, teamName } from '../position';
import { usePost } from '../post';
import { Emblem, playerOf } from './tokens';

export function Banner({ position }: { position: Position }) {
  const post = usePost();
  const beat = post.theatre.beat.value;
  const event = beat?.events[0];
  if (!beat || event?.kind !== 'turn') return null;
  const { you, mode } = position;
  const isMine = you?.teams.length === 1 && you.team === event.team;
  const player = playerOf(post, position, event.team);
  const style = { '--team': mode.colours[event.team], '--length': `${beat.ms}ms` };
  return (
    <div key={beat.start} class="tactics-banner" style={style} aria-hidden>
      <Emblem position={position} team={event.team} />
      <div>
        <strong dir="auto">{isMine ? 'Your turn' : teamName(position, event.team)}</strong>
        Turn {event.turn}
        {!isMine && player && (
          <>
            {' '}
            · <bdi>{player}</bdi>
          </>
        )}
      </div>
    </div>
  );
}

/** A ref for a button that takes the focus whenever `key` changes, unless somebody is typing. */
function useFocusOn(key: unknown) {
  const button = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    if (!document.activeElement?.matches('input, textarea, .code-editor')) button.current?.focus();
  }, [key]);
  return button;
}

export function Notice() {
  const post = usePost();
  const [notice, ...rest] = post.notices.value;
  const button = useFocusOn(notice);
  if (!notice) return null;
  // It keeps clear of the square that it speaks of.
  const ground = post.theatre.shown.value?.ground;
  const isHigh = ground && notice.at !== undefined && notice.at < ground.squares.length / 2;
  const next = () => {
    post.read(rest);
    if (rest.length === 0) post.canvas.current?.focus({ focusVisible: false } as FocusOptions);
  };
  return (
    <section class="tactics-notice" aria-label="Message" data-high={isHigh}>
      <div class="grow" role="alert">
        {notice.speaker && <h3 dir="auto">{notice.speaker}</h3>}
        <p dir="auto">{notice.text}</p>
      </div>
      <div class="row end">
        {rest.length > 0 && (
          <button type="button" class="button quiet" onClick={() => post.read([])}>
            Skip
          </button>
        )}
        <button ref={button} type="button" class="button primary" onClick={next}>
          {notice.button}
        </button>
      </div>
    </section>
  );
}

export function Curtain({ position }: { position: Position }) {
  const post = usePost();
  const team = position.you?.team ?? 0;
  const button = useFocusOn(team);
  const name = teamName(position, team);
  return (
    <section
      class="tactics-curtain"
      aria-label="Hand-over"
      style={{ '--team': position.mode.colours[team] }}
    >
      <Emblem position={position} team={team} />
      <h2>
        Pass to <bdi>{name}</bdi>
      </h2>
      <p class="row">
        <EyeOff size={17} /> Everybody else, look away.
      </p>
      <button ref={button} type="button" class="button primary" onClick={() => post.raiseCurtain()}>
        Show my side
      </button>
    </section>
  );
}
