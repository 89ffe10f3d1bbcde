#include "engines/story/handles.h"

#include "lua/value.h"

typedef struct {
    int64_t order; /* of a declared entity; otherwise -1 */
    char id[ID_SIZE];
} Handle;

static int name_handle(lua_State *lua)
{
    const Handle *handle = luaL_checkudata(lua, 1, HANDLE_TYPE);
    lua_pushstring(lua, handle->id);
    return 1;
}

void handles_open(lua_State *lua, const luaL_Reg *access)
{
    static const luaL_Reg naming[] = {
        { "__tostring", name_handle },
        { VALUE_NAMER, name_handle },
        { 0 },
    };
    luaL_newmetatable(lua, HANDLE_TYPE);
    luaL_setfuncs(lua, naming, 0);
    luaL_setfuncs(lua, access, 0);
    lua_pushboolean(lua, false);
    lua_setfield(lua, -2, "__metatable");
    lua_pushcfunction(lua, handle_find);
    lua_setfield(lua, LUA_REGISTRYINDEX, VALUE_FINDER);

    play_push_shelf(play_of(lua), lua, SHELF_MADE);
    lua_newtable(lua);
    lua_pushliteral(lua, "v");
    lua_setfield(lua, -2, "__mode");
    lua_setmetatable(lua, -2);
    lua_pop(lua, 2);
}

static void push_shelf_key(lua_State *lua, const Entity *entity)
{
    if (entity->declared)
        lua_pushinteger(lua, entity->order + 1);
    else
        lua_pushstring(lua, entity->id);
}

void handle_push(lua_State *lua, const Entity *entity)
{
    if (!entity) {
        lua_pushnil(lua);
        return;
    }
    play_push_shelf(play_of(lua), lua, entity->declared ? SHELF_HANDLES : SHELF_MADE);
    push_shelf_key(lua, entity);
    if (lua_rawget(lua, -2) == LUA_TNIL) {
        lua_pop(lua, 1);
        Handle *handle = lua_newuserdatauv(lua, sizeof *handle, 0);
        handle->order = entity->declared ? entity->order : -1;
        memcpy(handle->id, entity->id, ID_SIZE);
        luaL_setmetatable(lua, HANDLE_TYPE);
        push_shelf_key(lua, entity);
        lua_pushvalue(lua, -2);
        lua_rawset(lua, -4);
    }
    lua_remove(lua, -2);
}

void handle_push_list(lua_State *lua, const Entities *entities)
{
    lua_createtable(lua, (int)entities->count, 0);
    for (size_t i = 0; i < entities->count; i++) {
        handle_push(lua, entities->items[i]);
        lua_rawseti(lua, -2, (lua_Integer)i + 1);
    }
}

Entity *handle_test(lua_State *lua, int index)
{
    Play *play = play_of(lua);
    if (lua_type(lua, index) == LUA_TSTRING)
        return play_find(play, lua_tostring(lua, index));
    const Handle *handle = luaL_testudata(lua, index, HANDLE_TYPE);
    if (!handle)
        return NULL;
    return handle->order < 0 ? play_find(play, handle->id)
                             : play->world->declared.items[handle->order];
}

Entity *handle_check(lua_State *lua, int index)
{
    Entity *entity = handle_test(lua, index);
    if (entity)
        return entity;
    if (lua_type(lua, index) == LUA_TSTRING || luaL_testudata(lua, index, HANDLE_TYPE))
        luaL_error(lua, "there is no entity called '%s'", luaL_tolstring(lua, index, NULL));
    luaL_typeerror(lua, index, "an entity");
    __builtin_unreachable();
}

int handle_find(lua_State *lua)
{
    handle_push(lua, handle_test(lua, 1));
    return 1;
}
