/** One import, which carries on while other screens are in front. */
import { computed, signal } from '@preact/signals';
import { me } from '../../account/session';
import { uploadShowing } from '../../net/api';
import type { LibraryItem } from '../library/shelf';
import { refreshLibrary } from '../library/store';

export interface Report {
  kind: string;
  name: string;
  cards: number;
  decks: number;
  dice: number;
  skipped: { name: string; reason: string }[];
  warnings: string[];
  grid?: { columns: number; rows: number };
  items: LibraryItem[];
}

export type Importing =
  | { stage: 'choosing'; problem?: string }
  /** The file names pictures on the web, which are fetched only if the person says so. */
  | { stage: 'asking'; file: File; addresses: string[] }
  | { stage: 'working'; file: File; fetching: boolean; sent: number }
  | { stage: 'done'; report: Report };

const latest = signal<{ owner?: number; state: Importing }>({ state: { stage: 'choosing' } });

export const importing = computed(
  (): Importing =>
    latest.value.owner === me.value?.id ? latest.value.state : { stage: 'choosing' },
);

export function startAfresh(problem?: string): void {
  latest.value = { owner: me.peek()?.id, state: { stage: 'choosing', problem } };
}

export async function importFile(file: File, fetching: boolean, folder?: number): Promise<void> {
  const owner = me.peek()?.id;
  const show = (state: Importing) => {
    latest.value = { owner, state };
  };
  const query = new URLSearchParams({ name: file.name });
  if (folder) query.set('drawer', String(folder));
  if (!fetching) query.set('offline', '1');

  const showSent = (sent: number) => show({ stage: 'working', file, fetching, sent });
  showSent(0);
  try {
    show({
      stage: 'done',
      report: await uploadShowing<Report>(`imports?${query}`, file, showSent),
    });
    await refreshLibrary();
  } catch (error) {
    show({ stage: 'choosing', problem: `${file.name}: ${(error as Error).message}` });
  }
}

export function askAboutPictures(file: File, addresses: string[]): void {
  latest.value = { owner: me.peek()?.id, state: { stage: 'asking', file, addresses } };
}
