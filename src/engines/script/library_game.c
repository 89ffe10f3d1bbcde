/* `Game`: the match and its turns, as scripts see them. */
#include "base/text.h"
#include "engines/script/contest.h"
#include "engines/script/library.h"
#include "engines/script/manifest.h"
#include "lua/value.h"

void library_check_word(lua_State *lua, int index, const char *what, char word[WORD_SIZE])
{
    size_t size = 0;
    const char *text = lua_type(lua, index) == LUA_TSTRING ? lua_tolstring(lua, index, &size) : "";
    text_copy(word, WORD_SIZE, text);
    text_repair(word);
    if (size == 0 || size != strlen(word) || strcmp(word, text) != 0)
        luaL_error(lua, "%s must be a text of 1 to %d bytes", what, WORD_SIZE - 1);
}

/* Pushes a list of these players. */
static void push_players(lua_State *lua, Players players)
{
    lua_createtable(lua, __builtin_popcount(players), 0);
    for (int at = 1; players; players &= players - 1) {
        lua_pushinteger(lua, __builtin_ctz(players) + 1);
        lua_rawseti(lua, -2, at++);
    }
}

static int push_player(lua_State *lua, PlayerNumber player)
{
    if (player)
        lua_pushinteger(lua, player);
    else
        lua_pushnil(lua);
    return 1;
}

static void push_names(lua_State *lua, const Script *script)
{
    lua_newtable(lua);
    for (PlayerNumber player = 1; player <= SEATS_MAX; player++) {
        bool is_leaving = script->rules->manifest.is_free && script->company.names[player - 1];
        if (player > contest_count(script) && !is_leaving)
            continue;
        lua_pushstring(lua, contest_name_of(script, player));
        lua_rawseti(lua, -2, player);
    }
}

static void set_integer(lua_State *lua, const char *key, int64_t value)
{
    lua_pushinteger(lua, value);
    lua_setfield(lua, -2, key);
}

static void push_result(lua_State *lua, const Contest *contest)
{
    PlayerNumber order[SEATS_MAX];
    contest_rank(contest, order);
    lua_newtable(lua);
    for (int i = 0; i < contest->count; i++) {
        lua_newtable(lua);
        set_integer(lua, "player", order[i]);
        set_integer(lua, "place", contest->players[order[i] - 1].place);
        set_integer(lua, "score", contest->players[order[i] - 1].score);
        lua_rawseti(lua, -2, i + 1);
    }
}

static int get_property(lua_State *lua)
{
    const char *key = luaL_checkstring(lua, 2);
    const Run *run = run_current(lua);
    const Script *script = run->script;
    lua_pushnil(lua);
    if (strcmp(key, "turn") == 0) {
        push_player(lua, script->flow.turn);
    } else if (strcmp(key, "phase") == 0) {
        lua_pushstring(lua, script->flow.phase[0] ? script->flow.phase : NULL);
    } else if (strcmp(key, "players") == 0) {
        lua_pushinteger(lua, contest_count(script));
    } else if (strcmp(key, "playing") == 0) {
        push_players(lua, contest_playing(script));
    } else if (strcmp(key, "waiting") == 0) {
        push_players(lua, contest_movers(script));
    } else if (strcmp(key, "names") == 0) {
        push_names(lua, script);
    } else if (strcmp(key, "match") == 0) {
        lua_pushinteger(lua, script->contest.number);
    } else if (strcmp(key, "result") == 0) {
        if (script->contest.stage == STAGE_OVER)
            push_result(lua, &script->contest);
    } else if (strcmp(key, "time") == 0) {
        if (run->may_change)
            lua_pushinteger(lua, run->time);
    } else {
        return luaL_error(lua, "Game has nothing called '%s' here", key);
    }
    return 1;
}

static void give_turn(Flow *flow, PlayerNumber player)
{
    flow->turn = player;
    flow->is_waiting = false;
    flow->waiting = 0;
}

static int set_property(lua_State *lua)
{
    const char *key = luaL_checkstring(lua, 2);
    Script *script = run_changing(lua)->script;
    char phase[WORD_SIZE] = "";
    if (strcmp(key, "turn") == 0) {
        PlayerNumber player = lua_isnil(lua, 3) ? 0 : contest_check_player(lua, 3);
        bool is_out = player && !(contest_playing(script) & players_of(player));
        give_turn(&script->flow, is_out ? contest_after(script, player) : player);
    } else if (strcmp(key, "phase") == 0) {
        if (!lua_isnil(lua, 3))
            library_check_word(lua, 3, "a phase", phase);
        memcpy(script->flow.phase, phase, WORD_SIZE);
    } else {
        luaL_error(lua, "Game.%s cannot be set, as only turn and phase can; keep it in State", key);
    }
    return 0;
}

static int get_option(lua_State *lua)
{
    const Script *script = run_current(lua)->script;
    const char *key = luaL_checkstring(lua, 2);
    const json_t *value =
        json_object_get(manifest_values(&script->rules->manifest, script->contest.options), key);
    if (!value)
        return luaL_error(lua, "game.json has no option called '%s'", key);
    value_push(lua, value);
    return 1;
}

static int refuse_option(lua_State *lua)
{
    return luaL_error(lua, "only the host sets the options");
}

/* In the order of the manifest. */
static int next_option(lua_State *lua)
{
    const Manifest *manifest = &run_current(lua)->script->rules->manifest;
    const json_t *last = lua_isstring(lua, 2) ? manifest_option(manifest, lua_tostring(lua, 2)) : 0;
    size_t index = 0;
    while (last && json_array_get(manifest->options, index++) != last)
        continue;
    const json_t *option = json_array_get(manifest->options, index);
    lua_settop(lua, 1);
    lua_pushstring(lua, option ? json_text_at(option, "key") : NULL);
    return 1 + (option ? get_option(lua) : 0);
}

static int list_options(lua_State *lua)
{
    lua_pushcfunction(lua, next_option);
    return 1;
}

static int is_playing(lua_State *lua)
{
    Players player = players_of(contest_check_player(lua, 1));
    lua_pushboolean(lua, (contest_playing(run_current(lua)->script) & player) != 0);
    return 1;
}

static int after(lua_State *lua)
{
    return push_player(lua, contest_after(run_current(lua)->script, contest_check_player(lua, 1)));
}

static int next_turn(lua_State *lua)
{
    Script *script = run_changing(lua)->script;
    give_turn(&script->flow, contest_after(script, script->flow.turn));
    return push_player(lua, script->flow.turn);
}

/* Or `Game` itself would pass for an empty list. */
static void refuse_colon(lua_State *lua, const char *name)
{
    lua_getglobal(lua, "Game");
    if (lua_gettop(lua) > 1 && lua_rawequal(lua, 1, -1))
        luaL_error(lua, "call this with a dot, as in Game.%s()", name);
    lua_pop(lua, 1);
}

/* The players in the list at `index`. */
static Players check_players(lua_State *lua, int index)
{
    Players players = 0;
    for (lua_Integer i = 1; lua_rawgeti(lua, index, i) != LUA_TNIL; i++) {
        players |= players_of(contest_check_player(lua, lua_gettop(lua)));
        lua_pop(lua, 1);
    }
    lua_pop(lua, 1);
    return players;
}

static Players check_one_or_many(lua_State *lua, int index)
{
    return lua_istable(lua, index) ? check_players(lua, index)
                                   : players_of(contest_check_player(lua, index));
}

static int wait_for(lua_State *lua)
{
    refuse_colon(lua, "wait_for");
    Script *script = run_changing(lua)->script;
    Players players = lua_isnoneornil(lua, 1) ? UINT32_MAX : check_one_or_many(lua, 1);
    script->flow.is_waiting = true;
    script->flow.waiting = players & contest_playing(script);
    return 0;
}

static Run *run_in_match(lua_State *lua)
{
    Run *run = run_changing(lua);
    if (run->script->rules->manifest.is_free)
        luaL_error(lua, "a free table has no match to win or lose");
    return run;
}

static int eliminate(lua_State *lua)
{
    refuse_colon(lua, "eliminate");
    Run *run = run_in_match(lua);
    PlayerNumber player = contest_check_player(lua, 1);
    const Contest *contest = &run->script->contest;
    if (contest->stage == STAGE_PLAYING && !contest->players[player - 1].out)
        contest_put_out(run, player, false);
    return 0;
}

static int win(lua_State *lua)
{
    Run *run = run_in_match(lua);
    Players winners = 0;
    for (int i = 1; i <= lua_gettop(lua); i++)
        winners |= check_one_or_many(lua, i);
    if (!winners)
        return luaL_error(lua, "Game.win needs a winner; Game.lose ends a match without one");
    contest_end(run, (Finish){ .winners = winners });
    return 0;
}

static int finish(lua_State *lua)
{
    refuse_colon(lua, "finish");
    Run *run = run_in_match(lua);
    int64_t scores[SEATS_MAX] = { 0 };
    Players unscored = 0;
    bool has_scores = !lua_isnoneornil(lua, 1);
    if (has_scores)
        luaL_checktype(lua, 1, LUA_TTABLE);
    for (int i = 0; has_scores && i < run->script->contest.count; i++) {
        int is_whole = 1;
        if (lua_rawgeti(lua, 1, i + 1) != LUA_TNIL)
            scores[i] = lua_tointegerx(lua, -1, &is_whole);
        else if (run->script->contest.players[i].out)
            unscored |= players_of(i + 1);
        if (!is_whole || scores[i] > JSON_SAFE_INT || scores[i] < -JSON_SAFE_INT)
            return luaL_error(lua, "the score of player %d must be a whole number", i + 1);
        lua_pop(lua, 1);
    }
    contest_end(run, (Finish){ .scores = has_scores ? scores : NULL, .unscored = unscored });
    return 0;
}

static int lose(lua_State *lua)
{
    contest_end(run_in_match(lua), (Finish){ .is_lost = true });
    return 0;
}

/* Gives the table on top of the stack a metatable that scripts cannot reach. */
static void set_metamethods(lua_State *lua, const luaL_Reg *metamethods)
{
    lua_newtable(lua);
    luaL_setfuncs(lua, metamethods, 0);
    lua_pushboolean(lua, false);
    lua_setfield(lua, -2, "__metatable");
    lua_setmetatable(lua, -2);
}

void library_open_game(lua_State *lua, bool changing)
{
    static const luaL_Reg reading[] = { { "is_playing", is_playing }, { "after", after }, { 0 } };
    static const luaL_Reg changes[] = {
        { "next_turn", next_turn },
        { "wait_for", wait_for },
        { "eliminate", eliminate },
        { "win", win },
        { "finish", finish },
        { "lose", lose },
        { 0 },
    };
    static const luaL_Reg of_game[] = {
        { "__index", get_property },
        { "__newindex", set_property },
        { 0 },
    };
    static const luaL_Reg of_options[] = {
        { "__index", get_option },
        { "__newindex", refuse_option },
        { "__pairs", list_options },
        { 0 },
    };
    lua_newtable(lua);
    luaL_setfuncs(lua, reading, 0);
    if (changing)
        luaL_setfuncs(lua, changes, 0);
    lua_newtable(lua);
    set_metamethods(lua, of_options);
    lua_setfield(lua, -2, "options");
    set_metamethods(lua, of_game);
    run_set_global(lua, "Game");
}
