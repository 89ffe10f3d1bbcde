/** One place in a file: its schema, its own value, and what it would inherit without one. */
import { resolve, type Schema, schemaWithin } from '../../schemas';
import {
  drop,
  get,
  isObject,
  type Json,
  type JsonObject,
  type Key,
  put,
  sameWord,
} from '../files/values';
import type { Layer } from '../inheritance';

export interface Spot {
  schema: Schema;
  parent?: Spot;
  key: Key;
  own: Json | undefined;
  /** The lowest first. */
  layers: Layer[];
  /** Its own value replaces all of an inherited one, as a list does, and is not merged with it. */
  isWhole: boolean;
  /** So are its members. */
  holdsWholes?: boolean;
  /** What it starts as, when something is first written within it. */
  seed?: JsonObject;
}

export function rootSpot(schema: Schema, own: JsonObject, layers: Layer[], holdsWholes: boolean) {
  return { schema: resolve(schema), key: '', own, layers, isWhole: false, holdsWholes };
}

/** The layers that show through it. */
function layersWithin({ own, layers, isWhole }: Spot): Layer[] {
  if (!isWhole) return layers;
  return own === undefined ? layers.slice(-1) : [];
}

export function within(parent: Spot, key: Key): Spot {
  const own = get(parent.own, key);
  const layers = layersWithin(parent).flatMap(({ file, value }) => {
    const inner = get(value, key);
    return inner === undefined ? [] : [{ file, value: inner }];
  });
  const { anyOf, ...written } = schemaWithin(parent.schema, key) ?? {};
  const forms = anyOf?.map(resolve) ?? [];
  const form = forms.find(({ type }) => type === 'object' && isObject(own)) ?? forms[0];
  const schema = { ...form, ...resolve(written) };
  const isWhole = schema.type === 'array' || parent.holdsWholes === true;
  return { schema, parent, key, own, layers, isWhole };
}

export function inherited(spot: Spot): Layer | undefined {
  return spot.layers.at(-1);
}

/** Of an object that is merged, only the top layer's part. */
export function shownValue(spot: Spot): Json | undefined {
  return spot.own ?? inherited(spot)?.value;
}

/** Of an object, with the keys that it inherits first. */
export function keysWithin(spot: Spot): string[] {
  const objects = [...layersWithin(spot).map(({ value }) => value), spot.own].filter(isObject);
  const keys = objects.flatMap((object) => Object.keys(object));
  return keys.filter((key, index) => keys.findIndex((at) => sameWord(at, key)) === index);
}

export function addressOf({ parent, key }: Spot): string {
  return parent ? `${addressOf(parent)}/${key}` : '';
}

/** The file's own object or list at that place, which is made, or copied from below, if need be. */
export function holderAt(root: JsonObject, spot: Spot): JsonObject | Json[] {
  if (!spot.parent) return root;
  const outer = holderAt(root, spot.parent);
  const isList = spot.schema.type === 'array';
  const fits = (value?: Json) => (isList ? Array.isArray(value) : isObject(value));
  if (!fits(get(outer, spot.key))) {
    const below = spot.isWhole ? inherited(spot)?.value : undefined;
    const start = fits(below) ? below : (spot.seed ?? (isList ? [] : {}));
    put(outer, spot.key, structuredClone(start) as Json);
  }
  return get(outer, spot.key) as JsonObject | Json[];
}

export function setAt(root: JsonObject, spot: Spot, value: Json): void {
  if (spot.parent) put(holderAt(root, spot.parent), spot.key, value);
}

/** Takes with it the objects that it leaves empty, so that a change and its reset leave no trace. */
export function resetAt(root: JsonObject, spot: Spot): void {
  const { parent, key } = spot;
  if (!parent) return;
  const holder = holderAt(root, parent);
  drop(holder, key);
  const isNamed = typeof parent.key === 'number' || !parent.parent?.schema.properties;
  if (isObject(holder) && Object.keys(holder).length === 0 && !isNamed) resetAt(root, parent);
}
