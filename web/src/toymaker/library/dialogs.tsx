/** The library's small forms: naming, tagging, moving and sending. */
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { call } from '../../net/api';
import type { Fields } from '../../ui/Form';
import { FormDialog } from '../../ui/FormDialog';
import { Choices, TextField } from '../../ui/fields';
import { openOverlay } from '../../ui/overlays';
import { toast } from '../../ui/toast';
import { countOf } from '../../views/tabletop/items';
import { FolderField } from './fields';
import { type Folder, type LibraryItem, readTags, type Selection } from './shelf';
import { changeFolder, changeItem, makeFolder } from './store';

interface Asking {
  title: string;
  verb: string;
  onSubmit(field: Fields): Promise<unknown>;
}

export function ask(asking: Asking, fields: ComponentChildren): void {
  openOverlay((close) => (
    <FormDialog {...asking} onClose={close}>
      {fields}
    </FormDialog>
  ));
}

export function describeItems(items: readonly LibraryItem[]): string {
  return items.length === 1 ? (items[0]?.name ?? '') : countOf(items.length, 'item');
}

/** Gives the form the field `folder`. */
function FolderChoice(props: { initial: number; label?: string; except?: number }) {
  const [folder, setFolder] = useState(props.initial);
  return (
    <>
      <FolderField value={folder} onChange={setFolder} label={props.label} except={props.except} />
      <input type="hidden" name="folder" value={folder} />
    </>
  );
}

export function askForFolder(
  { title, verb, ...choice }: { title: string; verb: string; initial: number; except?: number },
  run: (folder: number) => Promise<unknown>,
): void {
  const onSubmit = (field: Fields) => run(Number(field('folder')));
  ask({ title, verb, onSubmit }, <FolderChoice label="Into" {...choice} />);
}

export function askForNewFolder(parent: number): void {
  const onSubmit = (field: Fields) => makeFolder(field('name'), Number(field('folder')));
  ask(
    { title: 'New folder', verb: 'Make the folder', onSubmit },
    <>
      <TextField label="Name" name="name" hint="At a table, each folder is a drawer." />
      <FolderChoice label="Inside" initial={parent} />
    </>,
  );
}

export function askToRenameFolder({ id, name }: Folder): void {
  const onSubmit = (field: Fields) => changeFolder(id, { name: field('name').trim() });
  ask(
    { title: 'Rename the folder', verb: 'Rename', onSubmit },
    <TextField label="Name" name="name" initial={name} />,
  );
}

const TAGS_HINT = 'With commas between them: monster, undead, level 3';

export function askForDetails({ id, name, tags = [], drawer }: LibraryItem): void {
  const onSubmit = (field: Fields) =>
    changeItem(id, {
      name: field('name'),
      tags: readTags(field('tags')),
      drawer: Number(field('folder')),
    });
  ask(
    { title: 'Name and tags', verb: 'Save', onSubmit },
    <>
      <TextField label="Name" name="name" initial={name} />
      <TextField label="Tags" name="tags" initial={tags.join(', ')} hint={TAGS_HINT} optional />
      <FolderChoice initial={drawer} />
    </>,
  );
}

export function askToAddTags(items: readonly LibraryItem[]): void {
  async function onSubmit(field: Fields) {
    const added = readTags(field('tags'));
    for (const { id, tags = [] } of items) await changeItem(id, { tags: [...tags, ...added] });
  }
  ask(
    { title: `Tag ${describeItems(items)}`, verb: 'Add the tags', onSubmit },
    <TextField label="Tags" name="tags" hint={TAGS_HINT} />,
  );
}

const DESTINATIONS = {
  person: { label: 'A person', about: 'It waits in their inbox until they accept it.' },
  public: { label: 'The public box', about: 'Everybody gets it, once a moderator approves.' },
};

function SendFields() {
  const [toPerson, setToPerson] = useState(true);
  const onChange = ({ target }: Event) =>
    setToPerson((target as HTMLInputElement).value === 'person');
  return (
    <>
      <div onChange={onChange}>
        <Choices label="To" name="where" choices={DESTINATIONS} initial="person" look="tiles" />
      </div>
      {toPerson && <TextField label="Their account name" name="to" />}
      <p class="hint">A copy is sent, so your later changes do not reach it.</p>
    </>
  );
}

export function askToSend(what: string, selection: Selection): void {
  async function onSubmit(field: Fields) {
    const to = field('to').trim();
    const toPublic = field('where') === 'public';
    await call('POST', 'parcels', { ...selection, ...(toPublic ? { public: true } : { to }) });
    toast(`Sent to ${toPublic ? 'the public box' : to}: ${what}`);
  }
  ask({ title: `Send ${what}`, verb: 'Send', onSubmit }, <SendFields />);
}
