import { Plus } from 'lucide-preact';
import { roleOf } from '../../../views/tactics/board/inks';
import { Portrait } from '../../../views/tactics/board/Portrait';
import { askForType } from '../creating';
import { factsOf, ROLE_NAMES } from '../facts';
import { useSheet } from '../forms/context';
import { teamName } from '../forms/words';
import type { Easel } from './easel';
import { TeamEmblem } from './TeamsForm';

function Swatch({ easel, index }: { easel: Easel; index: number }) {
  const { cast } = useSheet();
  const type = cast.types[index];
  if (!type) return null;
  const team = roleOf(type) === 'terrain' ? 0 : easel.team.value;
  return (
    <button
      type="button"
      class="button quiet map-swatch"
      title={`${type.name}: ${factsOf(type)}`}
      aria-pressed={easel.type.value === type.name}
      onClick={() => easel.choose(type.name)}
    >
      <Portrait sprites={cast.sprites} type={index} team={team} />
      <span class="clipped">{type.name}</span>
    </button>
  );
}

export function Palette({ easel }: { easel: Easel }) {
  const { cast, draft, settings } = useSheet();
  const { teams } = easel.open.value.board.kit;
  const groups = Object.entries(ROLE_NAMES).map(([role, label]) => ({
    label,
    indexes: cast.types.flatMap((type, index) => (roleOf(type) === role ? [index] : [])),
  }));
  return (
    <section class="map-palette" aria-label="Palette">
      <fieldset class="map-teams" aria-label="Team">
        {[0, ...teams].map((team) => (
          <button
            key={team}
            type="button"
            class="button quiet"
            aria-label={teamName(team)}
            title={`${teamName(team)} (${team})`}
            aria-pressed={easel.team.value === team}
            onClick={() => {
              easel.team.value = team;
            }}
          >
            <TeamEmblem team={team} />
            {team || 'Neutral'}
          </button>
        ))}
      </fieldset>
      <div class="map-swatches">
        {groups
          .filter(({ indexes }) => indexes.length > 0)
          .map(({ label, indexes }) => (
            <fieldset key={label} aria-label={label}>
              <p class="hint">{label}</p>
              {indexes.map((index) => (
                <Swatch key={index} easel={easel} index={index} />
              ))}
            </fieldset>
          ))}
        <button
          type="button"
          class="button quiet sheet-more"
          onClick={() => askForType(draft, settings, cast)}
        >
          <Plus size={16} /> New unit type
        </button>
      </div>
    </section>
  );
}
