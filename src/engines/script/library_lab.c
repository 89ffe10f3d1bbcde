/* `Lab`: what a game counts for the playtest lab. In a bot's position it only checks arguments. */
#include "engines/script/library.h"

static Viewer check_seat(lua_State *lua, int index)
{
    return contest_seat_of(run_changing(lua)->script, contest_check_player(lua, index));
}

static Viewer optional_seat(lua_State *lua, int index)
{
    return lua_isnoneornil(lua, index) ? OBSERVER : check_seat(lua, index);
}

static int check_between(lua_State *lua, int index, int least, int most)
{
    lua_Integer number = luaL_checkinteger(lua, index);
    if (number < least || number > most)
        luaL_argerror(lua, index, lua_pushfstring(lua, "it must be from %d to %d", least, most));
    return (int)number;
}

static int optional_amount(lua_State *lua, int index, int least)
{
    return lua_isnoneornil(lua, index) ? 1 : check_between(lua, index, least, COUNT_AMOUNT_MAX);
}

static int use(lua_State *lua)
{
    Viewer seat = check_seat(lua, 1);
    const char *group = luaL_checkstring(lua, 2);
    const char *thing = luaL_checkstring(lua, 3);
    int amount = optional_amount(lua, 4, 0);
    turn_count_use(run_changing(lua)->turn, seat, group, thing, amount);
    return 0;
}

static int count(lua_State *lua)
{
    const char *counter = luaL_checkstring(lua, 1);
    int amount = optional_amount(lua, 2, -COUNT_AMOUNT_MAX);
    Viewer seat = optional_seat(lua, 3);
    turn_count(run_changing(lua)->turn, seat, counter, amount);
    return 0;
}

static int mark(lua_State *lua)
{
    const char *heatmap = luaL_checkstring(lua, 1);
    HeatSquare square = { .width = check_between(lua, 4, 1, HEATMAP_SIDE_MAX) };
    square.height = check_between(lua, 5, 1, HEATMAP_SIDE_MAX);
    square.x = check_between(lua, 2, 1, square.width) - 1;
    square.y = check_between(lua, 3, 1, square.height) - 1;
    int amount = optional_amount(lua, 6, 0);
    turn_count_square(run_changing(lua)->turn, OBSERVER, heatmap, square, amount);
    return 0;
}

void library_open_lab(lua_State *lua)
{
    static const luaL_Reg functions[] = {
        { "use", use }, { "count", count }, { "mark", mark }, { 0 }
    };
    lua_newtable(lua);
    luaL_setfuncs(lua, functions, 0);
    run_set_global(lua, "Lab");
}
