/** The standard drawers and designs, fetched once for all tables. */
import { signal } from '@preact/signals';
import { preload } from './draw/pictures';
import type { Design, Look } from './items';

export interface Drawer {
  name: string;
  items: Design[];
}

const RETRY_MS = 5000;
/** The cards of a common deck, with a few to spare. Rarer ones load when they are met. */
const MOST_PRELOADED = 60;

export const standardDrawers = signal<readonly Drawer[]>([]);

async function loadDrawers(): Promise<void> {
  try {
    const response = await fetch('/standard/drawers.json');
    const { drawers }: { drawers: Drawer[] } = await response.json();
    const cards = drawers.flatMap(({ items }) => items).filter(({ kind }) => kind === 'card');
    standardDrawers.value = drawers;
    void preload(cards.slice(0, MOST_PRELOADED).map(({ image }) => image));
  } catch {
    setTimeout(loadDrawers, RETRY_MS);
  }
}

void loadDrawers();

/** The design as its drawer lists it, if one does. */
export function listedDesign(id: string | undefined): Design | undefined {
  for (const { items } of standardDrawers.value) {
    const found = items.find(({ design }) => design === id);
    if (found) return found;
  }
  return undefined;
}

let looks: ReadonlyMap<string | undefined, Look> | undefined;

function withAddresses({ holds: _, ...look }: Look & { holds?: string[] }): Look {
  const faces = look.faces?.map((face) => ({ ...face, image: `/standard/${face.image}` }));
  return { ...look, faces };
}

/** Every standard design by its id, fetched when it is first needed. */
export async function standardLooks(): Promise<ReadonlyMap<string | undefined, Look>> {
  if (looks) return looks;
  const response = await fetch('/standard/designs.json').catch(() => null);
  if (!response?.ok) throw new Error('The list of standard pieces did not load. Try again.');
  const { designs }: { designs: Look[] } = await response.json();
  looks = new Map(designs.map((design) => [design.id, withAddresses(design)]));
  return looks;
}
