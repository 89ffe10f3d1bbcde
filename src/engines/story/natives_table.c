/* The seats, the dice and the undo history. */
#include "base/dice.h"
#include "engines/story/changes.h"
#include "engines/story/natives.h"
#include "lua/value.h"

static int seats(lua_State *lua)
{
    const World *world = play_of(lua)->world;
    lua_newtable(lua);
    for (Viewer seat = 0; seat < SEATS_MAX; seat++) {
        if (!json_is_object(world->seats[seat]))
            continue;
        value_push(lua, world->seats[seat]);
        lua_pushinteger(lua, seat);
        lua_setfield(lua, -2, "number");
        lua_rawseti(lua, -2, (lua_Integer)lua_rawlen(lua, -2) + 1);
    }
    return 1;
}

static int cast(lua_State *lua)
{
    Play *play = play_of(lua);
    lua_Integer seat = luaL_checkinteger(lua, 1);
    const char *id = luaL_checkstring(lua, 2);
    bool is_taken = seat >= 0 && seat < SEATS_MAX && play->world->seats[seat];
    luaL_argcheck(lua, play->turn && is_taken && world_is_name(id, ID_SIZE), 1, "no such seat");
    json_t *taken = json_copy(play->world->seats[seat]);
    json_object_set_new(taken, "plays", json_string(id));
    change_seat(play, (Viewer)seat, taken);
    return 0;
}

static int step(lua_State *lua)
{
    play_of(lua)->is_step = true;
    return 0;
}

static int undo(lua_State *lua)
{
    Play *play = play_of(lua);
    play->wants_undo = !play->is_step;
    lua_pushboolean(lua, play->wants_undo);
    return 1;
}

static int roll(lua_State *lua)
{
    Rules *rules = play_of(lua)->rules;
    Slice expression = slice_of(luaL_checkstring(lua, 1));
    Roller roller = dice_roller(sandbox_dice(lua), &rules->limits);
    Fraction total;
    Error err;
    buffer_clear(&rules->scratch);
    if (!dice_roll(&roller, expression, &total, &rules->scratch, &err))
        return luaL_error(lua, "'%s' cannot be rolled: %s", expression.data, err.message);
    lua_pushinteger(lua, fraction_floor(total).above);
    return 1;
}

static int set_player(lua_State *lua)
{
    sandbox_push_globals(lua);
    lua_pushliteral(lua, "player");
    lua_pushvalue(lua, 1);
    lua_rawset(lua, -3);
    return 0;
}

const luaL_Reg natives_for_table[] = {
    { "seats", seats },
    { "cast", cast },
    { "step", step },
    { "undo", undo },
    { "roll", roll },
    { "set_player", set_player },
    { 0 },
};
