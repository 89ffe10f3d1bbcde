import { Ellipsis, UserPlus, Users } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { Avatar } from '../people/Avatar';
import { inBytes } from '../ui/bytes';
import { Problem } from '../ui/Form';
import { IconButton } from '../ui/IconButton';
import { opensMenu } from '../ui/overlays';
import { EmptyState, Loading, Tag } from '../ui/status';
import { accountCommands, openNewAccount } from './account-commands';
import { type Account, admin, type Filter } from './api';
import { Pager, SearchBox, useListing, When } from './listing';

const FILTERS: Record<Filter, string> = {
  all: 'Everybody',
  registered: 'Registered',
  guests: 'Guests',
  staff: 'Administrators and moderators',
  banned: 'Banned',
  storage: 'Storage',
};

const ROLE_TAGS = { guest: 'Guest', member: '', moderator: 'Moderator', admin: 'Administrator' };

function Storage({ account, siteQuota }: { account: Account; siteQuota: number }) {
  const { pictures, items, decks, drafts } = account.bytes;
  const quota = account.quota ?? siteQuota;
  const others = items + decks + drafts;
  return (
    <div class="admin-fact">
      <span>
        Pictures: {inBytes(pictures)} of {inBytes(quota)}
        {account.quota !== undefined && ' (own quota)'}
      </span>
      <span class="admin-bar" style={{ '--share': Math.min(pictures / (quota || 1), 1) }} />
      {others > 0 && <span>Items, decks and drafts: {inBytes(others)}</span>}
    </div>
  );
}

function AccountRow(props: { account: Account; siteQuota: number; onChange(): void }) {
  const { account, siteQuota, onChange } = props;
  const label = `Manage ${account.name}`;
  return (
    <li class="admin-row">
      <div class="row admin-subject">
        <Avatar person={account} />
        <div class="grow">
          <div class="admin-name">
            <bdi>{account.nick}</bdi>
            {ROLE_TAGS[account.role] && <Tag>{ROLE_TAGS[account.role]}</Tag>}
          </div>
          <bdi class="hint">@{account.name}</bdi>
          {account.ban && (
            <p class="admin-ban">
              Banned{account.ban.reason && ': '}
              <bdi>{account.ban.reason}</bdi>
            </p>
          )}
        </div>
      </div>
      <div class="admin-fact">
        <span>
          {account.seen ? (
            <>
              Seen <When time={account.seen} />
            </>
          ) : (
            'Not seen yet'
          )}
        </span>
        <span>
          Joined <When time={account.created} />
        </span>
      </div>
      <Storage account={account} siteQuota={siteQuota} />
      <IconButton
        icon={Ellipsis}
        label={label}
        class="admin-action"
        {...opensMenu(label, accountCommands(account, siteQuota, onChange))}
      />
    </li>
  );
}

export function Accounts() {
  const [filter, setFilter] = useState<Filter>('all');
  const listing = useListing((query) => admin.accounts(query, filter), filter);
  const { page, problem, reload } = listing;

  function choose(chosen: Filter) {
    setFilter(chosen);
    listing.setQuery({ ...listing.query, page: 0 });
  }

  return (
    <>
      <div class="admin-tools">
        <SearchBox label="Search accounts" listing={listing} />
        <select
          class="field admin-filter"
          aria-label="Show"
          value={filter}
          onChange={(event) => choose(event.currentTarget.value as Filter)}
        >
          {Object.entries(FILTERS).map(([value, label]) => (
            <option key={value} value={value}>
              {label}
            </option>
          ))}
        </select>
        <button type="button" class="button primary" onClick={() => openNewAccount(reload)}>
          <UserPlus size={16} />
          New account
        </button>
      </div>
      <Problem message={problem} />
      {!page && !problem && <Loading>Fetching the accounts…</Loading>}
      {page?.accounts.length === 0 && <EmptyState icon={Users}>No account fits that.</EmptyState>}
      {page && page.accounts.length > 0 && (
        <ul class="admin-card admin-list" aria-label="Accounts">
          {page.accounts.map((account) => (
            <AccountRow
              key={account.id}
              account={account}
              siteQuota={page.quota}
              onChange={reload}
            />
          ))}
        </ul>
      )}
      <Pager listing={listing} />
    </>
  );
}
