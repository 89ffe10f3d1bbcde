/** Puts the rooms that I have seen on a grid, as their exits suggest. */
import type { Room } from './items';

export interface Cell {
  x: number;
  y: number;
}

export interface Way {
  from: Cell;
  to: Cell;
  /** `stairs` is any way that the compass has no point for; `unknown` leads somewhere unseen. */
  kind: 'plain' | 'stairs' | 'unknown';
}

const COMPASS: Record<string, Cell> = {
  north: { x: 0, y: -1 },
  northeast: { x: 1, y: -1 },
  east: { x: 1, y: 0 },
  southeast: { x: 1, y: 1 },
  south: { x: 0, y: 1 },
  southwest: { x: -1, y: 1 },
  west: { x: -1, y: 0 },
  northwest: { x: -1, y: -1 },
};
const OPPOSED = new Set(['down', 'outside']);
const STUB = 0.5;

function offsetOf(direction: string): Cell {
  return COMPASS[direction] ?? (OPPOSED.has(direction) ? { x: -1, y: 1 } : { x: 1, y: -1 });
}

interface Passage {
  to: string;
  offset: Cell;
  byCompass: boolean;
}

/** Each exit counts from both its ends, so that a one-way door still joins its rooms. */
function passagesOf(rooms: ReadonlyMap<string, Room>): Map<string, Passage[]> {
  const passages = new Map([...rooms.keys()].map((key) => [key, [] as Passage[]]));
  for (const [key, { exits = {} }] of rooms) {
    for (const [direction, to] of Object.entries(exits)) {
      if (to === true || !rooms.has(to)) continue;
      const { x, y } = offsetOf(direction);
      const byCompass = direction in COMPASS;
      passages.get(key)?.unshift({ to, offset: { x, y }, byCompass });
      passages.get(to)?.push({ to: key, offset: { x: -x, y: -y }, byCompass });
    }
  }
  return passages;
}

class Grid {
  readonly cells = new Map<string, Cell>();
  private readonly taken = new Set<string>();

  isFree(from: Cell, offset: Cell): boolean {
    return !this.taken.has(`${from.x + offset.x},${from.y + offset.y}`);
  }

  /** Where it belongs, or else further out on the same line. */
  place(key: string, from: Cell, offset: Cell): void {
    let cell = from;
    do cell = { x: cell.x + offset.x, y: cell.y + offset.y };
    while (this.taken.has(`${cell.x},${cell.y}`));
    this.taken.add(`${cell.x},${cell.y}`);
    this.cells.set(key, cell);
  }
}

/** Rooms on the compass are placed before any up a stair, which can go wherever there is room. */
function placeFrom(start: string, passages: ReadonlyMap<string, Passage[]>): Map<string, Cell> {
  const grid = new Grid();
  const near: [Cell, Passage][] = [
    [
      { x: -1, y: 0 },
      { to: start, offset: { x: 1, y: 0 }, byCompass: true },
    ],
  ];
  const stairs: [Cell, Passage][] = [];
  for (let next = near.shift(); next; next = near.shift() ?? stairs.shift()) {
    const [from, { to, offset, byCompass }] = next;
    if (grid.cells.has(to)) continue;
    const slopes = byCompass ? [] : [offset, { ...offset, x: -offset.x }, { ...offset, x: 0 }];
    grid.place(to, from, slopes.find((slope) => grid.isFree(from, slope)) ?? offset);
    for (const passage of passages.get(to) ?? []) {
      (passage.byCompass ? near : stairs).push([grid.cells.get(to) ?? from, passage]);
    }
  }
  return grid.cells;
}

function waysFrom(room: Room, from: Cell, cells: ReadonlyMap<string, Cell>): Way[] {
  return Object.entries(room.exits ?? {}).map(([direction, key]) => {
    const to = key === true ? undefined : cells.get(key);
    if (to) return { from, to, kind: direction in COMPASS ? 'plain' : 'stairs' };
    const { x, y } = offsetOf(direction);
    return { from, to: { x: from.x + x * STUB, y: from.y + y * STUB }, kind: 'unknown' };
  });
}

/** The region that I am in, and the rooms that it leads to. */
function neighbourhood(rooms: ReadonlyMap<string, Room>, here: string): Map<string, Room> {
  const region = rooms.get(here)?.region;
  const inside = [...rooms].filter(([, room]) => room.region === region);
  const beside = new Set(inside.flatMap(([, { exits = {} }]) => Object.values(exits)));
  return new Map([...rooms].filter(([key, room]) => room.region === region || beside.has(key)));
}

export interface Layout {
  cells: Map<string, Cell>;
  ways: Way[];
}

export function layOut(seen: ReadonlyMap<string, Room>, here: string): Layout {
  return layOutJoined(neighbourhood(seen, here), here);
}

/** Every room that is joined to `here`, in whatever region. */
export function layOutJoined(rooms: ReadonlyMap<string, Room>, here: string): Layout {
  const passages = passagesOf(rooms);
  // Starting from the same crossroads wherever I stand keeps the map still as I walk.
  const flatWays = (key: string) => passages.get(key)?.filter((way) => way.byCompass).length ?? 0;
  const [first = here] = [...placeFrom(here, passages).keys()]
    .sort()
    .sort((a, b) => flatWays(b) - flatWays(a));
  const cells = placeFrom(first, passages);
  const ways = [...cells].flatMap(([key, cell]) => {
    const room = rooms.get(key);
    return room ? waysFrom(room, cell, cells) : [];
  });
  return { cells, ways };
}
