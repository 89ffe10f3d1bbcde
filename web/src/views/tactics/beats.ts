/** How long each event takes to show, and what it does to the board that is on show. */
import type { BattleEvent, Entity, EntityKey, Mention } from './items';
import type { Position } from './position';

const STEP_MS = 95;

const LENGTHS: Record<BattleEvent['kind'], number> = {
  move: 0,
  attack: 320,
  counter: 300,
  hit: 480,
  destroyed: 420,
  inserted: 300,
  modified: 260,
  capturing: 520,
  captured: 650,
  purchase: 320,
  loaded: 220,
  dropped: 220,
  resupplied: 380,
  modify: 380,
  turn: 1050,
  notify: 0,
  cursor: 250,
  music: 0,
  resigned: 0,
  end: 400,
};

/** The core's own events, such as an undo, share the list with a battle's. */
export function isBattleEvent(event: { kind: string }): event is BattleEvent {
  return Object.hasOwn(LENGTHS, event.kind);
}

/** At the ordinary speed. */
export function lengthOf(event: BattleEvent): number {
  if (event.kind !== 'move') return LENGTHS[event.kind];
  return Math.min(event.path.length, 10) * STEP_MS;
}

function changed(position: Position, key: EntityKey, entity: Entity | undefined): Position {
  const entities = new Map(position.entities);
  if (entity) entities.set(key, entity);
  else entities.delete(key);
  return { ...position, entities };
}

/** Somebody who is mentioned may have only just come out of the fog. */
function placed(position: Position, { key, ...seen }: Mention, more?: Partial<Entity>): Position {
  return changed(position, key, { ...position.entities.get(key), ...seen, ...more });
}

/** The board as the event begins. */
export function opening(position: Position, event: BattleEvent): Position {
  if (event.kind === 'turn') {
    return { ...position, battle: { ...position.battle, turn: event.turn, current: event.team } };
  }
  if (event.kind === 'capturing') {
    const capture = event.by && { by: event.by.team, points: event.points };
    return placed(position, event.unit, { capture });
  }
  const isStranger = 'by' in event && event.by && !position.entities.has(event.by.key);
  const cast = isStranger && event.by ? placed(position, event.by) : position;
  return 'unit' in event ? placed(cast, event.unit) : cast;
}

/** The board once the event is over. */
export function closing(position: Position, event: BattleEvent): Position {
  switch (event.kind) {
    case 'move':
      return placed(position, event.unit, { at: event.path.at(-1) ?? event.unit.at });
    case 'destroyed':
    case 'loaded':
      return changed(position, event.unit.key, undefined);
    case 'captured':
      return placed(position, event.unit, { team: event.team, capture: undefined });
    default:
      return position;
  }
}
