/** A table's items, sorted by kind, as they stood after one action. */
import type * as Item from './items';

type Keyed<Value> = ReadonlyMap<Item.EntityKey, Value>;

export interface Position {
  mode: Item.Mode;
  ground: Item.Ground;
  battle: Item.Battle;
  you?: Item.You;
  sight?: Item.Sight;
  types: ReadonlyMap<Item.TypeIndex, Item.EntityType>;
  entities: Keyed<Item.Entity>;
  dangers: Keyed<Item.Danger>;
  offers: Keyed<Item.Offers>;
  networks: ReadonlyMap<string, Item.Network>;
}

type Items = ReadonlyMap<string, unknown>;

function prefixed<Value>(items: Items, prefix: string): [string, Value][] {
  const found = [...items].filter(([key]) => key.startsWith(prefix));
  return found.map(([key, value]) => [key.slice(prefix.length), value as Value]);
}

/** Null when there is no battle. */
export function positionOf(items: Items): Position | null {
  const mode = items.get('mode') as Item.Mode | undefined;
  const ground = items.get('ground') as Item.Ground | undefined;
  const battle = items.get('battle') as Item.Battle | undefined;
  if (!mode || !ground || !battle) return null;
  const types = prefixed<Item.EntityType>(items, 't:');
  return {
    mode,
    ground,
    battle,
    you: items.get('you') as Item.You | undefined,
    sight: items.get('sight') as Item.Sight | undefined,
    types: new Map(types.map(([index, type]) => [Number(index), type])),
    entities: new Map(prefixed(items, 'e:')),
    dangers: new Map(prefixed(items, 'd:')),
    offers: new Map(prefixed(items, 'o:')),
    networks: new Map(prefixed(items, 'n:')),
  };
}

export function isSameBattle(a: Position | null, b: Position | null): boolean {
  return a !== null && b !== null && a.ground.battle === b.ground.battle;
}

export function typeOf(position: Position, key: Item.EntityKey): Item.EntityType | undefined {
  return position.types.get(position.entities.get(key)?.type ?? -1);
}

/** The topmost first. */
export function keysAt(position: Position, square: Item.Square): Item.EntityKey[] {
  const layerOf = (key: Item.EntityKey) => typeOf(position, key)?.layer ?? 0;
  const keys = [...position.entities].filter(([, { at }]) => at === square).map(([key]) => key);
  return keys.sort((a, b) => layerOf(b) - layerOf(a));
}

/** The topmost first. */
export function sceneryAt({ ground }: Position, square: Item.Square): Item.TypeIndex[] {
  return (ground.piles[ground.squares[square] ?? -1] ?? []).toReversed();
}

export function teamOf({ battle }: Position, team: Item.Team): Item.TeamState | undefined {
  return battle.teams.find((state) => state.team === team);
}

export function teamName(position: Position, team: Item.Team): string {
  return teamOf(position, team)?.name ?? (team > 0 ? `Team ${team}` : 'Neutral');
}

/** My team or, for an observer, the one that is playing. */
export function viewpointOf({ you, battle }: Position): Item.Team {
  return you?.team ?? battle.current;
}

export function isHostile(position: Position, team: Item.Team): boolean {
  const mine = viewpointOf(position);
  return team > 0 && team !== mine && !teamOf(position, mine)?.allies.includes(team);
}
