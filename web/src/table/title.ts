import type { TableSession } from './session';

export function describeTable(session: TableSession): { name: string; owner?: string } {
  const name = session.table.value?.name ?? 'Table';
  const host = session.host.value;
  return { name, owner: host && `${host.nick}’s table` };
}

export function describeSelection(session: TableSession): string | undefined {
  const count = session.selected.value;
  return count > 0 ? `${count} selected` : undefined;
}
