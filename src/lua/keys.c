#include "lua/keys.h"

#include <lauxlib.h>

#include "base/memory.h"

Key key_at(lua_State *lua, int index)
{
    Key key = { .type = lua_type(lua, index) };
    if (key.type == LUA_TSTRING) {
        key.text.data = lua_tolstring(lua, index, &key.text.size);
    } else if (key.type == LUA_TNUMBER) {
        key.is_integer = lua_isinteger(lua, index);
        key.integer = key.is_integer ? lua_tointeger(lua, index) : 0;
        key.number = key.is_integer ? (lua_Number)key.integer : lua_tonumber(lua, index);
    } else if (key.type == LUA_TBOOLEAN) {
        key.is_integer = true;
        key.integer = lua_toboolean(lua, index);
    } else {
        luaL_error(lua,
                   "a table with a %s as a key has no order; use a text or a number as the key",
                   luaL_typename(lua, index));
    }
    return key;
}

#define COMPARE(a, b) (((a) > (b)) - ((a) < (b)))

int key_compare(const Key *a, const Key *b)
{
    if (a->type != b->type)
        return a->type - b->type;
    if (a->type != LUA_TSTRING)
        return a->is_integer && b->is_integer ? COMPARE(a->integer, b->integer)
                                              : COMPARE(a->number, b->number);
    size_t shared = a->text.size < b->text.size ? a->text.size : b->text.size;
    int order = memcmp(a->text.data, b->text.data, shared);
    return order ? order : COMPARE(a->text.size, b->text.size);
}

void key_push(lua_State *lua, const Key *key)
{
    if (key->type == LUA_TSTRING)
        lua_pushlstring(lua, key->text.data, key->text.size);
    else if (key->type == LUA_TBOOLEAN)
        lua_pushboolean(lua, (int)key->integer);
    else if (key->is_integer)
        lua_pushinteger(lua, key->integer);
    else
        lua_pushnumber(lua, key->number);
}

static int by_key(const void *a, const void *b)
{
    return key_compare(a, b);
}

void keys_collect(lua_State *lua, int table, Keys *keys)
{
    luaL_checkstack(lua, 4, NULL);
    keys->items = keys->at_hand;
    keys->count = 0;
    size_t capacity = KEYS_AT_HAND;
    bool in_order = true;
    lua_pushnil(lua);
    int keeper = lua_gettop(lua);
    for (lua_pushnil(lua); lua_next(lua, table); lua_pop(lua, 1)) {
        if (keys->count == capacity) {
            capacity *= 2;
            Key *larger = lua_newuserdatauv(lua, capacity * sizeof *larger, 0);
            keys->items = memcpy(larger, keys->items, keys->count * sizeof *larger);
            lua_replace(lua, keeper);
        }
        Key *key = &keys->items[keys->count];
        *key = key_at(lua, -2);
        in_order = in_order && (keys->count == 0 || key_compare(key - 1, key) < 0);
        keys->count++;
    }
    if (!in_order)
        memory_sort(keys->items, keys->count, sizeof *keys->items, by_key);
}

bool keys_are_a_list(const Keys *keys)
{
    for (size_t i = 0; i < keys->count; i++) {
        const Key *key = &keys->items[i];
        if (key->type != LUA_TNUMBER || !key->is_integer || key->integer != (lua_Integer)i + 1)
            return false;
    }
    return true;
}
