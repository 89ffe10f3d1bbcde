import { Check } from 'lucide-preact';
import './people.css';

const PALETTE: Record<string, string> = {
  '#d1495b': 'Red',
  '#e07b1a': 'Orange',
  '#c9a400': 'Yellow',
  '#2a9d6f': 'Green',
  '#1d9bb8': 'Teal',
  '#3b74d9': 'Blue',
  '#8e5bd0': 'Purple',
  '#d45d9f': 'Pink',
};

export function randomColour(): string {
  const colours = Object.keys(PALETTE);
  return colours[Math.floor(Math.random() * colours.length)] as string;
}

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
