/* Tactics on the core, played with the types of `toybox new tactics`. */
#include <stdlib.h>

#include "base/files.h"
#include "base/text.h"
#include "engines/tactics/tactics.h"
#include "support/conformance.h"
#include "support/rulesets.h"
#include "support/test.h"

/* Soldiers see two squares and move three. The armies in the middle meet, and the rest lie hidden.
 */
enum { WIDTH = 22, SIGHT_AND_MOVE = 5 };

static const char FOGGY[] =
    "{'Width':22,'Height':3,'FogOfWar':true,'EntityConfig':[{'EntityStrings':['Forest|10,0',"
    "'Farm|11,2','TEAM_1|Farm|0,1','TEAM_1|Soldier|0,0','TEAM_1|Soldier|9,1','TEAM_1|Archer|8,1',"
    "'TEAM_2|Farm|21,1','TEAM_2|Soldier|21,0','TEAM_2|Soldier|12,1','TEAM_2|Archer|14,1']}]}";

static const char GENERATED[] =
    "{'Width':8,'Height':6,'Generate':{'Seed':0,'MapLayout':'LeftRight','Generator':["
    "{'Type':'PerlinNoise','NoiseScale':0.4,'EntityRatio':{'Forest':0.3}},"
    "{'Type':'RandomPlacement','TeamId':'TEAM_1','UpperBound':0.4,'EntityCounts':{'Soldier':2}},"
    "{'Type':'RandomPlacement','TeamId':'TEAM_2','LowerBound':0.6,'EntityCounts':{'Soldier':2}}]}}";

/* The template, with this in place of its map. It lasts until the program ends. */
static const Ruleset *tactics_with(const char *map)
{
    Error err;
    Pack *pack = pack_from_folder("test", ROOT "/templates/tactics", "", &err);
    assert_non_null(pack);
    PackFile *file = (PackFile *)pack_file(pack, "maps/border.json");
    free(file->data);
    file->data = memory_copy_text(map);
    file->size = strlen(map);
    for (char *quote = file->data; (quote = strchr(quote, '\''));)
        *quote = '"';
    pack_seal(pack);
    Diagnostics found = { 0 };
    Ruleset *ruleset =
        ruleset_new(pack, shipped()->standard, (const Engine *[]){ &tactics_engine, NULL },
                    &shipped()->limits, &found);
    assert_non_null(ruleset);
    diagnostics_free(&found);
    return catalog_adopt((Catalog *)shipped(), ruleset);
}

static const json_t *any_of(const json_t *list, Rng *rng)
{
    size_t count = json_array_size(list);
    return count ? json_array_get(list, rng_below(rng, (uint32_t)count)) : NULL;
}

/* NULL when the view offers that unit nothing of the kind that was picked. */
static json_t *offered_order(const char *key, const json_t *offers, Rng *rng)
{
    const json_t *reach = json_object_get(offers, "reach");
    uint32_t squares = (uint32_t)json_array_size(reach) / 3;
    if (squares > 0 && rng_below(rng, 3) == 0)
        return json_pack("{ss ss sO}", "unit", key + strlen("o:"), "do", "move", "to",
                         json_array_get(reach, (size_t)3 * rng_below(rng, squares)));
    const json_t *list = json_object_get(offers, rng_below(rng, 2) ? "here" : "strikes");
    return json_deep_copy(json_object_get(any_of(list, rng), "order"));
}

static json_t *random_action(const json_t *view, Rng *rng)
{
    static const char *const verbs[] = { "end-turn", "end-turn", "end-turn", "end-turn", "play-all",
                                         "play-all", "point",    "side",     "rematch",  "order" };
    const char *key = NULL;
    json_t *item = NULL;
    json_object_foreach((json_t *)view, key, item) {
        json_t *order = key[0] == 'o' && rng_below(rng, 2) ? offered_order(key, item, rng) : NULL;
        if (!order)
            continue;
        json_object_set_new(order, "verb", json_string("order"));
        return order;
    }
    const char *verb = rng_below(rng, 60) ? verbs[rng_below(rng, COUNT_OF(verbs))] : "resign";
    return json_pack("{ss si si}", "verb", verb, "at", rng_below(rng, 70), "team",
                     rng_below(rng, 3));
}

static bool is_entity(const char *id)
{
    return id[0] == 'e' && id[1] >= '0' && id[1] <= '9';
}

static bool plays(const json_t *records, Viewer viewer, const json_t *entity)
{
    const json_t *holders = json_object_get(json_object_get(records, "lineup"), "holders");
    size_t place = (size_t)json_int_at(entity, "team") - 1;
    return json_integer_value(json_array_get(holders, place)) == viewer + 1;
}

static bool may_know(const json_t *records, const char *id, Viewer viewer)
{
    const json_t *hidden = json_object_get(records, id);
    const char *other = NULL;
    json_t *looker = NULL;
    json_object_foreach((json_t *)records, other, looker) {
        int64_t apart = json_int_at(looker, "at") % WIDTH - json_int_at(hidden, "at") % WIDTH;
        if (is_entity(other) && plays(records, viewer, looker) && llabs(apart) <= SIGHT_AND_MOVE)
            return true;
    }
    return !hidden || json_int_at(json_object_get(records, "turn"), "is_over");
}

/* Wounds a unit that is far from all of the viewer's. */
static bool alter_secret(json_t *records, Viewer viewer, Rng *rng, Secret *secret)
{
    const char *id = NULL;
    json_t *entity = NULL;
    json_object_foreach(records, id, entity) {
        if (!is_entity(id) || strcmp(json_text_at(entity, "type"), "Farm") == 0 ||
            may_know(records, id, viewer) || rng_below(rng, 3) == 0)
            continue;
        json_object_set_new(entity, "health", json_integer(1 + json_int_at(entity, "health") / 2));
        text_copy(secret->ids[0], KEY_SIZE, id);
        text_copy(secret->ids[1], KEY_SIZE, id);
        return true;
    }
    return false;
}

/* A blow tells how strong its dealer is, and may be the end of a team. */
static bool may_tell(const json_t *action, Viewer actor, Viewer viewer)
{
    return strcmp(json_text_at(action, "do"), "attack") == 0;
}

static const Player tactics_player = { random_action, alter_secret, may_know, may_tell };

TEST(a_battle_under_fog_conforms)
{
    static const char *const verbs[] = { "order",  "end-turn", "point", "play-all", "rematch",
                                         "rewind", "undo",     "load",  "leave",    "join" };
    Trial trial = { tactics_with(FOGGY), &tactics_player, .steps = 200, .accepted = json_object() };
    expect_conforms(&trial, conformance_seeds());
    for (size_t i = 0; i < COUNT_OF(verbs); i++) {
        if (json_int_at(trial.accepted, verbs[i]) == 0)
            test_fail("random play never gets to %s", verbs[i]);
    }
    assert_true(trial.secrets_compared > 100);
    json_decref(trial.accepted);
}

static bool has_no_secret(json_t *records, Viewer viewer, Rng *rng, Secret *secret)
{
    return false;
}

TEST(a_generated_battle_conforms)
{
    Player player = { random_action, has_no_secret };
    expect_conforms(&(Trial){ tactics_with(GENERATED), &player, .steps = 80 }, conformance_seeds());
}

#define type(scene, seat, line) play(scene, seat, "'verb':'type','text':'%s'", line)

static bool can_undo(const Scene *scene, Viewer seat)
{
    return json_bool_at(json_object_get(scene->views[seat], "you"), "canUndo");
}

TEST(an_order_can_be_undone_until_something_is_revealed)
{
    Scene *scene = scene_new(tactics_with(FOGGY), 1, 2);
    type(scene, ANN, "wait 0,0");
    type(scene, ANN, "point 3,1");
    assert_true(can_undo(scene, ANN));
    play(scene, ANN, "'verb':'undo'");
    assert_false(can_undo(scene, ANN));
    type(scene, ANN, "move 0,0 2,0");
    assert_false(can_undo(scene, ANN));
    expect_refused(scene, ERR_NEEDS_HOST, ANN, "'verb':'undo'");
    type(scene, ANN, "end");
    expect_refused(scene, ERR_NEEDS_HOST, ANN, "'verb':'undo'");
    scene_free(scene);
}

static const char *key_at(const Scene *scene, Viewer viewer, int x, int y)
{
    const char *key = NULL;
    json_t *item = NULL;
    json_object_foreach(scene->views[viewer], key, item) {
        if (key[0] == 'e' && json_int_at(item, "at") == y * WIDTH + x)
            return key + strlen("e:");
    }
    return NULL;
}

TEST(a_refused_order_scouts_nothing)
{
    Scene *scene = scene_new(tactics_with(FOGGY), 1, 2);
    const char *const order = "'verb':'order','unit':'%s','to':%d,'do':'attack','target':'%s'";
    assert_null(key_at(scene, ANN, 12, 1));
    const char *mine = key_at(scene, ANN, 9, 1);
    expect_refused(scene, ERR_NOT_FOUND, ANN, order, mine, WIDTH + 11, key_at(scene, BOB, 12, 1));
    Error hidden = scene->outcome.error;
    expect_refused(scene, ERR_NOT_FOUND, ANN, order, mine, WIDTH + 11, "nobody");
    assert_string_equal(scene->outcome.error.message, hidden.message);
    scene_free(scene);
}

TEST(a_move_is_shown_only_where_it_was_in_sight)
{
    Scene *scene = scene_new(tactics_with(FOGGY), 1, 2);
    type(scene, ANN, "end");
    type(scene, BOB, "move 12,1 10,1");
    assert_non_null(strstr(buffer_text(&scene->heard[BOB]), "\"path\":[34,33,32]"));
    assert_non_null(strstr(buffer_text(&scene->heard[ANN]), "\"path\":[33,32]"));
    expect_never_sent(scene, ANN, "\"at\":34");
    expect_never_sent(scene, OBSERVER, "\"kind\":\"move\"");
    scene_free(scene);
}

TEST(a_damaged_save_is_refused_and_loses_nothing)
{
    static const char *const damage[][2] = {
        { "\"type\":\"Archer\"", "\"type\":\"Wizard\"" },
        { "\"at\":31", "\"at\":99" },
        { "\"current\":1", "\"current\":7" },
        { "\"width\":22", "\"width\":23" },
        { "\"scenery\":[1,", "\"scenery\":[0," },
        { "border.json", "absent.json" },
    };
    Scene *scene = scene_new(tactics_with(FOGGY), 1, 2);
    for (size_t i = 0; i < COUNT_OF(damage); i++) {
        play(scene, ANN, "'verb':'save'");
        char *place = strstr(buffer_text(&scene->save), damage[i][0]);
        assert_non_null(place);
        memcpy(place, damage[i][1], strlen(damage[i][1]));
        assert_false(scene_try(scene, ANN, "'verb':'load'"));
        json_t *view = scene_fresh_view(scene, ANN);
        assert_true(json_equal(view, scene->views[ANN]));
        json_decref(view);
    }
    type(scene, ANN, "move 9,1 10,1");
    scene_free(scene);
}

TEST(a_save_of_the_first_format_plays_on)
{
    Scene *scene = scene_new(tactics_with(FOGGY), 2, 2);
    Error err;
    assert_true(files_load(ROOT "/tests/stored/tactics-1.save", 1 << 20, &scene->save, &err));
    play(scene, ANN, "'verb':'load'");
    expect_refused(scene, ERR_ILLEGAL, BOB, "'verb':'type','text':'move 13,1 14,1'");
    assert_null(key_at(scene, ANN, 21, 0));
    type(scene, BOB, "attack 13,1 11,1");
    const json_t *struck =
        json_object_get(scene->views[BOB], key_at(scene, BOB, 11, 1) - strlen("e:"));
    assert_in_range((int)json_number_value(json_object_get(struck, "health")), 22, 31);
    scene_free(scene);
}
