/** Finds and replaces a look in a placement, however deep it is held. */
import type { Look, Placement } from '../../items';

function isCopy({ look, design }: Placement, { id }: Look): boolean {
  return id !== undefined && (look?.id ?? design) === id;
}

export function copiesIn(placement: Placement, look: Look): Placement[] {
  const held = placement.holds?.flatMap((inner) => copiesIn(inner, look)) ?? [];
  return isCopy(placement, look) ? [placement, ...held] : held;
}

export function revised(placement: Placement, look: Look): Placement {
  const holds = placement.holds?.map((inner) => revised(inner, look));
  if (!isCopy(placement, look)) return { ...placement, holds };
  const faces = look.numbers ?? look.faces?.length ?? 0;
  const face = (placement.face ?? faces) < faces ? placement.face : undefined;
  return { ...placement, design: undefined, look, face, holds };
}
