/** Reading and changing JSON values as loosely as the engine reads them. */

export type Json = string | number | boolean | null | Json[] | JsonObject;
export type JsonObject = { [key: string]: Json };
export type Key = string | number;
type Maybe = Json | undefined;

export function isObject(value: Maybe): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function plain(word: string): string {
  return word.replace(/[ _-]/g, '').toLowerCase();
}

/** For the format's own words: it ignores case, spaces, hyphens and underscores. */
export function sameWord(a: string, b: string): boolean {
  return a === b || plain(a) === plain(b);
}

/** For the names that people give, where only case is ignored. */
export function sameName(a: string, b: string): boolean {
  return a.toLowerCase() === b.toLowerCase();
}

/** The key as this object spells it, if it has it. */
function spelling(object: JsonObject, key: string): string | undefined {
  if (Object.hasOwn(object, key)) return key;
  return Object.keys(object).findLast((each) => sameWord(each, key));
}

function member(value: Maybe, key: Key): Maybe {
  if (typeof key === 'number') return Array.isArray(value) ? value[key] : undefined;
  const spelt = isObject(value) ? spelling(value, key) : undefined;
  return spelt === undefined ? undefined : (value as JsonObject)[spelt];
}

/** `null` and `UNDEFINED` are absent. */
export function get(value: Maybe, ...keys: Key[]): Maybe {
  const found = keys.reduce(member, value);
  return found === null || found === 'UNDEFINED' ? undefined : found;
}

/** A key that is there keeps its spelling and its place. */
export function put(holder: Json[] | JsonObject, key: Key, value: Json): void {
  const spelt = Array.isArray(holder) ? key : (spelling(holder, String(key)) ?? key);
  define(holder, spelt, value);
}

/** Assigning would take the key `__proto__` for something else. */
export function define(holder: object, key: Key, value: Json): void {
  const open = { enumerable: true, writable: true, configurable: true };
  Object.defineProperty(holder, key, { value, ...open });
}

export function drop(holder: Json[] | JsonObject, key: Key): void {
  if (Array.isArray(holder)) {
    holder.splice(Number(key), 1);
    return;
  }
  for (const each of Object.keys(holder)) if (sameWord(each, String(key))) delete holder[each];
}

export function asList(value: Maybe): Json[] {
  return Array.isArray(value) ? value : [];
}

export function asText(value: Maybe): string {
  return value === undefined || typeof value === 'object' ? '' : String(value);
}

export function asNumber(value: Maybe, otherwise = 0): number {
  const number = Number(asText(value).trim() || Number.NaN);
  return Number.isFinite(number) ? number : otherwise;
}

export function asFlag(value: Maybe): boolean {
  return /^(true|1)$/i.test(asText(value).trim());
}

/** 1 to 8, or 0 for neutral. */
export function asTeam(value: Maybe): number {
  return Number(/^team([1-8])$/.exec(plain(asText(value)))?.[1] ?? 0);
}

export function teamId(team: number): string {
  return `TEAM_${team || 'UNDEFINED'}`;
}

/** The list under a key, which is made if need be. */
export function listIn(object: JsonObject, key: string): Json[] {
  if (!Array.isArray(get(object, key))) put(object, key, []);
  return get(object, key) as Json[];
}

/** Every object within a value, and the value itself if it is one. */
export function objectsIn(value: Maybe): JsonObject[] {
  if (Array.isArray(value)) return value.flatMap(objectsIn);
  return isObject(value) ? [value, ...Object.values(value).flatMap(objectsIn)] : [];
}
