/** The standard drawers, fetched once for all tables. */
import { signal } from '@preact/signals';
import { preload } from './draw/pictures';
import type { Design } from './items';

export interface Drawer {
  name: string;
  items: Design[];
}

const RETRY_MS = 5000;

export const standardDrawers = signal<readonly Drawer[]>([]);

async function loadDrawers(): Promise<void> {
  try {
    const response = await fetch('/standard/drawers.json');
    const { drawers }: { drawers: Drawer[] } = await response.json();
    const cards = drawers.flatMap(({ items }) => items).filter(({ kind }) => kind === 'card');
    standardDrawers.value = drawers;
    void preload(cards.map(({ image }) => image));
  } catch {
    setTimeout(loadDrawers, RETRY_MS);
  }
}

void loadDrawers();
