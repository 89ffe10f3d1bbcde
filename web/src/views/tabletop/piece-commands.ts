/** The commands for particular kinds of piece, and for locking, labelling, gluing and hiding. */
import {
  BringToFront,
  Calculator,
  Dices,
  DoorOpen,
  Eraser,
  Eye,
  EyeOff,
  Hash,
  Link,
  Lock,
  LockOpen,
  type LucideIcon,
  Minus,
  PenLine,
  Plus,
  SendToBack,
  Tag,
  Unlink,
} from 'lucide-preact';
import type { Command, Subject } from './commands';
import { ballFor, isAttachable, isGlued } from './glue';
import type { Thing } from './items';
import { askToTakeAlong, otherScenes } from './running/scenes';
import { isUnlocked, keysOf, type Sprite } from './scene';
import type { Table } from './table';

type Behaviour = Pick<Command, 'applies' | 'run'>;

/** The behaviour of a row that sends a verb about those loose pieces that pass `test`. */
function sendsFor(verb: string, test: (sprite: Sprite) => unknown, extra = {}): Behaviour {
  return {
    applies: ({ loose }) => loose.some(test),
    run: ({ loose }, { link }) =>
      void link.act({ verb, items: keysOf(loose.filter(test)), ...extra }),
  };
}

/** One row in the list of keys, for rows that are the same command to different pieces. */
function oneOf(label: string, choices: [Command, ...Command[]]): Command {
  return { ...choices[0], label, choices };
}

function is(kind: Thing['kind']): (sprite: Sprite) => boolean {
  return ({ item }) => item.kind === kind;
}

function only(kind: Thing['kind']): (subject: Subject) => boolean {
  return ({ loose }) => loose.length > 0 && loose.every(is(kind));
}

/** A row that puts one piece to its use. They share a key, since a piece has one kind. */
function useRow(
  kind: Thing['kind'],
  words: { label: string; short: string; icon: LucideIcon },
  use: (sprite: Sprite, table: Table) => void,
): Command {
  return {
    id: `use-${kind}`,
    label: words.label,
    icon: words.icon,
    keys: ['I'],
    group: 'Using',
    featured: () => words.short,
    obvious: () => true,
    applies: (subject) => subject.all.length === 1 && only(kind)(subject),
    run: ({ loose: [sprite] }, table) => sprite && use(sprite, table),
  };
}

function countRow(by: number, label: string, icon: LucideIcon, key: string): Command {
  return {
    id: `count${by}`,
    label,
    icon,
    keys: [key],
    group: 'Using',
    featured: (subject) => only('counter')(subject) && (by > 0 ? 'Plus' : 'Minus'),
    ...sendsFor('count', is('counter'), { by }),
  };
}

const USE_ROWS: [Command, ...Command[]] = [
  useRow(
    'pen',
    { label: 'Draw or type with this pen', short: 'Use', icon: PenLine },
    ({ item }, table) => {
      if (item.kind === 'pen' && item.ink) table.tools.ink.value = item.ink;
      table.takeUp('pen');
    },
  ),
  useRow('eraser', { label: 'Use this eraser', short: 'Use', icon: Eraser }, (_, table) =>
    table.takeUp('eraser'),
  ),
  useRow(
    'calculator',
    { label: 'Calculate…', short: 'Calculate', icon: Calculator },
    ({ key }, table) => {
      table.calculator.value = key;
    },
  ),
  useRow('counter', { label: 'Set the number…', short: 'Set', icon: Hash }, ({ key }, table) => {
    table.popup.value = { kind: 'count', items: [key] };
  }),
];

export const USING_ROWS: Command[] = [
  countRow(-1, 'Count down', Minus, 'Shift+Z'),
  oneOf('Use a pen, eraser, calculator or counter', USE_ROWS),
  countRow(1, 'Count up', Plus, 'Z'),
];

function unattached({ loose }: Subject, ball: Sprite | undefined): Sprite[] {
  return ball
    ? loose.filter((sprite) => isAttachable(sprite) && sprite.item.glue !== ball.key)
    : [];
}

const GLUE_ROWS: Command[] = [
  {
    id: 'attach',
    label: 'Attach to the nearest glueball',
    icon: Link,
    keys: ['X'],
    group: 'Arranging',
    featured: ({ loose }) => loose.some(is('glueball')) && 'Attach',
    applies: (subject, { scene }) =>
      unattached(subject, ballFor(scene.value, subject.loose)).length > 0,
    run(subject, { scene, link }) {
      const ball = ballFor(scene.value, subject.loose);
      void link.act({ verb: 'attach', items: keysOf(unattached(subject, ball)), to: ball?.key });
    },
  },
  {
    id: 'detach',
    label: 'Detach',
    icon: Unlink,
    keys: ['Shift+X'],
    group: 'Arranging',
    featured: () => 'Detach',
    ...sendsFor('detach', (sprite) => sprite.item.glue || is('glueball')(sprite)),
    applies: ({ loose }, { scene }) => loose.some((sprite) => isGlued(scene.value, sprite)),
  },
];

export const ARRANGING_ROWS: Command[] = [
  oneOf('Lock or unlock', [
    {
      id: 'lock',
      label: 'Lock',
      icon: Lock,
      keys: ['L'],
      group: 'Arranging',
      featured: (subject) => only('board')(subject) && 'Lock',
      ...sendsFor('lock', isUnlocked, { on: true }),
    },
    {
      id: 'unlock',
      label: 'Unlock',
      icon: LockOpen,
      keys: ['L'],
      group: 'Arranging',
      featured: () => 'Unlock',
      ...sendsFor('lock', ({ item }) => item.locked, { on: false }),
    },
  ]),
  {
    id: 'label',
    label: 'Label…',
    icon: Tag,
    keys: ['Shift+L'],
    group: 'Arranging',
    featured: (subject) => (only('token')(subject) || only('totaller')(subject)) && 'Label',
    applies: ({ loose }) => loose.length > 0,
    run({ loose }, table) {
      table.popup.value = { kind: 'label', items: keysOf(loose) };
    },
  },
  {
    id: 'raise',
    label: 'Bring to front',
    icon: BringToFront,
    keys: ['Shift+I'],
    group: 'Arranging',
    featured: (subject) => only('board')(subject) && 'To front',
    ...sendsFor('raise', isUnlocked),
  },
  {
    id: 'lower',
    label: 'Send to back',
    icon: SendToBack,
    keys: ['B'],
    group: 'Arranging',
    featured: (subject) => only('board')(subject) && 'To back',
    ...sendsFor('lower', isUnlocked),
  },
  ...GLUE_ROWS,
];

export const MASTER_ROWS: Command[] = [
  oneOf('Hide from the players, or show', [
    {
      id: 'hide',
      label: 'Hide from the players',
      icon: EyeOff,
      keys: ['V'],
      group: 'Game master',
      featured: ({ decks }) => decks.length === 0 && 'Hide',
      ...sendsFor('hide', ({ item }) => !item.hidden, { on: true }),
    },
    {
      id: 'unhide',
      label: 'Show to the players',
      icon: Eye,
      keys: ['V'],
      group: 'Game master',
      featured: () => 'Show',
      ...sendsFor('hide', ({ item }) => item.hidden, { on: false }),
    },
  ]),
  {
    id: 'roll-secretly',
    label: 'Roll in secret',
    icon: Dices,
    keys: ['Shift+V'],
    group: 'Game master',
    featured: () => 'Secret roll',
    ...sendsFor('roll', is('die'), { secret: true }),
  },
  {
    id: 'take-to-scene',
    label: 'Take to another scene…',
    icon: DoorOpen,
    keys: ['Alt+V'],
    group: 'Game master',
    applies: ({ loose }, table) => loose.some(isUnlocked) && otherScenes(table).length > 0,
    run: ({ loose }, table) => askToTakeAlong(table, keysOf(loose.filter(isUnlocked))),
  },
];
