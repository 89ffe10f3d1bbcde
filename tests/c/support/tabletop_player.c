/* Random play on a tabletop, written from docs/tabletop.md. */
#include "support/tabletop_player.h"

#include <stdlib.h>

#define pick(rng, array) ((array)[rng_below(rng, COUNT_OF(array))])

typedef ARRAY(const char *) Keys;

/* `wanted` is a kind, or a key that the item has after a full stop, or "" for any piece. */
static bool fits(const json_t *item, const char *wanted)
{
    if (wanted[0] == '.')
        return json_object_get(item, wanted + 1);
    return *wanted ? strcmp(json_text_at(item, "kind"), wanted) == 0 : json_int_at(item, "w") > 0;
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

static json_t *random_items(const json_t *view, const char *wanted, Rng *rng)
{
    static const char *const common[] = { "",      "",      "",    "card",    "card",  ".hand",
                                          ".hand", ".glue", ".in", "standee", ".count" };
    json_t *items = json_array();
    do
        json_array_append_new(items, random_key(view, wanted ? wanted : pick(rng, common), rng));
    while (rng_below(rng, 5) == 0);
    return items;
}

/* A verb that is listed twice is played twice as often. */
const TabletopVerb tabletop_verbs[] = {
    { "add" },
    { "add" },
    { "add" },
    { "move" },
    { "move" },
    { "move" },
    { "put" },
    { "put" },
    { "take" },
    { "take" },
    { "gather" },
    { "raise" },
    { "lower" },
    { "flip" },
    { "flip" },
    { "turn" },
    { "roll" },
    { "delete" },
    { "lock" },
    { "lock", ".locked" },
    { "label" },
    { "attach" },
    { "attach" },
    { "detach", ".glue" },
    { "count", "counter" },
    { "calculate", "calculator" },
    { "shuffle", ".count" },
    { "backs", "deck" },
    { "draw", ".count" },
    { "draw", "deck" },
    { "deal", ".count" },
    { "cut", "deck" },
    { "spread", "deck" },
    { "dump", "container" },
    { "recall", "deck" },
    { "pick", "container" },
    { "open", ".count" },
    { "close", ".lookers" },
    { "peek", "deck" },
    { "peek", ".down" },
    { "sort" },
    { "show", ".hand" },
    { "pluck" },
    { "begin-edit" },
    { "cancel-edit" },
    { "edit" },
    { "offer" },
    { "copy" },
    { "master" },
    { "fog" },
    { "fog" },
    { "hide" },
    { "new-scene" },
    { "rename-scene" },
    { "delete-scene" },
    { "visit" },
    { "show-scene" },
    { "take-to-scene", ".z" },
    { "table" },
    { "pass" },
    { "notes" },
    { "clear" },
    { "reset" },
    { "reset" },
    { NULL },
};

static const char *const looks[] = {
    "{'kind':'ink','name':'a line','w':40,'h':40,'points':[-20,-20,20,20]}",
    "{'kind':'ink','name':'a word','w':90,'h':20,'text':'Here','ink':'#aa0000'}",
    "{'kind':'token','name':'a bouncy ball','w':30,'h':30,'scatter':12,"
    "'faces':[{'image':'/pictures/ball'}]}",
    "{'kind':'die','name':'a weather die','w':50,'h':50,"
    "'faces':[{'image':'/pictures/sun','name':'sun'},{'image':'/pictures/rain','value':2}]}",
    "{'kind':'board','name':'a map','w':900,'h':700,'faces':[{'image':'/pictures/map','tiles':"
    "{'columns':2,'images':['/pictures/a','/pictures/b','/pictures/c','/pictures/d']}}]}",
};

static json_t *parsed(const char *single_quoted)
{
    char *text = memory_copy_text(single_quoted);
    for (char *quote = text; (quote = strchr(quote, '\''));)
        *quote = '"';
    json_t *value = json_parse_stored(slice_of(text));
    free(text);
    return value;
}

static void choose_what_to_add(json_t *action, const json_t *view, Rng *rng)
{
    static const char *const designs[] = {
        "deck/52",     "deck/empty", "card/as",         "card/7h",         "die/d6-red",
        "chip/red",    "chip/red",   "bag/red",         "box/cards",       "board/chess",
        "counter/red", "calculator", "totaller",        "glueball",        "pen/red",
        "eraser",      "nothing",    "standee/red-spy", "standee/red-spy",
    };
    if (rng_below(rng, 4) == 0)
        json_object_set_new(action, "look", parsed(pick(rng, looks)));
    else
        json_object_set_new(action, "design", json_string(pick(rng, designs)));
    if (rng_below(rng, 4) > 0)
        json_object_del(action, "into");
}

static void choose_fog(json_t *action, Rng *rng)
{
    static const char *const areas[] = {
        "{'all':true}",
        "{'w':1400,'h':1400}",
        "{'w':300,'h':200}",
        "{'points':[-500,0,100,300,600,250],'radius':150}",
    };
    json_object_update_new(action, parsed(pick(rng, areas)));
    json_object_set_new(action, "cover", json_boolean(rng_below(rng, 3) > 0));
}

/* The one after the scene in view, since a number drawn at random is seldom another that exists. */
static void choose_next_scene(json_t *action, const json_t *view)
{
    const json_t *table = json_object_get(view, "table");
    const json_t *scenes = json_object_get(table, "scenes");
    size_t count = json_array_size(scenes);
    for (size_t i = 0; i < count; i++) {
        if (json_int_at(json_array_get(scenes, i), "id") == json_int_at(table, "scene"))
            json_object_set(action, "scene",
                            json_object_get(json_array_get(scenes, (i + 1) % count), "id"));
    }
}

static void set_at_times(json_t *action, const char *key, json_t *value, uint32_t one_in, Rng *rng)
{
    if (rng_below(rng, one_in) == 0)
        json_object_set(action, key, value);
    json_decref(value);
}

/* Most verbs pass over most of these. */
static void add_arguments(json_t *action, const json_t *view, Rng *rng)
{
    static const char *const extras[] = {
        "{'text':'Hers','name':'Cellar','sum':'2d6+1','surface':'wood','snap':true}",
        "{'text':'','name':'Roof','sum':'7*6','grid':{'shape':'hex','size':50}}",
    };
    static const char *const switches[] = { "bottom", "apart", "detach", "shuffle" };
    json_object_update_new(action, parsed(pick(rng, extras)));
    json_object_set_new(action, "into", random_key(view, ".count", rng));
    json_object_set_new(action, "x", json_integer((json_int_t)rng_below(rng, 2000) - 1000));
    json_object_set_new(action, "y",
                        json_integer(rng_below(rng, 40) ? rng_below(rng, 500) : 100000));
    json_object_set_new(action, "down", json_boolean(rng_below(rng, 2)));
    json_object_set_new(action, "on", json_boolean(rng_below(rng, 3) > 0));
    json_object_set_new(action, "seat", json_integer(rng_below(rng, SCENE_SEATS)));
    json_object_set_new(action, "scene", json_integer(rng_below(rng, 3)));
    json_object_set_new(action, "by", json_integer(rng_below(rng, 2) ? 1 : -1));
    json_object_set_new(action, "revision",
                        json_integer(json_int_at(json_object_get(view, "notes"), "revision")));
    set_at_times(action, "count", json_integer(2), 4, rng);
    set_at_times(action, "before", random_key(view, ".hand", rng), 4, rng);
    set_at_times(action, "attach", random_key(view, "glueball", rng), 8, rng);
    set_at_times(action, "seats", json_pack("[i]", BOB), 2, rng);
    set_at_times(action, "secret", json_true(), 8, rng);
    set_at_times(action, "hidden", json_true(), 8, rng);
    for (size_t i = 0; i < COUNT_OF(switches); i++)
        set_at_times(action, switches[i], json_true(), 4, rng);
}

/* Left to chance, a table would seldom have a game master, who would seldom use the role. */
static TabletopVerb choose_verb(const json_t *view, Rng *rng)
{
    static const TabletopVerb for_masters[] = {
        { "fog" },       { "hide" },         { "hide", ".hidden" },
        { "new-scene" }, { "rename-scene" }, { "delete-scene" },
        { "visit" },     { "show-scene" },   { "move", ".fogged" },
        { "add" },       { "new-scene" },
    };
    static const TabletopVerb between_scenes[] = {
        { "take-to-scene", ".z" },
        { "take-to-scene", ".z" },
        { "visit" },
        { "delete-scene" },
    };
    const json_t *table = json_object_get(view, "table");
    if (!json_object_get(table, "masters") && rng_below(rng, 8) == 0)
        return (TabletopVerb){ "master" };
    if (json_array_size(json_object_get(table, "scenes")) > 1 && rng_below(rng, 4) == 0)
        return pick(rng, between_scenes);
    if (json_object_get(table, "scenes") && rng_below(rng, 3) == 0)
        return pick(rng, for_masters);
    return tabletop_verbs[rng_below(rng, COUNT_OF(tabletop_verbs) - 1)];
}

json_t *tabletop_random_action(const json_t *view, Rng *rng)
{
    TabletopVerb verb = choose_verb(view, rng);
    json_t *action = json_pack("{ss}", "verb", verb.name);
    json_object_set_new(action, "items", random_items(view, verb.wanted, rng));
    add_arguments(action, view, rng);
    if (strcmp(verb.name, "add") == 0)
        choose_what_to_add(action, view, rng);
    else if (strcmp(verb.name, "fog") == 0)
        choose_fog(action, rng);
    else if (strcmp(verb.name, "take-to-scene") == 0 || strcmp(verb.name, "delete-scene") == 0)
        choose_next_scene(action, view);
    else if (strcmp(verb.name, "turn") == 0)
        json_object_set_new(action, "by", json_integer(rng_below(rng, 2) ? 60 : -37));
    else if (strcmp(verb.name, "sort") == 0)
        json_object_set_new(action, "by", json_string(rng_below(rng, 2) ? "suit" : "value"));
    else if (strcmp(verb.name, "attach") == 0)
        json_object_set_new(action, "to", random_key(view, "glueball", rng));
    else if (strcmp(verb.name, "edit") == 0)
        json_object_set_new(action, "look", json_pack("{si}", "w", 60 + (int)rng_below(rng, 2)));
    return action;
}
