/** Works out when each widget of a new screen appears, and when its dice tumble or turn over. */
import type { Sound } from '../../ui/sound';
import { isField, numbered } from './fields';
import { childrenOf, type DiceWidget, flatten, type Widget } from './items';

export const TUMBLE_MS = 900;
export const TURN_OVER_MS = 250;
const LONGEST_DELAY_S = 30;

/** Times are on the clock that `stage` was given. */
export interface Staged {
  /** Tells it from its siblings, and is likely to be the same on the next screen. */
  key: string;
  widget: Widget;
  children: Staged[];
  /** When it appears. */
  due: number;
  /** What stands in its place until then. */
  before?: Staged;
  /** When its dice begin to move. */
  moves: number;
}

/** A moment at which the screen changes by itself. */
export interface Cue {
  at: number;
  sound?: Sound;
  /** For a die that is counted, its number. */
  count?: number;
}

export const LONG_AGO = -Infinity;

interface Moment {
  now: number;
  /** When each earlier roll began, by its `rolled`. */
  rolls: ReadonlyMap<unknown, number>;
}

function nameOf(widget: Widget): string {
  if (isField(widget)) return `field ${widget.field}`;
  if (widget.type === 'button') return `button ${widget.move}`;
  if (!('children' in widget)) return widget.type;
  return `${widget.type} ${widget.player ?? ''} ${widget.place ?? ''} ${widget.bare ?? ''}`;
}

function isSame(a: Widget, b: Widget | undefined): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

export function everyStaged(staged: readonly Staged[]): Staged[] {
  return staged.flatMap((one) => [one, ...everyStaged(one.children)]);
}

function dueTime(widget: Widget, old: Staged | undefined, now: number): number {
  if (!widget.delay) return LONG_AGO;
  if (old && isSame(widget, old.widget)) return old.due;
  return now + Math.min(widget.delay, LONGEST_DELAY_S) * 1000;
}

function moveTime(dice: DiceWidget, old: Staged | undefined, start: number, moment: Moment) {
  if (dice.reveal) return old && isSame(dice, old.widget) ? old.moves : start;
  return dice.rolled ? (moment.rolls.get(dice.rolled) ?? start) : LONG_AGO;
}

/** Without a moment, everything is there already. */
function stageLevel(widgets: Widget[], olds: Staged[], earliest: number, moment?: Moment) {
  const keys = numbered(widgets.map(nameOf));
  const oldByKey = new Map(olds.map((old) => [old.key, old]));
  return widgets.map((widget, index): Staged => {
    const key = keys[index] ?? '';
    const old = oldByKey.get(key);
    const due = moment ? dueTime(widget, old, moment.now) : LONG_AGO;
    const shown = Math.max(due, earliest);
    const children = stageLevel(childrenOf(widget), old?.children ?? [], shown, moment);
    const staged = { key, widget, children, due, moves: LONG_AGO };
    if (!moment) return staged;
    if (widget.type === 'dice') {
      staged.moves = moveTime(widget, old, Math.max(shown, moment.now), moment);
    }
    if (due <= moment.now || !old) return staged;
    return { ...staged, before: old.due > moment.now ? old.before : { ...old, before: undefined } };
  });
}

/** Stages a screen that an action has brought on at `now`. */
export function stage(widgets: Widget[], previous: Staged[], now: number): Staged[] {
  const rolls = new Map<unknown, number>();
  for (const { widget, moves } of everyStaged(previous)) {
    if (widget.type === 'dice') rolls.set(widget.rolled, widget.reveal ? LONG_AGO : moves);
  }
  return stageLevel(widgets, previous, LONG_AGO, { now, rolls });
}

export function stageAtOnce(widgets: Widget[]): Staged[] {
  return stageLevel(widgets, [], LONG_AGO);
}

/** For each die, the number that it is counted off with, if it is. */
export function tallies({ dice = [], tally }: DiceWidget): (number | undefined)[] {
  let count = tally;
  return dice.map(({ marked }) => (marked && count !== undefined ? ++count : undefined));
}

function diceCues(widget: DiceWidget, start: number): Cue[] {
  if (!widget.reveal) return [{ at: start, sound: 'roll' }, { at: start + TUMBLE_MS }];
  return tallies(widget).map((count, index) => ({
    at: start + (index + 1) * TURN_OVER_MS,
    sound: count ? 'count' : 'flip',
    count,
  }));
}

function verdictSound(widget: Widget): Sound | undefined {
  if (widget.type !== 'heading') return undefined;
  return widget.tone === 'good' || widget.tone === 'bad' ? widget.tone : undefined;
}

/** Those that are still to come, in order. */
export function cuesOf(staged: readonly Staged[], now: number): Cue[] {
  const cues = everyStaged(staged).flatMap(({ widget, due, moves }): Cue[] => [
    { at: due, sound: due > now ? flatten([widget]).map(verdictSound).find(Boolean) : undefined },
    ...(widget.type === 'dice' ? diceCues(widget, moves) : []),
  ]);
  return cues.filter(({ at }) => at >= now).sort((a, b) => a.at - b.at);
}
