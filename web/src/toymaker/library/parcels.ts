/** What has been sent to me, by me, and to the public box. */
import { computed, signal } from '@preact/signals';
import { me } from '../../account/session';
import { toymakerPage } from '../../app/address';
import { call } from '../../net/api';
import type { Publication } from '../../protocol';
import { recall, remember } from '../../ui/storage';
import { toast } from '../../ui/toast';
import { goToPage } from '../pages';

export interface Parcel {
  id: number;
  name: string;
  from: string;
  /** Missing for the public box. */
  to?: string;
  time: number;
  items: number;
  state: 'waiting' | 'accepted' | 'declined';
  reason?: string;
}

interface Parcels {
  inbox: Parcel[];
  sent: Parcel[];
  /** The games that I have published. */
  published: Publication[];
  /** Only moderators have these. */
  box?: Parcel[];
  submitted?: Publication[];
}

const NONE: Parcels = { inbox: [], sent: [], published: [] };

const stored = signal<{ owner?: number; lists: Parcels }>({ lists: NONE });
const seenAnswers = signal<readonly unknown[]>([]);

export const parcels = computed(() =>
  stored.value.owner === me.value?.id ? stored.value.lists : NONE,
);

export const moderating = computed(() => parcels.value.box !== undefined);

/** Something that tells each answer from every other. */
const answered = computed(() => [
  ...parcels.value.sent.filter(({ state }) => state !== 'waiting').map(({ id }) => id),
  ...parcels.value.published
    .filter(({ kind, version }) => kind === 'public' || !version)
    .map(({ id, time }) => `${id} ${time}`),
]);

function countInBox({ box, submitted = [] }: Parcels): number {
  return box ? box.length + submitted.length : -1;
}

/** How many things on each page want my attention. */
export const unread = computed(() => ({
  inbox: parcels.value.inbox.length,
  sent: answered.value.filter((id) => !seenAnswers.value.includes(id)).length,
  box: Math.max(0, countInBox(parcels.value)),
}));

export const unreadInAll = computed(
  () => unread.value.inbox + unread.value.sent + unread.value.box,
);

export function noteAnswersSeen(): void {
  seenAnswers.value = answered.peek();
  remember('localStorage', `answers.${me.peek()?.id}`, seenAnswers.peek());
}

let lastFetch = 0;

/** After a failure the old lists stay. */
export async function refreshParcels(): Promise<void> {
  const [fetch, owner] = [++lastFetch, me.peek()?.id];
  const lists = await call<Parcels>('GET', 'parcels').catch(() => null);
  if (!lists || fetch !== lastFetch) return;
  const seen = recall('localStorage', `answers.${owner}`);
  seenAnswers.value = Array.isArray(seen) ? seen : [];
  stored.value = { owner, lists };
}

/** Undefined for news of a game that has been shared with me, which is in the lobby. */
function pageWithNews(before: Parcels, after: Parcels): 'inbox' | 'box' | 'sent' | undefined {
  if (after.inbox.length > before.inbox.length) return 'inbox';
  if (countInBox(after) > countInBox(before)) return 'box';
  return unread.peek().sent > 0 ? 'sent' : undefined;
}

/** The server says that my lists have changed, and perhaps what to tell me. */
export async function hearOfParcels(text: string | undefined): Promise<void> {
  const before = parcels.peek();
  await refreshParcels();
  if (!text) return;
  const kind = pageWithNews(before, parcels.peek());
  // Following it from another of Toymaker's pages would throw away the work in hand.
  const action = kind && { label: 'Show', run: () => goToPage({ kind }) };
  toast(text, { topic: 'parcels', action: toymakerPage.peek() === null ? action : undefined });
}
