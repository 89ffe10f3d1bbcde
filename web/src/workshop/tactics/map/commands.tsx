/** Changes to the whole board: resizing it and generating it. */
import { FormDialog } from '../../../ui/FormDialog';
import { SelectField, TextField } from '../../../ui/fields';
import { openOverlay } from '../../../ui/overlays';
import { drafts } from '../../api';
import { nameOf } from '../../tree';
import { SizeFields, sizeFrom } from '../creating';
import { findFile, jsonFilesIn, jsonOf, settingsOf } from '../files/modes';
import { asList, asText, drop, get, isObject, type JsonObject, put, teamId } from '../files/values';
import type { MapOutline } from '../outline';
import type { Easel } from './easel';
import { isFixed, standing } from './layout';
import { paint, resize } from './painting';
import { clearingDabs } from './tools';

/** The share of the change in width, and in height, that goes before what is there. */
const ANCHORS: Record<string, [number, number]> = {
  'Bottom left': [0, 0],
  'Bottom right': [1, 0],
  'Top left': [0, 1],
  'Top right': [1, 1],
  Middle: [0.5, 0.5],
};

const SEED_MAX = 999_999;

export function askToResize(easel: Easel): void {
  const { layout, rules } = easel.open.value.board;
  async function submit(field: (name: string) => string) {
    const { width, height } = sizeFrom(field);
    const [across, up] = ANCHORS[field('anchor')] ?? [0, 0];
    const x = Math.trunc((width - layout.width) * across) || 0;
    const y = Math.trunc((height - layout.height) * up) || 0;
    easel.change((root) => resize(root, rules, { width, height, shift: { x, y } }));
  }
  openOverlay((close) => (
    <FormDialog title="Resize the map" verb="Resize" onSubmit={submit} onClose={close}>
      <SizeFields width={layout.width || 12} height={layout.height || 8} />
      <SelectField
        label="Keep"
        name="anchor"
        hint="What falls outside is removed. Triggers move with their squares."
        options={Object.keys(ANCHORS).map((label) => ({ label, value: label }))}
        initial="Bottom left"
      />
    </FormDialog>
  ));
}

/** Patches of the terrain that gives cover, and what each team has now, on opposite sides. */
function plainRecipe(easel: Easel): JsonObject {
  const { board, sheet } = easel.open.value;
  const { kit, layout } = board;
  const terrain = sheet.cast.types.filter(({ name }) => kit.isTerrain(name));
  const sheltering = terrain.filter(({ cover }) => cover);
  const patches = sheltering.length > 0 ? sheltering : terrain;
  const EntityRatio = Object.fromEntries(patches.map(({ name }) => [name, 0.3 / patches.length]));
  const things = standing(layout).filter(
    ({ type, source }) => !isFixed(source) && !kit.isTerrain(type),
  );
  const placing = (team: number, LowerBound: number, UpperBound: number) => {
    const counts = new Map<string, number>();
    for (const { type } of things.filter((placed) => placed.team === team)) {
      counts.set(type, (counts.get(type) ?? 0) + 1);
    }
    const EntityCounts = Object.fromEntries(counts);
    return { Type: 'RandomPlacement', TeamId: teamId(team), LowerBound, UpperBound, EntityCounts };
  };
  const armies = kit.teams.map((team, index) => {
    const start = (0.8 * index) / Math.max(1, kit.teams.length - 1);
    return placing(team, start, Math.min(1, start + 0.2));
  });
  return {
    MapStyle: 'Mirror',
    Generator: [{ Type: 'PerlinNoise', EntityRatio }, ...armies, placing(0, 0.2, 0.8)],
  };
}

/** By name: the map's own, its mode's, those of the mode's other maps, and one that is made up. */
function recipesFor(easel: Easel): Map<string, JsonObject> {
  const { draft, path, settings, json } = easel.open.value.sheet;
  const generator = findFile(draft, settings.GENERATE_MAP_CONFIG_FILE);
  const isOfMode = (file: string) =>
    settingsOf(draft, file).ENTITY_TYPE_CONFIG_FOLDER === settings.ENTITY_TYPE_CONFIG_FOLDER;
  const others = jsonFilesIn(draft, '')
    .filter((file) => file !== path && /"Generate"/i.test(draft.textOf(file) ?? ''))
    .filter(isOfMode)
    .map((file) => [`Like ${nameOf(file)}`, get(jsonOf(draft, file), 'Generate')] as const);
  const recipes = [
    ['This map’s own generator', get(json, 'Generate')] as const,
    ['New land, with the pieces that are here now', plainRecipe(easel)] as const,
    ['The mode’s generator', jsonOf(draft, generator)] as const,
    ...others,
  ];
  return new Map(
    recipes.flatMap(([label, recipe]) =>
      isObject(recipe) && asList(get(recipe, 'Generator')).length > 0 ? [[label, recipe]] : [],
    ),
  );
}

async function generate(easel: Easel, recipe: JsonObject, seed: number): Promise<void> {
  const { sheet, board } = easel.open.value;
  const { layout, rules, kit } = board;
  const Generate = structuredClone(recipe);
  put(Generate, 'Seed', seed);
  // A map's own generator works around what is painted. Any other starts from bare ground.
  const isOwn = recipe === get(sheet.json, 'Generate');
  const kept = layout.sources.filter((source) => isOwn || isFixed(source));
  const map = {
    ImportedDefaults: true,
    Width: layout.width,
    Height: layout.height,
    TeamsConfig: { ActiveTeams: kit.teams.map(teamId) },
    EntityConfig: [...new Set(kept.map(({ entry }) => entry))],
    Generate,
  };
  const question = { about: 'map', settings: sheet.settings, map };
  const { entities } = await drafts.outline<MapOutline>(sheet.draft.id, question);
  const dabs = entities.map(([type, team, at]) => ({
    at,
    slot: kit.slotOf(type),
    piece: { type, team },
  }));
  const known = clearingDabs(layout).filter(({ at, slot }) => {
    const type = layout.squares[at]?.get(slot)?.type;
    return !isOwn || sheet.cast.typeOf(asText(type));
  });
  easel.change((root) => {
    drop(root, 'Generate');
    return paint(root, rules, [...known, ...dabs]);
  });
}

export function askToGenerate(easel: Easel): void {
  const recipes = recipesFor(easel);
  const options = [...recipes.keys()].map((label) => ({ label, value: label }));
  async function submit(field: (name: string) => string) {
    const seed = Number(field('seed'));
    if (!Number.isInteger(seed) || seed < 1 || seed > SEED_MAX) {
      throw new Error('The seed must be a whole number from 1 to 999999.');
    }
    await generate(easel, recipes.get(field('recipe')) ?? {}, seed);
  }
  const seed = String(Math.ceil(Math.random() * SEED_MAX));
  openOverlay((close) => (
    <FormDialog title="Generate the map" verb="Generate" onSubmit={submit} onClose={close}>
      <SelectField
        label="Recipe"
        name="recipe"
        hint="The result is painted on the board, to touch up or undo."
        options={options}
        initial={options[0]?.value ?? ''}
      />
      <TextField label="Seed" name="seed" initial={seed} hint="One seed always makes one map." />
    </FormDialog>
  ));
}
