// A table that minds its own business, on a thread of its own so that a trial's work is not timed.
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { isMainThread, parentPort, Worker, workerData } from 'node:worker_threads';
import { guest } from '../../support/person.js';

const PAUSE_MS = 10;

export function median(numbers) {
  return [...numbers].sort((a, b) => a - b)[numbers.length >> 1];
}

export class Bystander {
  static async at({ url }) {
    const thread = new Worker(new URL(import.meta.url), { workerData: url });
    await once(thread, 'message');
    return Object.assign(new Bystander(), { thread });
  }

  /** Makes that many moves, and gives the milliseconds until each was acknowledged. */
  async move(count) {
    this.thread.postMessage(count);
    return (await once(this.thread, 'message'))[0];
  }

  leave() {
    return this.thread.terminate();
  }
}

if (!isMainThread) {
  const person = await guest({ url: workerData }, 'Bystander');
  const link = await person.join(await person.newTable());
  parentPort.on('message', async (count) => {
    const delays = [];
    while (delays.length < count) {
      const start = performance.now();
      await link.act('turn', { items: [link.die.key], by: 1 });
      delays.push(performance.now() - start);
      await sleep(PAUSE_MS);
    }
    parentPort.postMessage(delays);
  });
  parentPort.postMessage('ready');
}
