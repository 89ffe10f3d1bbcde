export type ColourName =
  'red' | 'orange' | 'yellow' | 'green' | 'blue' | 'purple' | 'black' | 'white';

export type Colour = {
  name: ColourName;
  fill: string;
  /** For numbers and marks on `fill`. */
  ink: string;
};

const LIGHT_INK = '#ffffff';
export const DARK_INK = '#17151a';

/**
 * Hues that colour blindness confuses differ in lightness: red is dark beside orange and green, and
 * purple beside blue. Green is light, to stand out on felt.
 */
export const STANDARD_COLOURS: readonly Colour[] = [
  { name: 'red', fill: '#c81c14', ink: LIGHT_INK },
  { name: 'orange', fill: '#f58a1f', ink: DARK_INK },
  { name: 'yellow', fill: '#ffdc2e', ink: DARK_INK },
  { name: 'green', fill: '#4fcf8f', ink: DARK_INK },
  { name: 'blue', fill: '#266cf4', ink: LIGHT_INK },
  { name: 'purple', fill: '#64229a', ink: LIGHT_INK },
  { name: 'black', fill: '#1b1b1f', ink: LIGHT_INK },
  { name: 'white', fill: '#f6f6f6', ink: DARK_INK },
];

export function standardColour(name: ColourName): Colour {
  const colour = STANDARD_COLOURS.find((candidate) => candidate.name === name);
  if (!colour) throw new Error(`There is no standard colour called ${name}.`);
  return colour;
}

/** For the line round a coloured piece. Black gets a light one, to show on a dark table. */
export function edgeColour({ name, fill }: Colour): string {
  return name === 'black' ? '#6c6c76' : shade(fill, -0.5);
}

/** Moves a `#rrggbb` colour towards white by `amount` from 0 to 1, or towards black if negative. */
export function shade(colour: string, amount: number): string {
  const target = amount > 0 ? 255 : 0;
  return colour.replace(/[0-9a-f]{2}/g, (digits) => {
    const channel = Number.parseInt(digits, 16);
    const moved = Math.round(channel + (target - channel) * Math.abs(amount));
    return moved.toString(16).padStart(2, '0');
  });
}
