/** Which of a list's items are selected, as clicks and keys change that. */

export interface Selected {
  ids: ReadonlySet<number>;
  /** Where the arrow keys go on from. */
  cursor?: number;
  /** Where a range begins. */
  anchor?: number;
}

export const NOTHING: Selected = { ids: new Set() };

export type Manner = 'only' | 'toggle' | 'range' | 'pass';

export function select(
  old: Selected,
  order: readonly number[],
  id: number,
  manner: Manner,
): Selected {
  switch (manner) {
    case 'only':
      return { ids: new Set([id]), cursor: id, anchor: id };
    case 'toggle': {
      const ids = new Set(old.ids);
      if (!ids.delete(id)) ids.add(id);
      return { ids, cursor: id, anchor: id };
    }
    case 'range': {
      const anchor = old.anchor !== undefined && order.includes(old.anchor) ? old.anchor : id;
      const ends = [order.indexOf(anchor), order.indexOf(id)];
      const ids = new Set(order.slice(Math.min(...ends), Math.max(...ends) + 1));
      return { ids, cursor: id, anchor };
    }
    case 'pass':
      return { ...old, cursor: id };
  }
}
