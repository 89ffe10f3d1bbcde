/** Editing a piece in play. */
import { useState } from 'preact/hooks';
import { completed } from '../../../../looks/completing';
import { changesBetween, isSameLook } from '../../../../looks/looks';
import { Dialog } from '../../../../ui/Dialog';
import type { Closable } from '../../../../ui/overlays';
import type { Look } from '../../items';
import type { TableProps } from '../../ui/part';
import { LookForm } from './LookForm';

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
        onSubmit={submit}
        onDone={props.onClose}
        onCancel={cancel}
      />
    </Dialog>
  );
}
