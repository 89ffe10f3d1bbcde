/** The format's words, as a form shows them. */
import type { Schema } from '../../schemas';
import {
  asFlag,
  asList,
  asNumber,
  asTeam,
  asText,
  get,
  type Json,
  sameWord,
} from '../files/values';

const CHOICES: Record<string, string> = {
  TEAM_UNDEFINED: 'Neutral',
  PLAYER: 'A person',
  AI_DEFAULT: 'A bot',
  TEAM_REMAINING_ENTITIES: 'A team has so many left',
  TURN_NUMBER: 'A turn is reached',
  CURRENT_TEAM: 'It is a team’s turn',
  ENTITY: 'Something is captured',
  ENTITY_POSITION: 'Something stands on a square',
  OTHERS_TRIGGERED: 'Another trigger has fired',
  CURSOR_ENTITY: 'The cursor is on something',
  CURSOR_POSITION: 'The cursor is on a square',
  TEAM_VICTORY: 'A team wins',
  INSERT_ENTITY: 'Something arrives',
  MOVE_CURSOR: 'The cursor moves',
  START_AUDIO: 'A sound plays',
  SEND_NOTIFICATION: 'A message shows',
  SEND_NOTIFICATION_CHARACTER: 'A character speaks',
};

/** The keys that each kind of condition, action and generator step uses, after its `Type`. */
const KEYS_BY_TYPE: Record<string, string[]> = {
  TEAM_REMAINING_ENTITIES: ['TeamId', 'EntityTagFilter', 'EntityCount', 'GreaterThan'],
  TURN_NUMBER: ['TurnNumber'],
  CURRENT_TEAM: ['TeamId'],
  ENTITY: ['EntitySelector', 'CheckIsCaptured', 'CapturedByTeamId'],
  ENTITY_POSITION: ['TeamId', 'EntityType', 'Position'],
  OTHERS_TRIGGERED: ['Name'],
  CURSOR_ENTITY: ['TeamId', 'EntityType'],
  CURSOR_POSITION: ['Position'],
  TEAM_VICTORY: ['TeamId'],
  INSERT_ENTITY: ['EntityType', 'TeamId', 'Position', 'TurnEnded'],
  MOVE_CURSOR: ['Position'],
  START_AUDIO: ['AudioConfig'],
  SEND_NOTIFICATION: ['Notifications'],
  SEND_NOTIFICATION_CHARACTER: ['Notifications'],
  PerlinNoise: ['EntityRatio', 'NoiseScale'],
  RandomPlacement: ['TeamId', 'EntityCounts'],
};

export function choiceIn({ enum: choices = [] }: Schema, value: Json | undefined) {
  return choices.map(String).find((choice) => sameWord(choice, asText(value)));
}

function typeOf(value: Json | undefined): string {
  const written = asText(get(value, 'Type'));
  return Object.keys(KEYS_BY_TYPE).find((type) => sameWord(type, written)) ?? '';
}

/** The keys to offer even when they have no value. */
export function usualKeys(value: Json | undefined): string[] {
  return ['Type', ...(KEYS_BY_TYPE[typeOf(value)] ?? ['Name', 'Detail', 'BasePower'])];
}

/** `CHANGE_SPEED` and `LeftRight` become `Change speed` and `Left right`. */
export function spoken(word: string): string {
  const words = word.replace(/([a-z])([A-Z])/g, '$1 $2').replaceAll('_', ' ');
  return CHOICES[word] ?? words.charAt(0).toUpperCase() + words.slice(1).toLowerCase();
}

/** `NearFeature_EntityTag:Unit` becomes `Near (entity tag Unit)`. */
export function featureName(key: string): string {
  const [name = '', ...parameters] = key.split('_');
  const told = parameters.map((pair) => {
    const [parameter = '', value = ''] = pair.split(':');
    return `${spoken(parameter).toLowerCase()} ${value}`;
  });
  return spoken(name.replace('Feature', '')) + (told.length > 0 ? ` (${told.join(', ')})` : '');
}

export function teamName(team: number): string {
  return team ? `Team ${team}` : 'Neutral';
}

/** A condition or an action in a few words; empty for anything else. */
function clause(part: Json): string {
  const text = (...keys: string[]) => asText(get(part, ...keys));
  const team = (key: string) => (text(key) ? teamName(asTeam(text(key))) : 'any team');
  const square = (...keys: string[]) =>
    `(${asNumber(text(...keys, 'Position', 'X'))}, ${asNumber(text(...keys, 'Position', 'Y'))})`;
  const [thing, id] = [text('EntityType') || 'something', text('EntitySelector', 'EntitySelected')];
  const count = asNumber(text('EntityCount'));
  const atMost = count > 0 ? `at most ${count}` : 'no';
  const amount = asFlag(text('GreaterThan')) ? `more than ${count}` : atMost;
  const prize = `${text('EntitySelector', 'EntityType') || 'what is'} at ${square('EntitySelector')}`;
  const clauses: Record<string, string> = {
    TEAM_REMAINING_ENTITIES: `${team('TeamId')} has ${amount} ${text('EntityTagFilter') || 'entity'} left`,
    TURN_NUMBER: `it is turn ${Math.max(1, asNumber(text('TurnNumber')))}`,
    CURRENT_TEAM: `${team('TeamId')} is to move`,
    ENTITY: `${team('CapturedByTeamId')} captures ${id ? `#${id}` : prize}`,
    ENTITY_POSITION: `${thing} of ${team('TeamId')} is at ${square()}`,
    OTHERS_TRIGGERED: `“${text('Name')}” has fired`,
    CURSOR_ENTITY: `the cursor is on ${thing}`,
    CURSOR_POSITION: `the cursor is at ${square()}`,
    TEAM_VICTORY: `${team('TeamId')} wins`,
    INSERT_ENTITY: `${thing} arrives at ${square()}`,
  };
  return clauses[typeOf(part)] ?? CHOICES[typeOf(part)]?.toLowerCase() ?? '';
}

export function triggerInWords(trigger: Json | undefined): string {
  const all = (key: string) => asList(get(trigger, key)).map(clause).filter(Boolean).join(' and ');
  const off = get(trigger, 'Enabled') !== undefined && !asFlag(get(trigger, 'Enabled'));
  const when = all('Conditions') ? `When ${all('Conditions')}` : 'At once';
  return `${when}, ${all('Actions') || 'nothing happens'}.${off ? ' (Switched off.)' : ''}`;
}

/** A heading for an item of a list. */
export function itemInWords(item: Json | undefined): string {
  const label = ['Name', 'Title', 'Text'].map((key) => asText(get(item, key))).find(Boolean);
  const said = clause(item ?? null);
  if (said) return said.charAt(0).toUpperCase() + said.slice(1);
  if (get(item, 'Actions')) return (label ? `${label}: ` : '') + triggerInWords(item);
  return label ?? spoken(asText(get(item, 'Type')));
}
