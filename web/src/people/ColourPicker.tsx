import { Check } from 'lucide-preact';
import { PALETTE } from './palette';
import './people.css';

/** The form field `colour`. A colour from outside the palette, set by /color, stays on offer. */
export function ColourPicker({ initial }: { initial: string }) {
  const choices = { ...PALETTE, [initial]: PALETTE[initial] ?? 'My own colour' };
  return (
    <fieldset>
      <legend class="label">Colour</legend>
      <div class="swatches">
        {Object.entries(choices).map(([colour, name]) => (
          <label key={colour} class="swatch" title={name} style={{ '--person': colour }}>
            <input
              type="radio"
              name="colour"
              value={colour}
              aria-label={name}
              defaultChecked={colour === initial}
            />
            <Check size={18} strokeWidth={3} />
          </label>
        ))}
      </div>
    </fieldset>
  );
}
