import { MousePointer2 } from 'lucide-preact';
import { ORIGIN } from '../geometry';
import type { TableProps } from './part';
import './people.css';

export function OtherPointers({ table }: TableProps) {
  const pointers = [...table.others.pointers.value];
  if (pointers.length === 0 || table.visiting.value) return null;
  const { x, y } = table.viewport.toCanvas(ORIGIN);
  const { zoom } = table.viewport.camera.value;
  // The layer follows the camera at once, and only movement within it is smoothed.
  return (
    <div
      class="other-pointers"
      aria-hidden
      style={{ translate: `${x}px ${y}px`, scale: `${zoom}` }}
    >
      {pointers.map(([socket, pointer]) => {
        const member = table.member(pointer.by);
        if (!member?.present) return null;
        const translate = `${pointer.x}px ${pointer.y}px`;
        return (
          <div
            key={socket}
            class="other-pointer"
            style={{ translate, scale: `${1 / zoom}`, '--colour': member.colour }}
          >
            {/* A new key at each place starts the fade afresh. */}
            <div key={translate}>
              <MousePointer2 size={22} strokeWidth={1.5} />
              <span class="clipped" dir="auto">
                {member.nick}
              </span>
            </div>
          </div>
        );
      })}
    </div>
  );
}
