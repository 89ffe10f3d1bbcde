import type { Role } from '../../views/tactics/board/inks';
import type { EntityType } from '../../views/tactics/items';

export const ROLE_NAMES: Record<Role, string> = {
  terrain: 'Terrain',
  building: 'Buildings',
  unit: 'Units',
};

/** What a type comes to, in a line. */
export function factsOf({ move, attacks = [], cover, price, income, layer }: EntityType): string {
  const blows = attacks.map(({ power, heals, min, max }) => {
    const range = min === max ? max : `${min}–${max}`;
    return `${heals ? 'heals' : 'hits for'} ${power}${max > 1 ? ` at ${range}` : ''}`;
  });
  const facts = [
    move && `moves ${move}`,
    ...blows,
    cover && `${Math.round(cover * 100)}% cover`,
    price?.some(Boolean) && `costs ${price.join(' + ')}`,
    income && `earns ${income.join(' + ')}`,
  ];
  const line = facts.filter(Boolean).join(' · ') || `layer ${layer}`;
  return line.charAt(0).toUpperCase() + line.slice(1);
}
