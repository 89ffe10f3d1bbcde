/** Pointer gestures as a state machine. It touches nothing: it says what should happen. */
import type { Brought } from '../carry';
import { between, distance, minus, type Point } from '../geometry';

/** What a press landed on. */
export type Target =
  /** `locked` is a piece that can be clicked, but is dragged over like the table beneath it. */
  | { kind: 'felt'; locked?: string }
  /** The table, while I have a tool that makes strokes. */
  | { kind: 'tool' }
  | { kind: 'piece'; key: string }
  | { kind: 'hand'; key: string }
  | Brought
  | { kind: 'handle' };

/** A finger or the mouse, in the canvas's pixels. */
export interface Contact {
  pointer: number;
  at: Point;
}

export interface Press extends Contact {
  target: Target;
  touch: boolean;
  shift: boolean;
  /** Alt is down, which reaches boards in place of pieces. */
  otherLayer?: boolean;
  /** Dragging pans: the middle or right button, the space bar, or an observer. */
  pans: boolean;
  /** A drag that begins on the bare table pans, though a click there is still a click. */
  boxless?: boolean;
  /** Letting go without dragging opens the menu. */
  secondary: boolean;
}

type Drag = 'panning' | 'boxing' | 'carrying' | 'turning' | 'stroking';

export type Gesture =
  | { kind: 'idle' }
  | { kind: 'pressed' | 'inspecting' | Drag; press: Press; at: Point }
  | { kind: 'pinching'; first: Contact; second: Contact };

type OnePointer = Extract<Gesture, { press: Press }>;
type Pinch = Extract<Gesture, { kind: 'pinching' }>;

export type Input =
  | { kind: 'press'; press: Press }
  | ({ kind: 'move' | 'release' } & Contact)
  /** The press has lasted long enough to be a long press. */
  | { kind: 'linger' }
  | { kind: 'cancel' };

export type Effect =
  | {
      kind: 'click' | 'menu' | 'inspect' | 'startBox' | 'lift' | 'startTurn' | 'startStroke';
      press: Press;
    }
  | { kind: 'box' | 'carry' | 'turn' | 'stroke'; at: Point }
  | { kind: 'pan'; by: Point }
  | { kind: 'zoom'; at: Point; factor: number }
  | { kind: 'endInspect' | 'endBox' | 'drop' | 'endTurn' | 'endStroke' }
  | { kind: 'cancelBox' | 'putBack' | 'cancelTurn' | 'cancelStroke' };

export type Step = [Gesture, ...Effect[]];

export const IDLE: Gesture = { kind: 'idle' };

/** How many pixels a press may wander and still be a click. */
const SLACK = { mouse: 4, touch: 8 };

const ON_RELEASE: Record<Exclude<OnePointer['kind'], 'pressed'>, Effect[]> = {
  inspecting: [{ kind: 'endInspect' }],
  panning: [],
  boxing: [{ kind: 'endBox' }],
  carrying: [{ kind: 'drop' }],
  turning: [{ kind: 'endTurn' }],
  stroking: [{ kind: 'endStroke' }],
};

const ON_CANCEL: Record<Gesture['kind'], Effect[]> = {
  idle: [],
  pressed: [],
  inspecting: [{ kind: 'endInspect' }],
  panning: [],
  pinching: [],
  boxing: [{ kind: 'cancelBox' }],
  carrying: [{ kind: 'putBack' }],
  turning: [{ kind: 'cancelTurn' }],
  stroking: [{ kind: 'cancelStroke' }],
};

function beginDrag(press: Press): [Drag, ...Effect[]] {
  if (press.pans) return ['panning'];
  switch (press.target.kind) {
    case 'felt':
      return press.boxless ? ['panning'] : ['boxing', { kind: 'startBox', press }];
    case 'tool':
      return ['stroking', { kind: 'startStroke', press }];
    case 'handle':
      return ['turning', { kind: 'startTurn', press }];
    case 'piece':
    case 'hand':
    case 'brought':
      return ['carrying', { kind: 'lift', press }];
  }
}

function move(gesture: OnePointer, at: Point): Step {
  const { press } = gesture;
  const moved = { ...gesture, at };
  switch (gesture.kind) {
    case 'pressed': {
      if (distance(press.at, at) < (press.touch ? SLACK.touch : SLACK.mouse)) return [gesture];
      const [kind, ...begun] = beginDrag(press);
      const [next, ...effects] = move({ ...gesture, kind }, at);
      return [next, ...begun, ...effects];
    }
    case 'inspecting':
      return [moved];
    case 'panning':
      return [moved, { kind: 'pan', by: minus(at, gesture.at) }];
    case 'boxing':
      return [moved, { kind: 'box', at }];
    case 'carrying':
      return [moved, { kind: 'carry', at }];
    case 'turning':
      return [moved, { kind: 'turn', at }];
    case 'stroking':
      return [moved, { kind: 'stroke', at }];
  }
}

function release({ kind, press }: OnePointer): Step {
  if (kind !== 'pressed') return [IDLE, ...ON_RELEASE[kind]];
  if (press.secondary) return [IDLE, { kind: 'menu', press }];
  return press.pans ? [IDLE] : [IDLE, { kind: 'click', press }];
}

function isOnTable({ touch, target }: Press): boolean {
  return touch && target.kind !== 'hand' && target.kind !== 'brought';
}

/** A second finger on the table abandons what the first was doing, and they pinch. */
function addFinger(gesture: OnePointer, second: Press): Step {
  if (!isOnTable(gesture.press) || !isOnTable(second)) return [gesture];
  const first = { pointer: gesture.press.pointer, at: gesture.at };
  return [{ kind: 'pinching', first, second }, ...ON_CANCEL[gesture.kind]];
}

function hasMenu(target: Target): boolean {
  return target.kind === 'brought' ? target.menu !== undefined : target.kind !== 'handle';
}

function stepOnePointer(gesture: OnePointer, input: Exclude<Input, { kind: 'cancel' }>): Step {
  const { press } = gesture;
  switch (input.kind) {
    case 'press':
      return addFinger(gesture, input.press);
    case 'move':
      return input.pointer === press.pointer ? move(gesture, input.at) : [gesture];
    case 'release':
      return input.pointer === press.pointer ? release(gesture) : [gesture];
    case 'linger':
      if (gesture.kind !== 'pressed' || !press.touch) return [gesture];
      if (!hasMenu(press.target)) return [gesture];
      return [
        { ...gesture, kind: 'inspecting' },
        { kind: 'inspect', press },
      ];
  }
}

function stepPinch(pinch: Pinch, input: Input): Step {
  if (input.kind !== 'move' && input.kind !== 'release') return [pinch];
  const { first, second } = pinch;
  const [moving, still] = input.pointer === first.pointer ? [first, second] : [second, first];
  if (input.pointer !== moving.pointer) return [pinch];
  if (input.kind === 'release') return [IDLE];
  const middle = between(input.at, still.at, 0.5);
  const spread = (at: Point) => Math.max(distance(at, still.at), 1);
  return [
    { kind: 'pinching', first: still, second: { pointer: input.pointer, at: input.at } },
    { kind: 'pan', by: minus(middle, between(moving.at, still.at, 0.5)) },
    { kind: 'zoom', at: middle, factor: spread(input.at) / spread(moving.at) },
  ];
}

export function stepGesture(gesture: Gesture, input: Input): Step {
  if (input.kind === 'cancel') return [IDLE, ...ON_CANCEL[gesture.kind]];
  if (gesture.kind === 'pinching') return stepPinch(gesture, input);
  if (gesture.kind !== 'idle') return stepOnePointer(gesture, input);
  if (input.kind !== 'press') return [gesture];
  const { press } = input;
  // A tool has no slack, which would lose the small strokes of handwriting.
  const atOnce = press.target.kind === 'tool' && !press.pans;
  const [kind, ...effects] = atOnce ? beginDrag(press) : (['pressed'] as const);
  return [{ kind, press, at: press.at }, ...effects];
}
