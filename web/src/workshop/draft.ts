/** A draft that is open in this window: its files, saving them, and what checking found. */
import { batch, computed, signal } from '@preact/signals';
import type { Diagnostic, Game } from '../protocol';
import { type DraftCard, type DraftFile, type DraftFiles, drafts } from './api';

const SAVE_AFTER_MS = 500;
const RETRY_AFTER_MS = 4000;

export interface OpenFile extends DraftFile {
  /** True while `text` is newer than what the server has. */
  unsaved?: boolean;
  /** Another window's version, which mine was not made from. Mine is not saved until I choose. */
  rival?: DraftFile;
  /** Why the server will not take it as it is. */
  refusal?: string;
}

export type Problem = Diagnostic & { severity: 'error' | 'warning' };

/** A place in a file. Each request to show one is a new object. */
export interface Place {
  path: string;
  line?: number;
  column?: number;
}

/** These pass by themselves, so saving is tried again. So is a lost connection, which has no code. */
const PASSING = [undefined, 'too_fast', 'unavailable', 'signed_out'];

export class OpenDraft {
  readonly id: number;
  readonly card;
  readonly files = signal<ReadonlyMap<string, OpenFile>>(new Map());
  /** Null until first checked. */
  readonly game = signal<Game | null>(null);
  readonly checking = signal(false);
  /** Why saving or checking is held up. */
  readonly trouble = signal<string | undefined>(undefined);
  readonly shown = signal<Place | null>(null);

  readonly paths = computed(() => [...this.files.value.keys()].sort());
  readonly unsaved = computed(() => [...this.files.value.values()].filter((file) => file.unsaved));
  readonly problems = computed((): Problem[] => [
    ...(this.game.value?.errors ?? []).map((each) => ({ ...each, severity: 'error' as const })),
    ...(this.game.value?.warnings ?? []).map((each) => ({ ...each, severity: 'warning' as const })),
  ]);

  private pulled = 0;
  private checked = -1;
  private latest = 0;
  private queue: Promise<unknown> = Promise.resolve();
  private checks: Promise<unknown> = Promise.resolve();
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(whole: DraftFiles) {
    this.id = whole.draft.id;
    this.card = signal<DraftCard>(whole.draft);
    this.take(whole);
  }

  /** It reads a signal. */
  textOf(path: string): string | undefined {
    return this.files.value.get(path)?.text;
  }

  /** The address of one of its pictures, as it was in the last good version. It reads a signal. */
  pictureAt(path: string): string {
    const version = this.game.value?.version ?? 'none';
    return `/packs/${version}/${path.split('/').map(encodeURIComponent).join('/')}`;
  }

  show(path: string, line?: number, column?: number): void {
    this.shown.value = { path, line, column };
  }

  /** Makes or changes a text file, which is saved and checked in a moment. */
  write(path: string, text: string): void {
    const file = this.files.peek().get(path) ?? { path, revision: 0, size: 0 };
    if (file.text === text) return;
    this.put({ ...file, text, unsaved: true, refusal: undefined });
    this.settleAfter(SAVE_AFTER_MS);
  }

  /** Makes or replaces a file of any kind. */
  upload(path: string, content: Blob): Promise<void> {
    return this.change(async () => {
      const base = this.revisionOf(path);
      // Once a version has been listed the history keeps it, however recent it is.
      if (base > 0) await this.pull();
      await drafts.write(this.id, path, base, content);
    });
  }

  /** Takes each picture's address by the path that it is to have. */
  addPictures(pictures: ReadonlyMap<string, string>): Promise<void> {
    return this.change(async () => {
      for (const [path, picture] of pictures) await drafts.addPicture(this.id, path, picture);
    });
  }

  remove(...paths: string[]): Promise<void> {
    return this.change(async () => {
      for (const path of paths) await this.removeStored(path, this.revisionOf(path));
    });
  }

  /** It moves the latest version, and leaves behind any that another window saves meanwhile. */
  rename(from: string, to: string): Promise<void> {
    return this.change(async () => {
      await this.pull();
      const file = this.files.peek().get(from);
      if (!file) throw new Error(`Another window has deleted ${from}.`);
      if (file.rival) throw new Error('Choose which version to keep first.');
      const content = file.text === undefined ? await this.read(from) : new Blob([file.text]);
      await drafts.write(this.id, to, 0, content);
      await this.removeStored(from, file.revision);
    });
  }

  read(path: string, revision = this.latest): Promise<File> {
    return drafts.read(this.id, path, revision);
  }

  /** Ends a clash with another window. The version that loses is still in the history. */
  async resolve(path: string, keep: 'mine' | 'theirs'): Promise<void> {
    const file = this.files.peek().get(path);
    const rival = file?.rival;
    if (!file || !rival) return;
    if (keep === 'theirs') return this.change(() => this.giveWay(file, rival));
    this.put({ ...file, revision: rival.deleted ? 0 : rival.revision, rival: undefined });
    await this.settle();
  }

  /** Learns what other windows have changed. */
  async refresh(): Promise<void> {
    await this.inTurn(() => this.pull()).catch(() => {});
    if (this.checked < this.latest && this.unsaved.peek().length === 0) await this.settle();
  }

  /** Saves and checks now. It never rejects: what went wrong is in `trouble`. */
  async settle(): Promise<void> {
    clearTimeout(this.timer);
    try {
      await this.inTurn(() => this.saveAll());
      const check = this.checks.then(() => this.check());
      this.checks = check.catch(() => {});
      await check;
      this.trouble.value = undefined;
    } catch (error) {
      this.trouble.value = (error as Error).message;
      if (isPassing(error)) this.settleAfter(RETRY_AFTER_MS);
    }
  }

  private settleAfter(ms: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.settle(), ms);
  }

  /** Requests that change files go one at a time, so that each knows its base. */
  private inTurn(work: () => Promise<unknown>): Promise<unknown> {
    const turn = this.queue.then(work);
    this.queue = turn.catch(() => {});
    return turn;
  }

  private async change(work: () => Promise<unknown>): Promise<void> {
    await this.inTurn(async () => {
      await this.saveAll();
      await work().finally(() => this.pull());
    });
    // There may be room for them now.
    for (const file of this.unsaved.peek()) this.put({ ...file, refusal: undefined });
    void this.settle();
  }

  /** Mine passes through the history, if there is room, and is never left to be saved later. */
  private async giveWay({ path, text = '' }: OpenFile, rival: DraftFile): Promise<void> {
    const theirs = rival.deleted ? null : await this.read(path, rival.revision);
    const base = theirs ? rival.revision : 0;
    try {
      const { revision } = await drafts.write(this.id, path, base, new Blob([text]));
      if (theirs) await drafts.write(this.id, path, revision, theirs);
      else await drafts.removeFile(this.id, path, revision);
    } catch (error) {
      if ((error as Error).cause !== 'limit') throw error;
    }
    if (theirs) this.put(rival);
    else this.drop(path);
  }

  private async removeStored(path: string, base: number): Promise<void> {
    await drafts.removeFile(this.id, path, base).catch((error: Error) => {
      // A new file that the server refused is only here.
      if (error.cause !== 'not_found' || !this.files.peek().get(path)?.refusal) throw error;
    });
    this.drop(path);
  }

  private revisionOf(path: string): number {
    return this.files.peek().get(path)?.revision ?? 0;
  }

  private put(file: OpenFile): void {
    this.files.value = new Map(this.files.peek()).set(file.path, file);
  }

  private drop(path: string): void {
    const files = new Map(this.files.peek());
    files.delete(path);
    this.files.value = files;
  }

  private async saveAll(): Promise<void> {
    for (const file of this.unsaved.peek()) {
      if (!file.rival && !file.refusal) await this.save(file);
    }
  }

  private async save({ path, revision: base, text = '' }: OpenFile): Promise<void> {
    const now = () => this.files.peek().get(path) as OpenFile;
    try {
      const content = new Blob([text]);
      const { revision } = await drafts.write(this.id, path, base, content);
      this.latest = Math.max(this.latest, revision);
      this.put({ ...now(), revision, size: content.size, unsaved: now().text !== text });
    } catch (error) {
      if (isPassing(error)) throw error;
      if ((error as Error).cause === 'conflict') await this.pull();
      if (now().unsaved && !now().rival) this.put({ ...now(), refusal: (error as Error).message });
    }
  }

  private async pull(): Promise<void> {
    this.take(await drafts.files(this.id, this.pulled));
  }

  private take({ draft, revision, files: changed }: DraftFiles): void {
    const files = new Map(this.files.peek());
    for (const theirs of changed) mergeInto(files, theirs);
    this.pulled = revision;
    this.latest = Math.max(this.latest, revision);
    batch(() => {
      this.card.value = draft;
      if (changed.length > 0) this.files.value = files;
    });
  }

  private async check(): Promise<void> {
    if (this.checked >= this.latest) return;
    this.checking.value = true;
    try {
      const { game, revision } = await drafts.check(this.id);
      this.checked = revision;
      this.game.value = game;
    } finally {
      this.checking.value = false;
    }
  }
}

export function isPassing(error: unknown): boolean {
  return PASSING.includes((error as Error).cause as string | undefined);
}

function mergeInto(files: Map<string, OpenFile>, theirs: DraftFile): void {
  const mine = files.get(theirs.path);
  if (mine && !theirs.deleted && mine.revision === theirs.revision) return;
  const isNewHere = mine?.revision === 0 && mine.size === 0;
  if (mine?.unsaved && theirs.deleted && isNewHere) return;
  if (mine?.unsaved && mine.text !== theirs.text) files.set(mine.path, { ...mine, rival: theirs });
  else if (theirs.deleted) files.delete(theirs.path);
  else files.set(theirs.path, theirs);
}
