/** A player's command post: what they have chosen, and the orders that they send. */
import { computed, signal } from '@preact/signals';
import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import { toast } from '../../ui/toast';
import type { BoardHandlers } from './board/pointers';
import { type Armed, arm, back, type Choice, hover, offersAt, readyUnits, tap } from './choice';
import type { EntityKey, Order, Square, Verb } from './items';
import { isSameBattle, keysAt, type Position, typeOf } from './position';
import { Show } from './show';
import type { Scene } from './theatre';
import { describeSquare, forecastOf } from './words';

export class Post extends Show implements BoardHandlers {
  readonly canvas = { current: null as HTMLCanvasElement | null };
  readonly choice = signal<Choice>({});
  /** Those whose danger ranges are shown. */
  readonly marked = signal<ReadonlySet<EntityKey>>(new Set());
  readonly showsThreats = signal(false);
  /** A bot's scores for squares, for its designer. */
  readonly heat = signal<ReadonlyMap<Square, number> | null>(null);
  /** For screen readers. Unlike the frame's announcements, each replaces the last at once. */
  readonly spoken = signal('');
  readonly isMyTurn = computed(() => {
    const { you, battle } = this.theatre.shown.value ?? {};
    return Boolean(you?.myTurn && battle?.current === you.team && !this.link.replaying.value);
  });

  private isSending = false;

  /** One at a time, so that a double tap does not end two turns. Settles with whether it went. */
  async send(verb: Verb | { verb: 'undo' }): Promise<boolean> {
    if (this.isSending) return false;
    this.isSending = true;
    const refusal = await this.link.act({ ...verb });
    this.isSending = false;
    return !refusal;
  }

  override enter(scene: Scene): void {
    const [before, after] = [this.theatre.shown.peek(), scene.position];
    if (!isSameBattle(before, after) || before?.you?.team !== after?.you?.team) {
      this.choice.value = {};
      this.marked.value = new Set();
      this.spoken.value = '';
    }
    super.enter(scene);
  }

  override rest(): void {
    super.rest();
    const { unit = '' } = this.choice.peek();
    if (!this.theatre.shown.peek()?.offers.has(unit)) this.choice.value = {};
  }

  tap(square: Square | null): void {
    // Doing as a last message says is as good as dismissing it.
    const [notice, another] = this.notices.peek();
    if (notice?.at === square && !another) this.read([]);
    const position = this.caughtUp();
    if (square !== null) this.cursor.value = square;
    if (!position) return;
    const before = this.choice.peek();
    const [choice, order] = tap(position, before, square);
    this.choice.value = choice;
    if (order) {
      this.order(order);
      return;
    }
    if (choice.unit === undefined && before.unit === undefined) this.marked.value = new Set();
    if (choice.unit !== undefined && choice.unit !== before.unit) this.sound('select');
    if (square !== null) this.report(position, square);
  }

  hover(square: Square | null): void {
    const [position, choice] = [this.theatre.shown.peek(), this.choice.peek()];
    if (!position || choice.isPinned || this.notices.peek().length > 0) return;
    if (square !== null) this.cursor.value = square;
    const next = hover(position, choice, square);
    if (next.aim !== choice.aim) this.choice.value = next;
  }

  /** Shows or hides the danger range of what is there. Where there is none, it goes back a step. */
  hold(square: Square | null): void {
    const position = this.theatre.shown.peek();
    const keys = position && square !== null ? keysAt(position, square) : [];
    const key = keys.find((one) => position?.dangers.has(one));
    if (!position || square === null || key === undefined) {
      this.back();
      return;
    }
    const marked = new Set(this.marked.peek());
    if (!marked.delete(key)) marked.add(key);
    this.marked.value = marked;
    this.cursor.value = square;
    const range = `${position.dangers.get(key)?.kind === 'move' ? 'movement' : 'attack'} range`;
    const verb = marked.has(key) ? 'Showing' : 'Hiding';
    this.spoken.value = `${verb} the ${range} of ${typeOf(position, key)?.name}`;
  }

  /** The keyboard's way to a square. */
  visit(square: Square): void {
    const position = this.theatre.shown.peek();
    if (!position) return;
    this.look(square);
    this.choice.value = hover(position, { ...this.choice.peek(), isPinned: false }, square);
    this.speak(position, square);
  }

  back(): void {
    if (this.choice.peek().unit === undefined) this.marked.value = new Set();
    this.choice.value = back(this.choice.peek());
  }

  arm(armed: Armed): void {
    const position = this.caughtUp();
    if (!position) return;
    const choice = arm(position, this.choice.peek(), armed);
    this.choice.value = choice;
    if (choice.aim === undefined) return;
    this.look(choice.aim);
    this.speak(position, choice.aim);
  }

  order(order: Order): void {
    this.choice.value = order.do === 'purchase' ? {} : { unit: order.unit };
    if (order.to !== undefined) this.cursor.value = order.to;
    void this.send({ verb: 'order', ...order });
  }

  selectNext(by: 1 | -1): void {
    const position = this.caughtUp();
    if (!position) return;
    const ready = readyUnits(position);
    const current = ready.indexOf(this.choice.peek().unit ?? '');
    const unit = ready.at((Math.max(current, by > 0 ? -1 : 0) + by) % ready.length);
    if (unit === undefined) toast('Nothing is left to move.');
    else this.select(position, unit);
  }

  select(position: Position, unit: EntityKey): void {
    const square = position.entities.get(unit)?.at ?? 0;
    this.choice.value = { unit };
    this.look(square);
    this.report(position, square);
  }

  undo(): void {
    if (this.caughtUp()?.you?.canUndo) void this.send({ verb: 'undo' });
  }

  endTurn(): void {
    if (!this.caughtUp() || !this.isMyTurn.peek()) return;
    this.choice.value = {};
    void this.send({ verb: 'end-turn' });
  }

  /** The position to choose in, if I may. A quick player need not wait for their own animations. */
  private caughtUp(): Position | null {
    const { theatre } = this;
    if (this.isSending || this.isCurtained.peek()) return null;
    const isOpening = theatre.beat.peek()?.events[0]?.kind === 'turn' && theatre.backlog === 0;
    if (theatre.isBusy.peek() && (this.isMyTurn.peek() || isOpening)) theatre.skip();
    return theatre.isBusy.peek() ? null : theatre.shown.peek();
  }

  private report(position: Position, square: Square): void {
    this.speak(position, square);
    if (position.battle.listens && this.isMyTurn.peek()) {
      void this.link.act({ verb: 'point', at: square }, { quiet: true });
    }
  }

  private speak(position: Position, square: Square): void {
    const choice = this.choice.peek();
    const [offer] = offersAt(position, choice, square);
    const isChosen = position.entities.get(choice.unit ?? '')?.at === square;
    const preview = offer ? [offer.label, ...forecastOf(position, offer)] : [];
    const sentences = [
      describeSquare(position, square),
      ...(isChosen ? ['Selected'] : []),
      ...preview,
    ];
    this.spoken.value = sentences.join('. ');
  }
}

export const PostContext = createContext<Post | null>(null);

export function usePost(): Post {
  const post = useContext(PostContext);
  if (!post) throw new Error('This must be inside a battle’s view');
  return post;
}
