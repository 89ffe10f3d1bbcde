/** What fingers and buttons on a board mean, worked out without the DOM. */
import { between, distance, minus, type Point } from '../../tabletop/geometry';

interface Finger {
  id: number;
  at: Point;
}

export type Gesture =
  | { kind: 'idle' }
  /** `finger.at` stays where it came down. */
  | { kind: 'pressing' | 'holding'; finger: Finger }
  | { kind: 'panning'; finger: Finger }
  | { kind: 'pinching'; finger: Finger; other: Finger };

export type Input =
  | ({ kind: 'press' | 'move' | 'release' } & Finger)
  /** A press has lasted long enough to be a long one. */
  | { kind: 'linger' }
  | { kind: 'cancel' };

export type Effect =
  | { kind: 'tap' | 'hold'; at: Point }
  | { kind: 'pan'; by: Point }
  | { kind: 'zoom'; at: Point; factor: number };

type Step = [Gesture, ...Effect[]];

export const IDLE: Gesture = { kind: 'idle' };

/** How many pixels a finger may stray and still be tapping. */
const SLOP = 9;

function pinch(moved: Finger, was: Point, still: Finger): Step {
  const [from, to] = [between(was, still.at, 0.5), between(moved.at, still.at, 0.5)];
  const factor = Math.max(1, distance(moved.at, still.at)) / Math.max(1, distance(was, still.at));
  return [
    { kind: 'pinching', finger: moved, other: still },
    { kind: 'pan', by: minus(to, from) },
    { kind: 'zoom', at: to, factor },
  ];
}

function move(gesture: Exclude<Gesture, { kind: 'idle' }>, moved: Finger): Step {
  const { finger } = gesture;
  if (gesture.kind === 'pinching') {
    if (moved.id === finger.id) return pinch(moved, finger.at, gesture.other);
    return moved.id === gesture.other.id ? pinch(moved, gesture.other.at, finger) : [gesture];
  }
  if (moved.id !== finger.id) return [gesture];
  if (gesture.kind !== 'panning' && distance(moved.at, finger.at) <= SLOP) return [gesture];
  return [
    { kind: 'panning', finger: moved },
    { kind: 'pan', by: minus(moved.at, finger.at) },
  ];
}

function release(gesture: Exclude<Gesture, { kind: 'idle' }>, id: number): Step {
  const { finger } = gesture;
  if (gesture.kind === 'pinching') {
    if (id === finger.id) return [{ kind: 'panning', finger: gesture.other }];
    return id === gesture.other.id ? [{ kind: 'panning', finger }] : [gesture];
  }
  if (id !== finger.id) return [gesture];
  return gesture.kind === 'pressing' ? [IDLE, { kind: 'tap', at: finger.at }] : [IDLE];
}

export function stepGesture(gesture: Gesture, input: Input): Step {
  if (input.kind === 'cancel') return [IDLE];
  if (input.kind === 'linger') {
    if (gesture.kind !== 'pressing') return [gesture];
    return [
      { ...gesture, kind: 'holding' },
      { kind: 'hold', at: gesture.finger.at },
    ];
  }
  const finger = { id: input.id, at: input.at };
  if (gesture.kind === 'idle')
    return [input.kind === 'press' ? { kind: 'pressing', finger } : IDLE];
  switch (input.kind) {
    case 'press':
      if (gesture.kind === 'pinching') return [gesture];
      if (finger.id === gesture.finger.id) return [{ kind: 'pressing', finger }];
      return [{ kind: 'pinching', finger: gesture.finger, other: finger }];
    case 'move':
      return move(gesture, finger);
    case 'release':
      return release(gesture, finger.id);
  }
}
