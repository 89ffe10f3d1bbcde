/** Making and comparing looks, apart from any form. */
import type { Face, Look } from '../views/tabletop/items';

export const MOST_FACES = 120;
export const USUAL_INK = '#000000';

/** Not `randomUUID`, which a page served over plain HTTP lacks. */
export function newLookId(): string {
  const words = crypto.getRandomValues(new Uint32Array(3));
  return `own/${Array.from(words, (word) => word.toString(36)).join('')}`;
}

/** `a red d6` as a label: `Red d6`. */
export function asLabel(name: string): string {
  const bare = name.replace(/^(an?|the) (?=\S)/, '');
  return bare.charAt(0).toUpperCase() + bare.slice(1);
}

export function hasFaces({ kind }: Pick<Look, 'kind'>): boolean {
  return kind !== 'deck' && kind !== 'totaller' && kind !== 'ink';
}

export function isTwoSided({ kind }: Look): boolean {
  return kind === 'card' || kind === 'standee';
}

export function faceTitle({ kind, faces }: Look, index: number): string {
  if (kind === 'card' && faces?.length === 1) return 'Front';
  const roles = { card: ['Back', 'Front'], standee: ['Public face', 'Private face'] };
  return (kind === 'card' || kind === 'standee' ? roles[kind][index] : null) ?? `Face ${index + 1}`;
}

/** The face by which a piece is best known. */
export function mainFaceIndex(look: Look): number {
  if (look.kind === 'die') return Math.max((look.faces?.length ?? 1) - 1, 0);
  return isTwoSided(look) && look.faces?.[1] ? 1 : 0;
}

export function faceOfLook(look: Look, index = mainFaceIndex(look)): Face | undefined {
  const face = look.faces?.[index];
  const text = face?.text ?? look.numbers?.toString();
  return face && { image: face.image, text, ink: look.ink, w: look.w, h: look.h };
}

export function movedFace<One>(faces: readonly One[], from: number, to: number): One[] {
  const reordered = [...faces];
  reordered.splice(to, 0, ...reordered.splice(from, 1));
  return reordered;
}

/** JSON that is the same whatever the order of the keys, and whether or not defaults are given. */
function canonical(value: unknown): string {
  return JSON.stringify(value || null, (_, part) => {
    if (typeof part !== 'object' || part === null || Array.isArray(part)) return part;
    const said = Object.entries(part).filter(([key, given]) => given || key === 'value');
    return Object.fromEntries(said.sort(([a], [b]) => (a < b ? -1 : 1)));
  });
}

const CHANGEABLE = [
  'name',
  'w',
  'h',
  'faces',
  'numbers',
  'ink',
  'scatter',
  'facings',
  'grid',
  'stroke',
  'text',
] as const;

/** The keys that differ, as the verb `edit` takes them. Null removes a key. */
export function changesBetween(before: Look, after: Look): Record<string, unknown> {
  const changed = CHANGEABLE.filter((key) => canonical(before[key]) !== canonical(after[key]));
  return Object.fromEntries(changed.map((key) => [key, after[key] ?? null]));
}

export function isSameLook(a: Look, b: Look): boolean {
  const inked = (look: Look) => ({ ...look, ink: look.ink ?? USUAL_INK });
  return Object.keys(changesBetween(inked(a), inked(b))).length === 0;
}
