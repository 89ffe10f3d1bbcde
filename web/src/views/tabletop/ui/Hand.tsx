/** My private hand. */
import { useComputed } from '@preact/signals';
import { Ellipsis, EyeOff } from 'lucide-preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { IconButton } from '../../../ui/IconButton';
import { opensMenu } from '../../../ui/overlays';
import { cargoKeys } from '../carry';
import { commandsFor, subjectOf } from '../commands';
import { clamp } from '../geometry';
import { countOf, inWords, type Piece } from '../items';
import { play } from '../moves';
import type { Keyed } from '../scene';
import type { Table } from '../table';
import { FaceImage } from './FaceImage';
import type { PartProps, TableProps } from './part';
import './hand.css';

/** More cards than this no longer fit on a phone, so a swipe has to scroll them. */
const CROWD = 14;

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/** Beside the table the cards lie in rows. Below it they make one row of `--count`. */
function gridFor(count: number) {
  const columns = clamp(Math.ceil(count / 3), 2, 5);
  return { '--count': count, '--columns': columns, '--rows': Math.ceil(count / columns) };
}

/** Whether a referee allows some of my cards, and not this one. */
function isBarred({ referee, scene }: Table, key: string): boolean {
  const movable = referee.movable.value;
  if (!referee.strict.value || movable.has(key)) return false;
  return scene.value.hand.some((card) => movable.has(card.key));
}

interface CardProps extends PartProps {
  card: Keyed<Piece>;
  /** Whether it is the one that Tab stops at. */
  current: boolean;
  onFocus(): void;
}

function HandCard({ table, pointers, card, current, onFocus }: CardProps) {
  const { key, item } = card;
  const classes = useComputed(() => {
    const zone = table.carry.value?.zone;
    const away = table.carries.value.some(({ cargo }) => cargoKeys(cargo).includes(key));
    const yields = zone?.kind === 'hand' && zone.before === key;
    return [
      'hand-card face-box',
      away && 'away',
      yields && 'yields',
      isBarred(table, key) && 'barred',
    ]
      .filter(Boolean)
      .join(' ');
  });

  function onKeyDown(event: KeyboardEvent) {
    if (event.key !== 'Enter') return;
    event.preventDefault();
    if (!table.handling) return table.referee.confirm(key);
    const selected = table.scene.value.hand.filter((held) => table.selection.value.has(held.key));
    play(table, selected.length > 0 ? selected : [card], table.playsDown.value !== event.shiftKey);
  }

  function hover(event: PointerEvent, hovered: string | null) {
    if (event.pointerType === 'mouse') table.hovered.value = hovered;
  }

  return (
    <button
      type="button"
      class={classes}
      data-key={key}
      data-piece={item.kind}
      tabIndex={current ? 0 : -1}
      aria-label={inWords(item)}
      aria-pressed={table.selection.value.has(key)}
      onPointerDown={(event) => pointers.press(event, { kind: 'hand', key })}
      onPointerEnter={(event) => hover(event, key)}
      onPointerLeave={(event) => hover(event, null)}
      // A pointer's click is a gesture; this one is the space bar's.
      onClick={(event) => event.detail === 0 && (table.referee.tap(key) || table.toggle(key))}
      onKeyDown={onKeyDown}
      onFocus={(event) => {
        onFocus();
        if (event.currentTarget.matches(':focus-visible')) table.enlarged.value = key;
      }}
      onBlur={() => {
        if (!table.popup.value) table.enlarged.value = null;
      }}
    >
      <FaceImage face={item} />
    </button>
  );
}

function Cards(props: PartProps) {
  const { hand } = props.table.scene.value;
  const { surface } = props.pointers;
  const [focused, setFocused] = useState(0);
  const current = Math.min(focused, hand.length - 1);
  const list = useRef<HTMLDivElement>(null);

  // Playing or moving the focused card would otherwise drop the keyboard out of the hand.
  const focus = list.current?.querySelector<HTMLElement>(':focus-visible');
  useLayoutEffect(() => {
    if (!focus || document.activeElement !== document.body) return;
    (focus.isConnected ? focus : (surface.handCards()[current] ?? surface.canvas)).focus();
  });

  function onKeyDown(event: KeyboardEvent) {
    const step = STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    const cards = surface.handCards();
    cards.at((cards.indexOf(event.target as HTMLElement) + step) % cards.length)?.focus();
  }

  return (
    <div
      ref={list}
      role="toolbar"
      aria-label="Cards in your hand"
      class={hand.length > CROWD ? 'hand-cards crowded' : 'hand-cards'}
      style={gridFor(hand.length)}
      onKeyDown={onKeyDown}
    >
      {hand.map((card, index) => (
        <HandCard
          key={card.key}
          card={card}
          current={index === current}
          onFocus={() => setFocused(index)}
          {...props}
        />
      ))}
      {hand.length === 0 && !props.table.referee.strict.value && (
        <p class="hand-empty">Drag cards here, or draw from a deck. Only you can see them.</p>
      )}
    </div>
  );
}

function FaceDownSwitch({ table: { playsDown } }: TableProps) {
  return (
    <button
      type="button"
      role="switch"
      class="hand-switch"
      title="Hold Shift to play the other way"
      aria-checked={playsDown.value}
      onClick={() => {
        playsDown.value = !playsDown.value;
      }}
    >
      <EyeOff size={15} /> Play face down
    </button>
  );
}

/** The commands for the hand as a whole, which are those that need no selection. */
function HandMenu({ table }: TableProps) {
  const subject = subjectOf(table, new Set());
  const entries = commandsFor(table, subject)
    .filter(({ group }) => group === 'Hand')
    .map((command) => ({
      ...command,
      keys: command.keys[0],
      run: () => command.run(subject, table),
    }));
  return (
    <IconButton
      icon={Ellipsis}
      label={table.referee.strict.value ? 'Sort' : 'Sort, show or draw'}
      class="hand-menu"
      disabled={entries.length === 0}
      {...opensMenu('Your hand', entries)}
    />
  );
}

export function Hand(props: PartProps) {
  const { table } = props;
  const receiving = useComputed(() => table.carry.value?.zone.kind === 'hand').value;
  const { hand } = table.scene.value;
  const noun = hand.every(({ item }) => item.kind === 'card') ? 'card' : 'piece';
  return (
    <section
      class={receiving ? 'hand receiving' : 'hand'}
      aria-label="Your hand"
      data-seat={table.link.seat.value}
    >
      <h2>
        Your hand <small>{countOf(hand.length, noun)}</small>
      </h2>
      <Cards {...props} />
      <HandMenu table={table} />
      {!table.referee.strict.value && <FaceDownSwitch table={table} />}
    </section>
  );
}
