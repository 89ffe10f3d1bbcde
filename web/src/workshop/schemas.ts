/** The JSON Schemas of a pack's files, and which file has which. */
import ai from '../../../schemas/tactics/ai.schema.json';
import aiDefaults from '../../../schemas/tactics/ai-defaults.schema.json';
import campaign from '../../../schemas/tactics/campaign.schema.json';
import common from '../../../schemas/tactics/common.schema.json';
import entityDefaults from '../../../schemas/tactics/entity-defaults.schema.json';
import environment from '../../../schemas/tactics/environment.schema.json';
import game from '../../../schemas/tactics/game.schema.json';
import gameConfig from '../../../schemas/tactics/game-config.schema.json';
import generator from '../../../schemas/tactics/generator.schema.json';
import map from '../../../schemas/tactics/map.schema.json';
import tag from '../../../schemas/tactics/tag.schema.json';
import type from '../../../schemas/tactics/type.schema.json';
import type { OpenDraft } from './draft';
import { MANIFEST } from './manifest';
import { SET_UP } from './tabletop/set-up-schema';
import { envPaths, isWithin, ownSettings, type Setting, settingsOf } from './tactics/files/modes';
import { namesOf } from './tactics/files/names';

export interface Schema {
  $ref?: string;
  title?: string;
  description?: string;
  type?: string | string[];
  default?: unknown;
  enum?: unknown[];
  minimum?: number;
  maximum?: number;
  maxItems?: number;
  examples?: string[];
  properties?: Record<string, Schema>;
  additionalProperties?: Schema | boolean;
  items?: Schema;
  anyOf?: Schema[];
  /** What a string, or each of an object's keys, names: `type`, `tag`, `picture` and so on. */
  'x-names'?: string;
  'x-keys'?: string;
  'x-hidden'?: boolean;
}

const SCHEMAS = {
  ai,
  'ai-defaults': aiDefaults,
  campaign,
  common,
  'entity-defaults': entityDefaults,
  environment,
  game,
  'game-config': gameConfig,
  generator,
  map,
  tag,
  type,
};

export type FileKind = keyof typeof SCHEMAS;

/** The settings of an `env` that name a file or folder, and what they say it holds. */
const SETTINGS: Partial<Record<Setting, FileKind>> = {
  ENTITY_TYPE_CONFIG_FOLDER: 'type',
  ENTITY_TAG_CONFIG_FOLDER: 'tag',
  ENTITY_DEFAULTS_FILE: 'entity-defaults',
  AI_CONFIG_FILE: 'ai',
  AI_CONFIG_DEFAULTS_FILE: 'ai-defaults',
  GAME_CONFIG_FILE: 'game-config',
  GAME_CONFIG_FILE_OVERRIDE: 'game-config',
  GENERATE_MAP_CONFIG_FILE: 'generator',
  MAP_CONFIG_DEFAULTS_FILE: 'map',
};

/** What a tactics pack takes a file for. It reads signals. */
export function kindOf(draft: OpenDraft, path: string): FileKind | undefined {
  if (path === 'game.json') return 'game';
  if (draft.card.value.engine !== 'tactics' || !/\.json$/i.test(path)) return undefined;
  const named = envPaths(draft)
    .flatMap((env) => Object.entries(ownSettings(draft, env)))
    .filter(([key, place]) => key in SETTINGS && isWithin(path, place));
  // One setting's folder may hold another's file.
  const [nearest] = named.sort(([, a], [, b]) => b.length - a.length)[0] ?? [];
  if (nearest) return SETTINGS[nearest as Setting];
  if (/(^|\/)generate_map_config\.json$/i.test(path)) return 'generator';
  if (/\.schema\.json$/i.test(path)) return undefined;
  return /(^|\/)campaign\.json$/i.test(path) ? 'campaign' : 'map';
}

export function schemaNamed(kind: FileKind): Schema {
  return SCHEMAS[kind] as Schema;
}

export function schemaOf(draft: OpenDraft, path: string): Schema | undefined {
  const kind = kindOf(draft, path);
  if (draft.card.value.engine === 'tactics') return kind && schemaNamed(kind);
  if (path === 'setup.json') return SET_UP;
  return kind && MANIFEST;
}

/** Follows references, with the referrer's own words on top. Of alternatives it takes the first. */
export function resolve(schema: Schema): Schema {
  const { $ref, anyOf, ...own } = schema;
  if (anyOf?.[0]) return { ...resolve(anyOf[0]), ...own };
  if (!$ref) return schema;
  const [file = '', pointer = ''] = $ref.split('#');
  let target: unknown = SCHEMAS[file.replace('.schema.json', '') as FileKind];
  for (const key of pointer.split('/').slice(1)) target = (target as Record<string, unknown>)[key];
  return { ...resolve(target as Schema), ...own };
}

/** Not yet resolved. */
export function schemaWithin(
  { properties = {}, additionalProperties, items }: Schema,
  key: string | number,
) {
  if (typeof key === 'number') return items;
  const spelt = Object.keys(properties).find((each) => each.toLowerCase() === key.toLowerCase());
  if (spelt) return properties[spelt];
  return typeof additionalProperties === 'object' ? additionalProperties : undefined;
}

/** Keys match in any case, as they do for the engine. */
export function schemaAt(
  root: Schema | undefined,
  keys: readonly (string | number)[],
): Schema | undefined {
  let schema = root && resolve(root);
  for (const key of keys) {
    const next = schema && schemaWithin(schema, key);
    schema = next && resolve(next);
  }
  return schema;
}

/** What a text that names such a thing may be, in the open file. */
export function namesFor(draft: OpenDraft, what: string | undefined): string[] {
  const open = draft.shown.peek()?.path ?? '';
  return namesOf(draft, open, settingsOf(draft, open), what);
}
