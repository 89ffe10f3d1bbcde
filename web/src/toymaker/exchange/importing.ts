/** One import, which carries on while other screens are in front. */
import { computed, signal } from '@preact/signals';
import { me } from '../../account/session';
import { call, uploadShowing } from '../../net/api';
import { oneAtATime } from '../decks/one-at-a-time';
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

/** A `total` of 0 means that there is no telling how far it has got. */
interface Progress {
  doing: string;
  done: number;
  total: number;
}

export type Importing =
  | { stage: 'choosing'; problem?: string }
  /** The file names pictures on the web, which are fetched only if the person says so. */
  | { stage: 'asking'; file: File; addresses: string[] }
  | { stage: 'working'; file: File; progress: Progress }
  | { stage: 'done'; report: Report };

const POLL_MS = 700;
const READING: Progress = { doing: 'Reading the file', done: 0, total: 0 };

const latest = signal<{ owner?: number; state: Importing }>({ state: { stage: 'choosing' } });

export const importing = computed(
  (): Importing =>
    latest.value.owner === me.value?.id ? latest.value.state : { stage: 'choosing' },
);

export function startAfresh(problem?: string): void {
  latest.value = { owner: me.peek()?.id, state: { stage: 'choosing', problem } };
}

/** Asks the server how a job is going, until the function that this returns is called. */
function watch(job: string, onProgress: (progress: Progress) => void): () => void {
  let watching = true;
  const ask = oneAtATime(async () => {
    // Until the whole file has arrived, and once it is over, there is no such job.
    const progress = await call<Progress>('GET', `imports/${job}`).catch(() => null);
    if (watching && progress?.total) onProgress(progress);
  });
  const timer = setInterval(ask, POLL_MS);
  return () => {
    watching = false;
    clearInterval(timer);
  };
}

export async function importFile(file: File, fetching: boolean, folder?: number): Promise<void> {
  const owner = me.peek()?.id;
  const show = (state: Importing) => {
    latest.value = { owner, state };
  };
  const job = Math.random().toString(36).slice(2, 10);
  const query = new URLSearchParams({ name: file.name, job });
  if (folder) query.set('drawer', String(folder));
  if (!fetching) query.set('offline', '1');

  const showProgress = (progress: Progress) => show({ stage: 'working', file, progress });
  const showSent = (share: number) =>
    showProgress(share < 1 ? { doing: 'Sending the file', done: share, total: 1 } : READING);
  showSent(0);
  const stopWatching = watch(job, showProgress);
  try {
    show({
      stage: 'done',
      report: await uploadShowing<Report>(`imports?${query}`, file, showSent),
    });
    void refreshLibrary();
  } catch (error) {
    show({ stage: 'choosing', problem: `${file.name}: ${(error as Error).message}` });
  }
  stopWatching();
}

export function askAboutPictures(file: File, addresses: string[]): void {
  latest.value = { owner: me.peek()?.id, state: { stage: 'asking', file, addresses } };
}
