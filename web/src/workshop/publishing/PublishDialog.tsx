import { counted } from '../../packs/words';
import { refreshParcels } from '../../toymaker/library/parcels';
import { Dialog } from '../../ui/Dialog';
import { Problem } from '../../ui/Form';
import { useFetched } from '../../ui/fetched';
import type { Closable } from '../../ui/overlays';
import { Loading } from '../../ui/status';
import type { OpenDraft } from '../draft';
import { Sharing, Submitting } from './Audiences';
import { Changes } from './Changes';
import { Exports } from './Exports';
import './publishing.css';

/** Why it cannot be published as it is. */
function obstacleOf(draft: OpenDraft): string | undefined {
  const errors = draft.game.value?.errors ?? [];
  const [unsaved] = draft.unsaved.value;
  if (unsaved) return `${unsaved.path} is not saved.`;
  if (!errors[0]) return draft.trouble.value;
  const { file, line, message } = errors[0];
  const first = file ? `${file}:${line}: ${message}` : message;
  return `Mend its ${counted(errors.length, 'error')} before you publish it. ${first}`;
}

function Ways({ draft }: { draft: OpenDraft }) {
  const obstacle = obstacleOf(draft);
  const ready = !obstacle;
  return (
    <>
      <Problem message={obstacle} />
      <Sharing draft={draft} ready={ready} />
      <Submitting draft={draft} ready={ready} />
      <Exports draft={draft} ready={ready} />
      <section class="stack" aria-label="Changes">
        <h3>Changes</h3>
        <Changes draft={draft} />
      </section>
    </>
  );
}

export function PublishDialog({ draft, onClose }: Closable & { draft: OpenDraft }) {
  const { value: settled } = useFetched(() => Promise.all([draft.settle(), refreshParcels()]));
  return (
    <Dialog title="Publish" onClose={onClose}>
      <div class="stack publish">
        {settled ? <Ways draft={draft} /> : <Loading>Saving and checking…</Loading>}
      </div>
    </Dialog>
  );
}
