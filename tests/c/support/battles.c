#include "support/battles.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "engines/tactics/opening.h"
#include "support/test.h"

static const char *const shared_files[][2] = {
    { "env",
      "version|key|value\n1|ENTITY_TYPE_CONFIG_FOLDER|types\n1|ENTITY_TAG_CONFIG_FOLDER|tags\n" },
    { "tags/unit.json",
      "{'Name':'Unit','Defaults':{'Layer':5,'Selectable':true,'EntityAbility':{'AbilityPoints':2},"
      "'Attack':{'CanBeAttacked':true},'Defence':{'CanUseDefence':true},"
      "'Transport':{'CanBeCarried':true},"
      "'Movement':{'Movement':3,'BlocksEnemies':true,'AbilityConfig':{'UsesPerTurn':1}}}}" },
    { "tags/building.json", "{'Name':'Building','Defaults':{'Layer':4,'Selectable':true,'"
                            "EntityAbility':{'AbilityPoints':2}}}" },
    { "tags/terrain.json", "{'Name':'Terrain','Defaults':{'Layer':1}}" },
};

static char *with_quotes(const char *text)
{
    char *copy = memory_copy_text(text);
    for (char *quote = copy; (quote = strchr(quote, '\''));)
        *quote = '"';
    return copy;
}

static json_t *parse(const char *text)
{
    char *json = with_quotes(text);
    json_error_t error;
    json_t *value = json_loads(json, 0, &error);
    if (!value)
        test_fail("%s at column %d of %s", error.text, error.column, json);
    free(json);
    return value;
}

static void add_json(Pack *pack, const char *path, const json_t *value)
{
    Buffer text = { 0 };
    json_write(&text, value);
    pack_add(pack, path, buffer_slice(&text));
    buffer_free(&text);
}

static void add_rules(Pack *pack, const char *types)
{
    for (size_t i = 0; i < COUNT_OF(shared_files); i++) {
        char *text = with_quotes(shared_files[i][1]);
        pack_add(pack, shared_files[i][0], slice_of(text));
        free(text);
    }
    json_t *all = parse(types);
    const char *symbol = NULL;
    json_t *type = NULL;
    json_object_foreach(all, symbol, type) {
        char path[32];
        snprintf(path, sizeof path, "types/%03d.json", symbol[0]);
        json_object_set_new(type, "Name", json_string(symbol));
        add_json(pack, path, type);
    }
    json_decref(all);
}

static int team_of(char symbol)
{
    return isupper(symbol) ? 1 : islower(symbol) ? 2 : NEUTRAL;
}

static void draw(json_t *map, const char *grid)
{
    json_t *entities = json_array();
    int y = 0;
    for (const char *c = grid; c[1]; c++)
        y += *c == '\n';
    json_object_set_new(map, "Height", json_integer(y + 1));
    int x = -1;
    for (const char *c = grid; *c; c++) {
        x += !isspace(*c) && (c == grid || isspace(c[-1]));
        json_object_set_new(map, "Width", json_integer(x + 1));
        if (*c == '\n' && c[1]) {
            x = -1;
            y--;
        } else if (!isspace(*c) && !isdigit(*c) && *c != '.') {
            int team = isdigit(c[1]) ? c[1] - '0' : team_of(*c);
            json_t *owner = team ? json_sprintf("TEAM_%d", team) : NULL;
            json_array_append_new(entities, json_pack("{so so* s{si si}}", "Type",
                                                      json_sprintf("%c", toupper(*c)), "TeamId",
                                                      owner, "Position", "X", x, "Y", y));
        }
    }
    json_object_set_new(map, "EntityConfig", entities);
}

static void add_map(Pack *pack, const char *grid, const char *more)
{
    Buffer text = { 0 };
    buffer_printf(&text, "{'TeamsConfig':{'ActiveTeams':['TEAM_1','TEAM_2']}%s%s}", more ? "," : "",
                  more ? more : "");
    json_t *map = parse(buffer_text(&text));
    draw(map, grid);
    add_json(pack, "maps/map.json", map);
    json_decref(map);
    buffer_free(&text);
}

Skirmish *skirmish_seeded(const char *types, const char *grid, const char *more, int64_t seed)
{
    Skirmish *skirmish = memory_new(sizeof *skirmish);
    skirmish->pack = pack_new("skirmish");
    add_rules(skirmish->pack, types);
    add_map(skirmish->pack, grid, more);
    pack_seal(skirmish->pack);

    Diagnostics diagnostics = { 0 };
    Error err = { .message = "The pack has no map." };
    skirmish->realm = realm_new(skirmish->pack, &diagnostics);
    diagnostics_free(&diagnostics);
    const Scenario *scenario =
        skirmish->realm ? realm_map(skirmish->realm, "maps/map.json", &err) : NULL;
    if (scenario)
        skirmish->ground = opening_make(scenario, seed, &skirmish->battle, &skirmish->told, &err);
    if (!skirmish->ground)
        test_fail("%s", err.message);
    return skirmish;
}

Skirmish *skirmish_new(const char *types, const char *grid, const char *more)
{
    return skirmish_seeded(types, grid, more, 1);
}

void skirmish_free(Skirmish *skirmish)
{
    happenings_free(&skirmish->told);
    battle_free(&skirmish->battle);
    ground_free(skirmish->ground);
    realm_free(skirmish->realm);
    pack_free(skirmish->pack);
    free(skirmish);
}

Square skirmish_square(const Skirmish *skirmish, int x, int y)
{
    return ground_square(skirmish->ground, x, y);
}

const Entity *skirmish_find(const Skirmish *skirmish, char symbol)
{
    const Battle *battle = &skirmish->battle;
    for (size_t i = 0; i < battle->entities.count; i++) {
        const Entity *entity = &battle->entities.items[i];
        if (entity->health > 0 && entity->team == team_of(symbol) &&
            battle_type(battle, entity)->name[0] == toupper(symbol))
            return entity;
    }
    return NULL;
}

static const Entity *need(const Skirmish *skirmish, char symbol)
{
    const Entity *entity = skirmish_find(skirmish, symbol);
    if (!entity)
        test_fail("There is no %c.", symbol);
    return entity;
}

Order skirmish_order(const Skirmish *skirmish, OrderKind kind, char symbol, char target)
{
    return (Order){ kind, need(skirmish, symbol)->id, target ? need(skirmish, target)->id : 0,
                    NOWHERE };
}

Order skirmish_move(const Skirmish *skirmish, char symbol, int x, int y)
{
    return (Order){ ORDER_MOVE, need(skirmish, symbol)->id, .at = skirmish_square(skirmish, x, y) };
}

void skirmish_play(Skirmish *skirmish, Order order)
{
    Error err;
    happenings_clear(&skirmish->told);
    if (!battle_play(&skirmish->battle, &order, NULL, &skirmish->told, &err))
        test_fail("Refused: %s", err.message);
}

void skirmish_refuses(Skirmish *skirmish, Order order, const char *reason)
{
    Error err;
    assert_false(battle_play(&skirmish->battle, &order, NULL, NULL, &err));
    assert_contains(err.message, reason);
}

void skirmish_end_turns(Skirmish *skirmish, int count)
{
    while (count-- > 0)
        skirmish_play(skirmish, (Order){ ORDER_END_TURN });
}

void skirmish_expect_marks(const Skirmish *skirmish, const bool *marks, const char *grid)
{
    Buffer drawn = { 0 };
    for (int y = skirmish->ground->height - 1; y >= 0; y--) {
        for (int x = 0; x < skirmish->ground->width; x++) {
            buffer_add_char(&drawn, marks[skirmish_square(skirmish, x, y)] ? 'x' : '.');
            buffer_add_char(&drawn, x + 1 < skirmish->ground->width ? ' ' : '\n');
        }
    }
    assert_string_equal(buffer_text(&drawn), grid);
    buffer_free(&drawn);
}
