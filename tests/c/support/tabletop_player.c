/* Random play and secrets on a tabletop, written from docs/tabletop.md and docs/storage.md. */
#include <stdio.h>
#include <stdlib.h>

#include "base/text.h"
#include "support/conformance.h"

#define pick(rng, array) ((array)[rng_below(rng, COUNT_OF(array))])

typedef ARRAY(const char *) Keys;

static bool fits(const json_t *item, const char *wanted)
{
    if (strcmp(wanted, "in hand") == 0)
        return json_object_get(item, "hand");
    return !*wanted || strcmp(json_text_at(item, "kind"), wanted) == 0;
}

/* Now and then it is a guess, which may name something hidden. */
static json_t *random_key(const json_t *view, const char *wanted, Rng *rng)
{
    Keys keys = { 0 };
    const char *key = NULL;
    json_t *item = NULL;
    json_object_foreach((json_t *)view, key, item) {
        if (fits(item, wanted))
            array_push(&keys, key);
    }
    json_t *chosen = keys.count > 0 && rng_below(rng, 25) > 0
                         ? json_string(keys.items[rng_below(rng, (uint32_t)keys.count)])
                         : json_sprintf("p%u", rng_below(rng, 500));
    free(keys.items);
    return chosen;
}

static json_t *random_items(const json_t *view, bool decks, Rng *rng)
{
    static const char *const kinds[] = { "", "", "card", "card", "in hand", "in hand", "die" };
    json_t *items = json_array();
    do
        json_array_append_new(items, random_key(view, decks ? "deck" : pick(rng, kinds), rng));
    while (rng_below(rng, 4) == 0);
    return items;
}

static json_t *random_action(const json_t *view, Rng *rng)
{
    static const char *const piece_verbs[] = { "move", "move",   "put",    "put",   "take",
                                               "take", "gather", "raise",  "lower", "flip",
                                               "turn", "roll",   "delete", "add" };
    static const char *const deck_verbs[] = {
        "shuffle", "backs", "draw", "draw", "deal", "recall"
    };
    static const char *const designs[] = { "deck/52",    "deck/empty",   "card/as",  "card/7h",
                                           "die/d6-red", "die/d20-blue", "chip/red", "nothing" };
    bool decks = rng_below(rng, 3) == 0;
    const char *verb = decks ? pick(rng, deck_verbs) : pick(rng, piece_verbs);
    json_t *action = json_pack("{ss}", "verb", verb);
    json_object_set_new(action, "items", random_items(view, decks, rng));
    json_object_set_new(action, "into", random_key(view, "deck", rng));
    json_object_set_new(action, "design", json_string(pick(rng, designs)));
    json_object_set_new(action, "x", json_integer((json_int_t)rng_below(rng, 2000) - 1000));
    json_object_set_new(action, "y",
                        json_integer(rng_below(rng, 20) ? rng_below(rng, 500) : 100000));
    json_object_set_new(action, "down", json_boolean(rng_below(rng, 2)));
    json_object_set_new(action, "count", json_integer(1 + (rng_below(rng, 4) == 0)));
    json_object_set_new(action, "by",
                        json_integer(strcmp(verb, "turn") == 0 ? 60
                                     : rng_below(rng, 2)       ? 1
                                                               : -1));
    if (rng_below(rng, 3) == 0)
        json_object_set_new(action, "before", random_key(view, "in hand", rng));
    return action;
}

static bool may_know(const json_t *records, const char *id, Viewer viewer)
{
    const json_t *piece = json_object_get(records, id);
    int64_t holder = json_int_at(piece, "in");
    if (holder < 0 && holder != -viewer - 1)
        return false;
    return json_int_at(piece, "face") != 0;
}

static void swap_key(json_t *a, json_t *b, const char *key)
{
    json_t *from_a = json_incref(json_object_get(a, key));
    json_object_set(a, key, json_object_get(b, key));
    json_object_set_new(b, key, from_a);
}

/* Two hidden cards from one deck change places: each keeps its id and its design. */
static bool alter_secret(json_t *records, Viewer viewer, Rng *rng, Secret *secret)
{
    Keys hidden = { 0 };
    const char *id = NULL;
    json_t *piece = NULL;
    json_object_foreach(records, id, piece) {
        if (!text_starts_with(json_text_at(piece, "design"), "card/") ||
            may_know(records, id, viewer))
            continue;
        /* Cards that are out of their decks are the ones that get handled. */
        for (int weight = json_int_at(piece, "in") > 0 ? 1 : 20; weight > 0; weight--)
            array_push(&hidden, id);
    }
    for (size_t i = 0; hidden.count > 0 && i < COUNT_OF(secret->ids); i++)
        text_copy(secret->ids[i], KEY_SIZE, hidden.items[rng_below(rng, (uint32_t)hidden.count)]);
    free(hidden.items);
    if (hidden.count == 0)
        return false;

    json_t *a = json_object_get(records, secret->ids[0]);
    json_t *b = json_object_get(records, secret->ids[1]);
    if (a == b || json_int_at(a, "home") != json_int_at(b, "home"))
        return false;
    swap_key(a, b, "design");
    json_incref(a);
    json_object_set(records, secret->ids[0], b);
    json_object_set_new(records, secret->ids[1], a);
    return true;
}

const Player tabletop_player = { random_action, alter_secret, may_know };
