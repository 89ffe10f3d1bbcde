/** The administrator's pages. */
import { BrushCleaning, LayoutGrid, ShieldCheck, Users } from 'lucide-preact';
import { me } from '../account/session';
import { linkToPath } from '../app/address';
import { EmptyState } from '../ui/status';
import { Accounts } from './Accounts';
import { ClearingOut } from './ClearingOut';
import { Tables } from './Tables';
import './admin.css';

const ACCOUNTS = { path: '', name: 'Accounts', icon: Users, Page: Accounts };
const PAGES = [
  ACCOUNTS,
  { path: 'tables', name: 'Tables', icon: LayoutGrid, Page: Tables },
  { path: 'clearing', name: 'Clearing out', icon: BrushCleaning, Page: ClearingOut },
];

/** A page is made afresh whenever it comes to the front, so that what it shows is current. */
export function Administration({ path, active }: { path: string; active: boolean }) {
  const current = PAGES.find((page) => page.path === path) ?? ACCOUNTS;
  if (!me.value?.admin) {
    return <EmptyState icon={ShieldCheck}>This page is for the site’s administrators.</EmptyState>;
  }
  return (
    <div class="admin">
      <div class="stack">
        <header class="admin-head">
          <h1>Administration</h1>
          <nav aria-label="Administration">
            {PAGES.map((page) => (
              <a
                key={page.path}
                class="button"
                aria-current={page === current && 'page'}
                {...linkToPath(page.path ? `/admin/${page.path}` : '/admin')}
              >
                <page.icon size={16} />
                {page.name}
              </a>
            ))}
          </nav>
        </header>
        {active && <current.Page />}
      </div>
    </div>
  );
}
