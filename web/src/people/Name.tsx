import { Bot } from 'lucide-preact';
import { useState } from 'preact/hooks';
import type { Person } from '../protocol';
import './people.css';

function goesByNickname(person: Person): boolean {
  return !person.bot && (person.guest || person.nick !== person.name);
}

/** A display name in its colour. A nickname is marked, so that it cannot pass for an account. */
export function Nick({ person }: { person: Person }) {
  const nickname = goesByNickname(person);
  return (
    <span class={nickname ? 'nick nickname' : 'nick'} style={{ '--person': person.colour }}>
      {nickname && '~'}
      <bdi>{person.nick}</bdi>
      {person.bot && <Bot class="bot-mark" role="img" aria-hidden={false} aria-label="(bot)" />}
    </span>
  );
}

/** A display name in running text, which gives away its account on hover or tap. */
export function Name({ person }: { person: Person }) {
  const [revealed, setRevealed] = useState(false);
  if (!goesByNickname(person)) return <Nick person={person} />;
  return (
    <button
      type="button"
      class="name"
      tabIndex={-1}
      title={`Account: ${person.name}`}
      onClick={() => setRevealed(!revealed)}
    >
      <Nick person={person} />
      {revealed && <bdi class="hint"> ({person.name})</bdi>}
    </button>
  );
}
