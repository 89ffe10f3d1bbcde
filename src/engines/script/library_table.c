/* What a script can ask of the table: messages, timers and the lasting store. */
#include "base/text.h"
#include "engines/script/flow.h"
#include "engines/script/library.h"
#include "lua/value.h"

enum {
    MESSAGES_MAX = 200,
    MESSAGE_BYTES_MAX = 4000,
    DELAY_MS_MIN = 100, /* so that a timer which sets itself cannot fill the log */
    DELAY_SECONDS_MAX = 366 * 24 * 3600,
    STORE_KEY_BYTES_MAX = 100,
};

static int send(lua_State *lua, Audience audience, const char *kind, PlayerNumber about, int index)
{
    Run *run = run_changing(lua);
    size_t size = 0;
    const char *text = luaL_checklstring(lua, index, &size);
    if (size > MESSAGE_BYTES_MAX)
        return luaL_error(lua, "a message can be at most %d bytes long", MESSAGE_BYTES_MAX);
    if (run->said.list.count == MESSAGES_MAX)
        return luaL_error(lua, "one action can send at most %d messages", MESSAGES_MAX);
    if (!run->turn || audience == NOBODY)
        return 0;
    Buffer *prose = &run->script->rules->scratch;
    buffer_clear(prose);
    if (about) {
        buffer_add_text(prose, contest_name_of(run->script, about));
        buffer_add_char(prose, ' ');
    }
    buffer_add_text(prose, text);
    text_repair((char *)buffer_text(prose));
    run_say(run, audience, kind, about, prose->data);
    return 0;
}

static int say(lua_State *lua)
{
    bool has_player = lua_gettop(lua) > 1;
    return send(lua, EVERYONE, "say", has_player ? contest_check_player(lua, 1) : 0,
                has_player ? 2 : 1);
}

static int tell(lua_State *lua)
{
    Run *run = run_changing(lua);
    Viewer seat = contest_seat_of(run->script, contest_check_player(lua, 1));
    run->reveals = true;
    return send(lua, seat == OBSERVER ? NOBODY : audience_of(seat), "tell", 0, 2);
}

static int after(lua_State *lua)
{
    Run *run = run_changing(lua);
    Flow *flow = &run->script->flow;
    lua_Number seconds = luaL_checknumber(lua, 1);
    luaL_argcheck(lua, seconds >= 0 && seconds <= DELAY_SECONDS_MAX, 1, "not from 0 to a year");
    int64_t delay = (int64_t)(seconds * 1000);
    Timer timer = { .at = run->time + (delay > DELAY_MS_MIN ? delay : DELAY_MS_MIN) };
    library_check_word(lua, 2, "a timer's name", timer.name);
    lua_settop(lua, 3);
    if (lua_getglobal(lua, "Timers") != LUA_TTABLE ||
        lua_getfield(lua, -1, timer.name) != LUA_TFUNCTION)
        return luaL_error(lua, "there is no function Timers.%s", timer.name);
    if (flow->timers.count == TIMERS_MAX)
        return luaL_error(lua, "at most %d timers can wait at once", TIMERS_MAX);

    Buffer *data = &run->script->rules->scratch;
    buffer_clear(data);
    value_write(lua, 3, "a timer's data", data);
    if (data->size > TIMER_BYTES_MAX)
        return luaL_error(lua, "a timer's data can be at most %d bytes", TIMER_BYTES_MAX);
    timer.data = memory_copy(data->data, data->size);
    flow_add_timer(flow, timer);
    return 0;
}

static int cancel(lua_State *lua)
{
    Flow *flow = &run_changing(lua)->script->flow;
    const char *name = luaL_checkstring(lua, 1);
    for (size_t i = flow->timers.count; i-- > 0;) {
        if (strcmp(flow->timers.items[i].name, name) == 0)
            flow_remove_timer(flow, i);
    }
    return 0;
}

static const char *check_store_key(lua_State *lua, Run *run)
{
    size_t size = 0;
    const char *key = luaL_checklstring(lua, 1, &size);
    luaL_argcheck(lua, size > 0 && size <= STORE_KEY_BYTES_MAX, 1, "a key has 1 to 100 bytes");
    buffer_clear(&run->script->rules->scratch);
    value_write(lua, 1, "the key", &run->script->rules->scratch);
    return key;
}

/* False where there is no store: in a position, and for a player who has gone. */
static bool find_shelf(lua_State *lua, const Run *run, int index, Viewer *whose)
{
    bool is_shared = lua_isnoneornil(lua, index);
    *whose = is_shared ? OBSERVER : contest_seat_of(run->script, contest_check_player(lua, index));
    return run->turn && (is_shared || *whose != OBSERVER);
}

static int store_get(lua_State *lua)
{
    Run *run = run_current(lua);
    if (!run->may_change)
        return luaL_error(lua, "the store can be read only during an action; copy it to State");
    const char *key = check_store_key(lua, run);
    Viewer whose = OBSERVER;
    value_push(lua, find_shelf(lua, run, 2, &whose) ? turn_recall(run->turn, whose, key) : NULL);
    return 1;
}

static int store_set(lua_State *lua)
{
    Run *run = run_changing(lua);
    lua_settop(lua, 3);
    const char *key = check_store_key(lua, run);
    Viewer whose = OBSERVER;
    if (!find_shelf(lua, run, 3, &whose))
        return 0;
    Buffer *text = &run->script->rules->scratch;
    buffer_clear(text);
    value_write(lua, 2, "the value", text);
    /* Undo leaves the store alone, so a move that wrote to it could be made twice. */
    run->reveals = true;
    Error err;
    json_t *value = lua_isnil(lua, 2) ? NULL : json_parse_stored(buffer_slice(text));
    return turn_keep(run->turn, whose, key, value, &err) ? 0 : luaL_error(lua, "%s", err.message);
}

void library_open_table(lua_State *lua)
{
    static const luaL_Reg globals[] = {
        { "Say", say },     { "Tell", tell },     { "Refuse", sandbox_refuse },
        { "After", after }, { "Cancel", cancel }, { 0 },
    };
    static const luaL_Reg store[] = { { "get", store_get }, { "set", store_set }, { 0 } };
    sandbox_push_globals(lua);
    luaL_setfuncs(lua, globals, 0);
    lua_newtable(lua);
    luaL_setfuncs(lua, store, 0);
    lua_setfield(lua, -2, "Store");
    lua_pop(lua, 1);
}
