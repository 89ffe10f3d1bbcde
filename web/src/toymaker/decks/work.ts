/** A deck that is being worked on: its draft, its last version, and what the server says of them. */
import { batch, computed, effect, signal, untracked } from '@preact/signals';
import { type History, record, redo, startHistory, undo } from './history';
import { keepDraft } from './keeping';
import { oneAtATime } from './one-at-a-time';
import { Proofs } from './proofs';
import { type Deck, type Draft, decks, draftOf, type Tally, type Warning } from './routes';
import { forCounting } from './sheet';
import type { SideName, Template } from './template';

/** How the last file was read. */
export interface Source {
  form: string;
  warnings: Warning[];
}

/** What survives a reload. */
export interface Kept {
  draft: Draft;
  source?: Source;
  /** The version that the draft began from. */
  after?: number;
}

export type Start = { deck: Deck; kept?: Kept } | { deck?: undefined; kept: Kept };

export type Pane = 'cards' | 'design' | 'versions';

/** Keeping copies the whole sheet, which is too much for every move of a drag. */
const KEEPING_REST_MS = 250;
const BLANK: Template = { format: 1, w: 100, h: 140, boxes: [] };

export class DeckWork {
  readonly history;
  readonly draft;
  readonly proofs;
  readonly source;
  /** The latest version, once there is one. */
  readonly deck = signal<Deck | undefined>(undefined);
  private readonly savedDraft = signal<Draft | undefined>(undefined);
  readonly unsaved = computed(() => this.draft.value !== this.savedDraft.value);
  /** Whether the browser holds the draft as it is now. */
  readonly kept = signal(false);
  readonly tally = signal<(Tally & { counts: number[] }) | undefined>(undefined);
  /** What is under way, for which the editor waits. */
  readonly busy = signal<string | undefined>(undefined);
  readonly problem = signal<string | undefined>(undefined);
  readonly uploads = signal({ done: 0, total: 0 });

  readonly pane = signal<Pane>('cards');
  readonly side = signal<SideName>('face');
  private readonly chosenRow = signal(0);
  /** The index of the selected box on that side. */
  readonly box = signal<number | undefined>(undefined);
  /** The version that the draft began from. */
  after: number | undefined;
  private abandoned = false;

  /** `keyOf` names where the draft of the deck with a code is kept. */
  constructor(
    private readonly keyOf: (code?: string) => string,
    start: Start,
  ) {
    const { deck, kept } = start;
    const draft = kept?.draft ?? draftOf(deck as Deck);
    this.history = signal<History<Draft>>(startHistory(draft));
    this.draft = computed(() => this.history.value.present);
    this.source = signal(kept?.source);
    this.proofs = new Proofs(this.draft, decks.preview);
    if (deck) this.noteSaved(deck, kept ? draftOf(deck) : draft);
    if (kept) this.after = kept.after;

    const sheet = computed(() => this.draft.value.sheet);
    const quantity = computed(() => this.draft.value.quantity);
    whenChanged([this.draft], this.proofs.refresh);
    whenChanged([this.draft, this.savedDraft], this.keepSoon);
    whenChanged([sheet, quantity], this.countSoon);
  }

  /** The index of the row in view. */
  get row(): number {
    return Math.min(this.chosenRow.value, this.draft.value.sheet.rows.length - 1);
  }

  set row(index: number) {
    this.chosenRow.value = index;
  }

  /** Edits in a row with the same `gesture` are undone together. */
  edit(change: Partial<Draft>, gesture?: string): void {
    const draft = this.draft.value;
    const keys = Object.keys(change) as (keyof Draft)[];
    if (keys.every((key) => change[key] === draft[key])) return;
    this.history.value = record(this.history.value, { ...draft, ...change }, gesture);
  }

  design(change: (template: Template) => Template, gesture?: string): void {
    this.edit({ template: change(this.draft.value.template) }, gesture);
  }

  endGesture(): void {
    if (this.history.value.gesture)
      this.history.value = { ...this.history.value, gesture: undefined };
  }

  undo(): void {
    this.history.value = undo(this.history.value);
  }

  redo(): void {
    this.history.value = redo(this.history.value);
  }

  /** Goes back to the latest version, as a step that can be undone. */
  revert(): void {
    const saved = this.savedDraft.value;
    if (saved && this.unsaved.value) this.history.value = record(this.history.value, saved);
    this.after = this.deck.value?.version;
  }

  /** Runs something slow, showing `label` meanwhile and the reason if it fails. */
  async perform(label: string, job: () => Promise<unknown>): Promise<void> {
    if (this.busy.value) return;
    this.busy.value = label;
    this.problem.value = undefined;
    try {
      await job();
    } catch (error) {
      this.problem.value = (error as Error).message;
    }
    this.busy.value = undefined;
  }

  /** Records that `draft` is what the server has as `deck`. */
  noteSaved(deck: Deck, draft: Draft): void {
    this.after = deck.version;
    batch(() => {
      this.deck.value = deck;
      this.savedDraft.value = draft;
      this.proofs.adopt(deck, draft);
    });
    this.proofs.refresh();
  }

  /** Takes up a version that was made elsewhere. Unsaved changes stay, and keep their `after`. */
  catchUp(deck: Deck): void {
    const [editing, after] = [this.unsaved.value, this.after];
    const known = this.deck.value?.version ?? 0;
    if (deck.version === known) this.deck.value = deck;
    if (deck.version <= known) return;
    batch(() => {
      this.noteSaved(deck, draftOf(deck));
      if (editing) this.after = after;
      else this.revert();
    });
  }

  /** Stops keeping the draft, once it has been discarded or its deck deleted. */
  abandon(): void {
    this.abandoned = true;
  }

  private readonly keep = oneAtATime(async () => {
    if (this.abandoned) return;
    const draft = this.draft.value;
    const kept: Kept = { draft, source: this.source.value, after: this.after };
    const key = this.keyOf(this.deck.value?.code);
    const done = await keepDraft(key, this.unsaved.value ? kept : null);
    this.kept.value = done && draft === this.draft.value;
    await new Promise((rested) => setTimeout(rested, KEEPING_REST_MS));
  });

  private readonly keepSoon = () => {
    this.kept.value = false;
    this.keep();
  };

  /** The server is the judge of quantities. */
  private readonly countSoon = oneAtATime(async () => {
    const { sheet, quantity } = this.draft.value;
    try {
      this.tally.value = await decks.preview({
        sheet: forCounting(sheet, quantity),
        quantity,
        template: BLANK,
        rows: [],
      });
    } catch (error) {
      this.problem.value = (error as Error).message;
    }
  });
}

function whenChanged(signals: { value: unknown }[], run: () => void): void {
  effect(() => {
    for (const watched of signals) void watched.value;
    untracked(run);
  });
}
