/** The enlarged card, in the corner of the table that is away from the card itself. */
import { useComputed } from '@preact/signals';
import type { NamedFace } from '../items';
import { itemOf } from '../scene';
import { deskOf } from '../windows/desk';
import { FaceImage } from './FaceImage';
import type { TableProps } from './part';
import './preview.css';

function Enlarged({ face, left, asked }: { face: NamedFace; left?: boolean; asked?: boolean }) {
  const classes = ['preview face-box', left && 'left', asked && 'asked'];
  return (
    <div role="img" aria-label={`Enlarged: ${face.name}`} class={classes.filter(Boolean).join(' ')}>
      <FaceImage face={face} />
    </div>
  );
}

export function Preview({ table }: TableProps) {
  const busy = useComputed(() => Boolean(table.carry.value || table.turning.value)).value;
  if (busy) return null;
  const inspected = deskOf(table).inspected.value;
  if (inspected) return <Enlarged {...inspected} />;

  const enlarged = table.enlarged.value;
  const key = enlarged ?? (table.popup.value ? null : table.hovered.value);
  if (!key) return null;
  const scene = table.scene.value;
  const item = itemOf(scene, key);
  if (item?.kind !== 'card' || item.down) return null;
  const sprite = scene.byKey.get(key);
  // A script's windows are on the right, unless it says otherwise.
  const left = table.referee.strict.value || (sprite && sprite.x > table.viewport.camera.value.x);
  return <Enlarged face={item} left={left} asked={enlarged !== null} />;
}
