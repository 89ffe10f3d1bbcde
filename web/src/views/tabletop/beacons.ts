/** Pings, rulers and calls to look somewhere: what people show each other without logging it. */
import { signal } from '@preact/signals';
import type { Signal } from '../../protocol';
import { toast } from '../../ui/toast';
import { boxAround, centreOf, distance, type Point, sizeOf, wholePoint } from './geometry';
import type { Table } from './table';

export interface Ping extends Point {
  id: number;
  /** The account that made it; missing for mine. */
  by?: number;
}

export interface Ruler {
  from: Point;
  to: Point;
  by?: number;
}

const PING_MS = 2400;
const MOST_PINGS = 20;
const RULER_GAP_MS = 50;
/** Nothing says that a socket has closed, so a ruler is sent again while it is out, and expires. */
const RULER_RENEWAL_MS = 3000;
const RULER_LIFE_MS = 8000;
const MINE = -1;

export class Beacons {
  readonly pings = signal<readonly Ping[]>([]);
  /** By socket number. */
  readonly rulers = signal<ReadonlyMap<number, Ruler>>(new Map());

  private lastPing = 0;
  private rulerTimer: ReturnType<typeof setTimeout> | undefined;
  private rulerIsDue = false;

  constructor(private readonly table: Table) {}

  ping(point: Point): void {
    const at = wholePoint(point);
    this.showPing(at);
    if (this.table.isSecretPlace(at))
      toast('The players cannot see this place, so only you saw that ping.');
    else this.table.link.signal({ kind: 'ping', ...at });
  }

  /** Lays my ruler out, or with null puts it away. */
  measure(ruler: Ruler | null): void {
    const laid = ruler && distance(ruler.from, ruler.to) > 0 ? ruler : null;
    if (!laid && !this.rulers.peek().has(MINE)) return;
    this.setRuler(MINE, laid);
    if (this.rulerIsDue) return;
    this.rulerIsDue = true;
    this.sendRulerIn(RULER_GAP_MS);
  }

  summon(): void {
    const { link, viewport, visiting } = this.table;
    if (visiting.value) {
      toast('The players are in another scene. Show this one first.');
      return;
    }
    const visible = viewport.visible();
    const { w, h } = sizeOf(visible);
    link.signal({
      kind: 'view',
      ...wholePoint(centreOf(visible)),
      w: Math.round(w),
      h: Math.round(h),
    });
    toast('Everyone was brought to your view.');
  }

  receive(from: number, by: number, message: Signal): void {
    // It is about the scene that the players are in.
    if (this.table.visiting.value) return;
    if (message.kind === 'ping') this.showPing(message, by);
    if (message.kind === 'ruler') this.showRuler(from, by, message);
    if (message.kind !== 'view') return;
    this.table.viewport.show(boxAround(message, message));
    toast(`${this.table.member(by)?.nick ?? 'Somebody'} brought you to their view.`);
  }

  private showPing({ x, y }: Point, by?: number): void {
    const ping = { id: ++this.lastPing, x, y, by };
    this.pings.value = [...this.pings.value, ping].slice(-MOST_PINGS);
    setTimeout(() => {
      this.pings.value = this.pings.value.filter((other) => other !== ping);
    }, PING_MS);
  }

  private showRuler(socket: number, by: number, ends: Extract<Signal, { kind: 'ruler' }>): void {
    const { x, y = 0, x2 = 0, y2 = 0 } = ends;
    const ruler = x === undefined ? null : { from: { x, y }, to: { x: x2, y: y2 }, by };
    this.setRuler(socket, ruler);
    const expire = () => this.rulers.value.get(socket) === ruler && this.setRuler(socket, null);
    if (ruler) setTimeout(expire, RULER_LIFE_MS);
  }

  private setRuler(socket: number, ruler: Ruler | null): void {
    const rulers = new Map(this.rulers.peek());
    if (ruler) rulers.set(socket, ruler);
    else rulers.delete(socket);
    this.rulers.value = rulers;
  }

  private sendRulerIn(milliseconds: number): void {
    clearTimeout(this.rulerTimer);
    this.rulerTimer = setTimeout(() => this.sendRuler(), milliseconds);
  }

  private sendRuler(): void {
    const { table } = this;
    const ruler = this.rulers.value.get(MINE);
    const shown = ruler && !table.isSecretPlace(ruler.from) && !table.isSecretPlace(ruler.to);
    const ends = shown && { ...ruler.from, x2: ruler.to.x, y2: ruler.to.y };
    table.link.signal({ kind: 'ruler', ...ends });
    this.rulerIsDue = false;
    if (ruler) this.sendRulerIn(RULER_RENEWAL_MS);
  }
}
