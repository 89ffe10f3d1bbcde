/** What is beside the story: who and where I am, the map, what I carry and what I have to do. */
import { Backpack, BookOpen, Check, Circle, Map as MapIcon, UserRound, X } from 'lucide-preact';
import { useState } from 'preact/hooks';
import type { Companion, JournalEntry, Scene, Status, Thing } from './items';
import { CommandLink, type Run } from './Prose';
import { RoomMap } from './RoomMap';
import './panel.css';

const PARTS = { Status: UserRound, Map: MapIcon, Inventory: Backpack, Journal: BookOpen };
type Part = keyof typeof PARTS;

const STATES: Record<Companion['state'], string> = {
  ready: 'to move',
  acted: 'has moved',
  busy: 'busy',
  idle: 'idle',
  away: 'away',
};

interface PanelProps {
  scene: Scene;
  status: Status;
  run: Run;
}

function scoreOf({ score, max_score }: Status): string | undefined {
  if (max_score) return `${score} of ${max_score}`;
  return score ? String(score) : undefined;
}

function Figures({ scene, status }: PanelProps) {
  const others = scene.company?.players.filter(({ name }) => name !== status.name) ?? [];
  const rows = [
    { label: 'Playing', value: status.role },
    ...(status.fields ?? []),
    { label: 'Score', value: scoreOf(status) },
    { label: 'Turns', value: status.turns },
    ...others.map(({ name, here, state }) => ({
      label: name,
      value: here || state === 'away' ? STATES[state] : 'elsewhere',
    })),
  ];
  return (
    <dl class="story-figures">
      {rows
        .filter(({ value }) => value !== undefined)
        .map(({ label, value }) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
    </dl>
  );
}

function Things({ things, run }: { things: Thing[]; run: Run }) {
  return (
    <ul class="story-things">
      {things.map(({ name, command, note, things: inside }, index) => (
        <li key={index}>
          <CommandLink command={command} run={run}>
            {name}
          </CommandLink>
          {note && <span class="hint"> {note}</span>}
          {inside?.length ? <Things things={inside} run={run} /> : null}
        </li>
      ))}
    </ul>
  );
}

function Mark({ done, failed }: { done?: boolean; failed?: boolean }) {
  if (failed) return <X size={14} role="img" aria-label="Failed" />;
  return done ? <Check size={14} role="img" aria-label="Done" /> : <Circle size={10} />;
}

function Entry({ title, text, done, failed, objectives = [] }: JournalEntry) {
  return (
    <details class={done || failed ? 'story-quest over' : 'story-quest'} open={!done && !failed}>
      <summary>
        {title} {(done || failed) && <Mark done={done} failed={failed} />}
      </summary>
      {text && <p class="hint">{text}</p>}
      <ul>
        {objectives.map((objective) => (
          <li key={objective.text} class={objective.done ? 'over' : undefined}>
            <Mark done={objective.done} />
            <span class="grow">{objective.text}</span>
            {objective.goal ? `${objective.progress ?? 0}/${objective.goal}` : null}
          </li>
        ))}
      </ul>
    </details>
  );
}

function Contents({ part, ...props }: PanelProps & { part: Part }) {
  const { scene, status, run } = props;
  const things = scene.inventory?.things ?? [];
  switch (part) {
    case 'Status':
      return <Figures {...props} />;
    case 'Map':
      return status.room && scene.rooms.has(status.room) ? (
        <RoomMap rooms={scene.rooms} here={status.room} run={run} />
      ) : (
        <p class="hint">You cannot see where you are.</p>
      );
    case 'Inventory':
      return things.length ? (
        <Things things={things} run={run} />
      ) : (
        <p class="hint">Nothing yet.</p>
      );
    case 'Journal':
      return (
        <>
          {scene.journal?.entries?.map((entry) => (
            <Entry key={entry.title} {...entry} />
          ))}
        </>
      );
  }
}

function partsOf({ journal }: Scene): Part[] {
  const parts = Object.keys(PARTS) as Part[];
  return parts.filter((part) => part !== 'Journal' || journal?.entries?.length);
}

export function SidePanel(props: PanelProps) {
  return (
    <aside class="story-side" aria-label="About you">
      <h2 dir="auto">{props.status.place}</h2>
      {partsOf(props.scene).map((part) => (
        <section key={part}>
          <h3 class={part === 'Status' ? 'visually-hidden' : undefined}>{part}</h3>
          <Contents part={part} {...props} />
        </section>
      ))}
    </aside>
  );
}

/** On a phone, one part at a time drops down over the story. */
export function TopPanel(props: PanelProps) {
  const [open, setOpen] = useState<Part | null>(null);
  function run(command: string) {
    setOpen(null);
    props.run(command);
  }
  return (
    <aside class="story-top" aria-label="About you">
      <div class="row">
        <h2 class="grow clipped" dir="auto">
          {props.status.place}
        </h2>
        {partsOf(props.scene).map((part) => {
          const Icon = PARTS[part];
          const toggle = () => setOpen(open === part ? null : part);
          return (
            <button key={part} type="button" aria-expanded={open === part} onClick={toggle}>
              <Icon size={17} />
              {part}
            </button>
          );
        })}
      </div>
      {open && (
        <section class="story-sheet" aria-label={open}>
          <Contents part={open} {...props} run={run} />
        </section>
      )}
    </aside>
  );
}
