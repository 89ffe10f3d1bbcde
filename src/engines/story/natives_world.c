/* Moving, making and perceiving entities. */
#include <stdlib.h>

#include "engines/story/attributes.h"
#include "engines/story/changes.h"
#include "engines/story/handles.h"
#include "engines/story/natives.h"
#include "engines/story/scope.h"

/* Frees the list. */
static int return_list(lua_State *lua, Entities *entities)
{
    handle_push_list(lua, entities);
    free(entities->items);
    return 1;
}

static int return_flag(lua_State *lua, bool flag)
{
    lua_pushboolean(lua, flag);
    return 1;
}

static int every(lua_State *lua)
{
    Entities all = { 0 };
    world_list(play_of(lua)->world, &all);
    return return_list(lua, &all);
}

static int declared(lua_State *lua)
{
    attributes_push_declared(lua, handle_check(lua, 1));
    return 1;
}

static int stored_names(lua_State *lua)
{
    const char *name = NULL;
    const json_t *value = NULL;
    json_t *saved = handle_check(lua, 1)->attributes[SAVED];
    lua_newtable(lua);
    json_object_foreach(saved, name, value) {
        lua_pushboolean(lua, true);
        lua_setfield(lua, -2, name);
    }
    return 1;
}

static int move(lua_State *lua)
{
    Entity *entity = handle_check(lua, 1);
    Entity *holder = lua_isnoneornil(lua, 2) ? NULL : handle_check(lua, 2);
    attributes_need_change(lua);
    int depth = 0;
    for (const Entity *outer = holder; outer; outer = outer->holder) {
        if (outer == entity || ++depth > NESTING_MAX / 2)
            return luaL_error(lua, "%s cannot go into %s, which is %s", entity->id, holder->id,
                              outer == entity ? "inside it" : "nested too deep");
    }
    change_holder(play_of(lua), entity, holder);
    return 0;
}

static int make(lua_State *lua)
{
    Play *play = play_of(lua);
    const char *id = luaL_checkstring(lua, 1);
    const char *kind = luaL_checkstring(lua, 2);
    if (play->mode != PLAY_ACTING)
        return luaL_error(lua, "entities can be made only while an action is being played");
    if (play->world->made_count >= (size_t)play->rules->limits.pieces)
        return luaL_error(lua, "at most %I entities can be made in play",
                          (lua_Integer)play->rules->limits.pieces);
    Entity *entity = world_reserve(play->world, id);
    luaL_argcheck(lua, entity && world_is_name(kind, ID_SIZE), 1, "not an id that play can make");
    change_kind(play, entity, kind);
    handle_push(lua, entity);
    return 1;
}

static int doom(lua_State *lua)
{
    Play *play = play_of(lua);
    Entity *entity = handle_check(lua, 1);
    if (!entity->declared && !entity->character && play->mode == PLAY_ACTING)
        array_push(&play->doomed, entity);
    return 0;
}

static int reset(lua_State *lua)
{
    attributes_take_back(lua);
    change_everything_back(play_of(lua));
    return 0;
}

static int contents(lua_State *lua)
{
    handle_push_list(lua, &handle_check(lua, 1)->contents);
    return 1;
}

static int within(lua_State *lua)
{
    Entity *entity = handle_check(lua, 1);
    return return_flag(lua, !lua_isnoneornil(lua, 2) &&
                                scope_is_within(play_of(lua), entity, handle_check(lua, 2)));
}

static int place(lua_State *lua)
{
    handle_push(lua, scope_room(play_of(lua), handle_check(lua, 1)));
    return 1;
}

static int scope(lua_State *lua)
{
    Entities seen = { 0 };
    scope_collect(play_of(lua), handle_check(lua, 1), &seen);
    return return_list(lua, &seen);
}

static int sees(lua_State *lua)
{
    Entity *actor = handle_check(lua, 1);
    return return_flag(lua, scope_sees(play_of(lua), actor, handle_check(lua, 2)));
}

static int barrier(lua_State *lua)
{
    Entity *actor = handle_check(lua, 1);
    handle_push(lua, scope_barrier(play_of(lua), actor, handle_check(lua, 2)));
    return 1;
}

static int in_light(lua_State *lua)
{
    return return_flag(lua, scope_has_light(play_of(lua), handle_check(lua, 1)));
}

static int knows(lua_State *lua)
{
    const Entity *player = handle_check(lua, 1);
    return return_flag(lua, scope_is_known(player, handle_check(lua, 2)));
}

static int learn(lua_State *lua)
{
    const Entity *player = handle_check(lua, 1);
    scope_learn(play_of(lua), player, handle_check(lua, 2));
    return 0;
}

static int notice(lua_State *lua)
{
    scope_notice(play_of(lua), handle_check(lua, 1));
    return 0;
}

static int tickers(lua_State *lua)
{
    Entities found = { 0 };
    scope_collect_tickers(play_of(lua), handle_test(lua, 1), &found);
    return return_list(lua, &found);
}

const luaL_Reg natives_for_world[] = {
    { "find", handle_find },  { "every", every },
    { "declared", declared }, { "stored_names", stored_names },
    { "move", move },         { "make", make },
    { "doom", doom },         { "reset", reset },
    { "contents", contents }, { "within", within },
    { "place", place },       { "scope", scope },
    { "sees", sees },         { "barrier", barrier },
    { "in_light", in_light }, { "knows", knows },
    { "learn", learn },       { "notice", notice },
    { "tickers", tickers },   { 0 },
};
