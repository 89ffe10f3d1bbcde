import { LayoutGrid } from 'lucide-preact';
import { askFirst } from '../ui/confirm';
import { Problem } from '../ui/Form';
import { EmptyState, Loading, Tag } from '../ui/status';
import { admin, type OpenTable } from './api';
import { Pager, SearchBox, useListing, When } from './listing';

const ACCESS_TAGS = { public: 'Public', invite: 'By invitation', private: 'Private' };

function TableRow({ table, onChange }: { table: OpenTable; onChange(): void }) {
  function askToClose() {
    askFirst({
      title: `Close “${table.name}”?`,
      consequence: 'Everybody there is sent away, and it cannot be opened again.',
      verb: 'Close table',
      run: () => admin.closeTable(table.id).then(onChange),
    });
  }

  return (
    <li class="admin-row">
      <div class="admin-subject">
        <div class="admin-name">
          <bdi>{table.name}</bdi>
          <Tag>{ACCESS_TAGS[table.access]}</Tag>
        </div>
        <bdi class="hint">{table.game}</bdi>
      </div>
      <div class="admin-fact">
        <span>
          Hosted by <bdi>{table.host.nick}</bdi> (<bdi>@{table.host.name}</bdi>)
        </span>
        <span>{table.members === 1 ? '1 member' : `${table.members} members`}</span>
      </div>
      <div class="admin-fact">
        <span>
          Visited <When time={table.visited} />
        </span>
        <span>
          Started <When time={table.created} />
        </span>
      </div>
      <button
        type="button"
        class="button danger admin-action"
        aria-label={`Close ${table.name}`}
        onClick={askToClose}
      >
        Close
      </button>
    </li>
  );
}

export function Tables() {
  const listing = useListing(admin.tables);
  const { page, problem, reload } = listing;
  return (
    <>
      <div class="admin-tools">
        <SearchBox label="Search by name, game or host" listing={listing} />
      </div>
      <Problem message={problem} />
      {!page && !problem && <Loading>Fetching the tables…</Loading>}
      {page?.tables.length === 0 && (
        <EmptyState icon={LayoutGrid}>
          {listing.query.search ? 'No open table fits that.' : 'There are no open tables.'}
        </EmptyState>
      )}
      {page && page.tables.length > 0 && (
        <ul class="admin-card admin-list" aria-label="Tables">
          {page.tables.map((table) => (
            <TableRow key={table.id} table={table} onChange={reload} />
          ))}
        </ul>
      )}
      <Pager listing={listing} />
    </>
  );
}
