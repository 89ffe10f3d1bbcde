import { Archive, Download, Hammer, Package, Trash, Upload } from 'lucide-preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { api } from '../../net/api';
import { insist } from '../../net/socket';
import type { Save } from '../../protocol';
import { askFirst } from '../../ui/confirm';
import { Dialog } from '../../ui/Dialog';
import { type Fields, Form, Problem, SubmitButton } from '../../ui/Form';
import { TextField } from '../../ui/fields';
import { IconButton } from '../../ui/IconButton';
import { offerFile } from '../../ui/offer-file';
import { type Closable, closeOverlays } from '../../ui/overlays';
import { EmptyState, Loading } from '../../ui/status';
import { formatMoment } from '../../ui/Time';
import { startDraft } from '../../workshop/starting';
import { loadSave, makeSave, mayLoad } from '../saves';
import type { TableSession } from '../session';

interface SavesProps {
  session: TableSession;
  /** Shows that a file is on its way, and then why it failed if it did. */
  transfer(label: string, work: Promise<unknown>): void;
}

function makesPacks(session: TableSession): boolean {
  return session.table.value?.engine === 'tabletop';
}

function askToLoad(session: TableSession, save: Save, verb: string): void {
  askFirst({
    title: `${verb} “${save.name}”?`,
    consequence:
      'The table and every hand go back to how they were. The game as it is now is saved first.',
    verb,
    run: () => loadSave(session, save).then(closeOverlays),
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

async function download(session: TableSession, save: Save): Promise<void> {
  offerFile(await api.downloadSave(session.id, save.id));
}

function SaveRow({ session, transfer, save }: SavesProps & { save: Save }) {
  const verb = save.automatic ? 'Restore' : 'Load';
  return (
    <li class="row save">
      <div class="grow">
        <p dir="auto">
          <strong>{save.name}</strong>
        </p>
        <p class="hint">
          <bdi>{save.by}</bdi> · {formatMoment(save.time)}
        </p>
      </div>
      {mayLoad(session, save) && (
        <button
          type="button"
          class="button"
          aria-label={`${verb} ${save.name}`}
          onClick={() => askToLoad(session, save, verb)}
        >
          {verb}
        </button>
      )}
      {session.hosting.value && (
        <>
          <IconButton
            icon={Download}
            label={`Download ${save.name}`}
            onClick={() => transfer('Downloading…', download(session, save))}
          />
          {makesPacks(session) && (
            <IconButton
              icon={Package}
              label={`Export ${save.name} as a zip pack`}
              onClick={() =>
                transfer('Packing…', api.exportSave(session.id, save.id).then(offerFile))
              }
            />
          )}
          {makesPacks(session) && (
            <IconButton
              icon={Hammer}
              label={`Make ${save.name} the set-up of a new game in the workshop`}
              onClick={() =>
                transfer(
                  'Starting a draft…',
                  startDraft({ table: session.id, save: save.id }, save.name),
                )
              }
            />
          )}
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

function SaveLists(props: SavesProps) {
  const saves = props.session.saves.value;
  if (!saves) return <Loading>Fetching the saves…</Loading>;
  if (saves.length === 0) {
    return (
      <EmptyState icon={Archive}>
        No saves yet. The table keeps itself; a save is a moment that the host can return to.
      </EmptyState>
    );
  }
  const rows = (automatic: boolean) =>
    saves
      .filter((save) => save.automatic === automatic)
      .map((save) => <SaveRow key={save.id} save={save} {...props} />);
  const [named, automatic] = [rows(false), rows(true)];
  return (
    <>
      {named.length > 0 && <ul aria-label="Saves">{named}</ul>}
      {automatic.length > 0 && (
        <section>
          <h3 class="saves-heading">Automatic saves</h3>
          <p class="hint">Made before each load, clearing and reset. Any player can restore one.</p>
          <ul aria-label="Automatic saves">{automatic}</ul>
        </section>
      )}
    </>
  );
}

function Uploader({ session, transfer }: SavesProps) {
  const chooser = useRef<HTMLInputElement>(null);

  function upload({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    const file = input.files?.[0];
    if (file) transfer('Uploading…', api.uploadSave(session.id, file));
    input.value = '';
  }

  return (
    <div class="row">
      <p class="hint grow">
        A download is one file, with its pictures.
        {makesPacks(session) && ' A zip pack is a set-up for any library.'}
      </p>
      <input ref={chooser} type="file" hidden onChange={upload} />
      <button type="button" class="button" onClick={() => chooser.current?.click()}>
        <Upload size={16} />
        Upload a save
      </button>
    </div>
  );
}

export function SavesDialog({ session, onClose }: { session: TableSession } & Closable) {
  const [{ busy, problem }, setTransfer] = useState<{ busy?: string; problem?: string }>({});

  // Each reconnection replaces `table`, and may have missed a change to the list.
  useEffect(() => {
    session.socket.send({ type: 'saves' });
  }, [session, session.table.value]);

  async function save(field: Fields, form: HTMLFormElement) {
    await makeSave(session, field('name').trim());
    form.reset();
  }

  function transfer(label: string, work: Promise<unknown>) {
    setTransfer({ busy: label });
    work.then(
      () => setTransfer({}),
      (error: Error) => setTransfer({ problem: error.message }),
    );
  }

  return (
    <Dialog title="Saves" onClose={onClose}>
      <div class="stack">
        {session.link.seat.value !== null && (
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
        {session.hosting.value && <Uploader session={session} transfer={transfer} />}
        {busy && <Loading>{busy}</Loading>}
        <Problem message={problem} />
        <SaveLists session={session} transfer={transfer} />
      </div>
    </Dialog>
  );
}
