/** Everything about the square under the cursor. */
import type { ComponentChildren } from 'preact';
import { placeName } from '../board/grid';
import { roleOf } from '../board/inks';
import { Portrait } from '../board/Portrait';
import type { AttackType, Entity, EntityType, ModificationType, TypeIndex } from '../items';
import { keysAt, type Position, sceneryAt, teamName } from '../position';
import { usePost } from '../post';
import { percent, rangeOf, rounded } from '../words';
import { Amounts, Emblem } from './tokens';

interface Subject {
  position: Position;
  type: EntityType;
  /** Absent for scenery, and for what is for sale. */
  entity?: Entity;
}

function leftOf(left: number | undefined, full: number | undefined): string | undefined {
  if (!full) return undefined;
  return left === undefined ? `${full}` : `${left}/${full}`;
}

function describeAttack(attack: AttackType, shots: number | undefined): string {
  const facts = [
    `${attack.heals ? 'heals' : 'power'} ${rounded(attack.power)}`,
    `range ${rangeOf(attack)}`,
    attack.splash && `splash ${attack.splash}`,
    attack.ammunition && `ammunition ${leftOf(shots, attack.ammunition)}`,
    attack.standing && 'not after moving',
  ];
  return facts.filter(Boolean).join(', ');
}

function describeModification(modification: ModificationType): string {
  const where = modification.max > 0 ? `range ${rangeOf(modification)}` : 'on its square';
  return `${modification.about}, ${where}`;
}

function factsOf({ position, type, entity }: Subject): [string, ComponentChildren][] {
  const { capture, cargo } = entity ?? {};
  const network = position.networks.get(entity?.network ?? '');
  const load = cargo && `${position.types.get(cargo.type)?.name} (${Math.ceil(cargo.health)})`;
  const isIdle = !type.move && !type.attacks && !type.products;
  return [
    [type.teleports ? 'Teleport' : 'Move', type.move],
    ['Actions', !isIdle && leftOf(entity?.points, type.points)],
    ['Fuel', leftOf(entity?.fuel, type.fuel)],
    ['Vision', position.ground.fog && roleOf(type) !== 'terrain' && type.vision],
    ['Cover', type.cover && percent(type.cover)],
    ['Armour', type.armour && percent(type.armour)],
    ['Captures', type.captures],
    [
      capture ? `Falling to ${teamName(position, capture.by)}` : 'To capture',
      leftOf(capture?.points, type.toCapture),
    ],
    ['Carries', load || (type.carries && 'one')],
    ['Resupplies', type.resupplies && 'yes'],
    ['Conceals', position.ground.fog && type.conceals && 'yes'],
    ['Each turn', type.income && <Amounts position={position} money={type.income} />],
    [
      'Network',
      network?.pool && (
        <Amounts position={position} money={network.pool} income={network.income ?? []} />
      ),
    ],
  ];
}

export function Facts(subject: Subject) {
  const { type, entity } = subject;
  const facts = factsOf(subject).filter(([, value]) => value);
  const abilities = [
    ...(type.attacks ?? []).map((one, at) => [one.name, describeAttack(one, entity?.shots?.[at])]),
    ...(type.modifications ?? []).map((one) => [one.name, describeModification(one)]),
    ...(entity?.effects ?? []).map(({ name, turns }) => [
      `✦ ${name}`,
      turns ? `for ${turns} more turn${turns > 1 ? 's' : ''}` : 'while near its source',
    ]),
  ];
  return (
    <>
      <p class="tactics-facts">
        {facts.map(([name, value]) => (
          <span key={name}>
            {name} <b>{value}</b>{' '}
          </span>
        ))}
      </p>
      {abilities.map(([name, about], at) => (
        <p key={at} class="tactics-ability">
          <b dir="auto">{name}</b> {about}
        </p>
      ))}
      {type.about && type.about !== type.name && (
        <p class="hint" dir="auto">
          {type.about}
        </p>
      )}
    </>
  );
}

function Card({ position, index, entity }: Omit<Subject, 'type'> & { index: TypeIndex }) {
  const sprites = usePost().sprites.value;
  const type = position.types.get(index);
  if (!type || !sprites) return null;
  const team = entity?.team ?? 0;
  return (
    <li class="tactics-card">
      <Portrait sprites={sprites} type={index} team={team} />
      <div class="grow">
        <h3>
          <bdi class="clipped">{type.name}</bdi>
          {team > 0 && (
            <small class="clipped">
              <Emblem position={position} team={team} /> {teamName(position, team)}
            </small>
          )}
          {entity && type.attackable && (
            <span class="tactics-health">
              <meter aria-label="Health" max={position.mode.maxHealth} value={entity.health} />
              {Math.ceil(entity.health)}
            </span>
          )}
        </h3>
        <Facts position={position} type={type} entity={entity} />
      </div>
    </li>
  );
}

export function Details({ position }: { position: Position }) {
  const post = usePost();
  const square = post.cursor.value;
  const scenery = sceneryAt(position, square);
  const telling = scenery.filter((index, at) => at === 0 || position.types.get(index)?.cover);
  return (
    <section class="tactics-details" aria-label="Details">
      <ul>
        {keysAt(position, square).map((key) => {
          const entity = position.entities.get(key);
          return (
            entity && <Card key={key} position={position} index={entity.type} entity={entity} />
          );
        })}
        {telling.map((index) => (
          <Card key={index} position={position} index={index} />
        ))}
      </ul>
      <p class="hint">Square {placeName(position.ground, square)}</p>
    </section>
  );
}
