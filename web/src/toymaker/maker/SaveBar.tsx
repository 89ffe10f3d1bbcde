/** The ways to save, which stay in sight with any warning about the size. */
import { useState } from 'preact/hooks';
import { Problem } from '../../ui/Form';
import type { Look } from '../../views/tabletop/items';
import { goToPage } from '../pages';
import { cameFrom, returnToTable } from '../tables';
import type { Bench, BenchProps } from './bench';
import { Tick } from './controls';
import { type Draft, withBatch } from './draft';
import { type Saving, saveAsDeck, saveChanges, saveEach } from './saving';
import { SizeWarning } from './sizing/Sizer';

interface Way {
  label: string;
  run(saving: Saving): Promise<void>;
}

export function leave(bench: Bench): void {
  const { folder } = bench.work.peek();
  const toTable = cameFrom.peek();
  bench.clear();
  goToPage({ kind: 'library', folder }, { replace: true });
  if (toTable) returnToTable();
}

function finishing(label: string, save: Way['run']): Way {
  return { label, run: (saving) => save(saving).then(() => leave(saving.bench)) };
}

function continuing(label: string, next: (bench: Bench) => void): Way {
  return { label, run: (saving) => saveEach(saving).then(() => next(saving.bench)) };
}

function dropBack(bench: Bench): void {
  bench.change((now) => withBatch(now, { back: undefined, confirmed: false, keepsSize: true }));
}

function startAnother(bench: Bench): void {
  const { tags, folder } = bench.work.peek();
  bench.clear();
  bench.set({ tags, folder });
}

/** The last is the main one. */
function waysFor({ batch, look, faces, separate }: Draft): Way[] {
  const many = faces.length > 1 && (batch || separate);
  const save = finishing(many ? `Save ${faces.length} separately` : 'Save', saveEach);
  if (!batch) return [continuing('Save and make another', startAnother), save];
  const done = !faces[0] && batch.saved[0];
  return [
    continuing('Save and next with this back', () => {}),
    continuing('Save and next, same size, new back', dropBack),
    done ? finishing('Finish', async () => {}) : save,
    ...(look.kind === 'card' ? [finishing('Save all as a deck', saveAsDeck)] : []),
  ];
}

interface SaveBarProps extends BenchProps {
  /** The look that the edited item has now. */
  before?: Look;
  onBusy(busy: boolean): void;
}

export function SaveBar({ bench, draft, before, onBusy }: SaveBarProps) {
  const [copying, setCopying] = useState(true);
  const [running, setRunning] = useState<string>();
  const [failure, setFailure] = useState<{ message: string; draft?: Draft }>();
  const { item } = bench;
  const editing =
    item && before && finishing('Save', (saving) => saveChanges(saving, item, before));
  const ways = editing ? [editing] : waysFor(draft);

  async function save(way: Way, { form }: HTMLButtonElement) {
    if (running || !form?.reportValidity()) return;
    setRunning(way.label);
    setFailure(undefined);
    onBusy(true);
    await way.run({ bench, copying }).catch(({ message }) => {
      setFailure({ message, draft: bench.draft.peek() });
    });
    setRunning(undefined);
    onBusy(false);
  }

  return (
    <div class="maker-foot">
      <SizeWarning draft={draft} />
      <Problem message={failure?.draft === draft ? failure.message : undefined} />
      <div class="save-bar" aria-busy={running !== undefined}>
        {cameFrom.value && (
          <Tick label="Put a copy on the table" value={copying} onChange={setCopying} />
        )}
        {ways.map((way, index) => (
          <button
            key={index}
            type="button"
            class={index === ways.length - 1 ? 'button primary' : 'button'}
            aria-busy={running === way.label}
            onClick={(event) => save(way, event.currentTarget)}
          >
            {way.label}
          </button>
        ))}
      </div>
    </div>
  );
}
