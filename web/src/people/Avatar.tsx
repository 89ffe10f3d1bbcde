import { Bot } from 'lucide-preact';
import type { Person } from '../protocol';
import './people.css';

/** A person's initial on a chip of their colour. Their name is always nearby. */
export function Avatar({ person }: { person: Pick<Person, 'nick' | 'colour' | 'bot'> }) {
  if (person.bot) {
    return (
      <span class="avatar bot" aria-hidden style={{ '--person': person.colour }}>
        <Bot />
      </span>
    );
  }
  const [initial = '?'] = person.nick.trim();
  return (
    <span
      class="avatar"
      aria-hidden
      data-initial={initial.toUpperCase()}
      style={{ '--person': person.colour }}
    />
  );
}
