/* The lasting store as one action sees it. It comes with the request, and the game keeps none of
 * it. */
#include <inttypes.h>

#include "game/core.h"

/* Makes it if need be. */
static json_t *shelf_of(json_t *store, Viewer whose)
{
    char key[INT_TEXT_SIZE];
    int_to_text(key, whose);
    if (!json_is_object(json_object_get(store, key)))
        json_object_set_new(store, key, json_object());
    return json_object_get(store, key);
}

static json_t *current_shelf(Turn *turn, Viewer whose)
{
    if (!turn->lasting && turn->request && turn->request->lasting.size > 0)
        turn->lasting = json_parse_stored(turn->request->lasting);
    if (!turn->lasting)
        turn->lasting = json_object();
    return shelf_of(turn->lasting, whose);
}

const json_t *turn_recall(Turn *turn, Viewer whose, const char *key)
{
    return json_object_get(current_shelf(turn, whose), key);
}

static void put(json_t *shelf, const char *key, json_t *value)
{
    if (value)
        json_object_set(shelf, key, value);
    else
        json_object_del(shelf, key);
}

bool turn_keep(Turn *turn, Viewer whose, const char *key, json_t *value, Error *err)
{
    json_t *shelf = current_shelf(turn, whose);
    json_t *before = json_incref(json_object_get(shelf, key));
    put(shelf, key, value);
    int64_t limit = turn->game->limits->store_bytes;
    bool fits = !value || json_dumpb(shelf, NULL, 0, JSON_COMPACT) <= (size_t)limit;
    if (fits && !turn->kept)
        turn->kept = json_object();
    if (fits)
        put(shelf_of(turn->kept, whose), key, value ? value : json_null());
    else
        put(shelf, key, before);
    json_decref(before);
    json_decref(value);
    return fits || fail(err, ERR_LIMIT, "A game's store holds at most %" PRId64 " bytes.", limit);
}

void lasting_end_turn(Turn *turn, bool accepted)
{
    if (accepted && turn->kept)
        json_write(&turn->outcome->lasting, turn->kept);
    json_decref(turn->kept);
    json_decref(turn->lasting);
    turn->kept = turn->lasting = NULL;
}
