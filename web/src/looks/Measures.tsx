/** The fields of a look that are not its faces. */
import { useState } from 'preact/hooks';
import { clamp } from '../views/tabletop/geometry';
import type { Grid, Look } from '../views/tabletop/items';
import { USUAL_INK } from './looks';
import { NumberField } from './NumberField';

export const SIDE = { min: 1, max: 100_000 };
const MOST_NUMBERS = 1_000_000;
const USUAL_CELL = 50;

interface MeasuresProps {
  look: Look;
  change(changes: Partial<Look>): void;
}

export function SizeFields({ look, change }: MeasuresProps) {
  const [linked, setLinked] = useState(true);
  /** Held while the size is typed, since rounding at each digit would warp it. */
  const [ratio, setRatio] = useState(look.w / look.h);
  const fitted = (length: number) => clamp(Math.round(length), SIDE.min, SIDE.max);
  return (
    <div class="row look-fields" onFocusIn={() => setRatio(look.w / look.h)}>
      <NumberField
        label="Width"
        value={look.w}
        {...SIDE}
        onChange={(w = look.w) => change({ w, h: linked ? fitted(w / ratio) : look.h })}
      />
      <NumberField
        label="Height"
        value={look.h}
        {...SIDE}
        onChange={(h = look.h) => change({ h, w: linked ? fitted(h * ratio) : look.w })}
      />
      <label class="checkbox">
        <input type="checkbox" checked={linked} onChange={() => setLinked(!linked)} />
        Keep its shape
      </label>
    </div>
  );
}

function GridFields({ look, change }: MeasuresProps) {
  const { grid } = look;
  function chooseShape({ currentTarget }: { currentTarget: HTMLSelectElement }) {
    const shape = currentTarget.value as Grid['shape'] | '';
    change({ grid: shape ? { size: USUAL_CELL, ...grid, shape } : undefined });
  }
  const offset = (label: string, key: 'x' | 'y', shown: Grid) => (
    <NumberField
      label={label}
      value={shown[key] ?? 0}
      min={-SIDE.max}
      max={SIDE.max}
      onChange={(length) => change({ grid: { ...shown, [key]: length } })}
    />
  );
  return (
    <div class="row look-fields">
      <label class="look-field">
        <span class="label">Grid</span>
        <select class="field" value={grid?.shape ?? ''} onChange={chooseShape}>
          <option value="">None</option>
          <option value="square">Square</option>
          <option value="hex">Hex</option>
        </select>
      </label>
      {grid && (
        <>
          <NumberField
            label="Cell size"
            value={grid.size}
            min={2}
            max={SIDE.max}
            onChange={(size = grid.size) => change({ grid: { ...grid, size } })}
          />
          {offset('Offset x', 'x', grid)}
          {offset('Offset y', 'y', grid)}
        </>
      )}
      <FacingsField look={look} change={change} />
    </div>
  );
}

function FacingsField({ look, change }: MeasuresProps) {
  return (
    <NumberField
      label="Facings"
      value={look.facings}
      min={2}
      max={360}
      optional
      placeholder="Any"
      onChange={(facings) => change({ facings })}
    />
  );
}

export function HabitFields({ look, change }: MeasuresProps) {
  const numbered = look.kind === 'die' && look.faces?.length === 1;
  return (
    <div class="row look-fields">
      {numbered && (
        <NumberField
          label="Numbered 1 to"
          value={look.numbers}
          min={1}
          max={MOST_NUMBERS}
          optional
          onChange={(numbers) => change({ numbers })}
        />
      )}
      <NumberField
        label="Scatter"
        value={look.scatter ?? 0}
        min={0}
        max={100}
        onChange={(scatter) => change({ scatter })}
      />
      <FacingsField look={look} change={change} />
      <label class="look-field">
        <span class="label">Ink</span>
        <input
          class="field"
          type="color"
          value={look.ink ?? USUAL_INK}
          onInput={(event) => change({ ink: event.currentTarget.value })}
        />
      </label>
    </div>
  );
}

export function Measures(props: MeasuresProps) {
  const { look, change } = props;
  const words = (label: string, key: 'name' | 'text') => (
    <label>
      <span class="label">{label}</span>
      <input
        class="field"
        required
        value={look[key]}
        onInput={(event) => change({ [key]: event.currentTarget.value })}
      />
    </label>
  );
  return (
    <div class="stack look-measures">
      {words('Name', 'name')}
      {look.text !== undefined && words('Text', 'text')}
      <SizeFields {...props} />
      {look.kind === 'board' ? <GridFields {...props} /> : <HabitFields {...props} />}
    </div>
  );
}
