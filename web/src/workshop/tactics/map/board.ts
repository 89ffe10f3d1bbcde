/** An open map as the painter needs it. */
import { roleOf } from '../../../views/tactics/board/inks';
import { findFile, jsonOf } from '../files/modes';
import type { Sheet } from '../forms/context';
import { type Layout, layoutOf, type MapRules, settingOf } from './layout';
import { activeTeams } from './teams';
import type { Kit } from './tools';

export interface MapBoard {
  /** Unless that is the open file. */
  defaultsFile: string | undefined;
  rules: MapRules;
  kit: Kit;
  layout: Layout;
}

let last: { inputs: unknown[]; board: MapBoard } | undefined;

/** It is the same object until the map, its defaults or its types change. */
export function boardOf({ draft, path, settings, cast, json }: Sheet): MapBoard {
  const found = findFile(draft, settings.MAP_CONFIG_DEFAULTS_FILE);
  const defaultsFile = found === path ? undefined : found;
  const defaults = jsonOf(draft, defaultsFile);
  const inputs = [json, defaults, cast];
  if (last?.inputs.every((input, index) => input === inputs[index])) return last.board;

  const kit: Kit = {
    slotOf(name) {
      const type = cast.typeOf(name);
      return type && !type.visualOnly ? `layer ${type.layer}` : `type ${name.toLowerCase()}`;
    },
    heightOf: (name) => cast.typeOf(name)?.layer ?? Number.MAX_SAFE_INTEGER,
    isTerrain(name) {
      const type = cast.typeOf(name);
      return type !== undefined && roleOf(type) === 'terrain';
    },
    teams: activeTeams(settingOf(json, defaults, 'TeamsConfig')),
  };
  const rules = { defaults, slotOf: kit.slotOf };
  last = { inputs, board: { defaultsFile, rules, kit, layout: layoutOf(json, rules) } };
  return last.board;
}
