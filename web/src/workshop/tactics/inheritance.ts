/** What lies beneath each kind of file, and in which file it is written. The lowest comes first. */
import type { FileKind } from '../schemas';
import { type Files, findFile, jsonOf, namedFilesIn, type Settings } from './files/modes';
import {
  asList,
  asText,
  get,
  isObject,
  type Json,
  type JsonObject,
  sameName,
} from './files/values';
import { underneath } from './map/layout';

export interface Layer {
  file: string;
  value: Json;
}

/** As the engine gives them, by file. One that it has not yet seen is read as it is written. */
type Compiled = Record<string, JsonObject>;

function layerOf(file: string | undefined, value: Json | undefined): Layer[] {
  return file === undefined || value === undefined ? [] : [{ file, value }];
}

function mapValues(object: Json | undefined, make: (value: Json, key: string) => Json | undefined) {
  const entries = Object.entries(isObject(object) ? object : {});
  return Object.fromEntries(entries.map(([key, value]) => [key, make(value, key) ?? null]));
}

function defaultsLayer(draft: Files, settings: Settings, compiled: Compiled): Layer[] {
  const file = findFile(draft, settings.ENTITY_DEFAULTS_FILE);
  return layerOf(file, compiled[file ?? ''] ?? jsonOf(draft, file));
}

function presetsLayer(draft: Files, settings: Settings, written: Json | undefined): Layer[] {
  const file = findFile(draft, settings.ENTITY_DEFAULTS_FILE);
  const presetOf = (section: Json, key: string) =>
    get(jsonOf(draft, file), key, 'Subtype', asText(get(section, 'Default')));
  return layerOf(file, mapValues(written, presetOf));
}

export function layersUnderType(
  draft: Files,
  settings: Settings,
  path: string,
  compiled: Compiled,
) {
  const own = jsonOf(draft, path);
  const defaults = defaultsLayer(draft, settings, compiled);
  const tagFiles = namedFilesIn(draft, settings.ENTITY_TAG_CONFIG_FOLDER);
  const tags = asList(get(own, 'Tags') ?? get(defaults[0]?.value, 'Tags')).flatMap((tag) => {
    const files = tagFiles.filter(({ name }) => sameName(name, asText(tag))).map((at) => at.path);
    const file = files.find((each) => compiled[each]) ?? files[0];
    return layerOf(file, compiled[file ?? ''] ?? get(jsonOf(draft, file), 'Defaults'));
  });
  return [...defaults, ...tags, ...presetsLayer(draft, settings, own)];
}

/** The defaults lie under each profile, and both under each of its overrides. */
function layersUnderProfiles(draft: Files, settings: Settings, path: string): Layer[] {
  const file = findFile(draft, settings.AI_CONFIG_DEFAULTS_FILE);
  const defaults = jsonOf(draft, file);
  const spread = (under: (profile: Json) => Json | undefined, Values: Json = null) => ({
    Profiles: mapValues(get(jsonOf(draft, path), 'Profiles'), (profile) => ({
      Values,
      EntityOverrides: mapValues(get(profile, 'EntityOverrides'), () => under(profile)),
    })),
  });
  return [
    ...layerOf(
      file,
      spread(() => defaults, defaults),
    ),
    ...layerOf(
      path,
      spread((profile) => get(profile, 'Values')),
    ),
  ];
}

/** Entities and triggers are added to the defaults', and so replace nothing. */
function layersUnderMap(draft: Files, settings: Settings, path: string): Layer[] {
  const file = findFile(draft, settings.MAP_CONFIG_DEFAULTS_FILE);
  const [own, defaults] = [jsonOf(draft, path) ?? {}, jsonOf(draft, file)];
  const taken = mapValues(defaults, (_, key) =>
    /^(EntityConfig|Triggers)$/i.test(key) ? undefined : underneath(own, defaults, key),
  );
  return file === path ? [] : layerOf(file, taken);
}

export function layersUnder(
  draft: Files,
  settings: Settings,
  { path, kind }: { path: string; kind: FileKind },
  compiled: Compiled = {},
): Layer[] {
  if (kind === 'type') return layersUnderType(draft, settings, path, compiled);
  if (kind === 'ai') return layersUnderProfiles(draft, settings, path);
  if (kind === 'map') return layersUnderMap(draft, settings, path);
  if (kind === 'tag') {
    const presets = presetsLayer(draft, settings, get(jsonOf(draft, path), 'Defaults'));
    const layers = [...defaultsLayer(draft, settings, compiled), ...presets];
    return layers.map(({ file, value }) => ({ file, value: { Defaults: value } }));
  }
  const base = findFile(draft, settings.GAME_CONFIG_FILE);
  return kind === 'game-config' && base !== path ? layerOf(base, jsonOf(draft, base)) : [];
}
