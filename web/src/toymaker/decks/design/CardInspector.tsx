/** What belongs to the whole card. */
import { LayoutTemplate, RotateCw } from 'lucide-preact';
import { useRef } from 'preact/hooks';
import { IconButton } from '../../../ui/IconButton';
import { decks } from '../routes';
import { CARD_SIZES, clamp, resized, SIDE_RANGE, sideOf, withSide } from '../template';
import type { DeckWork } from '../work';
import { ColourField } from './ColourField';
import { ColumnPicker, inMillimetres, Length, Picker } from './controls';

const SIZE_OPTIONS = CARD_SIZES.map(
  ({ name, w, h }) =>
    [
      name,
      `${name}, ${Math.round(inMillimetres(w))} × ${Math.round(inMillimetres(h))} mm`,
    ] as const,
);

function CardSize({ work }: { work: DeckWork }) {
  const { template } = work.draft.value;
  const { w, h } = template;
  // Each size is stretched from the layout as it was designed, so trying several does not wear it.
  const sizing = useRef({ from: template, last: template });
  if (sizing.current.last !== template) sizing.current = { from: template, last: template };

  function resize(width: number, height: number) {
    const whole = (side: number) => clamp(Math.round(side), SIDE_RANGE.min, SIDE_RANGE.max);
    sizing.current.last = resized(sizing.current.from, whole(width), whole(height));
    work.edit({ template: sizing.current.last }, 'size');
  }

  function choose(name: string) {
    const size = CARD_SIZES.find((preset) => preset.name === name);
    if (size && w > h) resize(size.h, size.w);
    else if (size) resize(size.w, size.h);
  }

  const preset = CARD_SIZES.find((size) => size.w === Math.min(w, h) && size.h === Math.max(w, h));
  return (
    <>
      <div class="row colour-field">
        <Picker
          label="Card size"
          value={preset?.name ?? ''}
          options={preset ? SIZE_OPTIONS : [['', 'Another size'], ...SIZE_OPTIONS]}
          onChange={choose}
        />
        <IconButton icon={RotateCw} label="Swap width and height" onClick={() => resize(h, w)} />
      </div>
      <div class="field-pair">
        <Length label="Width (mm)" value={w} {...SIDE_RANGE} onChange={(to) => resize(to, h)} />
        <Length label="Height (mm)" value={h} {...SIDE_RANGE} onChange={(to) => resize(w, to)} />
      </div>
    </>
  );
}

async function layOutAfresh(work: DeckWork): Promise<void> {
  const { template: old, ...draft } = work.draft.value;
  const { template } = await decks.preview({ ...draft, rows: [] });
  const fitted = resized(template, old.w, old.h);
  work.design(({ pictures, icons }) => ({ ...fitted, pictures, icons }));
}

export function CardInspector({ work }: { work: DeckWork }) {
  const { template, sheet } = work.draft.value;
  const side = work.side.value;
  return (
    <>
      <CardSize work={work} />
      <ColourField
        label="Background"
        none="White"
        value={sideOf(template, side).background}
        sheet={side === 'face' ? sheet : undefined}
        onChange={(background) =>
          work.design((old) => withSide(old, side, { background }), `${side} background`)
        }
      />
      <ColumnPicker
        label="Cards are named by"
        none="(no column)"
        value={template.title}
        columns={sheet.columns}
        onChange={(title) => work.design((old) => ({ ...old, title: title ?? null }))}
      />
      <button
        type="button"
        class="button"
        onClick={() => work.perform('Laying out…', () => layOutAfresh(work))}
      >
        <LayoutTemplate size={16} />
        Use the default layout
      </button>
    </>
  );
}
