/** The shared notes, with what I have typed into them and not yet saved. */
import { computed, signal } from '@preact/signals';
import { recall, remember } from '../../../ui/storage';
import type { Table } from '../table';
import { merge } from './merge';

interface Draft {
  /** The notes as they were when I began to type. */
  base: string;
  text: string;
}

const MOST_TRIES = 4;

export class Notebook {
  /** Kept through a reload. */
  readonly draft = signal<Draft | null>(null);
  readonly problem = signal<string | undefined>(undefined);
  /** Whether the last save took in somebody else's changes. */
  readonly merged = signal(false);
  readonly shared = computed(() => this.table.scene.value.notes?.text ?? '');

  private readonly storageKey: string;
  private saving = false;

  constructor(
    private readonly table: Table,
    tableId: string,
  ) {
    this.storageKey = `notes.${tableId}`;
    const { base, text } = (recall('sessionStorage', this.storageKey) ?? {}) as Partial<Draft>;
    if (typeof base === 'string' && typeof text === 'string') this.draft.value = { base, text };
  }

  type(text: string): void {
    this.merged.value = false;
    this.keep({ base: this.draft.value?.base ?? this.shared.value, text });
  }

  async save(): Promise<void> {
    if (this.saving) return;
    this.saving = true;
    this.problem.value = undefined;
    for (let tries = 1; this.draft.value && this.table.playing; tries++) {
      const refusal = await this.send(this.draft.value);
      if (!refusal || (refusal.code === 'conflict' && tries < MOST_TRIES)) continue;
      this.problem.value = refusal.message;
      break;
    }
    this.saving = false;
  }

  private keep(draft: Draft | null): void {
    this.draft.value = draft;
    remember('sessionStorage', this.storageKey, draft);
  }

  private async send(draft: Draft) {
    const { text: base = '', revision = 0 } = this.table.scene.value.notes ?? {};
    const text = merge(draft.base, draft.text, base);
    if (text !== draft.text) this.merged.value = true;
    this.keep({ base, text });
    const action = { verb: 'notes', text, revision };
    const refusal = text === base ? null : await this.table.link.act(action, { quiet: true });
    if (refusal) return refusal;
    const typedSince = this.draft.value?.text ?? text;
    this.keep(typedSince === text ? null : { base: text, text: typedSince });
    return null;
  }
}
