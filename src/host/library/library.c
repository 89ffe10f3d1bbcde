#include "host/library/library.h"

#include <inttypes.h>

#include "host/library/item.h"
#include "store/pictures.h"

static const char *whose(const Library *library)
{
    return library->owner == OWNER_PUBLIC ? "The public" : "Your";
}

static bool check_drawer(const Library *library, int64_t drawer, Error *err)
{
    return drawer == DRAWER_TOP || drawers_is_own(library->db, library->owner, drawer) ||
           fail(err, ERR_NOT_FOUND, NO_SUCH_DRAWER);
}

bool library_may_drawer(const Library *library, const json_t *object, const char *key,
                        int64_t *drawer, Error *err)
{
    if (json_is_null(json_object_get(object, key)))
        *drawer = DRAWER_TOP;
    else if (!json_may_int(object, key, 0, JSON_SAFE_INT, drawer, err))
        return false;
    return check_drawer(library, *drawer, err);
}

static bool is_list_of_ids(const json_t *list)
{
    for (size_t i = 0; i < json_array_size(list); i++) {
        if (!json_is_integer(json_array_get(list, i)))
            return false;
    }
    return json_array_size(list) > 0;
}

bool library_read_selection(const Library *library, const json_t *object, Selection *selection,
                            Error *err)
{
    const json_t *ids = json_object_get(object, "items");
    if (!ids && json_object_get(object, "drawer"))
        return json_need_int(object, "drawer", 1, JSON_SAFE_INT, &selection->drawer, err) &&
               check_drawer(library, selection->drawer, err);
    if (!is_list_of_ids(ids))
        return fail(err, ERR_INVALID, "\"items\" must be a list of ids.");
    json_write(&selection->ids, ids);
    return items_are_own(library->db, library->owner, buffer_slice(&selection->ids)) ||
           fail(err, ERR_NOT_FOUND, "%s library has no such item.", whose(library));
}

bool library_remove(const Library *library, const json_t *object, Error *err)
{
    Selection selection = { 0 };
    bool found = library_read_selection(library, object, &selection, err);
    if (found) {
        if (selection.drawer != DRAWER_TOP)
            drawers_remove(library->db, library->owner, selection.drawer);
        else
            items_remove_all(library->db, library->owner, buffer_slice(&selection.ids));
        pictures_release_unused(library->db, library->owner);
    }
    buffer_free(&selection.ids);
    return found;
}

static bool check_room_for_drawers(const Library *library, int64_t more, Error *err)
{
    int64_t limit = library->limits->drawers;
    return more == 0 || drawers_count(library->db, library->owner) + more <= limit ||
           fail(err, ERR_LIMIT,
                "%s library can have at most %" PRId64 " drawers or folders. Delete some first.",
                whose(library), limit);
}

/* `more` is to take the place of the item `replaced`, if that is not 0. */
static bool check_room_for_items(const Library *library, int64_t replaced, ItemTotals more,
                                 Error *err)
{
    const Limits *limits = library->limits;
    ItemTotals others = items_total(library->db, library->owner, replaced);
    if (!replaced && others.count + more.count > limits->items)
        return fail(err, ERR_LIMIT,
                    "%s library can hold at most %" PRId64 " items. Delete some first.",
                    whose(library), limits->items);
    return others.bytes + more.bytes <= limits->drawer_bytes ||
           fail(err, ERR_LIMIT,
                "%s library can hold at most %" PRId64
                " bytes besides its pictures. Delete some items first.",
                whose(library), limits->drawer_bytes);
}

bool library_has_room_for(const Library *library, int64_t other, Error *err)
{
    return check_room_for_drawers(library, drawers_count(library->db, other), err) &&
           check_room_for_items(library, 0, items_total(library->db, other, 0), err);
}

bool library_add_drawer(const Library *library, int64_t parent, const char *name, int64_t *id,
                        Error *err)
{
    if (!check_drawer(library, parent, err) || !check_room_for_drawers(library, 1, err))
        return false;
    *id = drawers_add(library->db, library->owner, parent, name);
    return true;
}

/* Stores `body`, with `placement` unless that is NULL and the row's own is to stay. */
static bool save_item(const Library *library, ItemRow *row, const json_t *body,
                      const json_t *placement, Error *err)
{
    Buffer texts = { 0 };
    json_write(&texts, body);
    size_t body_size = texts.size;
    if (placement)
        json_write(&texts, placement);
    else
        buffer_add_slice(&texts, row->placement);
    row->body = buffer_part(&texts, 0, body_size);
    row->placement = buffer_part(&texts, body_size, texts.size - body_size);
    bool fits = check_room_for_items(library, row->id, (ItemTotals){ 1, (int64_t)texts.size }, err);
    if (fits)
        items_save(library->db, row);
    buffer_free(&texts);
    return fits;
}

bool library_keep_item(const Library *library, int64_t *id, const json_t *changes, Error *err)
{
    ItemRow row = { .id = *id, .owner = library->owner };
    if (row.id && (!items_read(library->db, &row) || row.owner != library->owner))
        return fail(err, ERR_NOT_FOUND, NO_SUCH_ITEM);
    json_t *body = row.id ? json_parse_stored(row.body) : json_object();
    json_t *placement = json_object_get(changes, "placement");
    bool kept = library_may_drawer(library, changes, "drawer", &row.drawer, err) &&
                item_apply(body, changes, err) &&
                ((row.id && !placement) || item_check_placement(placement, err)) &&
                save_item(library, &row, body, placement, err);
    json_decref(body);
    *id = row.id;
    return kept;
}
