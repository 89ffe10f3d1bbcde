/** The tables that are open in this window. The address says which is in front. */
import { batch, computed, effect, signal, untracked } from '@preact/signals';
import type { Ticket } from '../net/api';
import { TableSession } from '../table/session';
import { closeOverlays } from '../ui/overlays';
import { recall, remember } from '../ui/storage';
import { withdrawOffers } from '../ui/toast';
import {
  address,
  adminPage,
  goTo,
  labPage,
  linkToPath,
  pathTo,
  toymakerPage,
  workshopPage,
} from './address';

export const openTables = signal<readonly TableSession[]>([]);

/** Undefined for the lobby and Toymaker. */
export const frontTable = computed(() => findOpen(address.value?.table));

const lastTable = signal(recall('sessionStorage', 'behind') as string | undefined);

/** The table that was in front before Toymaker, while its tab is open. */
export const tableBehind = computed(() => findOpen(lastTable.value));

function findOpen(id: string | undefined): TableSession | undefined {
  return openTables.value.find((session) => session.id === id);
}

/** Opens a tab, unless there is one that is in, or that has nothing new to try at the door. */
function connect(ticket: Ticket, { retry }: { retry: boolean }): TableSession {
  const old = findOpen(ticket.table);
  if (!old) {
    const first = new TableSession(ticket);
    openTables.value = [...openTables.value, first];
    return first;
  }
  const ended = old.socket.ended.value !== null;
  const worthTrying = ticket.invitation ? ended || !old.table.value : ended && retry;
  if (!worthTrying) return old;
  old.close();
  const fresh = new TableSession(ticket);
  openTables.value = openTables.value.map((session) => (session === old ? fresh : session));
  return fresh;
}

export function openTable(ticket: Ticket): TableSession {
  return batch(() => {
    const session = connect(ticket, { retry: true });
    goTo(ticket.table);
    return session;
  });
}

/** Closes the tab, which gives up nothing at the table. */
export function closeTable(session: TableSession): void {
  batch(() => {
    if (frontTable.value === session) goTo(null, { replace: true });
    openTables.value = openTables.value.filter((other) => other !== session);
  });
  session.close();
}

export function linkTo(table: string | null) {
  return linkToPath(pathTo(table));
}

export function linkToTable(table: string) {
  return linkToPath(pathTo(table), () => openTable({ table }));
}

function followAddress(): void {
  const ticket = address.value;
  if (ticket) untracked(() => connect(ticket, { retry: false }));
}

/** Once it has worked, an invitation leaves the address, so that it is not passed on unawares. */
function hideSpentInvitation(): void {
  const session = frontTable.value;
  if (address.value?.invitation && session?.table.value) goTo(session.id, { replace: true });
}

function closeTablesLeft(): void {
  const left = openTables.value.find((session) => session.socket.ended.value?.code === 'left');
  if (left) untracked(() => closeTable(left));
}

function noteLastTable(): void {
  if (toymakerPage.value !== null) return;
  lastTable.value = address.value?.table;
  remember('sessionStorage', 'behind', address.value?.table ?? null);
}

function watchFrontLink(): void {
  for (const session of openTables.value) session.socket.urgent = session === frontTable.value;
}

/** A dialog or an offer belongs to what was in front when it opened. */
function closeStrandedOverlays(): void {
  void frontTable.value?.socket.ended.value;
  void toymakerPage.value;
  void labPage.value;
  void workshopPage.value;
  void adminPage.value;
  closeOverlays();
  withdrawOffers();
}

/** Reopens an account's tabs and keeps them in step. Returns the function that closes them all. */
export function startTabs(account: number): () => void {
  const key = `tabs.${account}`;
  const stored = recall('sessionStorage', key);
  for (const table of Array.isArray(stored) ? stored : []) connect({ table }, { retry: false });

  function rememberTabs() {
    const live = openTables.value.filter((session) => !session.socket.ended.value);
    const ids = live.map(({ id }) => id);
    remember('sessionStorage', key, ids);
  }

  const stops = [
    followAddress,
    hideSpentInvitation,
    closeTablesLeft,
    noteLastTable,
    watchFrontLink,
    closeStrandedOverlays,
    rememberTabs,
  ].map((rule) => effect(rule));

  return () => {
    for (const stop of stops) stop();
    for (const session of openTables.value) session.close();
    openTables.value = [];
    closeOverlays();
  };
}
