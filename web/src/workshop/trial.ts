/** A draft's test table: made in one click, and moved to each good version as it is saved. */
import { effect, signal, untracked } from '@preact/signals';
import { api } from '../net/api';
import { insist } from '../net/socket';
import type { MenuItem } from '../protocol';
import { TableSession } from '../table/session';
import { recall, remember } from '../ui/storage';
import { toast } from '../ui/toast';
import type { OpenDraft } from './draft';

/** Everything in a menu that starts a table, named by the way to it. */
export function entriesOf(
  menu: MenuItem[] = [],
  way: string[] = [],
): { entry: string; label: string }[] {
  return menu.flatMap(({ name, entry, menu: inner }) =>
    entry === undefined
      ? entriesOf(inner, [...way, name])
      : [{ entry, label: [...way, name].join(' › ') }],
  );
}

function until(condition: () => unknown): Promise<void> {
  return new Promise((resolve) => {
    const stop = effect(() => {
      if (!condition()) return;
      queueMicrotask(() => stop());
      resolve();
    });
  });
}

export class Trial {
  readonly session = signal<TableSession | null>(null);
  readonly entry = signal<string | undefined>(undefined);
  /** Why there is no table, or why it is still under an earlier version. */
  readonly problem = signal<string | undefined>(undefined);

  private readonly storageKey: string;
  private readonly stop: () => void;
  private starts = 0;
  private ownSeats = 1;
  private movedTo: string | undefined;

  constructor(readonly draft: OpenDraft) {
    this.storageKey = `draft.${draft.id}.table`;
    this.stop = effect(() => this.followVersion());
  }

  /** Replaces any table that there is. Without an entry it takes the map that is being edited. */
  async start(entry?: string): Promise<void> {
    const start = ++this.starts;
    this.leave();
    try {
      const session = await this.open(entry);
      if (start !== this.starts) return this.discard(session);
      remember('localStorage', this.storageKey, session.id);
      this.session.value = session;
      await this.fillSeats(session);
    } catch (error) {
      if (start === this.starts) this.problem.value = (error as Error).message;
    }
  }

  /** A seat cannot change hands in the middle of a match, so there it starts again with one more. */
  takeAnotherSeat(): void {
    const session = this.session.peek();
    const play = session?.match.play.peek();
    // Where bots play, a seat that is free during a match is only for the next one.
    const isContest =
      session?.table.peek()?.rules?.bots.length && (play?.inMatch || play?.gathering);
    if (!session || !play || (play.free > 0 && !isContest)) {
      session?.seating.add();
      return;
    }
    const own = session.seating.mine.peek().length;
    if (own >= (this.draft.game.peek()?.seats?.max ?? 1)) {
      toast('You have every seat already.');
      return;
    }
    this.ownSeats = own + 1;
    void this.start(this.entry.peek());
  }

  close(): void {
    this.starts++;
    this.stop();
    this.leave();
  }

  private async open(wanted: string | undefined): Promise<TableSession> {
    await this.draft.settle();
    const game = this.draft.game.peek();
    if (!game?.playable)
      throw new Error(
        this.draft.trouble.peek() ?? 'Mend the errors first: no version has passed yet.',
      );
    const entries = entriesOf(game.menu).map(({ entry }) => entry);
    const choices = [wanted, this.draft.shown.peek()?.path, this.entry.peek(), entries[0]];
    const entry = choices.find((choice) => choice !== undefined && entries.includes(choice));
    this.entry.value = entry;
    return new TableSession(
      await api.newTable({ game: game.id, entry, access: 'private', listed: false }),
    );
  }

  /** A window that was closed leaves its table behind, so the next to come clears it away. */
  private leave(): void {
    const table = this.session.peek()?.id ?? recall('localStorage', this.storageKey);
    this.session.peek()?.close();
    this.session.value = null;
    this.problem.value = undefined;
    remember('localStorage', this.storageKey, null);
    if (typeof table === 'string') api.closeTable(table).catch(() => {});
  }

  private discard(session: TableSession): void {
    session.close();
    api.closeTable(session.id).catch(() => {});
  }

  private async fillSeats(session: TableSession): Promise<void> {
    await until(
      () => session.joined.value && (session.match.play.value || !session.table.value?.rules),
    );
    const play = session.match.play.peek();
    if (!play?.gathering) return;
    for (let own = 1; own < this.ownSeats; own++)
      await insist(session.link.changeSeat({ type: 'add-seat' }));
    const wanted = Math.max(2, this.draft.game.peek()?.seats?.min ?? 0) - this.ownSeats;
    const free = play.free - (this.ownSeats - 1);
    const bots = session.table.peek()?.rules?.bots.length ? Math.min(wanted, free) : 0;
    try {
      for (let added = 0; added < bots; added++)
        await insist(session.socket.request({ type: 'add-bot' }));
    } catch (error) {
      // A map brings its own bots, which may have taken the seats meanwhile.
      if (session.match.play.peek()?.free !== 0) throw error;
    }
    // A full table may have begun by itself, and one that cannot begin says so on its own screen.
    await session.link.act({ verb: 'start' }, { quiet: true });
  }

  private followVersion(): void {
    const session = this.session.value;
    const version = this.draft.game.value?.version;
    const table = session?.table.value;
    if (this.movedTo && version === table?.version) {
      this.movedTo = undefined;
      this.problem.value = undefined;
    }
    if (!session || !table?.newer || version === table.version || version === this.movedTo) return;
    this.movedTo = version;
    untracked(async () => {
      const refusal = await session.link.act({ verb: 'upgrade' }, { quiet: true });
      if (session === this.session.peek()) this.problem.value = refusal?.message;
    });
  }
}
