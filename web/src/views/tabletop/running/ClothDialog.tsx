import { Grid3x3, Hexagon } from 'lucide-preact';
import { useId, useRef } from 'preact/hooks';
import type { Fields } from '../../../ui/Form';
import { FormDialog } from '../../../ui/FormDialog';
import { Checkbox, type Choice, Choices, FieldRow } from '../../../ui/fields';
import { type Closable, openOverlay } from '../../../ui/overlays';
import type { Tool } from '../../view';
import type { Table } from '../table';
import type { TableProps } from '../ui/part';
import { GRID_SIZES, readGrid, SURFACE_COLOURS, SURFACES, USUAL_GRID } from './cloth';
import { perform } from './perform';

const SURFACE_CHOICES: Record<string, Choice> = Object.fromEntries(
  [...SURFACES, 'colour'].map((name) => [
    name,
    { label: name.replace(/./, (c) => c.toUpperCase()) },
  ]),
);

const GRID_CHOICES: Record<string, Choice> = {
  off: { label: 'None' },
  square: { label: 'Square', icon: Grid3x3 },
  hex: { label: 'Hex', icon: Hexagon },
};

function SurfaceFields({ surface }: { surface: string }) {
  const fields = useRef<HTMLDivElement>(null);
  const named = SURFACES.includes(surface);
  const chooseColour = () =>
    fields.current?.querySelector<HTMLElement>('[value="colour"]')?.click();
  return (
    <div class="cloth-surface stack tight" ref={fields}>
      <Choices
        label="Surface"
        name="surface"
        choices={SURFACE_CHOICES}
        initial={named ? surface : 'colour'}
        look="inline"
      />
      <label class="row end hint">
        A colour of your own
        <input
          type="color"
          name="colour"
          defaultValue={named ? SURFACE_COLOURS.blue : surface}
          onInput={chooseColour}
        />
      </label>
    </div>
  );
}

function ClothDialog({ table, onClose }: TableProps & Closable) {
  const sizeId = useId();
  const { surface = 'felt', grid, snap = false } = table.settings.peek();

  function apply(field: Fields) {
    const settings = {
      surface: field('surface') === 'colour' ? field('colour') : field('surface'),
      grid: field('grid') === 'off' ? null : readGrid(`${field('grid')} ${field('size')}`, grid),
      snap: field('snap') !== '',
    };
    return perform(table, { verb: 'table', ...settings });
  }

  return (
    <FormDialog title="Surface and grid" verb="Apply" onSubmit={apply} onClose={onClose}>
      <SurfaceFields surface={surface} />
      <Choices
        label="Grid"
        name="grid"
        choices={GRID_CHOICES}
        initial={grid?.shape ?? 'off'}
        look="inline"
      />
      <FieldRow id={sizeId} label="Size of a cell" hint="A die is about 50 across, and a card 100.">
        <input
          id={sizeId}
          class="field"
          type="number"
          name="size"
          required
          min={GRID_SIZES.least}
          max={GRID_SIZES.most}
          defaultValue={String((grid ?? USUAL_GRID).size)}
          aria-describedby={`${sizeId}-hint`}
        />
      </FieldRow>
      <Checkbox label="Snap pieces to the grid, or to their board’s" name="snap" initial={snap} />
    </FormDialog>
  );
}

export function clothTools(table: Table): Tool[] {
  const run = () => openOverlay((close) => <ClothDialog table={table} onClose={close} />);
  return table.handling
    ? [{ label: 'Surface and grid…', icon: Grid3x3, keys: ['Alt+U'], run }]
    : [];
}
