/* A person's own drawers and their items. Somebody else's get the same answer as absent ones. */
#include <inttypes.h>

#include "base/writer.h"
#include "host/item.h"
#include "host/profile.h"
#include "host/routes.h"
#include "store/drawers.h"

#define NO_SUCH_ITEM "You have no such item."

static bool read_drawers(Call *call, Db *db)
{
    writer_begin(&call->written);
    drawers_write(db, call->me.id, &call->written);
    writer_end(&call->written);
    return true;
}

bool route_list_drawers(Call *call)
{
    return host_count_read(call->host, call->me.id, &call->error) &&
           call_store(call, read_drawers, NULL);
}

static bool read_name(Call *call, char name[TITLE_SIZE])
{
    const char *typed = NULL;
    return json_need_text(call->body, "name", &typed, &call->error) &&
           profile_read_line(typed, "A drawer's name", TITLE_CHARS_MAX, name, &call->error);
}

static bool check_drawer(Call *call, Db *db, int64_t drawer)
{
    return drawers_is_own(db, call->me.id, drawer) ||
           fail(&call->error, ERR_NOT_FOUND, "You have no such drawer.");
}

static bool add_drawer(Call *call, Db *db)
{
    char name[TITLE_SIZE];
    if (!read_name(call, name))
        return false;
    int64_t limit = call->host->limits->drawers;
    if (drawers_count(db, call->me.id) >= limit)
        return fail(&call->error, ERR_LIMIT,
                    "You can have at most %" PRId64 " drawers. Delete one first.", limit);
    json_int_t id = drawers_add(db, call->me.id, name);
    call->answer = json_pack("{s{sI ss s[]}}", "drawer", "id", id, "name", name, "items");
    return true;
}

bool route_new_drawer(Call *call)
{
    return call_store(call, add_drawer, NULL);
}

static bool rename_drawer(Call *call, Db *db)
{
    char name[TITLE_SIZE];
    if (!check_drawer(call, db, call->id) || !read_name(call, name))
        return false;
    drawers_rename(db, call->id, name);
    return true;
}

bool route_rename_drawer(Call *call)
{
    return call_store(call, rename_drawer, NULL);
}

static bool remove_drawer(Call *call, Db *db)
{
    if (!check_drawer(call, db, call->id))
        return false;
    drawers_remove(db, call->id);
    return true;
}

bool route_delete_drawer(Call *call)
{
    return call_store(call, remove_drawer, NULL);
}

static bool check_room(Call *call, Db *db, const ItemRow *row, size_t size)
{
    const Limits *limits = call->host->limits;
    ItemTotals others = items_total_of_others(db, row);
    if (!row->id && others.count >= limits->items)
        return fail(&call->error, ERR_LIMIT,
                    "Your drawers can hold at most %" PRId64 " items. Delete some first.",
                    limits->items);
    return others.bytes + (int64_t)size <= limits->drawer_bytes ||
           fail(&call->error, ERR_LIMIT,
                "Your drawers can hold at most %" PRId64 " bytes. Delete some items first.",
                limits->drawer_bytes);
}

/* Takes `item`, and stores it as the request changes it. */
static bool save_item(Call *call, Db *db, ItemRow *row, json_t *item)
{
    call->answer = json_pack("{so}", "item", item);
    if (!check_drawer(call, db, row->drawer) || !item_apply(item, call->body, &call->error))
        return false;
    Buffer body = { 0 };
    json_write(&body, item);
    bool fits = check_room(call, db, row, body.size);
    if (fits)
        items_save(db, row, buffer_slice(&body));
    buffer_free(&body);
    json_object_set_new(item, "id", json_integer(row->id));
    return fits;
}

static bool add_item(Call *call, Db *db)
{
    ItemRow row = { .account = call->me.id };
    return json_need_int(call->body, "drawer", 1, JSON_SAFE_INT, &row.drawer, &call->error) &&
           save_item(call, db, &row, json_object());
}

bool route_new_item(Call *call)
{
    return call_store(call, add_item, NULL);
}

static bool change_item(Call *call, Db *db)
{
    ItemRow row = { .id = call->id, .account = call->me.id };
    Slice stored;
    if (!items_read(db, &row, &stored))
        return fail(&call->error, ERR_NOT_FOUND, NO_SUCH_ITEM);
    return json_may_int(call->body, "drawer", 1, JSON_SAFE_INT, &row.drawer, &call->error) &&
           save_item(call, db, &row, json_parse_stored(stored));
}

bool route_change_item(Call *call)
{
    return call_store(call, change_item, NULL);
}

static bool remove_item(Call *call, Db *db)
{
    return items_remove(db, call->me.id, call->id) ||
           fail(&call->error, ERR_NOT_FOUND, NO_SUCH_ITEM);
}

bool route_delete_item(Call *call)
{
    return call_store(call, remove_item, NULL);
}
