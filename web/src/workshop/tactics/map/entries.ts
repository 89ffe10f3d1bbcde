/** Taking squares out of a map's entries and putting them in, in the forms that the file uses. */
import type { Point } from '../../../views/tabletop/geometry';
import {
  asList,
  drop,
  get,
  type Json,
  type JsonObject,
  listIn,
  put,
  sameName,
  teamId,
} from '../files/values';
import { type Form, isFixed, type Piece, type Source } from './layout';
import { areaOf, cover, keyOf, pointsOf, type Rectangle } from './rectangles';

const LISTS: Form[] = ['Positions', 'PositionRanges', 'EntityStrings'];
const FORMS: Form[] = [...LISTS, 'Position', 'AllPositions', 'EntityString'];

/** These belong to the entities that an entry has already, so nothing else may join it. */
const PARTICULARS = ['Id', 'Health', 'Destroyed', 'State'];

export function isSamePiece(a: Piece, b: Piece): boolean {
  return a.team === b.team && sameName(a.type, b.type);
}

function asRange({ left, right, bottom, top }: Rectangle): JsonObject {
  return { Xmin: left, Xmax: right, Ymin: bottom, Ymax: top };
}

function asPosition({ left, bottom }: Rectangle): JsonObject {
  return { X: left, Y: bottom };
}

function shortForm({ type, team }: Piece, { left, bottom }: Rectangle): string {
  return `${team ? `${teamId(team)}|` : ''}${type}|${left},${bottom}`;
}

export function entryFor({ type, team }: Piece): JsonObject {
  return team ? { Type: type, TeamId: teamId(team) } : { Type: type };
}

/** A range is changed in place, so that its line keeps its look. */
function reshaped(item: Json, areas: Rectangle[]): Json[] {
  const [first, ...rest] = areas.map(asRange);
  if (!first) return [];
  for (const [key, value] of Object.entries(first)) put(item as JsonObject, key, value);
  return [item, ...rest];
}

/** Leaves each source with only the areas given for it. Only a range can keep any. */
export function reshape(sources: ReadonlyMap<Source, Rectangle[]>): void {
  const lastFirst = [...sources].sort(([a], [b]) => b.index - a.index);
  for (const [{ entry, form, index }, areas] of lastFirst) {
    const list = asList(get(entry, form));
    if (LISTS.includes(form)) list.splice(index, 1, ...reshaped(list[index] ?? {}, areas));
    else drop(entry, form);
  }
}

/** Removes the lists and then the entries that those sources have left empty. */
export function sweep(root: JsonObject, sources: Iterable<Source>): void {
  const spent = new Set<Json>();
  for (const { entry, form } of sources) {
    if (LISTS.includes(form) && asList(get(entry, form)).length === 0) drop(entry, form);
    const places = (at: Json | undefined) => (Array.isArray(at) ? at.length > 0 : Boolean(at));
    if (!FORMS.some((each) => places(get(entry, each)))) spent.add(entry);
  }
  const entries = asList(get(root, 'EntityConfig'));
  for (let index = entries.length; index-- > 0; ) {
    if (spent.has(entries[index] ?? null)) entries.splice(index, 1);
  }
}

function append(entry: JsonObject, areas: Rectangle[]): void {
  for (const area of areas) {
    if (areaOf(area) === 1) listIn(entry, 'Positions').push(asPosition(area));
    else listIn(entry, 'PositionRanges').push(asRange(area));
  }
}

/** Joins new squares to the entry's neighbouring ones, if that takes fewer lines than adding them. */
function addToEntry(entry: JsonObject, present: Source[], points: Point[]): Source[] {
  const beside = new Set(
    points.flatMap(({ x, y }) => [
      `${x - 1},${y}`,
      `${x + 1},${y}`,
      `${x},${y - 1}`,
      `${x},${y + 1}`,
    ]),
  );
  const touches = ({ area }: Source) => pointsOf(area).some((point) => beside.has(keyOf(point)));
  const neighbours = present.filter(touches);
  const alone = cover(points);
  const joined = cover([...points, ...neighbours.flatMap(({ area }) => pointsOf(area))]);
  if (joined.length >= alone.length + neighbours.length) {
    append(entry, alone);
    return [];
  }
  const fresh = new Map(joined.map((area) => [JSON.stringify(asRange(area)), area]));
  const replaced = neighbours.filter(({ area }) => !fresh.delete(JSON.stringify(asRange(area))));
  const areas = [...fresh.values()];
  const reuse = ({ form }: Source) => {
    const index = form === 'PositionRanges' ? areas.findIndex((area) => areaOf(area) > 1) : -1;
    return index < 0 ? [] : areas.splice(index, 1);
  };
  reshape(new Map(replaced.map((source) => [source, reuse(source)])));
  append(entry, areas);
  return replaced;
}

/**
 * Adds pieces to squares where nothing of their slot stands but the ground. `sources` are the
 * map's own, as they are now.
 */
export function addPieces(root: JsonObject, sources: Source[], piece: Piece, points: Point[]) {
  const ground = sources.findLast(isFixed)?.entry;
  const above = sources.slice(sources.findLastIndex(({ entry }) => entry === ground) + 1);
  const open = above.filter(({ entry }) => PARTICULARS.every((at) => get(entry, at) === undefined));
  const isShort = ({ form }: Source) => form === 'EntityString' || form === 'EntityStrings';
  const long = open.filter((source) => !isShort(source) && isSamePiece(source, piece));
  const entry = long.at(-1)?.entry;
  if (entry) {
    const present = long.filter((source) => source.entry === entry);
    return sweep(root, addToEntry(entry, present, points));
  }

  const areas = cover(points);
  const strings = open.filter(
    ({ form, entry: holder }) => form === 'EntityStrings' && get(holder, 'TeamId') === undefined,
  );
  const kin =
    strings.findLast((source) => isSamePiece(source, piece)) ??
    strings.findLast(({ team }) => team === piece.team);
  const areSingle = areas.every((area) => areaOf(area) === 1) && !piece.type.includes('|');
  if (kin && areSingle) {
    const list = listIn(kin.entry, 'EntityStrings');
    for (const area of areas) list.push(shortForm(piece, area));
    return;
  }
  const added = entryFor(piece);
  append(added, areas);
  listIn(root, 'EntityConfig').push(added);
}
