/** The page on which an item of a chosen kind is made or changed. */
import type { ComponentChildren } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { useOfferedFiles } from '../../looks/files';
import { HabitFields } from '../../looks/Measures';
import { askFirst } from '../../ui/confirm';
import { countOf, type Look } from '../../views/tabletop/items';
import { FolderField } from '../library/fields';
import { PageHeading } from '../PageHeading';
import { addFiles } from './adding';
import { BackPanel } from './BackPanel';
import type { Bench, BenchProps } from './bench';
import { Words } from './controls';
import { CutDialog } from './cutting/CutDialog';
import { type Draft, withLook } from './draft';
import { DrawingDialog } from './drawing/DrawingDialog';
import { KINDS } from './kinds';
import { TextDialog } from './lettering/TextDialog';
import { Pictures } from './Pictures';
import { lookOf } from './placements';
import { leave, SaveBar } from './SaveBar';
import { Sizer } from './sizing/Sizer';
import { UrlDialog } from './UrlDialog';

const TOOLS = { url: UrlDialog, text: TextDialog, drawing: DrawingDialog, cutting: CutDialog };
const MOST_NAME = 60;

function Panel({ title, children }: { title: string; children: ComponentChildren }) {
  const id = useId();
  return (
    <section class="maker-panel" aria-labelledby={id}>
      <h2 id={id}>{title}</h2>
      {children}
    </section>
  );
}

function Details({ bench, draft }: BenchProps) {
  const { tags, folder } = bench.work.value;
  const { look, batch } = draft;
  const change = (changes: Partial<Look>) => bench.change((now) => withLook(now, changes));
  const batchName = look.kind === 'card' ? 'Name of the deck' : 'Name that everybody sees';
  return (
    <>
      <Words
        label={batch ? batchName : 'Name'}
        value={look.name}
        maxLength={MOST_NAME}
        onChange={(name) => change({ name })}
      />
      <div class="maker-pair">
        <Words
          label="Tags"
          placeholder="monsters, act one"
          value={tags}
          onChange={(typed) => bench.set({ tags: typed })}
        />
        <FolderField value={folder} onChange={(chosen) => bench.set({ folder: chosen })} />
      </div>
      <HabitFields look={lookOf(draft)} change={change} />
      <p class="hint">
        Scatter makes it land a little astray. Facings are the ways that it can point: 4 for a
        square tile, 6 for a hex. Ink is for the text on its faces.
      </p>
    </>
  );
}

function OpenTool(props: BenchProps) {
  const { bench } = props;
  const { tool } = bench.work.value;
  if (!tool) return null;
  const Tool = TOOLS[tool.kind];
  return <Tool {...props} target={tool.target} onClose={() => bench.set({ tool: undefined })} />;
}

function discard(bench: Bench, draft: Draft): void {
  const run = async () => (bench.item ? leave(bench) : bench.clear());
  if (bench.item || !(draft.faces[0] || bench.queue.waiting.peek()[0])) return void run();
  askFirst({
    title: 'Start over?',
    consequence: 'The pictures that you have not saved are dropped.',
    verb: 'Start over',
    run,
  });
}

function facesTitle({ batch }: Draft): string {
  if (!batch) return 'Pictures';
  return batch.saved[0] ? `Faces, after ${countOf(batch.saved.length, 'saved one')}` : 'Faces';
}

export function Editor({
  active,
  before,
  ...props
}: BenchProps & { active: boolean; before?: Look }) {
  const { bench, draft } = props;
  const { item } = bench;
  const [busy, setBusy] = useState(false);
  const form = useRef<HTMLFormElement>(null);
  useOfferedFiles(active, (files) => addFiles(bench, files));
  useLayoutEffect(() => {
    form.current?.focus({ preventScroll: true });
    form.current?.parentElement?.scrollTo(0, 0);
  }, []);

  const title = item ? `Edit ${item.name}` : `New ${KINDS[draft.look.kind].label.toLowerCase()}`;
  return (
    <>
      <PageHeading title={title}>
        <button type="button" class="button" disabled={busy} onClick={() => discard(bench, draft)}>
          {item ? 'Cancel' : 'Start over'}
        </button>
      </PageHeading>
      <form
        ref={form}
        class="maker"
        aria-label={title}
        tabIndex={-1}
        onSubmit={(event) => event.preventDefault()}
      >
        <div class="maker-columns" data-kind={draft.look.kind} inert={busy}>
          <div class="stack">
            {draft.batch && (
              <Panel title="Back">
                <BackPanel {...props} batch={draft.batch} />
              </Panel>
            )}
            <Panel title={facesTitle(draft)}>
              <Pictures {...props} />
            </Panel>
            <Panel title="Details">
              <Details {...props} />
            </Panel>
          </div>
          <Panel title="Size">
            <Sizer {...props} />
          </Panel>
        </div>
        <SaveBar {...props} before={before} onBusy={setBusy} />
      </form>
      {active && <OpenTool {...props} />}
    </>
  );
}
