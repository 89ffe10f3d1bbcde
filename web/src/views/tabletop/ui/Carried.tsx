/** What is dragged where the canvas cannot draw it: out of a drawer, and to or from my hand. */
import { EyeOff } from 'lucide-preact';
import { type Carry, landsDown } from '../carry';
import { wholePoint } from '../geometry';
import { type Face, faceOf } from '../items';
import { FaceImage } from './FaceImage';
import type { TableProps } from './part';
import './carried.css';

const MOST_SHOWN = 8;
/** Pixels a unit over the hand, where the table's zoom means nothing. */
const HAND_ZOOM = 0.7;

function facesOf({ cargo, zone }: Carry): Face[] {
  switch (cargo.kind) {
    case 'brought':
      return [cargo.face];
    case 'hand':
      return cargo.cards.map(({ item }) => item);
    case 'table':
      if (zone.kind !== 'hand' && zone.kind !== 'window') return [];
      return cargo.sprites.flatMap(({ item }) => faceOf(item) ?? []);
  }
}

function Load({ table, carry }: TableProps & { carry: Carry }) {
  const { cargo, zone } = carry;
  const faces = facesOf(carry).slice(0, MOST_SHOWN);
  const [first] = faces;
  if (!first) return null;
  const { x, y } = wholePoint(table.viewport.toCanvas(carry.to));
  const zoom =
    zone.kind === 'hand' || zone.kind === 'window' ? HAND_ZOOM : table.viewport.zoom.value;
  const size = { width: `${first.w * zoom}px`, height: `${first.h * zoom}px` };
  return (
    <div class="carried" style={{ transform: `translate(${x}px, ${y}px)`, ...size }}>
      {faces.map((face, index) => (
        <span key={index} class="face-box" style={{ '--index': index }}>
          <FaceImage face={face} />
        </span>
      ))}
      {cargo.kind === 'brought' && cargo.count > 1 && <b class="carried-note">× {cargo.count}</b>}
      {landsDown(carry) && (
        <b class="carried-note">
          <EyeOff size={14} /> Face down
        </b>
      )}
    </div>
  );
}

export function Carried({ table }: TableProps) {
  return (
    <>
      {table.carries.value.map((carry, index) => (
        <Load key={index} table={table} carry={carry} />
      ))}
    </>
  );
}
