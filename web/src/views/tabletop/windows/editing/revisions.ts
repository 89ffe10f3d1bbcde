/** What happens here when somebody edits a piece or offers its look. */

import { isSameLook } from '../../../../looks/looks';
import { changeItem, revisableItems, type WholeItem } from '../../../../toymaker/library/store';
import { toast } from '../../../../ui/toast';
import { standardLooks } from '../../drawers';
import type { Look, Placement } from '../../items';
import type { Table } from '../../table';
import { deskOf, openDialog } from '../desk';
import { itemFor } from '../drawers/keeping';
import type { Delivery } from '../events';
import { copiesIn, revised } from './revising';

/** A look that differs from a copy in my drawers, and waits for my answer. */
export interface Revision {
  look: Look;
  /** The display name of whoever made or offered it. */
  by: string;
}

function copiesAmong(items: readonly WholeItem[], look: Look): Placement[] {
  return items.flatMap(({ placement }) => copiesIn(placement, look));
}

async function isNews(items: readonly WholeItem[], look: Look): Promise<boolean> {
  for (const copy of copiesAmong(items, look)) {
    const mine = copy.look ?? (await standardLooks()).get(copy.design);
    if (!mine || !isSameLook(mine, look)) return true;
  }
  return false;
}

/** A later revision of a look replaces the one that is waiting, so that there is one question. */
async function queue(
  table: Table,
  items: readonly WholeItem[],
  looks: readonly Look[],
  by: string,
): Promise<void> {
  const news = await Promise.all(looks.map((look) => isNews(items, look)));
  const { revisions } = deskOf(table);
  const others = revisions.value.filter(({ look }) => !looks.some(({ id }) => id === look.id));
  const added = looks.filter((_, index) => news[index]).map((look) => ({ look, by }));
  revisions.value = [...others, ...added];
}

export async function hearOfEdit(table: Table, event: Delivery, by: string, mine: boolean) {
  const looks = event.looks ?? [];
  const offered = event.kind === 'edit' || event.kind === 'offer' ? looks : [];
  const items = offered.length > 0 ? await revisableItems() : [];
  const placements = offered
    .filter((look) => copiesAmong(items, look).length === 0)
    .map((look) => ({ look }));
  const keeping = {
    label: placements.length > 1 ? 'Keep copies' : 'Keep a copy',
    run: () => openDialog(table, { kind: 'keep', placements }),
  };
  if (event.text && !mine) {
    toast(`${by} ${event.text}`, {
      topic: `edits by ${by}`,
      action: placements.length > 0 ? keeping : undefined,
    });
  }
  await queue(table, items, offered, by);
}

export async function takeRevisions(revisions: readonly Revision[]): Promise<void> {
  const looks = revisions.map(({ look }) => look);
  for (const { id, placement } of await revisableItems()) {
    if (looks.every((look) => copiesIn(placement, look).length === 0)) continue;
    await changeItem(id, await itemFor(looks.reduce(revised, placement)));
  }
}
