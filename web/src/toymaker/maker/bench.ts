/** All the work in progress on one item. It outlives its page, and is stored against a reload. */
import { computed, signal } from '@preact/signals';
import { me } from '../../account/session';
import { Queue } from '../../looks/queue';
import type { Upload } from '../../looks/uploads';
import { recall, remember } from '../../ui/storage';
import type { WholeItem } from '../library/store';
import type { Cutting } from './cutting/sheet';
import { type Draft, type LastBack, newDraft, type Target } from './draft';
import { EMPTY_SKETCH, type Sketch } from './drawing/sketch';
import { KINDS, type MadeKind } from './kinds';
import { type Lettering, PLAIN_LETTERING } from './lettering/lettering';

/** Stored work of any other format is passed over. */
const FORMAT = 1;

export interface Tool {
  kind: 'url' | 'text' | 'drawing' | 'cutting';
  target: Target;
}

export interface Work {
  format: number;
  /** The edited item as it was, so that work on an older version of it is dropped. */
  basis?: string;
  /** Missing until a kind is chosen. */
  draft?: Draft;
  tags: string;
  folder?: number;
  /** The dialog that is open. What is in each is kept when it closes. */
  tool?: Tool;
  lettering: Lettering;
  sketch: Sketch;
  cutting?: Cutting;
}

/** What the parts of the editor get. */
export interface BenchProps {
  bench: Bench;
  draft: Draft;
}

/** What each dialog that makes pictures gets. */
export interface ToolProps extends BenchProps {
  target: Target;
  onClose(): void;
}

const NO_WORK: Work = {
  format: FORMAT,
  tags: '',
  lettering: PLAIN_LETTERING,
  sketch: EMPTY_SKETCH,
};

function storageKey(what: string | number): string {
  return `maker.${me.peek()?.id}.${what}`;
}

function storedBack(kind: MadeKind): LastBack | undefined {
  const stored = recall('localStorage', storageKey(kind)) as LastBack | null;
  return stored?.back?.image ? stored : undefined;
}

/** The first standee borrows the last card's back, and the first card a standee's. */
function lastBack(kind: MadeKind): LastBack | undefined {
  if (kind !== 'card' && kind !== 'standee') return undefined;
  const other = storedBack(kind === 'card' ? 'standee' : 'card');
  if (!other) return storedBack(kind);
  const { h } = KINDS[kind];
  return storedBack(kind) ?? { back: other.back, w: (other.w * h) / other.h, h };
}

export function rememberBack({ look: { kind, w, h }, batch }: Draft): void {
  if (batch?.back) remember('localStorage', storageKey(kind), { back: batch.back, w, h });
}

export class Bench {
  readonly work = signal(NO_WORK);
  readonly draft = computed(() => this.work.value.draft);
  readonly queue = new Queue<Upload>();
  /** The face in the preview. */
  readonly shown = signal(0);
  /** The files of the sheet that is being cut, which a reload loses. */
  sheetFiles: File[] = [];
  private readonly key: string;
  /** A new item waits for another day, but changes to an old one end with the window. */
  private readonly store: 'localStorage' | 'sessionStorage';

  constructor(
    private readonly fresh: Work,
    readonly item?: WholeItem,
  ) {
    this.key = storageKey(item?.id ?? 'new');
    this.store = item ? 'sessionStorage' : 'localStorage';
    const stored = recall(this.store, this.key) as Work | null;
    this.work.value = stored?.format === FORMAT && stored.basis === fresh.basis ? stored : fresh;
  }

  set(changes: Partial<Work>): void {
    this.work.value = { ...this.work.peek(), ...changes };
    remember(this.store, this.key, this.work.peek());
  }

  change(next: (draft: Draft) => Draft): void {
    const draft = this.draft.peek();
    if (draft) this.set({ draft: next(draft) });
  }

  begin(kind: MadeKind, folder: number | undefined): void {
    const shape = kind === 'token' || kind === 'glueball' ? 'round' : 'rounded';
    this.set({
      draft: newDraft(kind, lastBack(kind)),
      folder,
      lettering: { ...PLAIN_LETTERING, shape },
      sketch: { ...EMPTY_SKETCH, shape },
    });
  }

  clear(): void {
    this.queue.stop();
    this.queue.failures.value = [];
    this.sheetFiles = [];
    this.shown.value = 0;
    this.work.value = this.fresh;
    remember(this.store, this.key, null);
  }
}

const benches = new Map<string, Bench>();

/** The bench for a new item, or for this one of which `draft` has been made. */
export function benchFor(item?: WholeItem, draft?: Draft): Bench {
  const key = storageKey(item?.id ?? 'new');
  const basis = item && JSON.stringify(item);
  const known = benches.get(key);
  if (known && known.work.peek().basis === basis) return known;
  const tags = item?.tags?.join(', ') ?? '';
  const bench = new Bench({ ...NO_WORK, basis, draft, tags, folder: item?.drawer }, item);
  benches.set(key, bench);
  return bench;
}

addEventListener('beforeunload', (event) => {
  if ([...benches.values()].some(({ queue }) => queue.waiting.peek()[0])) event.preventDefault();
});
