/** The enlarged card, in the corner of the table that is away from the card itself. */
import { useComputed } from '@preact/signals';
import { itemOf } from '../scene';
import { FaceImage } from './FaceImage';
import type { TableProps } from './part';
import './preview.css';

export function Preview({ table }: TableProps) {
  const key = useComputed(() => {
    if (table.carry.value || table.turning.value) return null;
    return table.enlarged.value ?? (table.popup.value ? null : table.hovered.value);
  }).value;
  if (!key) return null;
  const scene = table.scene.value;
  const item = itemOf(scene, key);
  if (item?.kind !== 'card' || item.down) return null;

  const sprite = scene.byKey.get(key);
  const onLeft = sprite && sprite.x > table.viewport.camera.value.x;
  const classes = ['preview face-box', onLeft && 'left', table.enlarged.value && 'asked'];
  return (
    <div role="img" aria-label={`Enlarged: ${item.name}`} class={classes.filter(Boolean).join(' ')}>
      <FaceImage face={item} />
    </div>
  );
}
