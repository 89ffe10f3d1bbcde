/** Which of a draft's files make up each mode, as they stand now, errors and all. It reads signals. */
import environment from '../../../../../schemas/tactics/environment.schema.json';
import type { OpenDraft } from '../../draft';
import { folderOf, nameOf } from '../../tree';
import { readJson } from './json-text';
import { rowsOf, tidyPath } from './tables';
import { asText, get, isObject, type JsonObject, sameName, sameWord } from './values';

export type Files = Pick<OpenDraft, 'paths' | 'textOf'>;
export type Setting = Exclude<keyof typeof environment.properties, '$schema'>;
export type Settings = Partial<Record<Setting, string>>;

export interface ModeFiles {
  /** The folder of its `env`, with a slash unless it is the root. */
  folder: string;
  name: string;
  settings: Settings;
}

const SETTING_NAMES = Object.keys(environment.properties) as Setting[];

const parsed = new WeakMap<Files, Map<string, { text: string; value?: JsonObject }>>();

/** It is the same object until the file changes, so it must not be altered. */
export function jsonOf(draft: Files, path: string | undefined): JsonObject | undefined {
  const text = path === undefined ? undefined : draft.textOf(path);
  if (path === undefined || text === undefined) return undefined;
  const files = parsed.get(draft) ?? new Map();
  if (files.get(path)?.text !== text) files.set(path, { text, value: readJson(text) });
  parsed.set(draft, files);
  return files.get(path).value;
}

export function isWithin(path: string, place: string): boolean {
  const [inner, outer] = [path.toLowerCase(), tidyPath(place).toLowerCase()];
  return outer === '' || inner === outer || inner.startsWith(`${outer}/`);
}

/** The path as the draft spells it. */
export function findFile(draft: Files, path: string | undefined): string | undefined {
  const wanted = tidyPath(path ?? '');
  if (draft.textOf(wanted) !== undefined) return wanted;
  return draft.paths.value.find((each) => sameName(each, wanted));
}

/** With a slash, and as the draft spells it. */
export function findFolder(draft: Files, place: string): string {
  const wanted = tidyPath(place);
  const inside = draft.paths.value.find((path) => isWithin(path, wanted));
  return wanted && `${inside?.slice(0, wanted.length) ?? wanted}/`;
}

export function jsonFilesIn(draft: Files, folder: string | undefined): string[] {
  if (folder === undefined) return [];
  return draft.paths.value.filter((path) => /\.json$/i.test(path) && isWithin(path, folder));
}

function settingsFrom(pairs: [string, string][]): Settings {
  const known = pairs.flatMap(([key, value]) => {
    const name = SETTING_NAMES.find((each) => sameWord(each, key));
    return name && value && !sameWord(value, 'UNDEFINED') ? [[name, value]] : [];
  });
  return Object.fromEntries(known);
}

const envs = new Map<string, Settings>();
const MOST_ENVS_KEPT = 500;

export function ownSettings(draft: Files, env: string): Settings {
  const text = draft.textOf(env) ?? '';
  if (envs.size > MOST_ENVS_KEPT) envs.clear();
  const pairs = () =>
    rowsOf(text).map(([, key = '', value = '']): [string, string] => [key, value]);
  if (!envs.has(text)) envs.set(text, settingsFrom(pairs()));
  return envs.get(text) ?? {};
}

const envLists = new WeakMap<readonly string[], string[]>();

/** Those nearest the root come first. */
export function envPaths(draft: Files): string[] {
  const paths = draft.paths.value;
  const found =
    envLists.get(paths) ??
    paths.filter((path) => sameName(nameOf(path), 'env')).sort((a, b) => a.length - b.length);
  envLists.set(paths, found);
  return found;
}

function settingsAt(draft: Files, folder: string): Settings {
  const above = envPaths(draft).filter((env) => folder.startsWith(folderOf(env)));
  return Object.assign({}, ...above.map((env) => ownSettings(draft, env)));
}

export function modesOf(draft: Files): ModeFiles[] {
  return envPaths(draft)
    .filter((env) => ownSettings(draft, env).ENTITY_TYPE_CONFIG_FOLDER)
    .sort()
    .map((env) => {
      const folder = folderOf(env);
      const settings = settingsAt(draft, folder);
      return { folder, settings, name: settings.MAP_SET_KEY ?? (folder || 'This game') };
    });
}

/** For a rule file outside every mode's folder, those of the first mode that uses it. */
export function settingsOf(draft: Files, path: string): Settings {
  const written = get(jsonOf(draft, path), 'Environment');
  const pairs = Object.entries(isObject(written) ? written : {});
  const own = settingsFrom(pairs.map(([key, value]) => [key, asText(value)]));
  const settings = { ...settingsAt(draft, folderOf(path)), ...own };
  if (settings.ENTITY_TYPE_CONFIG_FOLDER) return settings;
  const uses = (mode: ModeFiles) => Object.values(mode.settings).some((at) => isWithin(path, at));
  return modesOf(draft).find(uses)?.settings ?? settings;
}

/** Each type or tag in a folder, by the name that the engine knows it by. */
export function namedFilesIn(draft: Files, folder: string | undefined) {
  return jsonFilesIn(draft, folder).map((path) => {
    const stem = nameOf(path).replace(/\.json$/i, '');
    return { path, name: asText(get(jsonOf(draft, path), 'Name')) || stem };
  });
}
