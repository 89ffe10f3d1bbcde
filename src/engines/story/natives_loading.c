/* Declaring a story, and saying where its files do so. */
#include "base/text.h"
#include "engines/story/handles.h"
#include "engines/story/natives.h"
#include "pack/pack_text.h"

static Rules *rules_being_loaded(lua_State *lua)
{
    Play *play = play_of(lua);
    if (play->mode != PLAY_LOADING)
        luaL_error(lua, "this can be declared only while the files load; use spawn during play");
    return play->rules;
}

static int loading(lua_State *lua)
{
    lua_pushboolean(lua, play_of(lua)->mode == PLAY_LOADING);
    return 1;
}

static const char *check_id(lua_State *lua, int index)
{
    const char *id = luaL_checkstring(lua, index);
    if (!world_is_name(id, ID_SIZE))
        luaL_error(lua, "'%s' cannot be an id, which is at most %d letters, digits and _", id,
                   ID_SIZE - 1);
    return id;
}

static int declare(lua_State *lua)
{
    Rules *rules = rules_being_loaded(lua);
    const char *id = check_id(lua, 1);
    luaL_checktype(lua, 2, LUA_TTABLE);
    const Entity *entity = world_declare(rules->pattern, id);
    if (!entity)
        return luaL_error(lua, "the id '%s' is taken", id);
    play_push_shelf(rules->play, lua, SHELF_DECLARED);
    lua_pushvalue(lua, 2);
    lua_rawseti(lua, -2, entity->order + 1);
    handle_push(lua, entity);
    return 1;
}

static int declare_kind(lua_State *lua)
{
    const Rules *rules = rules_being_loaded(lua);
    const char *name = check_id(lua, 1);
    play_push_shelf(rules->play, lua, SHELF_KINDS);
    lua_pushvalue(lua, 2);
    lua_setfield(lua, -2, name);
    return 0;
}

static int found_in(lua_State *lua)
{
    rules_being_loaded(lua);
    Entity *thing = handle_check(lua, 1);
    Entity *place = handle_check(lua, 2);
    array_push(&place->visitors, thing);
    return 0;
}

static int add_line(lua_State *lua)
{
    Grammar *grammar = rules_being_loaded(lua)->grammar;
    const char *verb = luaL_checkstring(lua, 1);
    const char *line = play_keep_text(play_of(lua), luaL_checkstring(lua, 2));
    Error err;
    if (!grammar_add_line(grammar, verb, line, &err))
        return luaL_error(lua, "in the grammar line '%s': %s", line, err.message);
    return 0;
}

static int add_direction(lua_State *lua)
{
    Grammar *grammar = rules_being_loaded(lua)->grammar;
    const char *name = check_id(lua, 1);
    grammar_add_direction(grammar, name, play_keep_text(play_of(lua), luaL_checkstring(lua, 2)));
    return 0;
}

static int add_words(lua_State *lua)
{
    Grammar *grammar = rules_being_loaded(lua)->grammar;
    const char *id = luaL_optstring(lua, 2, NULL);
    grammar_add_words(grammar, play_keep_text(play_of(lua), luaL_checkstring(lua, 1)), id);
    return 0;
}

static int where(lua_State *lua)
{
    const char *file = NULL;
    int line = 0;
    if (!sandbox_where(lua, &file, &line))
        return 0;
    lua_createtable(lua, 0, 2);
    lua_pushstring(lua, file);
    lua_setfield(lua, -2, "file");
    lua_pushinteger(lua, line);
    lua_setfield(lua, -2, "line");
    return 1;
}

static int sources(lua_State *lua)
{
    Rules *rules = play_of(lua)->rules;
    lua_newtable(lua);
    for (size_t i = 0; i < rules->pack->files.count; i++) {
        const PackFile *file = &rules->pack->files.items[i];
        buffer_clear(&rules->scratch);
        if (!text_ends_with(file->path, ".lua") || !pack_text_decode(file, &rules->scratch))
            continue;
        lua_pushstring(lua, buffer_text(&rules->scratch));
        lua_setfield(lua, -2, file->path);
    }
    return 1;
}

const luaL_Reg natives_for_loading[] = {
    { "loading", loading },           { "declare", declare },
    { "declare_kind", declare_kind }, { "found_in", found_in },
    { "add_line", add_line },         { "add_direction", add_direction },
    { "add_words", add_words },       { "where", where },
    { "sources", sources },           { 0 },
};
