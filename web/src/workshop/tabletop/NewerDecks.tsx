import { Sparkles } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { useFetched } from '../../ui/fetched';
import { reported, toast } from '../../ui/toast';
import type { OpenDraft } from '../draft';
import { bringIn, SET_UP_FILE, type UsedDeck, usedDecks } from './decks';

function NewerDeck({ draft, used }: { draft: OpenDraft; used: UsedDeck }) {
  const [busy, setBusy] = useState(false);
  const { name, version } = used.latest;

  async function take() {
    setBusy(true);
    await bringIn(draft, used).finally(() => setBusy(false));
    toast(`The game has version ${version} of “${name}”. A match that has begun keeps its cards.`);
  }

  return (
    <div class="row desk-newer">
      <Sparkles size={15} />
      <p class="grow" role="status">
        “<bdi>{name}</bdi>” has changed since version {used.version}.
      </p>
      <button type="button" class="button" disabled={busy} onClick={() => reported(take())}>
        {busy ? 'Bringing it in…' : `Bring in version ${version}`}
      </button>
    </div>
  );
}

/** Offers the versions of its decks that a draft lacks. It looks whenever the desk is come back to. */
export function NewerDecks({ draft, active }: { draft: OpenDraft; active: boolean }) {
  const revision = draft.files.value.get(SET_UP_FILE)?.revision;
  const { value = [] } = useFetched(
    async () => (active ? usedDecks(draft) : []),
    `${active} ${revision}`,
  );
  return (
    <div class="desk-news">
      {value
        .filter(({ latest, version }) => latest.version > version)
        .map((used) => (
          <NewerDeck key={used.latest.code} draft={draft} used={used} />
        ))}
    </div>
  );
}
