import { ArrowUp, Plus, Trash2 } from 'lucide-preact';
import { IconButton } from '../../../ui/IconButton';
import { emblemOf, INK } from '../../../views/tactics/board/inks';
import type { Team } from '../../../views/tactics/items';
import { asList, asTeam, drop, get, type JsonObject, listIn, put, teamId } from '../files/values';
import { useSheet } from '../forms/context';
import { Field } from '../forms/Field';
import { Origin } from '../forms/Origin';
import { Section } from '../forms/Section';
import { holderAt, type Spot, shownValue, within } from '../forms/spot';
import { teamName } from '../forms/words';
import { ALL_TEAMS, activeTeams } from './teams';

export function TeamEmblem({ team }: { team: Team }) {
  const colour = useSheet().cast.sprites.colourOf(team);
  return (
    <svg class="sheet-emblem" viewBox="-12 -12 24 24" aria-hidden="true">
      <path d={emblemOf(team)} fill={colour} stroke={INK.dark} />
    </svg>
  );
}

function setOrder(config: JsonObject, teams: Team[]): void {
  const list = listIn(config, 'ActiveTeams');
  const spelt = teams.map((team) => list.find((id) => asTeam(id) === team) ?? teamId(team));
  list.splice(0, list.length, ...spelt);
  if (get(config, 'NumberOfTeams') !== undefined) put(config, 'NumberOfTeams', teams.length);
  if (!teams.includes(asTeam(get(config, 'StartingTeam')))) drop(config, 'StartingTeam');
}

/** A team that has no item in `TeamConfig` gets one when something is first set. */
function planOf(config: Spot, team: Team): Spot {
  const plans = within(config, 'TeamConfig');
  const list = asList(shownValue(plans));
  const index = list.findLastIndex((plan) => asTeam(get(plan, 'TeamId')) === team);
  return { ...within(plans, index < 0 ? list.length : index), seed: { TeamId: teamId(team) } };
}

export function TeamsForm() {
  const { root, history } = useSheet();
  const config = within(root, 'TeamsConfig');
  const teams = activeTeams(shownValue(config));
  const free = ALL_TEAMS.find((team) => !teams.includes(team));
  const reorder = (order: Team[]) =>
    history.edit((json) => setOrder(holderAt(json, config) as JsonObject, order));
  const tools = (team: Team, index: number) => {
    const others = teams.filter((other) => other !== team);
    return (
      <>
        {index > 0 && (
          <IconButton
            icon={ArrowUp}
            label={`Move up ${teamName(team)}`}
            onClick={() => reorder(others.toSpliced(index - 1, 0, team))}
          />
        )}
        <IconButton
          icon={Trash2}
          label={`Remove ${teamName(team)}`}
          disabled={others.length === 0}
          onClick={() => reorder(others)}
        />
        <TeamEmblem team={team} />
      </>
    );
  };
  const fields = (plan: Spot) => (
    <>
      <Field spot={within(plan, 'Name')} />
      <Field spot={within(plan, 'TeamEntity')} label="Played by" />
      <Field spot={within(plan, 'AiProfile')} label="Bot’s profile" />
      <Field spot={within(plan, 'Alliance')} />
    </>
  );
  const starting = within(config, 'StartingTeam');
  return (
    <div class="sheet">
      <div class="row">
        <p class="hint grow">In order of play.</p>
        <Origin spot={config} label="the teams" />
      </div>
      {teams.map((team, index) => (
        <Section
          key={team}
          label={teamName(team)}
          startsOpen
          tools={tools(team, index)}
          content={() => fields(planOf(config, team))}
        />
      ))}
      <div class="sheet-actions">
        {free && (
          <button type="button" class="button" onClick={() => reorder([...teams, free])}>
            <Plus size={16} /> Add a team
          </button>
        )}
      </div>
      <Field spot={{ ...starting, schema: { ...starting.schema, enum: teams.map(teamId) } }} />
    </div>
  );
}
