import type { Feed } from '../../chat/feed';
import { Scrollback } from '../../chat/Scrollback';
import { Name } from '../../people/Name';
import type { LogLine, Person } from '../../protocol';
import { Tag } from '../../ui/status';
import { Time } from '../../ui/Time';
import { proseOf } from '../told';

/** One person doing the same thing, perhaps several times running. */
interface Run {
  key: string;
  /** Absent when the text stands by itself. */
  by?: Person;
  text: string;
  time: number;
  count: number;
}

function collapseRuns(lines: readonly LogLine[]): Run[] {
  const runs: Run[] = [];
  for (const { seq, by: actor, time, events } of lines) {
    for (const [index, event] of events.entries()) {
      const text = proseOf(event) ?? event.text;
      if (!text) continue;
      const by = proseOf(event) ? undefined : actor;
      const last = runs.at(-1);
      if (last?.text === text && last.by?.id === by?.id) {
        Object.assign(last, { time, count: last.count + 1 });
      } else {
        runs.push({ key: `${seq}.${index}`, by, text, time, count: 1 });
      }
    }
  }
  return runs;
}

export function Log({ log }: { log: Feed<LogLine> }) {
  return (
    <Scrollback feed={log} label="Log" silent empty="Every move is noted here, with who made it.">
      {collapseRuns(log.lines.value).map(({ key, by, text, time, count }) => (
        <p key={key} class="line">
          <Time time={time} />
          <span>
            {by && <Name person={by} />} <bdi>{text}</bdi>
          </span>{' '}
          {count > 1 && <Tag>×{count}</Tag>}
        </p>
      ))}
    </Scrollback>
  );
}
