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

export interface Schema {
  $ref?: string;
  title?: string;
  description?: string;
  type?: string | string[];
  default?: unknown;
  enum?: unknown[];
  minimum?: number;
  maximum?: number;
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
const SETTINGS: Record<string, FileKind> = {
  ENTITY_TYPE_CONFIG_FOLDER: 'type',
  ENTITY_TAG_CONFIG_FOLDER: 'tag',
  ENTITY_DEFAULTS_FILE: 'entity-defaults',
  AI_CONFIG_FILE: 'ai',
  AI_CONFIG_DEFAULTS_FILE: 'ai-defaults',
  GAME_CONFIG_FILE: 'game-config',
  GAME_CONFIG_FILE_OVERRIDE: 'game-config',
  GENERATE_MAP_CONFIG_FILE: 'generator',
};

/** The rows of an `env`, as settings and paths. */
function readEnv(draft: OpenDraft, path: string): [string, string][] {
  return (draft.textOf(path) ?? '').split(/[\r\n]+/).map((line) => {
    const [, key = '', value = ''] = line.split('|').map((cell) => cell.trim());
    return [key.toUpperCase(), value.replace(/^\/+|\/+$/g, '')];
  });
}

function envPaths(draft: OpenDraft): string[] {
  return draft.paths.value.filter((path) => /(^|\/)env$/.test(path));
}

function isAtOrUnder(path: string, place: string): boolean {
  return path === place || path.startsWith(`${place}/`);
}

/** What a tactics pack takes a file for. It reads signals. */
export function kindOf(draft: OpenDraft, path: string): FileKind | undefined {
  if (path === 'game.json') return 'game';
  if (draft.card.value.engine !== 'tactics' || !/\.json$/i.test(path)) return undefined;
  for (const [key, place] of envPaths(draft).flatMap((env) => readEnv(draft, env))) {
    if (SETTINGS[key] && isAtOrUnder(path, place)) return SETTINGS[key];
  }
  return /(^|\/)campaign\.json$/i.test(path) ? 'campaign' : 'map';
}

export function schemaOf(draft: OpenDraft, path: string): Schema | undefined {
  const kind = kindOf(draft, path);
  return kind && (SCHEMAS[kind] as Schema);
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

function inner({ properties = {}, additionalProperties, items }: Schema, key: string | number) {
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
    const next = schema && inner(schema, key);
    schema = next && resolve(next);
  }
  return schema;
}

/** The names of the types or the tags of the mode that the open file is in. */
export function namesFor(draft: OpenDraft, what: string | undefined): string[] {
  const setting = { type: 'ENTITY_TYPE_CONFIG_FOLDER', tag: 'ENTITY_TAG_CONFIG_FOLDER' }[
    what?.replace('own-', '') ?? ''
  ];
  const open = draft.shown.peek()?.path ?? '';
  const above = envPaths(draft).filter((env) => open.startsWith(env.slice(0, -'env'.length)));
  const rows = above.sort((a, b) => a.length - b.length).flatMap((env) => readEnv(draft, env));
  const folder = rows.findLast(([key]) => key === setting)?.[1];
  if (!folder) return [];
  const files = draft.paths.value.filter(
    (path) => isAtOrUnder(path, folder) && path.endsWith('.json'),
  );
  return [
    ...new Set(
      files.flatMap((path) => /"Name"\s*:\s*"([^"]+)"/i.exec(draft.textOf(path) ?? '')?.[1] ?? []),
    ),
  ];
}
