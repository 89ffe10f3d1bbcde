/** The drawers along the table's edge, from which new pieces come. */
import { X } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { IconButton } from '../../../ui/IconButton';
import type { Brought } from '../carry';
import { type Drawer, standardDrawers } from '../drawers';
import { clamp } from '../geometry';
import type { Design } from '../items';
import { place } from '../moves';
import { FaceImage } from './FaceImage';
import type { PartProps } from './part';
import './drawers.css';

const MOST_AT_ONCE = 500;

function Thumbnail({ table, pointers, ...cargo }: PartProps & { design: Design; count: number }) {
  const { design, count } = cargo;
  const brought: Brought = {
    kind: 'brought',
    face: design,
    count,
    land: (_, at) => table.link.act({ verb: 'add', design: design.design, ...at, count }),
    click: () => place(table, brought, pointers.surface.hiddenBoxes()),
  };
  return (
    <button
      type="button"
      class="drawer-item"
      onPointerDown={(event) => pointers.press(event, brought)}
      // A pointer's click is a gesture; this one is the keyboard's.
      onClick={(event) => event.detail === 0 && brought.click()}
    >
      <span class="face-box">
        <FaceImage face={design} lazy />
      </span>
      {design.name}
    </button>
  );
}

function OpenDrawer({
  drawer,
  onClose,
  ...props
}: PartProps & { drawer: Drawer; onClose(): void }) {
  const [quantity, setQuantity] = useState('1');
  const count = clamp(Math.round(Number(quantity)) || 1, 1, MOST_AT_ONCE);
  return (
    <section
      class="drawer floating"
      aria-label={`${drawer.name} drawer`}
      onKeyDown={(event) => event.key === 'Escape' && !props.pointers.busy && onClose()}
    >
      <header class="row">
        <h3 class="grow">{drawer.name}</h3>
        <label class="row hint">
          Quantity
          <input
            class="field"
            type="number"
            min={1}
            max={MOST_AT_ONCE}
            value={quantity}
            onInput={(event) => setQuantity(event.currentTarget.value)}
            onBlur={() => setQuantity(String(count))}
          />
        </label>
        <IconButton icon={X} label="Close the drawer" onClick={onClose} />
      </header>
      <div class="drawer-items">
        {drawer.items.map((design) => (
          <Thumbnail key={design.design} design={design} count={count} {...props} />
        ))}
      </div>
    </section>
  );
}

export function Drawers(props: PartProps) {
  const [open, setOpen] = useState<Drawer | null>(null);
  return (
    <div class="drawers">
      <nav class="drawer-tabs floating" aria-label="Drawers">
        {standardDrawers.value.map((drawer) => (
          <button
            key={drawer.name}
            type="button"
            class="icon-tool"
            aria-expanded={drawer === open}
            onClick={() => setOpen(drawer === open ? null : drawer)}
          >
            <span class="face-box">{drawer.items[0] && <FaceImage face={drawer.items[0]} />}</span>
            {drawer.name}
          </button>
        ))}
      </nav>
      {open && (
        <OpenDrawer key={open.name} drawer={open} onClose={() => setOpen(null)} {...props} />
      )}
    </div>
  );
}
