/** For a mode's designer: what a bot would do now and why, while the debug console is open. */
import { useLayoutEffect, useState } from 'preact/hooks';
import { placeName } from '../board/grid';
import type { Insight, Square } from '../items';
import { keysAt, type Position, typeOf } from '../position';
import { usePost } from '../post';

type Bid = Insight['bids'][number];

function figure(value: number): string {
  return value.toFixed(2);
}

function heatOf({ heatmaps }: Insight, bid: Bid): Map<Square, number> {
  const { scores = [] } =
    heatmaps.find((map) => map.unit === bid.unit && map.module === bid.module) ?? {};
  const heat = new Map<Square, number>();
  for (let at = 0; at + 1 < scores.length; at += 2) heat.set(scores[at] ?? 0, scores[at + 1] ?? 0);
  return heat;
}

function Features({ bid }: { bid: Bid }) {
  return (
    <table aria-label="Features">
      <thead>
        <tr>
          <th scope="col">Feature</th>
          <th scope="col">Weight</th>
          <th scope="col">Value</th>
        </tr>
      </thead>
      <tbody>
        {bid.features.map(({ name, weight, value }, at) => (
          <tr key={at}>
            <th scope="row">
              {name.split(/(?<=[a-z_:])(?=[A-Z])/).map((word) => [word, <wbr key={word} />])}
            </th>
            <td>{figure(weight)}</td>
            <td>{figure(value)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function InsightPanel({ position }: { position: Position }) {
  const post = usePost();
  const state = post.frame.debugState.value as { insight?: Insight } | null | undefined;
  const insight = state?.insight;
  const [picked, setPicked] = useState<Bid>();
  const isPicked = ({ unit, module }: Bid) => unit === picked?.unit && module === picked.module;
  const chosen = insight?.bids.find(isPicked) ?? insight?.bids[0];
  useLayoutEffect(() => {
    post.heat.value = insight && chosen ? heatOf(insight, chosen) : null;
  }, [insight, chosen]);
  if (!insight)
    return state ? <p class="tactics-insight hint">No bot has bids to show here.</p> : null;

  const pick = (bid: Bid) => {
    setPicked(bid);
    post.look(bid.to);
  };
  const nameAt = (square: Square) => typeOf(position, keysAt(position, square)[0] ?? '')?.name;
  return (
    <section class="tactics-insight" aria-label="AI overlay">
      <h3>{insight.bids.length > 0 ? 'What a bot would bid' : 'A bot would end the turn'}</h3>
      <ol>
        {insight.bids.map((bid, at) => (
          <li key={at}>
            <button
              type="button"
              class="row"
              aria-pressed={bid === chosen}
              onClick={() => pick(bid)}
            >
              <span class="grow">
                <b>{bid.module}</b> {nameAt(bid.unit)}: {bid.label} at{' '}
                {placeName(position.ground, bid.to)}
              </span>
              {figure(bid.score)}
            </button>
          </li>
        ))}
      </ol>
      {chosen && <Features bid={chosen} />}
    </section>
  );
}
