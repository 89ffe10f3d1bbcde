/** Keeps the frame from telling how an action came out while the view is still revealing it. */
export class Suspense {
  private readonly waiting: (() => void)[] = [];
  private timer: ReturnType<typeof setTimeout> | undefined;

  /** From now, in place of any earlier hold. 0 ends it. */
  hold(ms: number): void {
    clearTimeout(this.timer);
    this.timer = ms > 0 ? setTimeout(() => this.hold(0), ms) : undefined;
    if (ms > 0) return;
    for (const tell of this.waiting.splice(0)) tell();
  }

  after(tell: () => void): void {
    if (this.timer === undefined) tell();
    else this.waiting.push(tell);
  }

  close(): void {
    clearTimeout(this.timer);
  }
}
