/* Every open table, whoever may enter it. */
#include <stdlib.h>

#include "host/admin/admin.h"
#include "host/routes.h"
#include "host/tables/table.h"

static bool list_tables(Call *call, Db *db)
{
    call->answer = overview_tables(db, *(const Search *)call->state);
    return true;
}

static void free_search(Call *call)
{
    free(call->state);
}

bool route_admin_tables(Call *call)
{
    call->state = memory_new(sizeof(Search));
    call->release = free_search;
    return admin_check(call) && admin_read_search(call, call->state) &&
           call_read(call, list_tables);
}

/* A rated match that is under way has no result, since none of its players chose this. */
static bool close_table(Call *call, Db *db)
{
    if (!routes_find_table(call, db))
        return false;
    tables_close(db, call->table.id);
    return true;
}

static bool send_everyone_away(Call *call)
{
    admin_note(call, "close_table", NOTE_TEXT("table", call->table.code));
    table_close_live(call->host, call->table.code, "An administrator has closed this table.");
    return true;
}

bool route_admin_close_table(Call *call)
{
    return admin_check(call) && call_store(call, close_table, send_everyone_away);
}
