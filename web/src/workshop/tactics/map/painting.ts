/** Changes to a map's board, made to its JSON. What triggers name by id keeps that id. */
import type { Point } from '../../../views/tabletop/geometry';
import type { Square } from '../../../views/tactics/items';
import {
  asList,
  asNumber,
  asText,
  drop,
  get,
  isObject,
  type JsonObject,
  listIn,
  objectsIn,
  put,
} from '../files/values';
import { addPieces, entryFor, isSamePiece, reshape, sweep } from './entries';
import {
  boundsOf,
  holdersOf,
  isFixed,
  type Layout,
  layoutOf,
  type MapRules,
  type Piece,
  type Placed,
  pointAt,
  type Source,
  sourcesIn,
  underneath,
} from './layout';
import { areaOf, cover, keyOf, overlap, pointsOf, type Rectangle } from './rectangles';

/** Without a piece it empties the slot, down to the ground. */
export interface Dab {
  at: Square;
  slot: string;
  piece?: Piece;
}

/** The ids that triggers and saved state refer to. */
export function namedIds(root: JsonObject, { defaults }: MapRules): Set<number> {
  const triggers = [get(root, 'Triggers') ?? [], underneath(root, defaults, 'Triggers') ?? []];
  const states = asList(get(root, 'EntityConfig')).map((entry) => get(entry, 'State'));
  const ids = [
    ...objectsIn(triggers).map((each) => get(each, 'EntitySelected')),
    ...objectsIn(get(root, 'Networks')).flatMap((each) => asList(get(each, 'EntityIds'))),
    ...states.flatMap((state) => [get(state, 'Carrier'), get(state, 'Captor')]),
  ];
  return new Set(ids.map((id) => asNumber(id)).filter((id) => id > 0));
}

function remove(root: JsonObject, layout: Layout, gone: Placed[]): void {
  const holes = new Map<Source, Set<string>>();
  for (const { source, at } of gone) {
    holes.set(source, (holes.get(source) ?? new Set<string>()).add(keyOf(pointAt(layout, at))));
  }
  const left = [...holes].map(([source, points]): [Source, Rectangle[]] => {
    const within = pointsOf(overlap(source.area, boundsOf(layout)));
    return [source, cover(within.filter((point) => !points.has(keyOf(point))))];
  });
  reshape(new Map(left));
  sweep(root, holes.keys());
}

/** Writes the id down, in an entry of the piece's own. */
function pin(root: JsonObject, layout: Layout, placed: Placed, id: number): void {
  const { source } = placed;
  const isAlone = layout.sources.filter(({ entry }) => entry === source.entry).length === 1;
  if (!isFixed(source) && isAlone && areaOf(source.area) === 1) {
    put(source.entry, 'Id', id);
    return;
  }
  const { x, y } = pointAt(layout, placed.at);
  const entry: JsonObject = { ...entryFor(placed), Id: id, Position: { X: x, Y: y } };
  for (const key of ['Health', 'State']) {
    const value = get(source.entry, key);
    if (value !== undefined) entry[key] = structuredClone(value);
  }
  if (!isFixed(source)) remove(root, layout, [placed]);
  listIn(root, 'EntityConfig').push(entry);
}

/**
 * Makes a change that moves the board's squares by `shift`. Ids are counted, so any change may
 * renumber them; a named one is then pinned to whatever stands where it was. Returns those of which
 * nothing is left.
 */
function keepingIds(
  root: JsonObject,
  rules: MapRules,
  shift: Point,
  change: (old: Layout) => void,
) {
  const ids = namedIds(root, rules);
  const before = layoutOf(root, rules);
  const named = [...holdersOf(before, ids)];
  change(before);
  if (named.length === 0) return [];

  let layout = layoutOf(root, rules);
  const heirOf = ({ at, slot, source }: Placed) => {
    const old = pointAt(before, at);
    const [x, y] = [old.x + shift.x, old.y + shift.y];
    const heir = layout.squares[x >= 0 && x < layout.width ? y * layout.width + x : -1]?.get(slot);
    return heir && isFixed(heir.source) && !isFixed(source) ? undefined : heir;
  };
  const release = (id: number) => {
    for (const entry of asList(get(root, 'EntityConfig')).filter(isObject)) {
      if (asNumber(get(entry, 'Id')) === id) drop(entry, 'Id');
    }
  };
  // Pinning one may renumber another, but none needs it twice.
  const waiting = new Set(named);
  for (;;) {
    const holders = holdersOf(layout, ids);
    const strayed = [...waiting].find(([id, was]) => holders.get(id) !== heirOf(was));
    if (!strayed) return named.filter(([, was]) => !heirOf(was)).map(([id]) => id);
    waiting.delete(strayed);
    const [id, was] = strayed;
    const heir = heirOf(was);
    release(id);
    if (heir) pin(root, layout, heir, id);
    layout = layoutOf(root, rules);
  }
}

/** Of dabs on one square and slot, the last counts. Returns the named ids that are now gone. */
export function paint(root: JsonObject, rules: MapRules, dabs: Dab[]): number[] {
  return keepingIds(root, rules, { x: 0, y: 0 }, (layout) => {
    const gone: Placed[] = [];
    const added = new Map<string, { piece: Piece; points: Point[] }>();
    const last = new Map(dabs.map((dab) => [`${dab.at} ${dab.slot}`, dab]));
    for (const { at, slot, piece } of last.values()) {
      let top = layout.squares[at]?.get(slot);
      const isWanted = () => top && piece && isSamePiece(top, piece);
      for (; top && !isWanted() && !isFixed(top.source); top = top.beneath) gone.push(top);
      if (!piece || isWanted()) continue;
      const kind = `${piece.team} ${piece.type}`;
      if (!added.has(kind)) added.set(kind, { piece, points: [] });
      added.get(kind)?.points.push(pointAt(layout, at));
    }
    remove(root, layout, gone);
    for (const { piece, points } of added.values()) {
      const own = sourcesIn(get(root, 'EntityConfig'), layout, true).map((source) => ({
        ...source,
        area: overlap(source.area, boundsOf(layout)),
      }));
      addPieces(root, own, piece, points);
    }
  });
}

function shiftAll(root: JsonObject, by: Point): void {
  const move = (holder: JsonObject, keys: string[], amount: number, isImplied = false) => {
    for (const key of keys) {
      const value = get(holder, key) ?? (isImplied ? 0 : undefined);
      if (value !== undefined && amount) put(holder, key, asNumber(value) + amount);
    }
  };
  const moved = (short: string) =>
    short.replace(
      /(-?\d+)(\s*,\s*)(-?\d+)(?=\s*$)/,
      (_, x, comma, y) => `${Number(x) + by.x}${comma}${Number(y) + by.y}`,
    );
  move(root, ['CursorStartingX', 'CameraStartingX'], by.x);
  move(root, ['CursorStartingY', 'CameraStartingY'], by.y);
  const parts = ['EntityConfig', 'Triggers', 'WinConditions', 'Conditions'];
  for (const holder of parts.flatMap((key) => objectsIn(get(root, key)))) {
    for (const at of [get(holder, 'Position'), ...asList(get(holder, 'Positions'))]) {
      if (isObject(at)) move(at, ['X'], by.x, true);
      if (isObject(at)) move(at, ['Y'], by.y, true);
    }
    for (const range of asList(get(holder, 'PositionRanges')).filter(isObject)) {
      move(range, ['Xmin', 'Xmax'], by.x, true);
      move(range, ['Ymin', 'Ymax'], by.y, true);
    }
    const [one, many] = [get(holder, 'EntityString'), asList(get(holder, 'EntityStrings'))];
    if (typeof one === 'string') put(holder, 'EntityString', moved(one));
    for (const [index, short] of many.entries()) many[index] = moved(asText(short));
  }
}

export interface Resizing {
  width: number;
  height: number;
  /** How far everything moves. */
  shift: Point;
}

/** What falls outside is removed. Returns the named ids that are now gone. */
export function resize(root: JsonObject, rules: MapRules, { width, height, shift }: Resizing) {
  return keepingIds(root, rules, shift, ({ sources }) => {
    const [left, bottom] = [0 - shift.x, 0 - shift.y];
    const kept = { left, bottom, right: left + width - 1, top: bottom + height - 1 };
    const cut = sources
      .filter((source) => !isFixed(source))
      .map((source): [Source, Rectangle] => [source, overlap(source.area, kept)])
      .filter(([source, area]) => areaOf(area) < areaOf(source.area));
    reshape(new Map(cut.map(([source, area]) => [source, areaOf(area) > 0 ? [area] : []])));
    sweep(
      root,
      cut.map(([source]) => source),
    );
    if (shift.x || shift.y) shiftAll(root, shift);
    put(root, 'Width', width);
    put(root, 'Height', height);
  });
}
