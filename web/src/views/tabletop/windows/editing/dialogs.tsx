/** The three uses of the look's form: a piece in play, a new piece, and an item in a drawer. */
import { useRef, useState } from 'preact/hooks';
import {
  changesBetween,
  isSameLook,
  MAKEABLE,
  type MakeableKind,
  newLookId,
  sensibleSize,
} from '../../../../looks/looks';
import type { Upload } from '../../../../looks/uploads';
import { Dialog } from '../../../../ui/Dialog';
import { Choices } from '../../../../ui/fields';
import type { Closable } from '../../../../ui/overlays';
import type { Size } from '../../geometry';
import type { Look } from '../../items';
import type { TableProps } from '../../ui/part';
import { asLabel, itemFor } from '../drawers/keeping';
import { addItem, changeItem, ownItem } from '../drawers/library';
import { completed } from '../../../../looks/completing';
import { LookForm } from './LookForm';

const KINDS = Object.fromEntries(
  Object.keys(MAKEABLE).map((kind) => [kind, { label: asLabel(kind) }]),
);

const ADVICE: Record<MakeableKind, string> = {
  token: 'With a second picture it can be flipped.',
  card: 'One picture gets the standard back. With two, the first is its back.',
  die: 'Each picture is a face.',
  standee: 'Everybody sees the first picture; whoever last held it sees the second.',
  board: 'It lies beneath the other pieces, which can snap to its grid.',
  container: 'Other pieces can be dropped into it, and drawn out at random.',
};

export function EditDialog(props: TableProps & Closable & { piece: string; look: Look }) {
  const { link } = props.table;
  const [look, setLook] = useState(props.look);
  const items = [props.piece];
  const giveUp = () => link.act({ verb: 'cancel-edit', items }, { quiet: true });

  function cancel() {
    props.onClose();
    void giveUp();
  }

  async function submit() {
    if (isSameLook(props.look, look)) return giveUp();
    const changes = changesBetween(props.look, await completed(look));
    const refusal = await link.act({ verb: 'edit', items, look: changes }, { quiet: true });
    if (refusal) throw new Error(refusal.message);
    return null;
  }

  return (
    <Dialog title={`Edit ${props.look.name}`} onClose={cancel}>
      <LookForm
        look={look}
        setLook={setLook}
        verb="Save"
        onSubmit={submit}
        onDone={props.onClose}
        onCancel={cancel}
      />
    </Dialog>
  );
}

export function EditItemDialog({ onClose, ...props }: Closable & { item: number; look: Look }) {
  const [look, setLook] = useState(props.look);

  async function submit() {
    const placement = { ...ownItem(props.item)?.placement, look: await completed(look) };
    await changeItem(props.item, await itemFor(placement));
  }

  return (
    <Dialog title={`Edit ${props.look.name}`} onClose={onClose}>
      <LookForm
        look={look}
        setLook={setLook}
        verb="Save"
        onSubmit={submit}
        onDone={onClose}
        onCancel={onClose}
      />
    </Dialog>
  );
}

function nameOf(file: File): string {
  return file.name
    .replace(/\.\w+$/, '')
    .replace(/[_-]+/g, ' ')
    .slice(0, 40);
}

export function NewPieceDialog({ drawer, onClose }: Closable & { drawer: number }) {
  /** The size in pixels of the first picture, whose proportions the piece takes. */
  const picture = useRef<Size>({ w: 1, h: 1 });
  const sized = (kind: Look['kind']) => sensibleSize(kind as MakeableKind, picture.current);
  const [look, setLook] = useState<Look>(() => {
    return { id: newLookId(), kind: 'token', name: '', ...sized('token') };
  });

  function onUpload({ width, height }: Upload, file: File) {
    setLook((current) => {
      if (current.faces?.length) return current;
      picture.current = { w: width, h: height };
      return { ...current, name: current.name || nameOf(file), ...sized(current.kind) };
    });
  }

  function chooseKind({ target }: Event) {
    const kind = (target as HTMLInputElement).value as MakeableKind;
    setLook({ ...look, kind, ...sized(kind), grid: undefined, numbers: undefined });
  }

  return (
    <Dialog title="New piece" onClose={onClose}>
      <LookForm
        look={look}
        setLook={setLook}
        verb="Add to the drawer"
        onUpload={onUpload}
        onSubmit={async () => addItem(drawer, await itemFor({ look: await completed(look) }))}
        onDone={onClose}
        onCancel={onClose}
      >
        <div class="stack tight" onChange={chooseKind}>
          <Choices label="Kind" name="kind" choices={KINDS} initial="token" look="inline" />
          <p class="hint">{ADVICE[look.kind as MakeableKind]}</p>
        </div>
      </LookForm>
    </Dialog>
  );
}
