import { Eraser, PaintBucket, Pen, Redo2, Trash2, Undo2 } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { Dialog } from '../../../ui/Dialog';
import { Form, FormButtons } from '../../../ui/Form';
import { IconButton } from '../../../ui/IconButton';
import { chordOf } from '../../../ui/keys';
import { addPaintings } from '../adding';
import type { ToolProps } from '../bench';
import { Colour, Select, Tick } from '../controls';
import { pixelsFor, SHAPES } from '../shapes';
import { EMPTY_SKETCH, mount, paintMarks, redone, type Sketch, undone, withMark } from './sketch';
import { type Brush, Whiteboard } from './Whiteboard';

const TOOLS = [
  ['pen', 'Pen', Pen],
  ['fill', 'Fill', PaintBucket],
  ['eraser', 'Eraser', Eraser],
] as const;

const WIDTHS = { Fine: 8, Medium: 22, Thick: 55, Broad: 130 };

const COLOURS = {
  Black: '#1c1a1f',
  Grey: '#8b8b90',
  White: '#ffffff',
  Brown: '#8a5a2b',
  Red: '#d7302a',
  Orange: '#f08a24',
  Yellow: '#f6d433',
  Green: '#2f9e4f',
  Turquoise: '#35bfd0',
  Blue: '#2a5fd0',
  Purple: '#8445c0',
  Pink: '#f28ab8',
};

const KEYS: Record<string, (sketch: Sketch) => Sketch> = {
  'Ctrl+Z': undone,
  'Ctrl+Shift+Z': redone,
  'Ctrl+Y': redone,
};

function BrushFields({ brush, onChange }: { brush: Brush; onChange(brush: Brush): void }) {
  const inked = (colour: string) =>
    onChange({ ...brush, colour, kind: brush.kind === 'eraser' ? 'pen' : brush.kind });
  return (
    <>
      <div class="row brush-row">
        {TOOLS.map(([kind, label, icon]) => (
          <IconButton
            key={kind}
            icon={icon}
            label={label}
            aria-pressed={brush.kind === kind}
            onClick={() => onChange({ ...brush, kind })}
          />
        ))}
        {Object.entries(WIDTHS).map(([label, width]) => (
          <button
            key={label}
            type="button"
            class="button quiet icon"
            aria-label={label}
            title={label}
            aria-pressed={brush.width === width}
            onClick={() => onChange({ ...brush, width })}
          >
            <span class="nib" style={{ width: `${2 * Math.sqrt(width)}px` }} />
          </button>
        ))}
      </div>
      <div class="swatch-grid">
        {Object.entries(COLOURS).map(([label, colour]) => (
          <button
            key={label}
            type="button"
            aria-label={label}
            title={label}
            aria-pressed={brush.colour === colour}
            style={{ background: colour }}
            onClick={() => inked(colour)}
          />
        ))}
        <input
          type="color"
          aria-label="Any colour"
          title="Any colour"
          value={brush.colour}
          onInput={(event) => inked(event.currentTarget.value)}
        />
      </div>
    </>
  );
}

function SketchFields({ sketch, onChange }: { sketch: Sketch; onChange(sketch: Sketch): void }) {
  const { marks, paper, shape } = sketch;
  const setPaper = (to: string | null) => onChange({ ...sketch, paper: to });
  return (
    <>
      <div class="row brush-row">
        <IconButton
          icon={Undo2}
          label="Undo"
          disabled={!marks[0]}
          onClick={() => onChange(undone(sketch))}
        />
        <IconButton
          icon={Redo2}
          label="Redo"
          disabled={!sketch.undone[0]}
          onClick={() => onChange(redone(sketch))}
        />
        <IconButton
          icon={Trash2}
          label="Wipe the board"
          onClick={() => onChange(withMark(sketch, { kind: 'clear' }))}
        />
      </div>
      <div class="row">
        <Select
          label="Shape"
          options={SHAPES}
          value={shape}
          onChange={(to) => onChange({ ...sketch, shape: to })}
        />
        {paper && <Colour label="Paper" value={paper} onChange={setPaper} />}
      </div>
      <Tick
        label="No paper, only what is drawn"
        value={!paper}
        onChange={(bare) => setPaper(bare ? null : EMPTY_SKETCH.paper)}
      />
    </>
  );
}

export function DrawingDialog({ bench, draft, target, onClose }: ToolProps) {
  const { sketch } = bench.work.value;
  const [brush, setBrush] = useState<Brush>({
    kind: 'pen',
    colour: COLOURS.Black,
    width: WIDTHS.Medium,
  });
  const size = pixelsFor(draft.look);
  const change = (next: Sketch) => bench.set({ sketch: next });

  async function submit() {
    if (!sketch.paper && !sketch.marks[0]) throw new Error('Draw something first.');
    const paint = () => mount(sketch, paintMarks(sketch.marks, size).canvas);
    addPaintings(bench, [{ name: 'Drawing', paint, known: { pixels: undefined } }], target);
    change({ ...sketch, marks: [], undone: [] });
  }

  function onKeyDown(event: KeyboardEvent) {
    const step = KEYS[chordOf(event)];
    if (!step) return;
    event.preventDefault();
    change(step(sketch));
  }

  return (
    <Dialog title="Draw a picture" onClose={onClose}>
      <Form
        onSubmit={submit}
        onDone={onClose}
        footer={<FormButtons verb="Use this picture" onCancel={onClose} />}
      >
        <fieldset class="maker-tool large" aria-label="Drawing" onKeyDown={onKeyDown}>
          <div class="stack tool-fields">
            <BrushFields brush={brush} onChange={setBrush} />
            <SketchFields sketch={sketch} onChange={change} />
          </div>
          <div class="tool-stage felt">
            <Whiteboard
              sketch={sketch}
              size={size}
              brush={brush}
              onMark={(mark) => change(withMark(bench.work.peek().sketch, mark))}
            />
          </div>
        </fieldset>
      </Form>
    </Dialog>
  );
}
