import {
  AlignVerticalJustifyCenter,
  AlignVerticalJustifyEnd,
  AlignVerticalJustifyStart,
  Bold,
  Italic,
  TextAlignCenter,
  TextAlignEnd,
  TextAlignStart,
} from 'lucide-preact';
import { useId, useRef } from 'preact/hooks';
import { opensMenu } from '../../../ui/overlays';
import type { Sheet } from '../sheet';
import { type Box, POINT_RANGE } from '../template';
import { ColourField } from './ColourField';
import { Amount, Picker, Toggle } from './controls';

export interface BoxFieldsProps {
  box: Box;
  /** Absent on the back, which has no columns. */
  sheet?: Sheet;
  change(change: Partial<Box>): void;
}

const FONTS = [
  ['sans', 'Sans'],
  ['serif', 'Serif'],
  ['condensed', 'Condensed'],
  ['mono', 'Typewriter'],
] as const;

const ALIGNMENTS = [
  { key: 'align', value: 'left', label: 'Align left', icon: TextAlignStart },
  { key: 'align', value: 'centre', label: 'Centre', icon: TextAlignCenter },
  { key: 'align', value: 'right', label: 'Align right', icon: TextAlignEnd },
  { key: 'valign', value: 'top', label: 'At the top', icon: AlignVerticalJustifyStart },
  { key: 'valign', value: 'middle', label: 'In the middle', icon: AlignVerticalJustifyCenter },
  { key: 'valign', value: 'bottom', label: 'At the bottom', icon: AlignVerticalJustifyEnd },
] as const;

function Wording({ box, sheet, change, icons }: BoxFieldsProps & { icons: string[] }) {
  const id = useId();
  const area = useRef<HTMLTextAreaElement>(null);

  function inserting(label: string, text: string) {
    function run() {
      const field = area.current;
      if (!field) return;
      field.setRangeText(text, field.selectionStart, field.selectionEnd, 'end');
      field.focus();
      change({ text: field.value });
    }
    return { label, run };
  }

  const columns = (sheet?.columns ?? []).map((column) => inserting(column, `{${column}}`));
  const fields = [...columns, inserting('The deck’s name', '{deck}')];
  const marks = icons.map((icon) => inserting(icon, `:${icon}:`));
  return (
    <div class="stack tight">
      <label class="label" for={id}>
        Text
      </label>
      <textarea
        ref={area}
        id={id}
        class="field"
        rows={3}
        dir="auto"
        value={box.text ?? ''}
        onInput={(event) => change({ text: event.currentTarget.value })}
      />
      <div class="row">
        <button type="button" class="button" {...opensMenu('Columns', fields)}>
          Insert a column
        </button>
        {marks.length > 0 && (
          <button type="button" class="button" {...opensMenu('Icons', marks)}>
            Insert an icon
          </button>
        )}
      </div>
    </div>
  );
}

export function TextFields(props: BoxFieldsProps & { icons: string[] }) {
  const { box, sheet, change } = props;
  const aligned = { align: box.align ?? 'left', valign: box.valign ?? 'top' };
  return (
    <>
      <Wording {...props} />
      <div class="field-pair">
        <Picker
          label="Font"
          value={box.font ?? 'sans'}
          options={FONTS}
          onChange={(font) => change({ font })}
        />
        <Amount
          label="Largest size (pt)"
          value={box.size ?? 10}
          {...POINT_RANGE}
          onChange={(size) => change({ size })}
        />
      </div>
      <div class="text-toggles">
        <Toggle
          icon={Bold}
          label="Bold"
          on={!!box.bold}
          onClick={() => change({ bold: !box.bold })}
        />
        <Toggle
          icon={Italic}
          label="Italic"
          on={!!box.italic}
          onClick={() => change({ italic: !box.italic })}
        />
        {ALIGNMENTS.map(({ key, value, ...button }) => (
          <Toggle
            key={value}
            {...button}
            on={aligned[key] === value}
            onClick={() => change({ [key]: value })}
          />
        ))}
      </div>
      <ColourField
        label="Text colour"
        none="Black or white, to stand out"
        value={box.colour}
        sheet={sheet}
        onChange={(colour) => change({ colour })}
      />
    </>
  );
}
