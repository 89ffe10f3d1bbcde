/** The item's preview and its size. */
import { TriangleAlert } from 'lucide-preact';
import { faceOfLook } from '../../../looks/looks';
import { SIDE, SizeFields } from '../../../looks/Measures';
import { NumberField } from '../../../looks/NumberField';
import type { Face } from '../../../views/tabletop/items';
import { FaceImage } from '../../../views/tabletop/ui/FaceImage';
import type { BenchProps } from '../bench';
import { Select, Tick } from '../controls';
import { type Draft, withBatch, withLook } from '../draft';
import { KINDS } from '../kinds';
import { lookOf } from '../placements';
import { PLAIN_RULING, type Ruling } from './ruling';
import { Stage } from './Stage';
import { longerSide, SHORTEST, sizeInWords, sizeWarning, wholeSize, withLongerSide } from './sizes';

const SLIDER_END = 20_000;
const GRIDS = { square: 'Squares', hex: 'Hexes' };
const STANDARD = {
  Pawn: { image: `/standard/${KINDS.token.example}`, w: 40, h: 50 },
  Card: { image: `/standard/${KINDS.card.example}`, w: KINDS.card.w, h: KINDS.card.h },
};

/** A back is what is sized, until it is confirmed. */
function previewOf(draft: Draft, shown: number): Face {
  const { batch, faces, look } = draft;
  const front = faces[shown] ?? faces[0];
  const side = batch && !batch.confirmed ? (batch.back ?? front) : (front ?? batch?.back);
  const numbers = faces.length === 1 ? look.numbers : undefined;
  const face = side && faceOfLook({ ...lookOf(draft, [side]), numbers }, 0);
  const text = look.kind === 'counter' && face ? '0' : face?.text;
  return { image: '', ...face, text, w: look.w, h: look.h };
}

function Comparison({ face }: { face: Face }) {
  const faces = Object.entries({ Yours: face, ...STANDARD });
  const tallest = Math.max(face.h, face.w / 1.6, STANDARD.Card.h);
  return (
    <div class="size-comparison felt" role="img" aria-label="Beside a standard pawn and card">
      {faces.map(([label, one]) => (
        <div key={label}>
          <div class="face-box" style={{ '--w': one.w / tallest, '--h': one.h / tallest }}>
            <FaceImage face={one} />
          </div>
          {label}
        </div>
      ))}
    </div>
  );
}

function GridFields({ bench, draft: { look, ruling } }: BenchProps) {
  const rule = (changes: Partial<Ruling>) =>
    bench.change((now) => ({ ...now, ruling: { ...now.ruling, ...changes } }));

  function spanCells(cells = 1) {
    const size = withLongerSide(look, (longerSide(look) * cells * ruling.size) / look.w);
    bench.change((now) => withLook(now, size));
    rule({ pin: PLAIN_RULING.pin });
  }

  return (
    <>
      <div class="row">
        <Select
          label="Grid"
          options={GRIDS}
          value={ruling.shape}
          onChange={(shape) => rule({ shape })}
        />
        <NumberField
          label="Cells across"
          value={Math.max(1, Math.round(look.w / ruling.size))}
          min={1}
          max={SIDE.max}
          onChange={spanCells}
        />
      </div>
      <Tick
        label="Pieces snap to this grid"
        value={ruling.snaps}
        onChange={(snaps) => rule({ snaps })}
      />
    </>
  );
}

function SizeControls({ bench, draft }: BenchProps) {
  const { look } = draft;
  const resize = (length: number) =>
    bench.change((now) => withLook(now, withLongerSide(now.look, length)));
  return (
    <>
      <label class="row size-slider">
        <span class="hint">Smaller</span>
        <input
          class="grow"
          type="range"
          aria-label="Size"
          aria-valuetext={sizeInWords(look).squares}
          min={Math.log(SHORTEST)}
          max={Math.log(SLIDER_END)}
          step={0.02}
          value={Math.log(longerSide(look))}
          onInput={(event) => resize(Math.exp(event.currentTarget.valueAsNumber))}
        />
        <span class="hint">Larger</span>
      </label>
      <p class="hint">
        {look.kind === 'board'
          ? 'Drag a corner of the grid onto a corner on the map, then scroll or pinch until the rest line up.'
          : 'Scroll or pinch to zoom the grid against it. A square is 50 units.'}
      </p>
      <SizeFields
        look={{ ...look, ...wholeSize(look) }}
        change={(size) => bench.change((now) => withLook(now, size))}
      />
      {look.kind === 'board' && <GridFields bench={bench} draft={draft} />}
    </>
  );
}

export function SizeWarning({ draft: { look } }: { draft: Draft }) {
  const warning = sizeWarning(look.kind, look);
  return (
    <div role="status" class="size-warning">
      {warning && (
        <p class="row">
          <TriangleAlert size={22} />
          {warning} You can save it all the same.
        </p>
      )}
    </div>
  );
}

export function Sizer({ bench, draft }: BenchProps) {
  const face = previewOf(draft, bench.shown.value);
  const fixed = draft.batch?.confirmed ?? false;
  const { squares, inches, mm } = sizeInWords(draft.look);
  return (
    <>
      <Stage bench={bench} draft={draft} face={face} fixed={fixed} />
      <div class="row size-summary">
        <p class="stack tight grow">
          <b>{squares}</b>
          <span class="hint">{inches}</span>
          <span class="hint">{mm}</span>
        </p>
        <Comparison face={face} />
      </div>
      {fixed ? (
        <div class="row">
          <p class="hint grow">The back has fixed the size of this batch.</p>
          <button
            type="button"
            class="button"
            onClick={() => bench.change((now) => withBatch(now, { confirmed: false }))}
          >
            Change the size
          </button>
        </div>
      ) : (
        <SizeControls bench={bench} draft={draft} />
      )}
    </>
  );
}
