import { useLayoutEffect, useRef } from 'preact/hooks';
import { Dialog } from '../../../ui/Dialog';
import { Form, FormButtons } from '../../../ui/Form';
import { addPaintings } from '../adding';
import type { ToolProps } from '../bench';
import { Colour, Labelled, Select, Tick } from '../controls';
import { asName, type Draft, type Side } from '../draft';
import { pixelsFor, SHAPES } from '../shapes';
import { FONTS, type Lettering, paintLettering, textsOf } from './lettering';

const MOST_CHARACTERS = 4000;

/** A typed number is what a totaller adds up, and a die's words are what its roll is called. */
function knownFrom(text: string, { look }: Draft): Partial<Side> {
  const title = asName(text) || undefined;
  const value = /^[+-]?\d{1,9}$/.test(title ?? '') ? Number(title) : undefined;
  return { title, value, name: look.kind === 'die' ? title : undefined, pixels: undefined };
}

export function TextDialog({ bench, draft, target, onClose }: ToolProps) {
  const several = target === 'next';
  const stored = bench.work.value.lettering;
  const lettering = { ...stored, byLine: several && stored.byLine };
  const texts = textsOf(lettering);
  const size = pixelsFor(draft.look);
  const preview = useRef<HTMLCanvasElement>(null);
  const change = (changes: Partial<Lettering>) =>
    bench.set({ lettering: { ...stored, ...changes } });

  useLayoutEffect(() => {
    paintLettering({ ...lettering, text: texts[0] ?? '' }, size, preview.current ?? undefined);
  }, [stored]);

  async function submit() {
    const paintings = texts.map((text) => ({
      name: asName(text) || 'Blank picture',
      paint: () => paintLettering({ ...lettering, text }, size),
      known: knownFrom(text, draft),
    }));
    addPaintings(bench, paintings, target);
    change({ text: '' });
  }

  const verb = texts.length > 1 ? `Add ${texts.length} pictures` : 'Use this picture';
  return (
    <Dialog title="Type a picture" onClose={onClose}>
      <Form
        onSubmit={submit}
        onDone={onClose}
        footer={<FormButtons verb={verb} onCancel={onClose} />}
      >
        <div class="maker-tool">
          <div class="stack tool-fields">
            <Labelled label="Text">
              <textarea
                class="field"
                rows={4}
                dir="auto"
                maxLength={MOST_CHARACTERS}
                placeholder="It shrinks to fit."
                value={lettering.text}
                onInput={(event) => change({ text: event.currentTarget.value })}
              />
            </Labelled>
            {several && (
              <Tick
                label="A picture for each line"
                value={lettering.byLine}
                onChange={(byLine) => change({ byLine })}
              />
            )}
            <div class="row">
              <Colour label="Ink" value={lettering.ink} onChange={(ink) => change({ ink })} />
              <Colour
                label="Paper"
                value={lettering.paper}
                onChange={(paper) => change({ paper })}
              />
            </div>
            <div class="row">
              <Select
                label="Shape"
                options={SHAPES}
                value={lettering.shape}
                onChange={(shape) => change({ shape })}
              />
              <Select
                label="Letters"
                options={FONTS}
                value={lettering.font}
                onChange={(font) => change({ font })}
              />
            </div>
            <Tick
              label="Border"
              value={lettering.border}
              onChange={(border) => change({ border })}
            />
          </div>
          <div class="tool-stage felt" role="img" aria-label="Preview">
            <canvas ref={preview} class="fitted" style={{ '--ratio': size.w / size.h }} />
          </div>
        </div>
      </Form>
    </Dialog>
  );
}
