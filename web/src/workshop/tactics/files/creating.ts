/** Adding a type, a map or a rule file to a mode, with the row that a meta or its env needs. */
import type { OpenDraft } from '../../draft';
import { folderOf } from '../../tree';
import { editJson, writeJson } from './json-text';
import {
  type Files,
  findFile,
  findFolder,
  isWithin,
  jsonOf,
  type ModeFiles,
  namedFilesIn,
  type Setting,
  type Settings,
} from './modes';
import { type MetaRow, targetsOf, withMetaRow } from './tables';
import { asList, get, type JsonObject, put, sameName } from './values';

export type Writable = Files & Pick<OpenDraft, 'write'>;

function freePath(draft: Files, folder: string, name: string): string {
  const words = name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ['new'];
  const stem = words.join('-').slice(0, 60);
  for (let count = 1; ; count++) {
    const path = `${folder}${stem}${count > 1 ? `-${count}` : ''}.json`;
    const isReserved = count === 1 && stem === 'campaign';
    if (!isReserved && !findFile(draft, path)) return path;
  }
}

/** The metas from the file's own folder up to `top`, the nearest first. */
function metasAbove(draft: Files, path: string, top: string): string[] {
  const folder = folderOf(path);
  const meta = findFile(draft, `${folder}meta`);
  const higher = folder.length > top.length ? metasAbove(draft, folder.slice(0, -1), top) : [];
  return meta ? [meta, ...higher] : higher;
}

function addRow(draft: Writable, meta: string, path: string, row: Omit<MetaRow, 'file'>): void {
  const file = path.slice(folderOf(meta).length);
  const text = draft.textOf(meta) ?? '';
  if (targetsOf(text).some((target) => sameName(target, file))) return;
  draft.write(meta, withMetaRow(text, { ...row, file }));
}

/** A copy of the type in the file `like`, or else a plain fighter. Returns its path. */
export function createType(
  draft: Writable,
  settings: Settings,
  name: string,
  like?: string,
): string {
  const top = findFolder(draft, settings.ENTITY_TYPE_CONFIG_FOLDER ?? '');
  const types = namedFilesIn(draft, top);
  const twin = types.find((type) => sameName(type.name, name));
  if (twin) throw new Error(`${twin.path} is already called ${twin.name}.`);
  if (name.includes('|')) throw new Error('A name cannot have | in it.');

  const path = freePath(draft, like ? folderOf(like) : top, name);
  const fighter: JsonObject = {
    Name: name,
    Tags: ['Unit'],
    Layer: 5,
    Selectable: true,
    EntityAbility: { AbilityPoints: 2 },
    Movement: { Movement: 3, AbilityConfig: { UsesPerTurn: 1 } },
    Attack: {
      CanBeAttacked: true,
      DirectAttacks: [{ Detail: { BasePower: 0.5, AbilityConfig: { EndsTurn: true } } }],
    },
  };
  const copy = (text: string) => editJson(text, (root) => put(root, 'Name', name));
  const model = draft.textOf(like ?? types[0]?.path ?? '');
  draft.write(path, like && model ? copy(model) : writeJson(fighter, model));

  // Without a meta at the top, every file beneath is loaded.
  const metas = metasAbove(draft, path, top);
  const lists = (meta: string) =>
    targetsOf(draft.textOf(meta) ?? '').some((at) => sameName(folderOf(meta) + at, like ?? ''));
  const meta = metas.find(lists) ?? metas.at(-1);
  if (meta) addRow(draft, meta, path, { name, action: '-', isShown: true, notes: name });
  return path;
}

/** Where its maps are, or would be. */
export function mapsFolder(draft: Files, { folder, settings }: ModeFiles): string {
  const defaults = folderOf(settings.MAP_CONFIG_DEFAULTS_FILE ?? '');
  const isUsual = /(^|\/)maps\/$/i.test(defaults) && isWithin(defaults, folder);
  return findFolder(draft, isUsual ? defaults : `${folder}maps`);
}

export interface MapPlan {
  name: string;
  width: number;
  height: number;
  /** The type to cover it with. */
  ground?: string;
  /** The type of which each of two teams gets one, since a map with nobody on it is an error. */
  unit?: string;
  /** Used unless the mode's defaults have triggers. */
  triggers: JsonObject[];
}

/** Returns its path. */
export function createMap(draft: Writable, mode: ModeFiles, plan: MapPlan): string {
  const { name, width, height, ground, unit, triggers } = plan;
  const folder = mapsFolder(draft, mode);
  const path = freePath(draft, folder, name);
  const defaults = findFile(draft, mode.settings.MAP_CONFIG_DEFAULTS_FILE);
  const row = Math.floor(height / 2);
  const standing = (TeamId: string, X: number) =>
    unit ? [{ Type: unit, TeamId, Positions: [{ X, Y: row }] }] : [];
  const map: JsonObject = {
    Name: name,
    Width: width,
    Height: height,
    EntityConfig: [
      ...(ground ? [{ Type: ground, AllPositions: true }] : []),
      ...standing('TEAM_1', 0),
      ...standing('TEAM_2', width - 1),
    ],
  };
  if (asList(get(jsonOf(draft, defaults), 'Triggers')).length === 0) map.Triggers = triggers;
  const sibling = draft.paths.value.find((at) => folderOf(at) === folder && /\.json$/i.test(at));
  draft.write(path, writeJson(map, draft.textOf(sibling ?? '')));

  const meta = findFile(draft, `${folder}meta`);
  if (meta) addRow(draft, meta, path, { name, action: 'loadMap', isShown: true, notes: '' });
  return path;
}

export interface RulePlan {
  setting: Setting;
  stem: string;
  content: JsonObject;
}

/** Returns its path. */
export function createRuleFile(draft: Writable, mode: ModeFiles, plan: RulePlan): string {
  const path = freePath(draft, mode.folder, plan.stem);
  const env = findFile(draft, `${mode.folder}env`) ?? `${mode.folder}env`;
  const text = draft.textOf(env) ?? '';
  const ending = text.includes('\r\n') ? '\r\n' : '\n';
  const row = `1 | ${plan.setting} | ${path}`;
  draft.write(path, writeJson(plan.content));
  draft.write(env, text.endsWith('\n') ? text + row + ending : text + ending + row);
  return path;
}
