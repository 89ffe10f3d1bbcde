/** What a script adds to a tabletop's items, as docs/script-pieces.md gives them. */
import { boxAround, contains, type Point, type Size } from '../geometry';

export interface Place extends Point, Size {
  name: string;
  label?: string;
  player?: number;
  round?: boolean;
  outline?: boolean;
}

export interface PlacesItem {
  refereed?: boolean;
  /** Somebody has held something in this match. */
  hands?: boolean;
  places: Place[];
}

/** Any of `items` may be dragged to any of `to`. With only one of the two, it is tapped. */
export interface Drag {
  move: string;
  label: string;
  items?: string[];
  to?: string[];
  /** How many go at once, when that is not one. */
  min?: number;
  max?: number;
}

export interface DragsItem {
  drags: Drag[];
}

/** As a target, my own hand. */
export const HAND = 'hand';

/** The drags that these pieces are enough for, or are the beginning of. */
export function dragsOf(drags: readonly Drag[], keys: readonly string[]): Drag[] {
  if (keys.length === 0) return [];
  return drags.filter(
    ({ items, max = 1 }) => keys.length <= max && keys.every((key) => items?.includes(key)),
  );
}

export function isEnough({ min = 1 }: Drag, keys: readonly string[]): boolean {
  return keys.length >= min;
}

export function leadingTo(drags: readonly Drag[], place: string): Drag[] {
  return drags.filter(({ to }) => to?.includes(place));
}

/** The places that hold a point, the smallest first. */
export function placesAt(places: readonly Place[], point: Point): Place[] {
  return places
    .filter((place) => contains(boxAround(place, place), point))
    .sort((a, b) => a.w * a.h - b.w * b.h);
}

/** The drags to a place that need no piece chosen, since there is none or no choice that matters. */
export function shortcutsTo(drags: readonly Drag[], place: string): Drag[] {
  const leading = leadingTo(drags, place);
  const taps = leading.filter(({ items }) => !items);
  if (taps.length > 0) return taps;
  return drags.length === 1 ? leading.filter(({ max }) => max === undefined) : [];
}
