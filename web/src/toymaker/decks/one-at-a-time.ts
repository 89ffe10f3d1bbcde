/**
 * Returns a function that asks for `job` to be run. Asking while it runs has it run once more
 * afterwards, so results come in order and the last is always of the latest state.
 */
export function oneAtATime(job: () => Promise<void>): () => void {
  let running = false;
  let wanted = false;

  async function run() {
    running = true;
    try {
      while (wanted) {
        wanted = false;
        await job();
      }
    } finally {
      running = false;
    }
  }

  return () => {
    wanted = true;
    if (!running) void run();
  };
}
