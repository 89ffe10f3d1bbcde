/* `Dice` and `Shuffle`. Dice are a list of the faces that show, with their `faces`, the step in
 * which they were last `rolled`, and, if that was not all of them, the places of those that
 * `moved`. */
#include "base/dice.h"
#include "engines/script/library.h"
#include "lua/value.h"

#define DICE "dice"

enum { FACES_MAX = 1000000 };

static bool is_face(lua_State *lua, int index)
{
    return lua_isinteger(lua, index) || lua_type(lua, index) == LUA_TSTRING;
}

/* `index` has a number of sides, or a list of faces. */
static uint32_t count_faces(lua_State *lua, int index)
{
    lua_Integer count =
        lua_istable(lua, index) ? (lua_Integer)lua_rawlen(lua, index) : lua_tointeger(lua, index);
    if (count < 1 || count > FACES_MAX)
        luaL_error(lua, "dice need a number of sides from 1 to %d, or a list of faces", FACES_MAX);
    return (uint32_t)count;
}

static void push_face(lua_State *lua, int faces, uint32_t face)
{
    if (lua_istable(lua, faces))
        lua_rawgeti(lua, faces, face + 1);
    else
        lua_pushinteger(lua, face + 1);
}

static void push_own_faces(lua_State *lua, int given)
{
    uint32_t count = count_faces(lua, given);
    if (!lua_istable(lua, given)) {
        lua_pushinteger(lua, count);
        return;
    }
    lua_createtable(lua, (int)count, 0);
    for (uint32_t i = 0; i < count; i++) {
        push_face(lua, given, i);
        if (!is_face(lua, -1))
            luaL_error(lua, "a face must be a whole number or a text");
        lua_rawseti(lua, -2, i + 1);
    }
}

static int make(lua_State *lua)
{
    enum { USUAL_SIDES = 6, DICE_MAX = 10000 };
    lua_Integer count = luaL_checkinteger(lua, 1);
    luaL_argcheck(lua, count >= 0 && count <= DICE_MAX, 1, "there can be 0 to 10,000 dice");
    lua_settop(lua, 2);
    if (lua_isnil(lua, 2))
        lua_pushinteger(lua, USUAL_SIDES);
    else
        push_own_faces(lua, 2);
    lua_createtable(lua, (int)count, 2);
    for (lua_Integer i = 1; i <= count; i++) {
        push_face(lua, 3, 0);
        lua_rawseti(lua, -2, i);
    }
    lua_pushvalue(lua, 3);
    lua_setfield(lua, -2, "faces");
    luaL_setmetatable(lua, DICE);
    return 1;
}

static lua_Integer check_dice(lua_State *lua)
{
    if (!lua_istable(lua, 1))
        luaL_error(lua, "this is a method of dice: call it with a colon, as in cup:roll()");
    return (lua_Integer)lua_rawlen(lua, 1);
}

/* The stack of `roll`. */
enum {
    SELF = 1,
    WHICH,
    FACES,
    MOVED,
};

static lua_Integer place_to_roll(lua_State *lua, lua_Integer index, lua_Integer count)
{
    if (lua_isnil(lua, WHICH))
        return index;
    lua_rawgeti(lua, WHICH, index);
    lua_Integer place = lua_tointeger(lua, -1);
    if (place < 1 || place > count)
        luaL_error(lua, "the dice to roll are places from 1 to %I", count);
    lua_rawseti(lua, MOVED, index);
    return place;
}

static int roll(lua_State *lua)
{
    lua_Integer count = check_dice(lua);
    lua_settop(lua, WHICH);
    bool all = lua_isnil(lua, WHICH);
    luaL_argexpected(lua, all || lua_istable(lua, WHICH), WHICH, "a list of places");
    lua_getfield(lua, SELF, "faces");
    uint32_t faces = count_faces(lua, FACES);
    if (all)
        lua_pushnil(lua);
    else
        lua_newtable(lua);
    Rng *dice = sandbox_dice(lua);
    lua_Integer rolls = all ? count : (lua_Integer)lua_rawlen(lua, WHICH);
    for (lua_Integer i = 1; i <= rolls; i++) {
        lua_Integer place = place_to_roll(lua, i, count);
        push_face(lua, FACES, rng_below(dice, faces));
        lua_rawseti(lua, SELF, place);
    }
    lua_setfield(lua, SELF, "moved");
    lua_pushinteger(lua, run_current(lua)->script->flow.step);
    lua_setfield(lua, SELF, "rolled");
    lua_settop(lua, SELF);
    return 1;
}

static int sum(lua_State *lua)
{
    lua_Unsigned total = 0;
    for (lua_Integer i = check_dice(lua); i > 0; i--) {
        if (lua_rawgeti(lua, 1, i) == LUA_TNUMBER)
            total += (lua_Unsigned)lua_tointeger(lua, -1);
        lua_pop(lua, 1);
    }
    lua_pushinteger(lua, (lua_Integer)total);
    return 1;
}

static int count_showing(lua_State *lua)
{
    int last = lua_gettop(lua);
    lua_Integer found = 0;
    for (lua_Integer i = check_dice(lua); i > 0; i--) {
        lua_rawgeti(lua, 1, i);
        int face = 2;
        while (face <= last && !lua_rawequal(lua, -1, face))
            face++;
        found += face <= last;
        lua_pop(lua, 1);
    }
    lua_pushinteger(lua, found);
    return 1;
}

static int copy(lua_State *lua)
{
    check_dice(lua);
    value_copy(lua, 1, lua);
    luaL_setmetatable(lua, DICE);
    return 1;
}

static int to_text(lua_State *lua)
{
    lua_Integer count = check_dice(lua);
    luaL_Buffer text;
    luaL_buffinit(lua, &text);
    for (lua_Integer i = 1; i <= count; i++) {
        luaL_addstring(&text, i > 1 ? " " : "");
        lua_rawgeti(lua, 1, i);
        if (!is_face(lua, -1))
            return luaL_error(lua, "a face must be a whole number or a text");
        luaL_addvalue(&text);
    }
    luaL_pushresult(&text);
    return 1;
}

static int total(lua_State *lua)
{
    const char *expression = luaL_checkstring(lua, 1);
    ScriptRules *rules = run_current(lua)->script->rules;
    Roller roller = dice_roller(sandbox_dice(lua), rules->limits);
    Fraction result;
    Error err;
    buffer_clear(&rules->scratch);
    if (!dice_roll(&roller, slice_of(expression), &result, &rules->scratch, &err))
        return luaL_error(lua, "'%s' cannot be rolled. %s", expression, err.message);
    if (result.below == 1)
        lua_pushinteger(lua, result.above);
    else
        lua_pushnumber(lua, (double)result.above / (double)result.below);
    lua_pushstring(lua, buffer_text(&rules->scratch));
    return 2;
}

static int shuffle(lua_State *lua)
{
    luaL_checktype(lua, 1, LUA_TTABLE);
    lua_settop(lua, 1);
    Rng *dice = sandbox_dice(lua);
    luaL_argcheck(lua, lua_rawlen(lua, 1) < INT32_MAX, 1, "the list is too long");
    for (uint32_t last = (uint32_t)lua_rawlen(lua, 1); last > 1; last--) {
        uint32_t other = 1 + rng_below(dice, last);
        lua_rawgeti(lua, 1, last);
        lua_rawgeti(lua, 1, other);
        lua_rawseti(lua, 1, last);
        lua_rawseti(lua, 1, other);
    }
    return 1;
}

void library_open_dice(lua_State *lua)
{
    static const luaL_Reg functions[] = {
        { "new", make },  { "roll", roll },   { "sum", sum }, { "count", count_showing },
        { "copy", copy }, { "total", total }, { 0 },
    };
    lua_newtable(lua);
    luaL_setfuncs(lua, functions, 0);
    luaL_newmetatable(lua, DICE);
    lua_pushvalue(lua, -2);
    lua_setfield(lua, -2, "__index");
    lua_pushcfunction(lua, to_text);
    lua_setfield(lua, -2, "__tostring");
    lua_pushliteral(lua, DICE);
    lua_setfield(lua, -2, "__metatable");
    value_add_kind(lua, DICE);
    run_set_global(lua, "Dice");
    lua_pushcfunction(lua, shuffle);
    run_set_global(lua, "Shuffle");
}
