/** The controls of a replay, under the table. */
import { History, Pause, Play, Radio, StepBack, StepForward } from 'lucide-preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { askFirst } from '../ui/confirm';
import { IconButton } from '../ui/IconButton';
import { formatMoment } from '../ui/Time';
import type { Replay } from './link/replay';
import { goBack } from './saves';
import type { TableSession } from './session';
import { proseOf } from './told';
import './timeline.css';

const FASTEST = 8;

function describeMoment(session: TableSession): string {
  const moment = session.replay.moment.value;
  if (!moment) return 'Winding back…';
  if (moment.seq === 0) return 'The table was set.';
  if (moment.seq === session.replay.earliest) return 'This is the table as you found it.';
  const prose = moment.events?.flatMap((event) => proseOf(event) ?? []) ?? [];
  if (prose.length > 0) return prose.join(' ');
  const told = moment.events?.flatMap(({ text }) => text ?? []) ?? [];
  const unnamed = moment.events?.length ? 'made a move' : 'did something that the log leaves out';
  const name = session.person(moment.by)?.nick ?? 'Somebody';
  return `${name} ${told.join(', and ') || unnamed}.`;
}

function askToContinue(session: TableSession, seq: number): void {
  session.replay.pause();
  askFirst({
    title: `Continue from step ${seq}?`,
    consequence:
      'The table and every hand go back to this moment, for everybody. The game as it is now is saved first.',
    verb: 'Continue',
    run: () => goBack(session, { verb: 'continue', seq }),
  });
}

function Transport({ replay }: { replay: Replay }) {
  const { running, speed } = replay;
  return (
    <div class="timeline-transport">
      <IconButton icon={StepBack} label="Step back" onClick={() => replay.step(-1)} />
      <IconButton
        icon={running.value ? Pause : Play}
        label={running.value ? 'Pause' : 'Play'}
        onClick={() => (running.value ? replay.pause() : replay.play())}
      />
      <IconButton icon={StepForward} label="Step forward" onClick={() => replay.step(1)} />
      <button
        type="button"
        class="button quiet icon"
        aria-label={`Speed: ${speed.value}×`}
        title="Speed"
        onClick={() => {
          speed.value = speed.value < FASTEST ? speed.value * 2 : 1;
        }}
      >
        {speed.value}×
      </button>
    </div>
  );
}

function Exits({ session }: { session: TableSession }) {
  const { replay, hosting, link } = session;
  const seq = replay.wanted.value ?? 0;
  return (
    <div class="timeline-exits">
      {hosting.value && (
        <button
          type="button"
          class="button"
          disabled={seq !== replay.moment.value?.seq || seq === link.latest.value}
          onClick={() => askToContinue(session, seq)}
        >
          Continue from here
        </button>
      )}
      <button type="button" class="button primary" onClick={() => replay.end()}>
        <Radio size={16} />
        Back to live
      </button>
    </div>
  );
}

function Controls({ session }: { session: TableSession }) {
  const { replay, link } = session;
  const slider = useRef<HTMLInputElement>(null);
  const moment = replay.moment.value;
  const step = `Step ${replay.wanted.value} of ${link.latest.value}`;

  useLayoutEffect(() => {
    const cameFrom = document.activeElement;
    slider.current?.focus();
    return () => {
      if (cameFrom instanceof HTMLElement) cameFrom.focus();
    };
  }, []);

  return (
    <section
      class="timeline"
      aria-label="Timeline"
      onKeyDown={({ key }) => key === 'Escape' && replay.end()}
    >
      <div class="timeline-caption">
        <p class="hint">
          <strong>
            <History size={14} /> Replay
          </strong>
          {step}
          {moment && moment.time > 0 && ` · ${formatMoment(moment.time)}`}
        </p>
        <p class="clipped" dir="auto" aria-live={replay.running.value ? 'off' : 'polite'}>
          {describeMoment(session)}
        </p>
      </div>
      <Transport replay={replay} />
      <input
        ref={slider}
        type="range"
        aria-label="Moment of the game"
        aria-valuetext={step}
        min={replay.earliest}
        max={link.latest.value ?? 0}
        value={replay.wanted.value ?? 0}
        onInput={(event) => replay.goTo(event.currentTarget.valueAsNumber)}
      />
      <Exits session={session} />
    </section>
  );
}

export function Timeline({ session }: { session: TableSession }) {
  return session.replay.open.value ? <Controls session={session} /> : null;
}
