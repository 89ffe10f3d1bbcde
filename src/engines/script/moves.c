#include "engines/script/moves.h"

#include <stdlib.h>

#include "base/text.h"
#include "base/writer.h"
#include "engines/script/contest.h"
#include "lua/value.h"

/* Its address names lua/rules.lua in the registry. */
static const char RULES;

enum { OFFERS_BYTES_MAX = 256 * 1024 };

/* Whether the player is still in, whether they may move now, and the phase. */
static int status(lua_State *lua)
{
    const Script *script = run_current(lua)->script;
    Players player = players_of(contest_check_player(lua, 1));
    bool is_on = script->contest.stage == STAGE_PLAYING;
    lua_pushboolean(lua, is_on && contest_playing(script) & player);
    lua_pushboolean(lua, (contest_movers(script) & player) != 0);
    lua_pushstring(lua, script->flow.phase);
    return 3;
}

/* With pieces, a card is counted as it leaves the hand instead. */
static void count_move(lua_State *lua, const Run *run)
{
    Viewer seat = contest_seat_of(run->script, contest_check_player(lua, 1));
    turn_count_use(run->turn, seat, "move", luaL_checkstring(lua, 4), 1);
    if (!run->script->pieces && lua_isstring(lua, 5))
        turn_count_use(run->turn, seat, "card", lua_tostring(lua, 5), 1);
}

/* A move is about to be played: by whom, whether it ends their wait, whether it is harmless, its
 * name, and any card that it names. */
static int note_move(lua_State *lua)
{
    Run *run = run_changing(lua);
    if (lua_toboolean(lua, 2))
        run->script->flow.waiting &= ~players_of(contest_check_player(lua, 1));
    run->is_harmless = lua_toboolean(lua, 3) && (run->moves == 0 || run->is_harmless);
    run->moves++;
    if (run->turn)
        count_move(lua, run);
    return 0;
}

/* One line fit to show. */
static int tidy(lua_State *lua)
{
    Buffer *text = &run_current(lua)->script->rules->scratch;
    buffer_clear(text);
    buffer_add_text(text, luaL_checkstring(lua, 1));
    text_repair((char *)buffer_text(text));
    char *tidied = text_tidy(text->data);
    buffer_clear(text);
    buffer_add_text(text, tidied);
    free(tidied);
    lua_pushstring(lua, buffer_text(text));
    return 1;
}

void moves_open(lua_State *lua)
{
    static const luaL_Reg natives[] = {
        { "status", status },
        { "note_move", note_move },
        { "tidy", tidy },
        { 0 },
    };
    sandbox_require(lua, OWN_LUA_FOLDER "script/native.lua");
    luaL_setfuncs(lua, natives, 0);
    lua_pop(lua, 1);
    sandbox_require(lua, OWN_LUA_FOLDER "script/rules.lua");
    lua_rawsetp(lua, LUA_REGISTRYINDEX, &RULES);
}

void moves_push_function(lua_State *lua, const char *name)
{
    lua_rawgetp(lua, LUA_REGISTRYINDEX, &RULES);
    lua_getfield(lua, -1, name);
    lua_remove(lua, -2);
}

/* Pops a table that has only texts and booleans in it. */
static json_t *pop_json(lua_State *lua, Buffer *scratch)
{
    buffer_clear(scratch);
    value_write(lua, -1, "a name", scratch);
    lua_pop(lua, 1);
    return json_parse_stored(buffer_slice(scratch));
}

void moves_seal(lua_State *lua, ScriptRules *rules)
{
    moves_push_function(lua, "seal");
    lua_call(lua, 0, 3);
    rules->moves = pop_json(lua, &rules->scratch);
    rules->bots = pop_json(lua, &rules->scratch);
    rules->callbacks = pop_json(lua, &rules->scratch);
}

Players moves_find_idle(lua_State *lua, Players players)
{
    Players idle = 0;
    for (; players; players &= players - 1) {
        PlayerNumber player = __builtin_ctz(players) + 1;
        moves_push_function(lua, "is_idle");
        lua_pushinteger(lua, player);
        lua_call(lua, 1, 1);
        idle |= lua_toboolean(lua, -1) ? players_of(player) : 0;
        lua_pop(lua, 1);
    }
    return idle;
}

void moves_play(lua_State *lua, PlayerNumber player, int arguments)
{
    luaL_checkstack(lua, 3, NULL);
    moves_push_function(lua, "play");
    lua_pushinteger(lua, player);
    lua_rotate(lua, -arguments - 3, 2);
    lua_call(lua, arguments + 2, 0);
}

static bool is_simple(const json_t *value)
{
    return !json_is_array(value) && !json_is_object(value);
}

static bool check_arguments(const json_t *arguments, Error *err)
{
    bool ok =
        !arguments || (json_is_array(arguments) && json_array_size(arguments) <= ARGUMENTS_MAX);
    for (size_t i = 0; ok && i < json_array_size(arguments); i++) {
        const json_t *argument = json_array_get(arguments, i);
        ok = !json_is_object(argument);
        for (size_t j = 0; ok && j < json_array_size(argument); j++)
            ok = is_simple(json_array_get(argument, j)) &&
                 !json_is_null(json_array_get(argument, j));
    }
    return ok || fail(err, ERR_INVALID,
                      "\"args\" must list at most %d texts, numbers, booleans or lists of those.",
                      ARGUMENTS_MAX);
}

bool moves_may_play(const Run *run, Error *err)
{
    Stage stage = run->script->contest.stage;
    if (stage != STAGE_PLAYING)
        return fail(err, ERR_ILLEGAL,
                    stage == STAGE_OVER ? "The match is over." : "The match has not begun.");
    return run->actor || fail(err, ERR_FORBIDDEN, "You are not playing in this match.");
}

static void play_action(lua_State *lua, void *body)
{
    const json_t *arguments = json_object_get(body, "args");
    luaL_checkstack(lua, ARGUMENTS_MAX + 1, NULL);
    lua_pushstring(lua, json_text_at(body, "move"));
    for (size_t i = 0; i < json_array_size(arguments); i++)
        value_push(lua, json_array_get(arguments, i));
    moves_play(lua, run_current(lua)->actor, (int)json_array_size(arguments));
}

bool moves_play_action(Run *run, const json_t *body, Error *err)
{
    const char *move = NULL;
    return json_need_text(body, "move", &move, err) &&
           check_arguments(json_object_get(body, "args"), err) && moves_may_play(run, err) &&
           run_play(run, play_action, (void *)body, err);
}

static void play_line(lua_State *lua, void *line)
{
    moves_push_function(lua, "type");
    lua_pushinteger(lua, run_current(lua)->actor);
    lua_pushstring(lua, line);
    lua_call(lua, 2, 0);
}

bool moves_play_line(Run *run, const char *line, Error *err)
{
    return moves_may_play(run, err) && run_play(run, play_line, (void *)line, err);
}

void moves_write_action(lua_State *lua, int first, Buffer *out)
{
    writer_begin(out);
    writer_text(out, "verb", "play");
    writer_key(out, "move");
    value_write(lua, first, "the move", out);
    writer_list(out, "args");
    for (int i = first + 1; i <= lua_gettop(lua); i++) {
        writer_key(out, NULL);
        value_write(lua, i, "an argument", out);
    }
    writer_end_list(out);
    writer_end(out);
}

void moves_write_offers(lua_State *lua, PlayerNumber player, Buffer *out)
{
    moves_push_function(lua, "describe");
    lua_pushinteger(lua, player);
    lua_call(lua, 1, 1);
    if (lua_istable(lua, -1) && lua_rawlen(lua, -1) > 0)
        value_write(lua, -1, "the offers", out);
    if (out->size > OFFERS_BYTES_MAX)
        luaL_error(lua, "the moves on offer take more than 256 KB to list");
    lua_pop(lua, 1);
}
