/** The knob over the selection that turns it freely. */
import { RotateCw } from 'lucide-preact';
import { subjectOf } from '../commands';
import { plus, rotate } from '../geometry';
import { isUnlocked, type Sprite } from '../scene';
import type { PartProps } from './part';

const GAP_PIXELS = 22;
/** Over anything smaller, the knob would be in the way of the pieces around it. */
const SMALLEST_PIECE_PIXELS = 56;

function Knob({ table, pointers, pivot }: PartProps & { pivot: Sprite }) {
  const { viewport } = table;
  if (table.carries.value.length > 0 || table.selectionBox.value) return null;
  const height = pivot.item.h * viewport.zoom.value;
  if (height < SMALLEST_PIECE_PIXELS) return null;
  const reach = height / 2 + GAP_PIXELS;
  const angle = pivot.angle + (table.turning.value?.by ?? 0);
  const { x, y } = plus(viewport.toCanvas(pivot), rotate({ x: 0, y: -reach }, angle));
  return (
    <div
      class="turn-handle"
      title="Drag to turn freely"
      style={{ left: `${x}px`, top: `${y}px`, rotate: `${angle}deg` }}
      onPointerDown={(event) => pointers.press(event, { kind: 'handle' })}
    >
      <RotateCw size={13} strokeWidth={2.5} />
    </div>
  );
}

export function TurnHandle(props: PartProps) {
  const { table } = props;
  const pivot = (table.turning.value?.sprites ?? subjectOf(table).loose.filter(isUnlocked)).at(-1);
  return pivot ? <Knob pivot={pivot} {...props} /> : null;
}
