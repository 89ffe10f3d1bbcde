/** Lets a roll or a reveal be seen before the next action replaces it, as a quick bot's would. */

/** How long the outcome stays once it has played itself out. */
const DWELL_MS = 900;
/** With more than this waiting, keeping up matters more than the show. */
const MOST_WAITING = 3;

export class Pacer<Scene> {
  private readonly waiting: Scene[] = [];
  private timer: ReturnType<typeof setTimeout> | undefined;

  /** `show` returns the milliseconds that its scene takes. */
  constructor(private readonly show: (scene: Scene) => number) {}

  get isBehind(): boolean {
    return this.waiting.length > 0;
  }

  /** An urgent scene is shown at once, after those before it. */
  add(scene: Scene, isUrgent: boolean): void {
    this.waiting.push(scene);
    if (isUrgent || this.waiting.length > MOST_WAITING) {
      while (this.isBehind) this.advance();
    } else if (this.timer === undefined) {
      this.advance();
    }
  }

  close(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
  }

  private advance(): void {
    this.close();
    const scene = this.waiting.shift();
    if (!scene) return;
    const length = this.show(scene);
    if (length > 0 || this.isBehind)
      this.timer = setTimeout(() => this.advance(), length + DWELL_MS);
  }
}
