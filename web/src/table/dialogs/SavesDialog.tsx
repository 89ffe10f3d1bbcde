import { Archive, Trash } from 'lucide-preact';
import { useEffect } from 'preact/hooks';
import { insist } from '../../net/socket';
import type { Save } from '../../protocol';
import { askFirst } from '../../ui/confirm';
import { Dialog } from '../../ui/Dialog';
import { type Fields, Form, SubmitButton } from '../../ui/Form';
import { TextField } from '../../ui/fields';
import { IconButton } from '../../ui/IconButton';
import { type Closable, closeOverlays } from '../../ui/overlays';
import { EmptyState, Loading } from '../../ui/status';
import { Time } from '../../ui/Time';
import type { TableSession } from '../session';

function askToLoad(session: TableSession, save: Save): void {
  const load = () => session.link.act({ verb: 'load', save: save.id }, { quiet: true });
  askFirst({
    title: `Load “${save.name}”?`,
    consequence: 'The table and every hand go back to how they were. You can rewind this.',
    verb: 'Load',
    run: () => insist(load()).then(closeOverlays),
  });
}

function askToDelete(session: TableSession, save: Save): void {
  askFirst({
    title: `Delete “${save.name}”?`,
    consequence: 'The save is gone for good. The table stays as it is.',
    verb: 'Delete',
    run: () => insist(session.socket.request({ type: 'delete-save', save: save.id })),
  });
}

function SaveRow({ session, save }: { session: TableSession; save: Save }) {
  return (
    <li class="row save">
      <div class="grow">
        <p class="clipped" dir="auto">
          <strong>{save.name}</strong>
        </p>
        <p class="hint">
          <bdi>{save.by}</bdi> · <Time time={save.time} />
        </p>
      </div>
      {session.hosting.value && (
        <>
          <button
            type="button"
            class="button"
            aria-label={`Load ${save.name}`}
            onClick={() => askToLoad(session, save)}
          >
            Load
          </button>
          <IconButton
            icon={Trash}
            label={`Delete ${save.name}`}
            onClick={() => askToDelete(session, save)}
          />
        </>
      )}
    </li>
  );
}

function SaveList({ session }: { session: TableSession }) {
  const saves = session.saves.value;
  if (!saves) return <Loading>Fetching the saves…</Loading>;
  if (saves.length === 0) {
    return (
      <EmptyState icon={Archive}>
        No saves yet. The table keeps itself; a save is a moment that the host can return to.
      </EmptyState>
    );
  }
  return (
    <ul aria-label="Saves">
      {saves.map((save) => (
        <SaveRow key={save.id} session={session} save={save} />
      ))}
    </ul>
  );
}

export function SavesDialog({ session, onClose }: { session: TableSession } & Closable) {
  // Each reconnection replaces `table`, and may have missed a change to the list.
  useEffect(() => {
    session.socket.send({ type: 'saves' });
  }, [session, session.table.value]);

  async function save(field: Fields, form: HTMLFormElement) {
    await insist(session.socket.request({ type: 'save', name: field('name').trim() }));
    form.reset();
  }

  return (
    <Dialog title="Saves" onClose={onClose}>
      <div class="stack">
        {session.seat.value !== null && (
          <Form onSubmit={save}>
            <TextField
              label="Name of the save"
              name="name"
              placeholder="Before the last round"
              hint="Saves the whole table, with everyone’s hand."
            >
              <SubmitButton>Save</SubmitButton>
            </TextField>
          </Form>
        )}
        <SaveList session={session} />
      </div>
    </Dialog>
  );
}
