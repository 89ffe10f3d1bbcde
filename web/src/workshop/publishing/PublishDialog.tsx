import { Dialog } from '../../ui/Dialog';
import { useFetched } from '../../ui/fetched';
import type { Closable } from '../../ui/overlays';
import { Loading } from '../../ui/status';
import type { OpenDraft } from '../draft';
import { Changes } from './Changes';
import './publishing.css';

export function PublishDialog({ draft, onClose }: Closable & { draft: OpenDraft }) {
  const { value: settled } = useFetched(() => draft.settle().then(() => true));
  return (
    <Dialog title="Publish" onClose={onClose}>
      <div class="stack publish">
        {settled ? (
          <section class="stack" aria-label="Changes">
            <Changes draft={draft} />
          </section>
        ) : (
          <Loading>Saving and checking…</Loading>
        )}
      </div>
    </Dialog>
  );
}
