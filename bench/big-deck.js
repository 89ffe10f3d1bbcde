// How long a huge deck takes to shuffle and search, and how long another table waits meanwhile.
import { guest } from '../tests/support/person.js';
import { limited, UNHURRIED } from '../tests/support/scenario.js';
import { startServer } from '../tests/support/server.js';
import { median } from './measure.js';

const CARDS = 6000;

async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** The longest that a roll at `link`'s table takes until `work` is done. */
async function longestRollDuring(link, work) {
  let [working, longest] = [true, 0];
  const done = work.finally(() => {
    working = false;
  });
  while (working) {
    longest = Math.max(longest, await timed(() => link.act('roll', { items: [link.die.key] })));
  }
  await done;
  return longest;
}

export async function bigDeck({ quick }) {
  console.error(`Shuffling and searching ${CARDS} cards`);
  const server = await startServer(limited(UNHURRIED));
  try {
    const person = await guest(server, 'Player');
    const link = await person.join(await person.newTable());
    const other = await person.join(await person.newTable());
    const holds = [{ design: 'card/as', count: CARDS }];
    await link.act('add', { design: 'deck/empty', holds, x: 0, y: 500 });
    const items = [link.deck.key];
    const [times, waits] = [[], []];
    for (let round = 0; round < (quick ? 3 : 11); round++) {
      const work = timed(() =>
        Promise.all(['shuffle', 'open'].map((verb) => link.act(verb, { items }))),
      );
      waits.push(await longestRollDuring(other, work));
      times.push(await work);
    }
    return {
      big_deck_shuffle_and_search_ms: median(times),
      other_table_longest_wait_ms: median(waits),
    };
  } finally {
    await server.dispose();
  }
}
