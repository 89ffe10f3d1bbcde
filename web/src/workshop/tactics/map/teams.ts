/** A map's teams, and the usual triggers for them. */
import type { Team } from '../../../views/tactics/items';
import { asList, asNumber, asTeam, get, type Json, type JsonObject, teamId } from '../files/values';

export const ALL_TEAMS: Team[] = [1, 2, 3, 4, 5, 6, 7, 8];

/** In order of play. `config` is a `TeamsConfig`. */
export function activeTeams(config: Json | undefined): Team[] {
  const real = (ids: (Json | undefined)[]) => [...new Set(ids.map(asTeam))].filter(Boolean);
  const count = get(config, 'NumberOfTeams');
  const listed = real(asList(get(config, 'ActiveTeams')));
  const planned = real(asList(get(config, 'TeamConfig')).map((plan) => get(plan, 'TeamId')));
  if (listed.length > 0) return listed;
  if (count === undefined && planned.length > 0) return planned;
  return ALL_TEAMS.slice(0, Math.max(1, asNumber(count, 2)));
}

export function victory(team: Team, Conditions: JsonObject[]): JsonObject {
  return { Conditions, Actions: [{ Type: 'TEAM_VICTORY', TeamId: teamId(team) }] };
}

/** Each team wins when no other has anything left with the tag. */
export function routTriggers(teams: Team[], tag: string | undefined): JsonObject[] {
  const routed = (team: Team): JsonObject => ({
    Type: 'TEAM_REMAINING_ENTITIES',
    TeamId: teamId(team),
    ...(tag && { EntityTagFilter: tag }),
  });
  return teams.map((team) => victory(team, teams.filter((other) => other !== team).map(routed)));
}
