import type { TableSession } from './session';

/** The table's name, and then whose it is unless the name already says so. */
export function describeTable(session: TableSession): { name: string; owner?: string } {
  const name = session.table.value?.name ?? 'Table';
  const host = session.host.value;
  const owner = host && `${host.nick}’s table`;
  return owner === name.replace("'s table", '’s table') ? { name } : { name, owner };
}

export function describeSelection(session: TableSession): string | undefined {
  const count = session.selected.value;
  return count > 0 ? `${count} selected` : undefined;
}
