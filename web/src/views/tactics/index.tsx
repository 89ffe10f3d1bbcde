/** A tactics game: a battle on its board, or a campaign's map between battles. */
import { effect } from '@preact/signals';
import { useCallback, useLayoutEffect, useMemo } from 'preact/hooks';
import { me } from '../../account/session';
import { useFrame, type ViewProps } from '../view';
import { Board } from './board/Board';
import type { Sprites } from './board/sprites';
import { listenToKeys } from './keyboard';
import { pictureOf } from './picture';
import type { Position } from './position';
import { Post, PostContext, usePost } from './post';
import { wantsMusic } from './preferences';
import { CampaignMap } from './ui/CampaignMap';
import { Details } from './ui/Details';
import { InsightPanel } from './ui/InsightPanel';
import { Banner, Curtain, Notice } from './ui/interludes';
import { Orders, TurnButtons } from './ui/Orders';
import { Result } from './ui/Result';
import { Seating, Vacancy } from './ui/Seating';
import { StatusBar } from './ui/StatusBar';
import './tactics.css';

interface BattleProps {
  position: Position;
  sprites: Sprites;
  active: boolean;
}

function Battlefield({ position, sprites, active }: BattleProps) {
  const post = usePost();
  const { phase } = position.battle;
  const picture = useCallback(
    (now: number) => pictureOf(post, post.theatre.shown.value ?? position, now),
    [post, sprites],
  );
  const label = `${position.ground.name}: the board. Arrows move the cursor, Enter chooses, M opens the menu.`;
  return (
    <div class="tactics-battle" data-phase={phase} aria-busy={post.theatre.isBusy.value}>
      <StatusBar position={position} />
      <div class="tactics-field">
        <Board
          {...{ sprites, picture, label, active }}
          lens={post.lens}
          handlers={post}
          canvasRef={post.canvas}
        />
        <Banner position={position} />
        {phase === 'playing' && <Vacancy position={position} />}
        <Notice />
      </div>
      <div class="tactics-panel">
        {phase === 'seating' ? (
          <Seating position={position} />
        ) : (
          <>
            {/* biome-ignore lint/a11y/noNoninteractiveTabindex: keys must be able to scroll it */}
            <div class="tactics-cards" tabIndex={0}>
              <Orders position={position} />
              <InsightPanel position={position} />
              <Details position={position} />
            </div>
            <TurnButtons position={position} />
          </>
        )}
      </div>
      {phase === 'over' && post.notices.value.length === 0 && <Result position={position} />}
    </div>
  );
}

function Spoken() {
  return (
    <p class="visually-hidden" role="status" aria-label="Cursor">
      {usePost().spoken.value}
    </p>
  );
}

function Stage({ active }: { active: boolean }) {
  const post = usePost();
  const [position, sprites] = [post.theatre.shown.value, post.sprites.value];
  const campaign = post.campaign.value;
  if (!position || !sprites) return campaign ? <CampaignMap campaign={campaign} /> : null;
  if (post.isCurtained.value) return <Curtain position={position} />;
  return <Battlefield position={position} sprites={sprites} active={active} />;
}

/** Somebody who plays several seats is moved to the one that the game is waiting for. */
function useSeatInPlay({ frame, link, theatre }: Post): void {
  const [due] = frame.play.value?.myTurn ?? [];
  const isFree = !theatre.isBusy.value && !link.replaying.value;
  useLayoutEffect(() => {
    if (isFree && due !== undefined && due !== link.seat.value) frame.sit(due);
  }, [due, isFree]);
}

export function View({ link, active }: ViewProps) {
  const frame = useFrame();
  const post = useMemo(() => new Post(link, frame), [link, frame]);
  useSeatInPlay(post);
  useLayoutEffect(() => {
    post.apply({ kind: 'reset' });
    const stops = [
      link.listen((change) => post.apply(change)),
      effect(() => post.band.play(post.music.value)),
      () => post.close(),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }, [post]);
  useLayoutEffect(() => {
    post.isActive = active;
    return active ? listenToKeys(post) : undefined;
  }, [post, active]);
  const isAudible = active && wantsMusic.value && Boolean(me.value?.sound);
  useLayoutEffect(() => post.band.setAudible(isAudible), [post, isAudible]);

  const wakeBand = () => post.band.setAudible();
  return (
    <PostContext.Provider value={post}>
      <section class="tactics" aria-label="Game" onPointerUp={wakeBand} onKeyUp={wakeBand}>
        <Stage active={active} />
        <Spoken />
      </section>
    </PostContext.Provider>
  );
}
