/** What the frame knows of a game with rules: whose turn it is, what is at stake, and who won. */
import { computed, signal } from '@preact/signals';
import type { MatchResult, Member, Play } from '../../protocol';
import { playSound } from '../../ui/sound';
import type { Announcer } from '../announcer';

export class Match {
  /** Null at a free table. */
  readonly play = signal<Play | null>(null);
  /** The latest, until it is dismissed or another match begins. */
  readonly result = signal<MatchResult | null>(null);
  readonly myTurn = computed(() => (this.play.value?.myTurn.length ?? 0) > 0);

  /** By account, on this browser's clock, which may not agree with the server's. */
  private readonly deadlines = new Map<number, number>();

  constructor(private readonly announcer: Announcer) {}

  takePlay(play: Play): void {
    const before = this.play.value;
    this.play.value = play;
    if (play.inMatch && !before?.inMatch) this.result.value = null;
    if (!before || play.myTurn.every((seat) => before.myTurn.includes(seat))) return;
    playSound('turn');
    this.announcer.say('Your turn');
  }

  noteHold({ id, held }: Member): void {
    if (held) this.deadlines.set(id, Date.now() + held.ms);
    else this.deadlines.delete(id);
  }

  /** How much longer a member's seat is held. */
  secondsLeft({ id }: Member): number {
    return Math.max(0, Math.ceil(((this.deadlines.get(id) ?? 0) - Date.now()) / 1000));
  }
}
