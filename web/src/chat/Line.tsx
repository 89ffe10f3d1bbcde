import { Name } from '../people/Name';
import type { ChatLine, ChatPart } from '../protocol';
import { Time } from '../ui/Time';
import type { Entry } from './conversation';

function Part({ part }: { part: ChatPart }) {
  if ('text' in part) return <>{part.text}</>;
  return (
    <span class="roll" dir="ltr" title="Rolled by the server">
      [{part.roll}]=&gt;<strong>[{part.working}]</strong>
    </span>
  );
}

function Opening({ line }: { line: ChatLine }) {
  return (
    <>
      {line.kind === 'emote' && '* '}
      <Name person={line.from} />
      {line.to?.id === line.from.id && ', in secret'}
      {line.to && line.to.id !== line.from.id && (
        <>
          {' whispers to '}
          <Name person={line.to} />
        </>
      )}
      {line.kind === 'say' || line.kind === 'whisper' ? ': ' : ' '}
    </>
  );
}

export function Line({ entry }: { entry: Entry }) {
  if (entry.kind === 'notice') return <p class="line notice">{entry.text}</p>;
  return (
    <p class={`line ${entry.kind}`}>
      <Time time={entry.time} />
      <span>
        <Opening line={entry} />
        <bdi>
          {entry.parts.map((part, index) => (
            <Part key={index} part={part} />
          ))}
        </bdi>
      </span>
    </p>
  );
}
