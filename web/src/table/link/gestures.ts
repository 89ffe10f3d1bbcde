/** What I send that is not logged: my pointer, and what I hold. */
import type { Carrier } from '../../net/socket';
import type { Pointing, Refusal } from '../../protocol';

const POINT_GAP_MS = 40;
/** Well inside the five seconds after which the server ends a hold. */
const KEEP_ALIVE_MS = 1500;

export class Gestures {
  private pointing: Pointing = {};
  private unsent = false;
  private pause: ReturnType<typeof setTimeout> | undefined;
  private keepAlive: ReturnType<typeof setInterval> | undefined;

  constructor(private readonly carrier: Carrier) {}

  point(pointing: Pointing): void {
    this.pointing = pointing;
    this.unsent = true;
    if (this.pause === undefined) this.flush();
  }

  /** Sends the latest pointer now, so that it cannot arrive after the end of its drag. */
  flush(): void {
    clearTimeout(this.pause);
    this.pause = undefined;
    if (!this.unsent) return;
    this.unsent = false;
    this.carrier.send({ type: 'point', ...this.pointing });
    this.pause = setTimeout(() => this.flush(), POINT_GAP_MS);
  }

  async grab(items: string[]): Promise<Refusal | null> {
    this.forgetHold();
    const keepAlive = setInterval(() => this.renewHold(items), KEEP_ALIVE_MS);
    this.keepAlive = keepAlive;
    const refusal = await this.carrier.request({ type: 'grab', items });
    if (refusal) clearInterval(keepAlive);
    return refusal;
  }

  release(): void {
    if (this.keepAlive === undefined) return;
    this.forgetHold();
    this.flush();
    this.carrier.send({ type: 'release' });
  }

  forgetHold(): void {
    clearInterval(this.keepAlive);
    this.keepAlive = undefined;
  }

  private renewHold(items: string[]): void {
    if (this.pointing.x === undefined) void this.carrier.request({ type: 'grab', items });
    else this.point(this.pointing);
  }
}
