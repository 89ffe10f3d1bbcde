/** A guest is offered a colour before anyone knows which are in use at the table. */
import { api } from '../net/api';
import { pickColour } from '../people/palette';
import type { Me, Person } from '../protocol';
import { become } from './session';

export const suggestedColour = pickColour();

let tookSuggestion = false;

export function noteColourChoice(colour: string): void {
  tookSuggestion = colour === suggestedColour;
}

/** At a guest's first table, swaps a colour that they did not choose if somebody there has it. */
export function avoidColourClash(me: Me, company: readonly Person[]): void {
  const taken = company.filter(({ id }) => id !== me.id).map(({ colour }) => colour);
  const clashes = tookSuggestion && me.colour === suggestedColour && taken.includes(me.colour);
  tookSuggestion = false;
  // A failure leaves the old colour, which will do.
  if (clashes) become(api.changeProfile({ colour: pickColour(taken) })).catch(() => undefined);
}
