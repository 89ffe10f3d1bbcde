/** The table's keys. They stand aside for fields, dialogs and the rest of the page. */
import { ARROWS, chordOf } from '../../../ui/keys';
import { commandsFor, subjectOf } from '../commands';
import { times } from '../geometry';
import { cancelTurn, nudge } from '../moves';
import { navigationFor } from '../navigation';
import type { Surface } from '../surface';
import type { Table } from '../table';
import type { Pointers } from './pointers';

const MODIFIERS = ['Shift', 'Control', 'Meta', 'Alt'];
const TOOL_PIXELS = 20;
const PAN_PIXELS = 90;

function isForSomethingElse({ target, defaultPrevented }: KeyboardEvent): boolean {
  const typing = target instanceof Element && target.closest('input, textarea, select');
  return defaultPrevented || Boolean(typing || document.querySelector('dialog[open]'));
}

function backOut(table: Table, pointers: Pointers): void {
  table.enlarged.value = null;
  if (pointers.busy) pointers.cancel();
  else if (table.turning.value) cancelTurn(table);
  else if (table.selection.value.size > 0) table.select([]);
  else table.takeUp('pieces');
}

/** Space, Enter and the arrows, which other controls need while they have the focus. */
function steer(event: KeyboardEvent, table: Table, pointers: Pointers): boolean {
  if (event.target !== pointers.surface.canvas && event.target !== document.body) return false;
  if (event.key === ' ') pointers.spaceDown = true;
  const { strokes } = table.tools;
  if (event.key === 'Enter' && strokes) {
    if (!event.repeat) pointers.toggleStroke();
    return true;
  }
  const direction = ARROWS[event.key];
  if (!direction || event.altKey || event.metaKey) return event.key === ' ';
  const nudges = !event.shiftKey && !pointers.busy && subjectOf(table).sprites.length > 0;
  if (strokes && !event.shiftKey) pointers.slideUnderTool(times(direction, -TOOL_PIXELS));
  else if (nudges) nudge(table, direction);
  else table.viewport.glideBy(times(direction, -PAN_PIXELS));
  return true;
}

/** A key that means nothing to the selection is tried on the piece under the pointer. */
function runCommand(event: KeyboardEvent, table: Table, surface: Surface): boolean {
  for (const meant of [table.selection.value, surface.impliedKeys()]) {
    const subject = subjectOf(table, meant);
    const command = commandsFor(table, subject).find(({ keys }) => keys.includes(chordOf(event)));
    if (!command) continue;
    if (!event.repeat) command.run(subject, table);
    return true;
  }
  return false;
}

function runChord(event: KeyboardEvent, table: Table, { surface }: Pointers): boolean {
  const navigation = navigationFor(table).find(({ keys }) => keys.includes(chordOf(event)));
  navigation?.run(table, surface);
  return navigation !== undefined || runCommand(event, table, surface);
}

export function listenToKeys(table: Table, pointers: Pointers, signal: AbortSignal): void {
  function onKeyDown(event: KeyboardEvent): void {
    if (isForSomethingElse(event)) return;
    if (MODIFIERS.includes(event.key)) pointers.refresh(event);
    else if (event.key === 'Escape') backOut(table, pointers);
    else if (steer(event, table, pointers) || runChord(event, table, pointers)) {
      event.preventDefault();
    }
  }

  function onKeyUp(event: KeyboardEvent): void {
    if (MODIFIERS.includes(event.key)) pointers.refresh(event);
    if (event.key === ' ') pointers.spaceDown = false;
  }

  addEventListener('keydown', onKeyDown, { signal });
  addEventListener('keyup', onKeyUp, { signal });
}
