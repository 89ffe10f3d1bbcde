/**
 * What stands where on a map, and which part of its file says so. The engine's own reading cannot
 * serve, since this one follows each stroke and must go on while the map has errors.
 */
import type { Point } from '../../../views/tabletop/geometry';
import type { Grid } from '../../../views/tactics/board/grid';
import type { Square, Team } from '../../../views/tactics/items';
import {
  asFlag,
  asList,
  asNumber,
  asTeam,
  asText,
  get,
  isObject,
  type Json,
  type JsonObject,
  sameWord,
} from '../files/values';
import { around, overlap, pointsOf, type Rectangle } from './rectangles';

export const SIDE_MAX = 200;
const PLACEMENTS_MAX = 400_000;

export interface Piece {
  type: string;
  team: Team;
}

export interface MapRules {
  defaults: JsonObject | undefined;
  /** Pieces of one slot replace each other on a square. */
  slotOf(type: string): string;
}

export type Form =
  'Position' | 'Positions' | 'PositionRanges' | 'AllPositions' | 'EntityString' | 'EntityStrings';

/** One position, range or short form of an entry. */
export interface Source extends Piece {
  entry: JsonObject;
  form: Form;
  /** In its list, if its form is one. */
  index: number;
  area: Rectangle;
  /** It is in the map, not in the defaults. */
  isOwn: boolean;
}

export interface Placed extends Piece {
  at: Square;
  slot: string;
  id: number;
  hasGivenId: boolean;
  source: Source;
  /** What it replaced. */
  beneath?: Placed;
}

export interface Layout extends Grid {
  sources: Source[];
  /** What stands on each square, by slot. */
  squares: Map<string, Placed>[];
}

/** What the map would take for a key of its defaults. */
export function underneath(root: JsonObject, defaults: JsonObject | undefined, key: string) {
  const ignored = asList(get(root, 'IgnoreMapDefaults')).some((at) => sameWord(asText(at), key));
  return ignored || asFlag(get(root, 'ImportedDefaults')) ? undefined : get(defaults, key);
}

export function settingOf(root: JsonObject, defaults: JsonObject | undefined, key: string) {
  return get(root, key) ?? underneath(root, defaults, key);
}

export function pointAt({ width }: Grid, square: Square): Point {
  return { x: square % width, y: Math.floor(square / width) };
}

export function boundsOf({ width, height }: Grid): Rectangle {
  return { left: 0, right: width - 1, bottom: 0, top: height - 1 };
}

/** The ground that a map is laid on: it can be painted over, but not rubbed out. */
export function isFixed({ isOwn, form }: Source): boolean {
  return !isOwn || form === 'AllPositions';
}

const SHORT_FORM = /^(?:([^|]*)\|)?([^|]*)\|\s*(-?\d+)\s*,\s*(-?\d+)\s*$/;

function sourcesOf(entry: JsonObject, whole: Rectangle, isOwn: boolean): Source[] {
  const [type, team] = [asText(get(entry, 'Type')), asTeam(get(entry, 'TeamId'))];
  const number = (holder: Json, key: string) => Math.round(asNumber(get(holder, key)));
  const position = (at: Json) =>
    isObject(at) && { area: around({ x: number(at, 'X'), y: number(at, 'Y') }) };
  const range = (at: Json) => {
    const [left, right] = [number(at, 'Xmin'), number(at, 'Xmax')];
    const area = { left, right, bottom: number(at, 'Ymin'), top: number(at, 'Ymax') };
    return isObject(at) && { area };
  };
  const short = (at: Json) => {
    const [found, owner, name = '', x, y] = SHORT_FORM.exec(asText(at)) ?? [];
    const piece = { type: name.trim(), team: owner === undefined ? team : asTeam(owner.trim()) };
    return found !== undefined && { ...piece, area: around({ x: Number(x), y: Number(y) }) };
  };
  const read = (form: Form, reader: (at: Json) => false | { area: Rectangle }, isList = false) => {
    const written = get(entry, form);
    return (isList ? asList(written) : [written ?? null]).flatMap((item, index): Source[] => {
      const found = reader(item);
      return found ? [{ type, team, entry, form, index, isOwn, ...found }] : [];
    });
  };
  return [
    ...read('Position', position),
    ...read('Positions', position, true),
    ...read('PositionRanges', range, true),
    ...read('AllPositions', (at) => asFlag(at) && { area: whole }),
    ...read('EntityString', short),
    ...read('EntityStrings', short, true),
  ];
}

export function sourcesIn(entries: Json | undefined, grid: Grid, isOwn: boolean): Source[] {
  return asList(entries)
    .filter(isObject)
    .flatMap((entry) => sourcesOf(entry, boundsOf(grid), isOwn));
}

function placesNothing({ entry, type }: Source): boolean {
  return !type || asFlag(get(entry, 'Destroyed')) || asNumber(get(entry, 'Health'), 1) <= 0;
}

function place(layout: Layout, { slotOf }: MapRules): void {
  const bounds = boundsOf(layout);
  const named = new Set<JsonObject>();
  let count = 0;
  for (const source of layout.sources) {
    if (count > PLACEMENTS_MAX) return;
    const { entry, type, team } = source;
    const points = pointsOf(overlap(source.area, bounds));
    // A single position that is off the map still uses up an id.
    if (points.length === 0 && source.form !== 'PositionRanges') count++;
    if (placesNothing(source)) {
      count += points.length;
      continue;
    }
    const given = asNumber(get(entry, 'Id'));
    const isCarried = get(entry, 'State', 'Carrier') !== undefined;
    const slot = isCarried ? `carried ${slotOf(type)}` : slotOf(type);
    for (const { x, y } of points) {
      const at = y * layout.width + x;
      const hasGivenId = given > 0 && !named.has(entry);
      named.add(entry);
      count++;
      const [id, beneath] = [hasGivenId ? given : count, layout.squares[at]?.get(slot)];
      layout.squares[at]?.set(slot, { type, team, at, slot, id, hasGivenId, source, beneath });
    }
  }
}

/** A size that is missing is 0. */
export function layoutOf(root: JsonObject, rules: MapRules): Layout {
  const side = (key: string) => {
    const written = Math.round(asNumber(settingOf(root, rules.defaults, key)));
    return Math.min(Math.max(written, 0), SIDE_MAX);
  };
  const size = { width: side('Width'), height: side('Height') };
  const sources = [
    ...sourcesIn(underneath(root, rules.defaults, 'EntityConfig'), size, false),
    ...sourcesIn(get(root, 'EntityConfig'), size, true),
  ];
  const squares = Array.from({ length: size.width * size.height }, () => new Map());
  const layout = { ...size, sources, squares };
  place(layout, rules);
  return layout;
}

export function standing(layout: Layout): Placed[] {
  return layout.squares.flatMap((slots) => [...slots.values()]);
}

/** An id that is given is kept ahead of one that is counted. */
export function holdersOf(layout: Layout, ids: ReadonlySet<number>): Map<number, Placed> {
  const holders = new Map<number, Placed>();
  for (const placed of ids.size > 0 ? standing(layout) : []) {
    const isFree = !holders.get(placed.id)?.hasGivenId;
    if (ids.has(placed.id) && isFree) holders.set(placed.id, placed);
  }
  return holders;
}
