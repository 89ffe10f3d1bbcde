/** A scripted game: the waiting room, and then the windows that its run.lua draws. */
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { useFrame, type ViewProps } from '../view';
import { keepFocus } from './focus';
import { Gathering } from './match/Gathering';
import { Messages } from './match/Messages';
import { Result } from './match/Result';
import { TurnLine } from './match/TurnLine';
import { WithPieces } from './pieces';
import { Sitting, SittingContext, useSitting } from './sitting';
import { toolsOf } from './tools';
import { PlacedWindows, Windows } from './Windows';
import './script.css';

function Match({ overPieces }: { overPieces: boolean }) {
  const { game } = useSitting();
  const root = useRef<HTMLElement>(null);
  useLayoutEffect(() => (root.current ? keepFocus(root.current) : undefined), []);
  return (
    <section
      ref={root}
      class={overPieces ? 'script over-pieces' : 'script felt'}
      aria-label="Game"
      tabIndex={-1}
    >
      <TurnLine />
      {overPieces ? <PlacedWindows /> : <Windows />}
      {game.value.stage === 'over' ? <Result /> : <Messages />}
    </section>
  );
}

function Stage(props: ViewProps) {
  const { stage, pieces } = useSitting().game.value;
  if (stage === 'gathering') return <Gathering />;
  if (!pieces) return <Match overPieces={false} />;
  return (
    <WithPieces {...props}>
      <Match overPieces />
    </WithPieces>
  );
}

export function View(props: ViewProps) {
  const frame = useFrame();
  const sitting = useMemo(() => new Sitting(props.link, frame), [props.link, frame]);
  useLayoutEffect(() => {
    const stops = [
      props.link.listen((change) => sitting.apply(change)),
      frame.add({ tools: () => toolsOf(sitting) }),
      () => sitting.close(),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }, [sitting]);
  return (
    <SittingContext.Provider value={sitting}>
      <Stage {...props} />
    </SittingContext.Provider>
  );
}
