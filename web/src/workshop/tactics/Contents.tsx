/** All that a mode is made of, by name and picture, and the way to add to it. */
import { Bot, type LucideIcon, Map as MapIcon, Plus, Settings2, Tag } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { Loading } from '../../ui/status';
import { roleOf } from '../../views/tactics/board/inks';
import { Portrait } from '../../views/tactics/board/Portrait';
import type { OpenDraft } from '../draft';
import type { PageProps } from '../editors';
import { kindOf } from '../schemas';
import { nameOf } from '../tree';
import { askForMap, askForType } from './creating';
import { factsOf, ROLE_NAMES } from './facts';
import { createRuleFile, type RulePlan } from './files/creating';
import { findFile, jsonOf, modesOf, namedFilesIn, type Setting } from './files/modes';
import { asText, get } from './files/values';
import { ModePage, type ModeProps } from './ModePage';
import { useCast } from './outline';

const RULE_FILES: [Setting, string, LucideIcon][] = [
  ['ENTITY_DEFAULTS_FILE', 'Defaults of types', Settings2],
  ['MAP_CONFIG_DEFAULTS_FILE', 'Defaults of maps', Settings2],
  ['GENERATE_MAP_CONFIG_FILE', 'Map generator', Settings2],
  ['GAME_CONFIG_FILE', 'Game settings', Settings2],
  ['GAME_CONFIG_FILE_OVERRIDE', 'This mode’s settings', Settings2],
  ['AI_CONFIG_FILE', 'Bots’ profiles', Bot],
  ['AI_CONFIG_DEFAULTS_FILE', 'Bots’ default weights', Bot],
];

/** Offered to a mode that has none. */
const NEW_RULE_FILES: Record<string, RulePlan> = {
  'Add game settings': { setting: 'GAME_CONFIG_FILE', stem: 'settings', content: {} },
  'Add bots’ profiles': {
    setting: 'AI_CONFIG_FILE',
    stem: 'profiles',
    content: { Profiles: { Custom: { Values: {} } } },
  },
};

interface Card {
  path: string;
  name: string;
  about: string;
  picture: ComponentChildren;
}

function Cards({ draft, title, cards }: { draft: OpenDraft; title: string; cards: Card[] }) {
  if (cards.length === 0) return null;
  return (
    <>
      <h3>{title}</h3>
      <ul class="mode-cards" aria-label={title}>
        {cards.map(({ path, name, about, picture }) => (
          <li key={path}>
            <button type="button" class="button" title={path} onClick={() => draft.show(path)}>
              {picture}
              <span class="grow">
                <b class="clipped">{name}</b> <span class="hint clipped">{about}</span>
              </span>
            </button>
          </li>
        ))}
      </ul>
    </>
  );
}

function mapCards({ draft, mode }: ModeProps): Card[] {
  const inner = modesOf(draft).filter(({ folder }) => folder.length > mode.folder.length);
  const defaults = findFile(draft, mode.settings.MAP_CONFIG_DEFAULTS_FILE);
  const isOurs = (path: string) =>
    path !== defaults && !inner.some(({ folder }) => path.startsWith(folder));
  const maps = draft.paths.value.filter(
    (path) => path.startsWith(mode.folder) && isOurs(path) && kindOf(draft, path) === 'map',
  );
  return maps.map((path) => {
    const text = (key: string) => asText(get(jsonOf(draft, path), key));
    const about = text('Width') && `${text('Width')} by ${text('Height')}`;
    const name = text('Name') || nameOf(path).replace(/\.json$/i, '');
    return { path, name, about, picture: <MapIcon size={20} /> };
  });
}

function Content({ draft, mode }: ModeProps) {
  const { settings } = mode;
  const cast = useCast(draft, settings);
  if (cast.isLoading) return <Loading>Reading the rules…</Loading>;
  const typeCards = (role: string) =>
    cast.types.flatMap((type, index) => {
      const team = role === 'terrain' ? 0 : 1;
      const picture = <Portrait sprites={cast.sprites} type={index} team={team} />;
      const card = { path: type.file, name: type.name, about: factsOf(type), picture };
      return roleOf(type) === role ? [card] : [];
    });
  const tags = namedFilesIn(draft, settings.ENTITY_TAG_CONFIG_FOLDER).map((tag) => ({
    ...tag,
    about: asText(get(jsonOf(draft, tag.path), 'Description')),
    picture: <Tag size={20} />,
  }));
  const rules = RULE_FILES.flatMap(([setting, name, Icon]) => {
    const path = findFile(draft, settings[setting]);
    return path ? [{ path, name, about: nameOf(path), picture: <Icon size={20} /> }] : [];
  });
  return (
    <div class="sheet">
      <div class="sheet-actions">
        <button type="button" class="button" onClick={() => askForType(draft, settings, cast)}>
          <Plus size={16} /> New unit type
        </button>
        <button type="button" class="button" onClick={() => askForMap(draft, mode, cast)}>
          <Plus size={16} /> New map
        </button>
        {Object.entries(NEW_RULE_FILES)
          .filter(([, { setting }]) => !settings[setting])
          .map(([label, plan]) => (
            <button
              key={label}
              type="button"
              class="button"
              onClick={() => draft.show(createRuleFile(draft, mode, plan))}
            >
              <Plus size={16} /> {label}
            </button>
          ))}
      </div>
      {Object.entries(ROLE_NAMES)
        .reverse()
        .map(([role, title]) => (
          <Cards key={role} draft={draft} title={title} cards={typeCards(role)} />
        ))}
      <Cards draft={draft} title="Maps" cards={mapCards({ draft, mode })} />
      <Cards draft={draft} title="Tags" cards={tags} />
      <Cards draft={draft} title="Rules" cards={rules} />
    </div>
  );
}

export function Contents({ draft }: PageProps) {
  return <ModePage draft={draft} title="Units and maps" Content={Content} />;
}
