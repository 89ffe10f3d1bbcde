/** Fetches pictures a few at a time, and hands them over in the order that they were asked for. */
import { signal } from '@preact/signals';

export interface Job<Result> {
  name: string;
  run(): Promise<Result>;
  deliver(result: Result): void;
}

export interface Failure<Result> {
  job: Job<Result>;
  message: string;
}

type Outcome<Result> = { result: Result } | { error: Error };

const AT_ONCE = 3;
/** The server's codes for having too many transfers under way. */
const CROWDED: unknown[] = ['too_fast', 'unavailable'];

function attempt<Result>(job: Job<Result>): Promise<Outcome<Result>> {
  return job.run().then(
    (result) => ({ result }),
    (error: Error) => ({ error }),
  );
}

export class Queue<Result> {
  readonly waiting = signal<readonly Job<Result>[]>([]);
  /** How many have ended since the queue was last empty. */
  readonly ended = signal(0);
  readonly failures = signal<readonly Failure<Result>[]>([]);
  private readonly started = new Map<Job<Result>, Promise<Outcome<Result>>>();
  private draining = false;

  add(jobs: readonly Job<Result>[]): void {
    if (this.waiting.peek().length === 0) this.ended.value = 0;
    this.waiting.value = [...this.waiting.peek(), ...jobs];
    if (!this.draining) void this.drain();
  }

  /** Whatever is under way is left to end, unheard. */
  stop(): void {
    this.waiting.value = [];
  }

  dismiss(failure: Failure<Result>): void {
    this.failures.value = this.failures.peek().filter((other) => other !== failure);
  }

  retry(failure: Failure<Result>): void {
    this.dismiss(failure);
    this.add([failure.job]);
  }

  private start(job: Job<Result>): Promise<Outcome<Result>> {
    const outcome = this.started.get(job) ?? attempt(job);
    this.started.set(job, outcome);
    return outcome;
  }

  /** One that was crowded out goes again alone. */
  private async outcomeOf(job: Job<Result>): Promise<Outcome<Result>> {
    for (const next of this.waiting.peek().slice(0, AT_ONCE)) void this.start(next);
    const outcome = await this.start(job);
    if ('result' in outcome || !CROWDED.includes(outcome.error.cause)) return outcome;
    await Promise.all(this.started.values());
    return attempt(job);
  }

  private async drain(): Promise<void> {
    this.draining = true;
    for (let [job] = this.waiting.peek(); job; [job] = this.waiting.peek()) {
      const outcome = await this.outcomeOf(job);
      this.started.delete(job);
      if (this.waiting.peek()[0] === job) this.end(job, outcome);
    }
    this.started.clear();
    this.draining = false;
  }

  private end(job: Job<Result>, outcome: Outcome<Result>): void {
    try {
      if ('error' in outcome) throw outcome.error;
      job.deliver(outcome.result);
    } catch (error) {
      const message = `${job.name}: ${(error as Error).message}`;
      this.failures.value = [...this.failures.peek(), { job, message }];
    }
    this.waiting.value = this.waiting.peek().slice(1);
    this.ended.value++;
  }
}
