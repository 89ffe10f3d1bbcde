/* A person's own drawers and their items. Somebody else's get the same answer as absent ones. */
#include "base/writer.h"
#include "host/library/library.h"
#include "host/people/profile.h"
#include "host/routes.h"
#include "store/parcels.h"
#include "store/pictures.h"

Library routes_own_library(const Call *call, Db *db)
{
    return (Library){ db, call->host->limits, call->me.id };
}

bool routes_answer_with_library(Call *call, Db *db, int64_t owner, bool whole)
{
    writer_begin(&call->written);
    drawers_write(db, owner, whole, &call->written);
    writer_end(&call->written);
    return true;
}

static bool read_drawers(Call *call, Db *db)
{
    return routes_answer_with_library(call, db, call->me.id, false);
}

static bool read_whole_drawers(Call *call, Db *db)
{
    return routes_answer_with_library(call, db, call->me.id, true);
}

bool route_list_drawers(Call *call)
{
    bool whole = http_has_argument(call->request, "whole");
    return call_read(call, whole ? read_whole_drawers : read_drawers);
}

static json_t *describe_use(json_int_t used, json_int_t limit)
{
    return json_pack("{sI sI}", "used", used, "limit", limit);
}

static bool read_quota(Call *call, Db *db)
{
    const Limits *limits = call->host->limits;
    ItemTotals items = items_total(db, call->me.id, 0);
    int64_t quota = pictures_quota(db, call->me.id, limits->library_bytes);
    call->answer = json_pack("{so so so}", "pictures",
                             describe_use(pictures_total_cost(db, call->me.id, quota), quota),
                             "items", describe_use(items.count, limits->items), "bytes",
                             describe_use(items.bytes, limits->drawer_bytes));
    return true;
}

bool route_quota(Call *call)
{
    return call_read(call, read_quota);
}

static bool read_name(Call *call, char name[TITLE_SIZE])
{
    const char *typed = NULL;
    return json_need_text(call->body, "name", &typed, &call->error) &&
           profile_read_line(typed, "A drawer's name", TITLE_CHARS_MAX, name, &call->error);
}

static bool check_drawer(Call *call, Db *db)
{
    return drawers_is_own(db, call->me.id, call->id) ||
           fail(&call->error, ERR_NOT_FOUND, NO_SUCH_DRAWER);
}

static bool add_drawer(Call *call, Db *db)
{
    Library library = routes_own_library(call, db);
    char name[TITLE_SIZE];
    int64_t parent = DRAWER_TOP;
    int64_t id = 0;
    if (!read_name(call, name) ||
        !library_may_drawer(&library, call->body, "parent", &parent, &call->error) ||
        !library_add_drawer(&library, parent, name, &id, &call->error))
        return false;
    call->answer = json_pack("{s{sI ss so* s[]}}", "drawer", "id", (json_int_t)id, "name", name,
                             "parent", parent == DRAWER_TOP ? NULL : json_integer(parent), "items");
    return true;
}

bool route_new_drawer(Call *call)
{
    return call_store(call, add_drawer, NULL);
}

static bool change_drawer(Call *call, Db *db)
{
    Library library = routes_own_library(call, db);
    bool moves = json_object_get(call->body, "parent");
    bool renames = !moves || json_object_get(call->body, "name");
    char name[TITLE_SIZE];
    int64_t parent = DRAWER_TOP;
    if (!check_drawer(call, db) || (renames && !read_name(call, name)) ||
        !library_may_drawer(&library, call->body, "parent", &parent, &call->error))
        return false;
    if (drawers_is_within(db, parent, call->id))
        return fail(&call->error, ERR_INVALID, "A folder cannot go inside itself.");
    if (renames)
        drawers_rename(db, call->id, name);
    if (moves)
        drawers_move(db, call->id, parent);
    return true;
}

bool route_change_drawer(Call *call)
{
    return call_store(call, change_drawer, NULL);
}

static bool remove_drawer(Call *call, Db *db)
{
    if (!check_drawer(call, db))
        return false;
    drawers_remove(db, call->me.id, call->id);
    pictures_release_unused(db, call->me.id);
    return true;
}

bool route_delete_drawer(Call *call)
{
    return call_store(call, remove_drawer, NULL);
}

static void answer_with_item(Call *call, const ItemRow *item)
{
    writer_begin(&call->written);
    items_write(item, "item", &call->written);
    writer_int(&call->written, "drawer", item->drawer);
    writer_end(&call->written);
}

static bool keep_item(Call *call, Db *db)
{
    Library library = routes_own_library(call, db);
    ItemRow row = { .id = call->id };
    if (!library_keep_item(&library, &row.id, call->body, &call->error))
        return false;
    if (items_read(db, &row))
        answer_with_item(call, &row);
    return true;
}

bool route_new_item(Call *call)
{
    json_object_del(call->body, "deck"); /* which only the server sets */
    return call_store(call, keep_item, NULL);
}

bool route_change_item(Call *call)
{
    return call->id ? route_new_item(call) : fail(&call->error, ERR_NOT_FOUND, NO_SUCH_ITEM);
}

static bool read_item(Call *call, Db *db)
{
    ItemRow row = { .id = call->id };
    if (!items_read_usable(db, call->me.id, &row) &&
        !routes_may_open_parcel(call, db, parcel_of_owner(row.owner)))
        return fail(&call->error, ERR_NOT_FOUND, NO_SUCH_ITEM);
    answer_with_item(call, &row);
    return true;
}

bool route_item(Call *call)
{
    return call_read(call, read_item);
}

static bool remove_item(Call *call, Db *db)
{
    if (!items_remove(db, call->me.id, call->id))
        return fail(&call->error, ERR_NOT_FOUND, NO_SUCH_ITEM);
    pictures_release_unused(db, call->me.id);
    return true;
}

bool route_delete_item(Call *call)
{
    return call_store(call, remove_item, NULL);
}

static bool move_items(Call *call, Db *db)
{
    Library library = routes_own_library(call, db);
    Selection selection = { 0 };
    int64_t to = DRAWER_TOP;
    bool ok = library_read_selection(&library, call->body, &selection, &call->error) &&
              library_may_drawer(&library, call->body, "to", &to, &call->error) &&
              (selection.drawer == DRAWER_TOP ||
               fail(&call->error, ERR_INVALID, "Name the \"items\" to move."));
    if (ok)
        items_move_all(db, call->me.id, buffer_slice(&selection.ids), to);
    buffer_free(&selection.ids);
    return ok;
}

bool route_move_items(Call *call)
{
    return call_store(call, move_items, NULL);
}

static bool remove_items(Call *call, Db *db)
{
    Library library = routes_own_library(call, db);
    return library_remove(&library, call->body, &call->error);
}

bool route_delete_items(Call *call)
{
    return call_store(call, remove_items, NULL);
}
