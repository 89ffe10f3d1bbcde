/** What the lobby says of a game that somebody here has published, and offers to do about it. */
import { Globe, Lock, Trash2 } from 'lucide-preact';
import type { Published } from '../../protocol';
import { moderating } from '../../toymaker/library/parcels';
import { askFirst } from '../../ui/confirm';
import { Tag } from '../../ui/status';
import { publishing } from './api';
import { askForReason, askToWithdraw, TABLES_GO_ON } from './standing';

export function PublishedTag({ published: { kind, by, mine } }: { published: Published }) {
  return (
    <Tag icon={kind === 'public' ? Globe : Lock}>
      <bdi class="clipped">{`${kind === 'public' ? 'By' : 'Shared by'} ${mine ? 'you' : by}`}</bdi>
    </Tag>
  );
}

function wayOut(name: string, { id, kind, by, mine }: Published) {
  if (mine) return { label: 'Withdraw', ask: () => askToWithdraw(id, name) };
  if (kind === 'shared') {
    const consequence = `${by} can share it with you again. ${TABLES_GO_ON}`;
    const run = () => publishing.withdraw(id);
    const ask = () => askFirst({ title: `Remove ${name}?`, consequence, verb: 'Remove', run });
    return { label: 'Remove from my lobby', ask };
  }
  if (!moderating.value) return undefined;
  const run = (reason: string) => publishing.takeDown(id, reason);
  return {
    label: 'Take down',
    ask: () => askForReason({ verb: 'Take down', name, author: by, run }),
  };
}

export function PublishedButtons({ name, published }: { name: string; published: Published }) {
  const way = wayOut(name, published);
  return (
    <div class="row">
      <p class="hint grow">
        Made in the workshop by <bdi>{published.by}</bdi>.
      </p>
      {way && (
        <button type="button" class="button quiet" onClick={way.ask}>
          <Trash2 size={16} />
          {way.label}
        </button>
      )}
    </div>
  );
}
