/** A handful of dice, as they are at this moment of a roll or a reveal. */
import { isField } from '../fields';
import type { DiceWidget, Die as DieItem } from '../items';
import { useSitting } from '../sitting';
import { LONG_AGO, TUMBLE_MS, TURN_OVER_MS, tallies } from '../staging';
import { Die } from './Die';

const FACE_DOWN: DieItem = { hidden: true };

function nameOf({ face, hidden }: DieItem): string {
  return hidden ? 'face down' : String(face);
}

function describe(dice: DieItem[]): string {
  if (dice.length === 0) return 'none';
  if (dice.every(({ hidden }) => hidden)) return `${dice.length} face down`;
  return dice.map(nameOf).join(', ');
}

/** What flashes past on the other sides: numbers if it has them, or else its neighbours' faces. */
function otherFaces({ dice = [], sides }: DiceWidget, { face }: DieItem): DieItem[] {
  if (!sides || dice.some(({ picture }) => picture)) return dice.filter((die) => die.face !== face);
  return [1, 2, 3, 4, 5].map((step) => ({ face: ((Number(face) + step - 1) % sides) + 1 }));
}

export function Dice({ widget, moves }: { widget: DiceWidget; moves: number }) {
  const { now, fields } = useSitting();
  const { dice = [], label, alt, color, size, sides, reveal, rolled } = widget;
  const isRolling = !reveal && now.value >= moves && now.value < moves + TUMBLE_MS;
  const isUp = (at: number) => !reveal || now.value >= moves + (at + 1) * TURN_OVER_MS;
  const shown = dice.map((die, at) => (isUp(at) ? die : FACE_DOWN));
  const name = alt ?? label ?? 'Dice';
  const counts = tallies(widget);
  const picker = isField(widget) ? widget : undefined;
  const picked = picker ? fields.picked(picker) : [];

  function place(die: DieItem, at: number) {
    const tumbles = isRolling && !die.still;
    const Tag = picker ? 'label' : 'span';
    return (
      <Tag
        key={`${rolled} ${at}`}
        class="die-place"
        data-marked={!tumbles && !picker && die.marked}
        data-faded={!tumbles && die.faded}
        data-picked={!tumbles && picked[at]}
        data-turned={reveal && moves !== LONG_AGO && isUp(at)}
        style={{ '--nth': at % 6 }}
      >
        {picker && (
          <input
            type="checkbox"
            aria-label={`Die ${at + 1}: ${nameOf(die)}`}
            data-control={`${picker.field} ${at}`}
            checked={picked[at]}
            disabled={die.faded}
            onChange={() => fields.toggle(picker, at)}
          />
        )}
        <Die
          die={die}
          pips={(sides ?? 6) === 6}
          others={tumbles ? otherFaces(widget, die) : undefined}
        />
        {!tumbles && isUp(at) && counts[at] && <span class="die-count">{counts[at]}</span>}
      </Tag>
    );
  }

  return (
    <div class="script-dice" data-color={color} data-size={size}>
      {label && (
        <span class="script-caption" dir="auto" aria-hidden>
          {label}
        </span>
      )}
      {/* biome-ignore lint/a11y/useAriaPropsSupportedByRole: either role takes a name */}
      <div
        class="die-row"
        role={picker ? 'group' : 'img'}
        aria-label={picker ? name : `${name}: ${describe(shown)}`}
      >
        {shown.map(place)}
      </div>
    </div>
  );
}
