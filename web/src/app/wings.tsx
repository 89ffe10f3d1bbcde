/** Toymaker, the workshop and administration: each has a tab, and is downloaded when first visited. */
import { computed, type ReadonlySignal } from '@preact/signals';
import { Hammer, type LucideIcon, Shapes, ShieldCheck } from 'lucide-preact';
import type { ComponentType } from 'preact';
import { useRef } from 'preact/hooks';
import { unreadInAll } from '../toymaker/library/parcels';
import { OnDemand } from '../ui/OnDemand';
import { UnreadMark } from '../ui/status';
import { adminPage, linkToPath, toymakerPage, workshopPage } from './address';

interface WingProps {
  path: string;
  active: boolean;
}

interface Wing {
  name: string;
  icon: LucideIcon;
  root: string;
  /** What follows the root in the address, or null while it is not in front. */
  page: ReadonlySignal<string | null>;
  unread?: ReadonlySignal<number>;
  /** Its tab appears only once it has been visited. */
  tucked?: boolean;
  load(): Promise<ComponentType<WingProps>>;
}

export const WINGS: Wing[] = [
  {
    name: 'Toymaker',
    icon: Shapes,
    root: '/toymaker',
    page: toymakerPage,
    unread: unreadInAll,
    load: async () => (await import('../toymaker')).Toymaker,
  },
  {
    name: 'Workshop',
    icon: Hammer,
    root: '/workshop',
    page: workshopPage,
    load: async () => (await import('../workshop')).Workshop,
  },
  {
    name: 'Administration',
    icon: ShieldCheck,
    root: '/admin',
    page: adminPage,
    tucked: true,
    load: async () => (await import('../admin')).Administration,
  },
];

export const frontWing = computed(() => WINGS.find(({ page }) => page.value !== null));

/** The page that is showing or last was, or null before the first visit. */
function useLastPage({ page }: Wing): string | null {
  const last = useRef<string | null>(null);
  last.current = page.value ?? last.current;
  return last.current;
}

/** It leads back to where I was, and from there to the front page. */
export function WingTab({ wing }: { wing: Wing }) {
  const last = useLastPage(wing);
  const front = wing.page.value !== null;
  const path = last && !front ? `${wing.root}/${last}` : wing.root;
  if (wing.tucked && last === null) return null;
  return (
    <li class="tab lobby-tab">
      <a {...linkToPath(path)} aria-current={front && 'page'}>
        <wing.icon size={16} />
        <span class="wing-name">{wing.name}</span>
        {!front && <UnreadMark count={wing.unread?.value ?? 0} />}
      </a>
    </li>
  );
}

/** It stays mounted behind the other tabs, so that work in hand is not lost. */
export function WingRoom({ wing }: { wing: Wing }) {
  const path = useLastPage(wing);
  const active = wing.page.value !== null;
  if (path === null) return null;
  return (
    <div class="room" hidden={!active}>
      <OnDemand name={wing.name} load={wing.load}>
        {(Inside) => <Inside path={path} active={active} />}
      </OnDemand>
    </div>
  );
}
