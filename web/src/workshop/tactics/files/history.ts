/** Undo and redo for a file, which all its editors share. */
import type { OpenDraft } from '../../draft';
import { editJson } from './json-text';
import type { JsonObject } from './values';

const MOST_STEPS = 200;

const histories = new WeakMap<OpenDraft, Map<string, FileHistory>>();

export class FileHistory {
  private past: string[] = [];
  private future: string[] = [];
  private present: string;
  private lastSubject: string | undefined;

  private constructor(
    private readonly draft: OpenDraft,
    private readonly path: string,
  ) {
    this.present = draft.textOf(path) ?? '';
  }

  static of(draft: OpenDraft, path: string): FileHistory {
    const files = histories.get(draft) ?? new Map<string, FileHistory>();
    const history = files.get(path) ?? new FileHistory(draft, path);
    histories.set(draft, files.set(path, history));
    return history;
  }

  get canUndo(): boolean {
    this.catchUp();
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    this.catchUp();
    return this.future.length > 0;
  }

  /** Changes in a row to one `subject`, such as the letters of a name, are one step. */
  edit(change: (root: JsonObject) => void, subject?: string): void {
    this.catchUp();
    this.record(editJson(this.present, change), subject);
    this.draft.write(this.path, this.present);
  }

  undo(): void {
    this.catchUp();
    this.step(this.past, this.future);
  }

  redo(): void {
    this.catchUp();
    this.step(this.future, this.past);
  }

  private step(from: string[], to: string[]): void {
    const text = from.pop();
    if (text === undefined) return;
    to.push(this.present);
    this.present = text;
    this.lastSubject = undefined;
    this.draft.write(this.path, text);
  }

  /** What was changed elsewhere, as in the text editor, is a step too. */
  private catchUp(): void {
    this.record(this.draft.textOf(this.path) ?? '');
  }

  private record(text: string, subject?: string): void {
    if (text === this.present) return;
    if (!subject || subject !== this.lastSubject) {
      this.past = [...this.past.slice(1 - MOST_STEPS), this.present];
    }
    this.future = [];
    this.present = text;
    this.lastSubject = subject;
  }
}
