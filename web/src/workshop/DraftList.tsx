/** The workshop's front page: ways to start, and my drafts. */
import { Copy, Hammer, Trash2 } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { me } from '../account/session';
import { linkToPath } from '../app/address';
import { askFirst } from '../ui/confirm';
import { Problem } from '../ui/Form';
import { useFetched } from '../ui/fetched';
import { IconButton } from '../ui/IconButton';
import { EmptyState, Loading } from '../ui/status';
import { formatMoment } from '../ui/Time';
import { type DraftCard, drafts, type EngineName } from './api';
import { ENGINES } from './engines';
import { forgetDraft } from './keeping';
import { askToCopyGame, askToStart } from './starting';

function Starts() {
  return (
    <ul class="workshop-starts">
      {Object.entries(ENGINES).map(([engine, { label, icon: Icon, about }]) => (
        <li key={engine}>
          <button
            type="button"
            onClick={() => askToStart(label, { template: engine as EngineName })}
          >
            <Icon size={26} strokeWidth={1.6} />
            <strong>{label}</strong>
            <span class="hint">{about}</span>
          </button>
        </li>
      ))}
      <li>
        <button type="button" onClick={askToCopyGame}>
          <Copy size={26} strokeWidth={1.6} />
          <strong>Copy a game</strong>
          <span class="hint">Change one from the lobby.</span>
        </button>
      </li>
    </ul>
  );
}

function DraftRow({ draft, onGone }: { draft: DraftCard; onGone(): void }) {
  const { icon: Icon, label } = ENGINES[draft.engine];
  const remove = () =>
    askFirst({
      title: `Delete “${draft.name}”?`,
      consequence: 'Its files and their history go for good.',
      verb: 'Delete',
      async run() {
        await drafts.remove(draft.id);
        forgetDraft(draft.id);
        onGone();
      },
    });
  return (
    <li class="row">
      <a class="row grow" {...linkToPath(`/workshop/${draft.id}`)}>
        <Icon size={22} strokeWidth={1.6} />
        <span class="stack tight grow">
          <bdi class="clipped">{draft.name}</bdi>
          <span class="hint clipped">
            {draft.from ? `From ${draft.from.name}` : label} · {formatMoment(draft.changed)}
          </span>
        </span>
      </a>
      <IconButton icon={Trash2} label={`Delete ${draft.name}`} onClick={remove} />
    </li>
  );
}

function Mine() {
  const [fetches, setFetches] = useState(0);
  const { value, problem } = useFetched(drafts.list, String(fetches));
  if (!value) return problem ? <Problem message={problem} /> : <Loading>Finding them…</Loading>;
  if (value.drafts.length === 0) {
    return (
      <EmptyState icon={Hammer}>None yet. Nobody else can see one until you share it.</EmptyState>
    );
  }
  return (
    <ul class="workshop-drafts">
      {value.drafts.map((draft) => (
        <DraftRow key={draft.id} draft={draft} onGone={() => setFetches(fetches + 1)} />
      ))}
    </ul>
  );
}

export function DraftList() {
  if (me.value?.guest) {
    return <EmptyState icon={Hammer}>Guests cannot keep drafts. Make an account first.</EmptyState>;
  }
  return (
    <div class="workshop-front">
      <div class="stack">
        <header>
          <h1>Workshop</h1>
          <p class="hint">Make a game, try it as you go, and share it when it is ready.</p>
        </header>
        <Starts />
        <h2>My drafts</h2>
        <Mine />
      </div>
    </div>
  );
}
