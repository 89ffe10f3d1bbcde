/** Naming a drawer, and choosing one to keep pieces in. */
import { useId, useRef, useState } from 'preact/hooks';
import { branchesOf } from '../../../../toymaker/library/shelf';
import { changeFolder, library, makeFolder } from '../../../../toymaker/library/store';
import { Dialog } from '../../../../ui/Dialog';
import { type Fields, Form, FormButtons } from '../../../../ui/Form';
import { FieldRow, TextField } from '../../../../ui/fields';
import type { Closable } from '../../../../ui/overlays';
import type { Placement } from '../../items';
import type { TableProps } from '../../ui/part';
import { keep } from './keeping';
import { openDrawer } from './opening';
import { ownDrawerId } from './stock';

/** The next piece most likely goes where the last one went. */
let lastDrawer: number | undefined;

export function NameDrawerDialog(props: TableProps & Closable & { drawer?: number }) {
  const { table, onClose } = props;
  const renamed = library.value.folders.find(({ id }) => id === props.drawer);

  async function submit(field: Fields) {
    if (renamed) return changeFolder(renamed.id, { name: field('name').trim() });
    const made = await makeFolder(field('name').trim());
    // Once this dialog has gone, so that the new window can take the focus.
    setTimeout(() => openDrawer(table, ownDrawerId(made)));
  }

  return (
    <Dialog title={renamed ? 'Rename the drawer' : 'New drawer'} onClose={onClose}>
      <Form
        onSubmit={submit}
        onDone={onClose}
        footer={<FormButtons verb={renamed ? 'Rename' : 'Make the drawer'} onCancel={onClose} />}
      >
        <TextField
          label="Name"
          name="name"
          initial={renamed?.name}
          hint="Your drawers are saved as you change them, and come with you to every table."
        />
      </Form>
    </Dialog>
  );
}

export function KeepDialog({ placements, onClose }: Closable & { placements: Placement[] }) {
  const drawers = branchesOf(library.value.folders);
  const selectId = useId();
  const usual = drawers.find(({ id }) => id === lastDrawer) ?? drawers[0];
  const [chosen, setChosen] = useState(usual?.id);
  /** So that trying again after a failure makes no second drawer. */
  const made = useRef<number>();

  async function submit(field: Fields) {
    if (chosen === undefined) made.current ??= await makeFolder(field('name').trim());
    lastDrawer = chosen ?? made.current;
    if (lastDrawer !== undefined) await keep(lastDrawer, placements);
  }

  return (
    <Dialog title="Keep in a drawer" onClose={onClose}>
      <Form
        onSubmit={submit}
        onDone={onClose}
        footer={<FormButtons verb="Keep" onCancel={onClose} />}
      >
        {drawers.length > 0 && (
          <FieldRow id={selectId} label="Drawer">
            <select
              id={selectId}
              class="field"
              value={chosen ?? ''}
              onChange={(event) => setChosen(Number(event.currentTarget.value) || undefined)}
            >
              {drawers.map(({ id, path }) => (
                <option key={id} value={id}>
                  {path.join(' / ')}
                </option>
              ))}
              <option value="">A new drawer…</option>
            </select>
          </FieldRow>
        )}
        {chosen === undefined && (
          <TextField label="Name of the new drawer" name="name" initial="My pieces" />
        )}
      </Form>
    </Dialog>
  );
}
