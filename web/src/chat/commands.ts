/** Slash commands: their shape, how a line is split and completed, and those that every room has. */
import { PALETTE } from '../people/palette';
import type { Person } from '../protocol';

export interface Suggestion {
  /** The whole argument. It ends in a space if more is to follow. */
  text: string;
  about?: string;
}

export interface SlashCommand {
  name: string;
  /** What follows the name, as help shows it: `N|in|out`. */
  takes?: string;
  about: string;
  /** Fetches what `suggest` needs, once the command's name has been typed. */
  prepare?(): void;
  /** The arguments on offer. Those that do not fit what has been typed are dropped afterwards. */
  suggest?(typed: string): Suggestion[];
  /** Throws an Error whose message is for the player. A command without this goes to the server. */
  run?(argument: string): Promise<void> | void;
}

export interface Completion {
  /** What the input becomes. */
  line: string;
  label: string;
  about?: string;
}

const MOST_COMPLETIONS = 50;

/** Null unless it is a command. `argument` is undefined until a space follows the name. */
export function parseCommand(line: string): { name: string; argument?: string } | null {
  const match = line.match(/^\s*\/(?!\/)(\S*)(?:\s+(.*))?$/s);
  return match && { name: (match[1] ?? '').toLowerCase(), argument: match[2] };
}

export function findCommand(commands: SlashCommand[], name: string): SlashCommand | undefined {
  return commands.find((command) => command.name === name);
}

export function usageOf({ name, takes }: SlashCommand): string {
  return takes ? `/${name} ${takes}` : `/${name}`;
}

/** Those with every typed word in them, led by those that begin as it does. */
export function matching<Thing>(
  things: readonly Thing[],
  typed: string,
  textOf: (thing: Thing) => string,
): Thing[] {
  const wanted = typed.toLowerCase();
  const words = wanted.split(/\s+/);
  const lower = (thing: Thing) => textOf(thing).toLowerCase();
  const found = things.filter((thing) => words.every((word) => lower(thing).includes(word)));
  const leads = (thing: Thing) => lower(thing).startsWith(wanted);
  return [...found.filter(leads), ...found.filter((thing) => !leads(thing))];
}

function completeName(commands: SlashCommand[], typed: string): Completion[] {
  return commands
    .filter(({ name }) => name.startsWith(typed))
    .map((command) => ({
      line: command.takes ? `/${command.name} ` : `/${command.name}`,
      label: usageOf(command),
      about: command.about,
    }));
}

function completeArgument({ name, suggest }: SlashCommand, typed: string): Completion[] {
  return matching(suggest?.(typed) ?? [], typed, ({ text }) => text)
    .slice(0, MOST_COMPLETIONS)
    .map(({ text, about }) => ({ line: `/${name} ${text}`, label: text, about }));
}

/** Nothing, once the line is the likeliest completion of itself. */
export function completionsFor(commands: SlashCommand[], line: string): Completion[] {
  const typed = parseCommand(line);
  if (!typed) return [];
  const command = findCommand(commands, typed.name);
  let found: Completion[] = [];
  if (typed.argument === undefined) found = completeName(commands, typed.name);
  else if (command) found = completeArgument(command, typed.argument);
  return found[0]?.line.toLowerCase() === line.toLowerCase() ? [] : found;
}

/** The commands that the server runs. */
export function chatCommands(people: () => readonly Person[]): SlashCommand[] {
  return [
    { name: 'me', takes: 'waves', about: 'says what you do' },
    {
      name: 'msg',
      takes: 'NAME text',
      about: 'whispers to anyone on the server',
      suggest: () => people().map(({ name, nick }) => ({ text: `${name} `, about: nick })),
    },
    {
      name: 'secret',
      takes: 'DICE',
      about: 'rolls for your eyes only',
      suggest: () => ['1d20', '2d6', '1d100'].map((text) => ({ text })),
    },
    { name: 'nick', takes: 'NAME', about: 'changes your display name' },
    {
      name: 'color',
      takes: 'COLOUR',
      about: 'changes your colour',
      suggest: () => Object.values(PALETTE).map((colour) => ({ text: colour.toLowerCase() })),
    },
    { name: 'help', about: 'lists the commands' },
  ];
}
