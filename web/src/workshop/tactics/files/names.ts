/** The names that a file may use for other things, as a schema's `x-names` and `x-keys` ask. */
import weights from '../../../../../schemas/tactics/ai-defaults.schema.json';
import { folderOf, isPicture } from '../../tree';
import { type Files, findFile, findFolder, jsonOf, namedFilesIn, type Settings } from './modes';
import { asList, asText, get, isObject, type Json } from './values';

function keysOf(value: Json | undefined): string[] {
  return isObject(value) ? Object.keys(value) : [];
}

function distinct(names: string[]): string[] {
  const byName = new Map(names.toReversed().map((name) => [name.toLowerCase(), name]));
  return [...byName.values()].filter(Boolean).sort((a, b) => a.localeCompare(b));
}

/** It reads signals. */
export function namesOf(draft: Files, path: string, settings: Settings, what = ''): string[] {
  const own = jsonOf(draft, path);
  const fileOf = (setting: keyof Settings) => jsonOf(draft, findFile(draft, settings[setting]));
  const types = () => namedFilesIn(draft, settings.ENTITY_TYPE_CONFIG_FOLDER);
  const namesIn = (list: Json | undefined) => asList(list).map((at) => asText(get(at, 'Name')));
  const beneath = (folder: string, test: (file: string) => boolean) =>
    draft.paths.value
      .filter((file) => file.startsWith(folder) && file !== path && test(file))
      .map((file) => file.slice(folder.length));
  const tags = () => [
    ...namedFilesIn(draft, settings.ENTITY_TAG_CONFIG_FOLDER).map(({ name }) => name),
    ...types().flatMap((type) => asList(get(jsonOf(draft, type.path), 'Tags')).map(asText)),
  ];
  const pictureFolder = () =>
    get(own, 'Levels')
      ? folderOf(path)
      : findFolder(draft, settings.ENTITY_TYPE_CONFIG_FOLDER ?? '');
  const finders: Record<string, () => string[]> = {
    type: () => types().map(({ name }) => name),
    tag: tags,
    'own-tag': tags,
    profile: () => ['Standard', ...keysOf(get(fileOf('AI_CONFIG_FILE'), 'Profiles'))],
    feature: () => weights.$defs.feature.enum,
    trigger: () =>
      [own, fileOf('MAP_CONFIG_DEFAULTS_FILE')].flatMap((map) => namesIn(get(map, 'Triggers'))),
    speaker: () => keysOf(get(own, 'References')),
    level: () => namesIn(get(own, 'Levels')),
    map: () => beneath(folderOf(path), (file) => /\.json$/i.test(file)),
    picture: () => beneath(pictureFolder(), isPicture),
    sound: () => beneath('', (file) => /\.(ogg|mp3|wav|m4a)$/i.test(file)),
  };
  return distinct(finders[what]?.() ?? []);
}
