/** The draft's faces, and the ways to add more. */
import { Copy, Crop, Undo2 } from 'lucide-preact';
import { FaceList } from '../../looks/FaceList';
import { newLookId } from '../../looks/looks';
import { NumberField } from '../../looks/NumberField';
import { Progress } from '../../looks/Progress';
import type { MenuEntry } from '../../ui/Menu';
import { opensMenu } from '../../ui/overlays';
import { countOf } from '../../views/tabletop/items';
import { crop } from './adding';
import type { BenchProps } from './bench';
import { Tick } from './controls';
import { type Draft, type Side, withFaceAsBack } from './draft';
import { KINDS } from './kinds';
import { lookOf } from './placements';
import { isStretched } from './sizing/sizes';
import { sourcesFor } from './sources';

const MOST_COPIES = 1000;

function entriesFor({ bench, draft }: BenchProps, index: number): MenuEntry[] {
  const side = draft.faces[index];
  if (!side) return [];
  const target = { replacing: side.key };
  const duplicate = (now: Draft) => {
    const twin = { ...side, key: newLookId(), source: undefined };
    return {
      ...now,
      faces: now.faces.flatMap((one) => (one.key === side.key ? [one, twin] : one)),
    };
  };
  const asBack = () => bench.change((now) => withFaceAsBack(now, side));
  return [
    { label: 'Crop or cut', icon: Crop, run: () => crop(bench, side, target) },
    { label: 'Duplicate', icon: Copy, run: () => bench.change(duplicate) },
    ...(draft.batch ? [{ label: 'Use as the back', icon: Undo2, run: asBack }] : []),
    'separator',
    ...sourcesFor(bench, target),
  ];
}

/** It is only ever shown, and is no part of the draft, so it cannot be saved. */
function Placeholder({ draft: { look, batch } }: { draft: Draft }) {
  const back = batch?.back
    ? `A new ${look.kind} starts with the last back that you used.`
    : `The next ${look.kind} will start with the back that you choose.`;
  return (
    <div class="placeholder-face" role="note" aria-label="Placeholder face">
      <b>Your face goes here</b>
      <span>{back} This placeholder is never saved.</span>
    </div>
  );
}

function copiesField(side: Side, title: string, change: (changes: Partial<Side>) => void) {
  return (
    <NumberField
      label="Copies"
      name={`${title}: Copies`}
      value={side.copies ?? 1}
      min={1}
      max={MOST_COPIES}
      onChange={(copies) => change({ copies })}
    />
  );
}

function StretchNote({ draft: { faces, look, separate } }: { draft: Draft }) {
  const stretched = faces.filter(({ pixels }) => pixels && isStretched(pixels, look)).length;
  if (separate || stretched === 0) return null;
  return (
    <p class="hint">
      {countOf(stretched, 'picture')} of another shape will be stretched to fit. To avoid that, crop
      or turn {stretched > 1 ? 'them' : 'it'}, or change the width and height.
    </p>
  );
}

export function Pictures({ bench, draft }: BenchProps) {
  const { faces, batch, look } = draft;
  const noun = batch ? (look.kind === 'card' ? 'Card' : 'Standee') : 'Piece';
  const apart = batch || draft.separate;
  return (
    <>
      <div class="sources">
        {sourcesFor(bench, 'next').map((source) => (
          <button key={source.label} type="button" class="button" onClick={source.run}>
            <source.icon size={22} />
            {source.label}
          </button>
        ))}
      </div>
      <p class="hint">
        {bench.item && !batch ? '' : KINDS[look.kind].advice} You can also drop or paste pictures
        here, many at once.
      </p>
      <Progress queue={bench.queue} />
      {batch && !faces[0] && <Placeholder draft={draft} />}
      {!batch && !bench.item && faces[1] && (
        <Tick
          label="Make a separate piece of each picture"
          value={draft.separate ?? false}
          onChange={(separate) => bench.change((now) => ({ ...now, separate }))}
        />
      )}
      <StretchNote draft={draft} />
      {faces[0] && (
        <FaceList
          look={lookOf(draft)}
          faces={faces}
          shown={bench.shown.value}
          onShow={(index) => {
            bench.shown.value = index;
          }}
          onChange={(next) => bench.change((now) => ({ ...now, faces: next }))}
          changing={(index) => ({
            'aria-haspopup': 'menu',
            onClick: (event) =>
              opensMenu('Picture', entriesFor({ bench, draft }, index)).onClick(event),
          })}
          titleOf={apart ? (index) => `${noun} ${index + 1}` : undefined}
          more={batch && look.kind === 'card' ? copiesField : undefined}
        />
      )}
    </>
  );
}
