#include "host/admin/admin.h"
#include "host/people/users.h"
#include "host/tables/table.h"

/* Each has its turn in a second of its own, so that a full server writes them a few at a time. */
enum { SECONDS_BETWEEN_NOTES = 3600 };

static bool has_turn(int64_t id, int64_t second)
{
    return (id + second) % SECONDS_BETWEEN_NOTES == 0;
}

void attendance_tick(Host *host)
{
    int64_t now = host_time();
    size_t cursor = 0;
    for (const User *user; (user = map_next(&host->users, &cursor));) {
        if (has_turn(user->account.id, now / 1000))
            accounts_note_still_here(host->store, user->account.id, now);
    }
    cursor = 0;
    for (const Table *table; (table = map_next(&host->tables, &cursor));) {
        if (table->state == TABLE_OPEN && has_turn(table->row.id, now / 1000))
            tables_note_visit(host->store, table->row.id, now);
    }
}
