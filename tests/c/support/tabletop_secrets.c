/* Who may know what on a tabletop, written from docs/tabletop.md and docs/storage.md. Where it is
 * in doubt, it says that they may. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/text.h"
#include "support/tabletop_player.h"

enum {
    CHUNK = 320,
    CHUNKS_ACROSS = 1024,
    REACH = 90, /* of any piece that is altered, from its centre */
};

static const json_t *numbered(const json_t *records, char letter, int64_t number)
{
    char id[KEY_SIZE];
    snprintf(id, sizeof id, "%c%" PRId64, letter, number);
    return json_object_get(records, id);
}

static bool has_seat(const json_t *seats, Viewer viewer)
{
    return (Audience)json_integer_value(seats) & audience_of(viewer);
}

static int64_t chunk_at(int64_t coordinate)
{
    return (coordinate + (int64_t)CHUNKS_ACROSS / 2 * CHUNK) / CHUNK;
}

static bool is_deep_in_fog(const json_t *records, const json_t *piece)
{
    for (int corner = 0; corner < 4; corner++) {
        int64_t column = chunk_at(json_int_at(piece, "x") + (corner & 1 ? REACH : -REACH));
        int64_t row = chunk_at(json_int_at(piece, "y") + (corner & 2 ? REACH : -REACH));
        int64_t scene = json_int_at(piece, "scene");
        const json_t *fog =
            numbered(records, 'f', (scene * CHUNKS_ACROSS + row) * CHUNKS_ACROSS + column);
        if (!fog || json_object_get(fog, "rows"))
            return false;
    }
    return true;
}

static bool may_see_on_table(const json_t *records, const json_t *piece, Viewer viewer)
{
    int64_t shown = json_int_at(json_object_get(records, "table"), "shown");
    if (shown && !numbered(records, 's', shown))
        shown = 0;
    return has_seat(json_object_get(records, "masters"), viewer) ||
           (json_int_at(piece, "scene") == shown && !json_bool_at(piece, "hidden") &&
            !is_deep_in_fog(records, piece));
}

static bool may_see(const json_t *records, const json_t *piece, Viewer viewer)
{
    int64_t holder = json_int_at(piece, "in");
    if (holder <= 0)
        return holder == 0 ? may_see_on_table(records, piece, viewer) : holder == -viewer - 1;
    const char *around = json_text_at(numbered(records, 'r', holder), "design");
    bool is_closed = text_starts_with(around, "bag/") || text_starts_with(around, "box/") ||
                     strcmp(around, "crate") == 0;
    return may_see(records, numbered(records, 'r', holder), viewer) &&
           (!is_closed || has_seat(numbered(records, 'o', holder), viewer));
}

static bool may_know(const json_t *records, const char *id, Viewer viewer)
{
    const json_t *piece = json_object_get(records, id);
    const char *design = json_text_at(piece, "design");
    if (!piece || !may_see(records, piece, viewer))
        return false;
    if (text_starts_with(design, "card/"))
        return json_int_at(piece, "face") != 0 ||
               has_seat(numbered(records, 'o', json_int_at(piece, "in")), viewer);
    if (text_starts_with(design, "standee/"))
        return json_bool_at(piece, "shown") || json_int_at(piece, "keeper") == -viewer - 1;
    return true;
}

/* These tell by an event, and leave no trace in the records. After the other two, the twins are
 * not told apart by the one secret any more. */
static bool may_tell(const json_t *action, Viewer actor, Viewer viewer)
{
    const char *verb = json_text_at(action, "verb");
    if (strcmp(verb, "peek") == 0 || strcmp(verb, "copy") == 0 || strcmp(verb, "begin-edit") == 0)
        return actor == viewer;
    if (strcmp(verb, "show") == 0)
        return !json_object_get(action, "seats") || viewer == BOB || viewer == actor;
    return strcmp(verb, "sort") == 0 || strcmp(verb, "edit") == 0;
}

typedef ARRAY(const char *) Ids;

/* Picks two pieces that the viewer may not know, with designs that begin so. */
static bool choose(json_t *records, Viewer viewer, const char *beginning, Rng *rng, Secret *secret)
{
    Ids hidden = { 0 };
    const char *id = NULL;
    json_t *piece = NULL;
    json_object_foreach(records, id, piece) {
        if (!text_starts_with(json_text_at(piece, "design"), beginning) ||
            may_know(records, id, viewer))
            continue;
        /* Those that are out of their decks are the ones that get handled. */
        for (int weight = json_int_at(piece, "in") > 0 ? 1 : 20; weight > 0; weight--)
            array_push(&hidden, id);
    }
    for (size_t i = 0; hidden.count > 0 && i < COUNT_OF(secret->ids); i++)
        text_copy(secret->ids[i], KEY_SIZE, hidden.items[rng_below(rng, (uint32_t)hidden.count)]);
    free(hidden.items);
    return hidden.count > 0;
}

/* Two hidden cards from one deck change places: each keeps its id and its design. */
static bool swap_cards(json_t *records, const Secret *secret)
{
    json_t *a = json_object_get(records, secret->ids[0]);
    json_t *b = json_object_get(records, secret->ids[1]);
    if (a == b || json_int_at(a, "home") != json_int_at(b, "home"))
        return false;
    json_t *design = json_incref(json_object_get(a, "design"));
    json_object_set(a, "design", json_object_get(b, "design"));
    json_object_set_new(b, "design", design);
    json_incref(a);
    json_object_set(records, secret->ids[0], b);
    json_object_set_new(records, secret->ids[1], a);
    return true;
}

static bool alter_secret(json_t *records, Viewer viewer, Rng *rng, Secret *secret)
{
    static const char *const substitutes[][2] = {
        { "standee/red-spy", "standee/red-flag" },
        { "chip/red", "chip/blue" },
    };
    uint32_t sort = rng_below(rng, COUNT_OF(substitutes) + 1);
    if (sort == COUNT_OF(substitutes) ||
        !choose(records, viewer, substitutes[sort][0], rng, secret))
        return choose(records, viewer, "card/", rng, secret) && swap_cards(records, secret);
    memcpy(secret->ids[1], secret->ids[0], KEY_SIZE);
    json_object_set_new(json_object_get(records, secret->ids[0]), "design",
                        json_string(substitutes[sort][1]));
    return true;
}

const Player tabletop_player = { tabletop_random_action, alter_secret, may_know, may_tell };
