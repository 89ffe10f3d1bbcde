/* `pairs`, `next` and `table.sort`, which in plain Lua differ from one process to the next. */
#include <limits.h>

#include "lua/inside.h"
#include "lua/keys.h"

/* Its upvalues are the table, the keys that it had, and how many of those have been passed. */
static int step(lua_State *lua)
{
    lua_Integer at = lua_tointeger(lua, lua_upvalueindex(3));
    while (lua_rawgeti(lua, lua_upvalueindex(2), ++at) != LUA_TNIL) {
        lua_pushvalue(lua, -1);
        if (lua_rawget(lua, lua_upvalueindex(1)) != LUA_TNIL) {
            lua_pushinteger(lua, at);
            lua_replace(lua, lua_upvalueindex(3));
            return 2;
        }
        lua_pop(lua, 2);
    }
    return 1;
}

int ordering_pairs(lua_State *lua)
{
    luaL_checkany(lua, 1);
    if (luaL_getmetafield(lua, 1, "__pairs") != LUA_TNIL) {
        lua_pushvalue(lua, 1);
        lua_call(lua, 1, 3);
        return 3;
    }
    luaL_checktype(lua, 1, LUA_TTABLE);
    Keys keys;
    keys_collect(lua, 1, &keys);
    lua_pushvalue(lua, 1);
    lua_createtable(lua, (int)keys.count, 0);
    for (size_t i = 0; i < keys.count; i++) {
        key_push(lua, &keys.items[i]);
        lua_rawseti(lua, -2, (lua_Integer)i + 1);
    }
    lua_pushinteger(lua, 0);
    lua_pushcclosure(lua, step, 3);
    return 1;
}

/* The least key after the given one. Each call looks at them all, so `pairs` is the way to loop. */
int ordering_next(lua_State *lua)
{
    luaL_checktype(lua, 1, LUA_TTABLE);
    lua_settop(lua, 2);
    Key after = lua_isnil(lua, 2) ? (Key){ .type = LUA_TNIL } : key_at(lua, 2);
    Key least = { .type = LUA_NUMTYPES };
    for (lua_pushnil(lua); lua_next(lua, 1); lua_pop(lua, 1)) {
        Key key = key_at(lua, -2);
        if (key_compare(&key, &after) > 0 && key_compare(&key, &least) < 0)
            least = key;
    }
    if (least.type == LUA_NUMTYPES) {
        lua_pushnil(lua);
        return 1;
    }
    key_push(lua, &least);
    lua_pushvalue(lua, -1);
    lua_rawget(lua, 1);
    return 2;
}

/* The stack of `sort`. */
enum {
    LIST = 1,
    BEFORE,
    FROM,
    TO,
};

static bool comes_before(lua_State *lua, lua_Integer a, lua_Integer b)
{
    bool has_function = !lua_isnil(lua, BEFORE);
    lua_pushvalue(lua, BEFORE);
    lua_rawgeti(lua, FROM, a);
    lua_rawgeti(lua, FROM, b);
    if (has_function)
        lua_call(lua, 2, 1);
    bool before = has_function ? lua_toboolean(lua, -1) : lua_compare(lua, -2, -1, LUA_OPLT);
    lua_settop(lua, TO);
    return before;
}

static void merge(lua_State *lua, lua_Integer first, lua_Integer middle, lua_Integer end)
{
    lua_Integer left = first;
    lua_Integer right = middle;
    for (lua_Integer at = first; at < end; at++) {
        bool from_right = left == middle || (right < end && comes_before(lua, right, left));
        lua_rawgeti(lua, FROM, from_right ? right++ : left++);
        lua_rawseti(lua, TO, at);
    }
}

static lua_Integer smaller(lua_Integer a, lua_Integer b)
{
    return a < b ? a : b;
}

/* A merge sort, so ties keep their order. */
int ordering_sort(lua_State *lua)
{
    luaL_checktype(lua, LIST, LUA_TTABLE);
    if (!lua_isnoneornil(lua, BEFORE))
        luaL_checktype(lua, BEFORE, LUA_TFUNCTION);
    lua_settop(lua, BEFORE);
    lua_Integer count = luaL_len(lua, LIST);
    luaL_argcheck(lua, count >= 0 && count < INT_MAX, LIST, "array too big");
    lua_createtable(lua, (int)count, 0);
    lua_createtable(lua, (int)count, 0);
    for (lua_Integer i = 1; i <= count; i++) {
        lua_geti(lua, LIST, i);
        lua_rawseti(lua, FROM, i);
    }
    lua_Integer end = count + 1;
    for (lua_Integer width = 1; width < count; width *= 2) {
        for (lua_Integer first = 1; first < end; first += 2 * width)
            merge(lua, first, smaller(first + width, end), smaller(first + 2 * width, end));
        lua_insert(lua, FROM);
    }
    for (lua_Integer i = 1; i <= count; i++) {
        lua_rawgeti(lua, FROM, i);
        lua_seti(lua, LIST, i);
    }
    return 0;
}
