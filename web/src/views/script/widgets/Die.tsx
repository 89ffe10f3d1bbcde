/** One die: a flat face at rest, and a cube while it tumbles. */
import type { Die as DieItem } from '../items';
import { Image } from './Image';
import './dice.css';

/** Places on a three by three grid, row by row from 0. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
const OTHER_SIDES = ['top', 'right', 'left', 'bottom', 'back'];

interface DieProps {
  die: DieItem;
  /** The faces 1 to 6 are drawn as pips. */
  pips: boolean;
  /** While it tumbles, faces for its other sides. */
  others?: DieItem[];
}

function Face({ die: { face, picture, hidden }, pips }: DieProps) {
  if (hidden) return <span class="die-text">?</span>;
  if (picture) return <Image picture={picture} silent />;
  const places = pips && typeof face === 'number' && PIPS[face - 1];
  if (!places) {
    return (
      <span class="die-text" style={{ '--letters': [...String(face)].length }}>
        {face}
      </span>
    );
  }
  return (
    <svg viewBox="0 0 100 100" aria-hidden>
      {places.map((place) => (
        <circle
          key={place}
          cx={26 + (place % 3) * 24}
          cy={26 + Math.floor(place / 3) * 24}
          r={face === 1 ? 13 : 9.5}
        />
      ))}
    </svg>
  );
}

export function Die({ die, pips, others }: DieProps) {
  return (
    <span class={others ? 'die tumbling' : 'die'} aria-hidden data-hidden={die.hidden}>
      <span class="die-cube">
        <span class="die-side">
          <Face die={die} pips={pips} />
        </span>
        {others &&
          OTHER_SIDES.map((side, at) => (
            <span key={side} class="die-side" data-side={side}>
              <Face die={others[at % others.length] ?? die} pips={pips} />
            </span>
          ))}
      </span>
    </span>
  );
}
