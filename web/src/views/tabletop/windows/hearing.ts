/** Turns events into what they show here: cards to look at, and news of edits. */

import { me } from '../../../account/session';
import type { Update } from '../../../protocol';
import { reported } from '../../../ui/toast';
import { countOf } from '../items';
import type { Table } from '../table';
import { deskOf } from './desk';
import { hearOfEdit } from './editing/revisions';
import type { Delivery } from './events';

const EDITS = ['begin-edit', 'cancel-edit', 'edit', 'offer'];

export function hear(table: Table, event: Delivery, { by }: Update): void {
  const desk = deskOf(table);
  const mine = by === me.peek()?.id;
  const nick = table.member(by)?.nick ?? 'Somebody';
  const { kind, faces } = event;
  if (EDITS.includes(kind)) void reported(hearOfEdit(table, event, nick, mine));
  if (!faces?.length || (mine && kind === 'show' && desk.showingMine)) return;
  const cards = countOf(faces.length, 'card');
  const title = kind === 'show' ? `${nick} shows ${cards}` : `Peeking at ${cards}`;
  const showing = { title, faces, unasked: kind === 'show' };
  desk.showings.value = new Map(desk.showings.value).set(by, showing);
}
