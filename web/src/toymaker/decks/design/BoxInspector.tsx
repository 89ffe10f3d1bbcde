/** Everything about the selected box. */
import { ImagePlus } from 'lucide-preact';
import { uploadPicture } from '../../../looks/uploads';
import { FileButton } from '../../exchange/FileButton';
import type { Box, Template } from '../template';
import type { DeckWork } from '../work';
import { changeBox, selectedBox } from './boxes';
import { ColourField } from './ColourField';
import { ColumnPicker, Length, Picker } from './controls';
import { SMALLEST } from './snapping';
import { type BoxFieldsProps, TextFields } from './TextFields';

const FITS = [
  ['cover', 'Fill the box, and crop'],
  ['contain', 'Show the whole picture'],
] as const;

const PATTERNS = [
  ['', 'None'],
  ['lattice', 'Lattice'],
  ['rays', 'Rays'],
  ['dots', 'Dots'],
] as const;

const WIDEST_EDGE = 20;

function PictureFields({ work, box, sheet, change }: BoxFieldsProps & { work: DeckWork }) {
  function choose([file]: File[]) {
    if (!file) return;
    void work.perform('Uploading…', async () => {
      const { image } = await uploadPicture(file, false);
      if (selectedBox(work)?.kind === 'picture') change({ image, column: undefined });
    });
  }

  return (
    <>
      {sheet && (
        <ColumnPicker
          label="Picture named in"
          none="The same for every card"
          value={box.column}
          columns={sheet.columns}
          onChange={(column) => change({ column, image: undefined })}
        />
      )}
      {!box.column && (
        <FileButton icon={ImagePlus} onFiles={choose}>
          Choose the picture
        </FileButton>
      )}
      <Picker
        label="Fit"
        value={box.fit ?? 'cover'}
        options={FITS}
        onChange={(fit) => change({ fit })}
      />
    </>
  );
}

function Measures({ box, change, card }: BoxFieldsProps & { card: Template }) {
  function length(label: string, key: keyof Box, value: number, min: number, max: number) {
    const range = { value, min, max };
    return <Length label={label} {...range} onChange={(to) => change({ [key]: to })} />;
  }
  return (
    <fieldset class="field-quad">
      <legend class="hint">In millimetres</legend>
      {length('Left', 'x', box.x, -card.w, card.w)}
      {length('Top', 'y', box.y, -card.h, card.h)}
      {length('Width', 'w', box.w, SMALLEST, 2 * card.w)}
      {length('Height', 'h', box.h, SMALLEST, 2 * card.h)}
      {length('Corners', 'radius', box.radius ?? 0, 0, card.w)}
      {box.stroke && length('Edge width', 'line', box.line ?? 0.5, 0, WIDEST_EDGE)}
      {box.kind === 'text' && length('Padding', 'padding', box.padding ?? 0, 0, WIDEST_EDGE)}
    </fieldset>
  );
}

export function BoxInspector({ work, box }: { work: DeckWork; box: Box }) {
  const { template } = work.draft.value;
  const sheet = work.side.value === 'face' ? work.draft.value.sheet : undefined;
  const change = (to: Partial<Box>) => changeBox(work, to);
  const fields = { box, sheet, change };
  const colour = { none: 'None', sheet };
  return (
    <>
      {box.kind === 'text' && <TextFields {...fields} icons={Object.keys(template.icons ?? {})} />}
      {box.kind === 'picture' && <PictureFields {...fields} work={work} />}
      <ColourField
        label="Fill"
        {...colour}
        value={box.fill}
        onChange={(fill) => change({ fill })}
      />
      <ColourField
        label="Edge"
        {...colour}
        value={box.stroke}
        onChange={(stroke) => change({ stroke })}
      />
      {box.kind === 'shape' && box.stroke && (
        <Picker
          label="Pattern"
          value={box.pattern ?? ''}
          options={PATTERNS}
          onChange={(pattern) => change({ pattern: pattern || undefined })}
        />
      )}
      <Measures {...fields} card={template} />
      {sheet && (
        <ColumnPicker
          label="Only on cards that have"
          none="(on every card)"
          value={box.when}
          columns={sheet.columns}
          onChange={(when) => change({ when })}
        />
      )}
    </>
  );
}
