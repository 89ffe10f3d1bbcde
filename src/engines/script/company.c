#include "engines/script/company.h"

#include <stdlib.h>

#include "base/text.h"
#include "engines/script/contest.h"
#include "engines/script/data.h"
#include "engines/script/manifest.h"

static bool is_free(const Run *run)
{
    return run->script->rules->manifest.is_free;
}

static void announce(Run *run, const char *kind, const char *text)
{
    turn_begin_event(run->turn, EVERYONE, kind, text);
    turn_end_event(run->turn);
}

/* A match shares the object that it began with, so a change makes another. */
static bool choose(Run *run, const char *key, const json_t *value, Error *err)
{
    Company *company = &run->script->company;
    json_t *chosen = company->options ? json_copy(company->options) : json_object();
    turn_touch(run->turn, TABLE_OF_SCRIPT);
    json_decref(company->options);
    company->options = chosen;
    return manifest_choose(&run->script->rules->manifest, chosen, key, value, err);
}

bool company_set_up(Run *run, Error *err)
{
    const json_t *body = run->action->body;
    if (json_text_at(body, "entry")[0])
        return fail(err, ERR_INVALID, "This game has options, but no maps or modes.");
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach(json_object_get(body, "options"), key, value) {
        if (!choose(run, key, value, err))
            return false;
    }
    return !is_free(run) || contest_begin(run, err);
}

static void call_join(lua_State *lua, void *context)
{
    const Run *run = context;
    lua_pushinteger(lua, run->actor);
    run_call(lua, "Join", 1, 0);
}

static char *name_for(const Action *action)
{
    char name[200];
    if (action->person && action->person[0])
        text_copy(name, sizeof name, action->person);
    else
        snprintf(name, sizeof name, "Player %d", action->seat + 1);
    return memory_copy_text(name);
}

void company_join(Run *run)
{
    Script *script = run->script;
    Viewer seat = run->action->seat;
    turn_touch(run->turn, TABLE_OF_SCRIPT);
    free(script->company.names[seat]);
    script->company.names[seat] = name_for(run->action);
    script->company.taken |= audience_of(seat);
    script->company.bots |= run->action->is_bot ? audience_of(seat) : NOBODY;
    contest_fill_vacancies(script, run->turn);
    run->actor = contest_player_at(script, seat);
    if (is_free(run) && run_defines(script->rules, "Join"))
        run_regardless(run, call_join, run);
}

static void call_leave(lua_State *lua, void *context)
{
    const Run *run = context;
    lua_pushinteger(lua, run->actor);
    run_call(lua, "Leave", 1, 0);
}

/* What was theirs alone must not go to the next person in that seat. */
static void leave_free_table(lua_State *lua, void *context)
{
    call_leave(lua, context);
    data_push(lua);
    luaL_getsubtable(lua, -1, "private");
    lua_pushnil(lua);
    lua_rawseti(lua, -2, ((const Run *)context)->actor);
}

bool company_forfeit(Run *run)
{
    const Contest *contest = &run->script->contest;
    if (is_free(run) || !run->actor || contest->stage != STAGE_PLAYING ||
        contest->players[run->actor - 1].out)
        return false;
    contest_put_out(run, run->actor, true);
    run->reveals = true;
    run_regardless(run, call_leave, run);
    return true;
}

void company_leave(Run *run)
{
    Script *script = run->script;
    Company *company = &script->company;
    Viewer seat = run->action->seat;
    company_forfeit(run);
    turn_touch(run->turn, TABLE_OF_SCRIPT);
    company->taken &= ~audience_of(seat);
    company->bots &= company->taken;
    company->ready &= company->taken;
    if (run->actor && is_free(run)) {
        contest_put_out(run, run->actor, true);
        run_regardless(run, leave_free_table, run);
    } else if (run->actor) {
        turn_touch(run->turn, MATCH_OF_SCRIPT);
        Contestant *player = &script->contest.players[run->actor - 1];
        player->gone = true;
        free(player->name);
        player->name = memory_copy_text(company->names[seat]);
    }
    free(company->names[seat]);
    company->names[seat] = NULL;
}

static bool has_vacancy(const Script *script)
{
    for (PlayerNumber player = 1; player <= script->contest.count; player++) {
        if (contest_is_vacant(script, player))
            return true;
    }
    return false;
}

static bool is_between_matches(const Run *run, Error *err)
{
    if (is_free(run))
        return fail(err, ERR_ILLEGAL, "This table has no matches.");
    return run->script->contest.stage != STAGE_PLAYING || has_vacancy(run->script) ||
           fail(err, ERR_ILLEGAL, "A match is being played.");
}

bool company_start(Run *run, Error *err)
{
    if (!run->action->by_host)
        return fail(err, ERR_NEEDS_HOST, "Only the host can start a match.");
    announce(run, "start", "started the match");
    return is_between_matches(run, err) && contest_begin(run, err);
}

bool company_rematch(Run *run, Error *err)
{
    Company *company = &run->script->company;
    Audience asker = audience_of(run->action->seat);
    if (run->script->contest.stage != STAGE_OVER)
        return fail(err, ERR_ILLEGAL, "A rematch comes after a match has ended.");
    if (!(company->taken & asker))
        return fail(err, ERR_FORBIDDEN, "Only players can do that.");
    turn_touch(run->turn, TABLE_OF_SCRIPT);
    company->ready |= asker;
    bool all_agree = (company->ready | company->bots) == company->taken;
    announce(run, "rematch", all_agree ? "started a rematch" : "asked for a rematch");
    if (!all_agree)
        turn_no_step(run->turn);
    return !all_agree || contest_begin(run, err);
}

bool company_resign(Run *run, Error *err)
{
    announce(run, "resign", "resigned");
    return company_forfeit(run) || fail(err, ERR_ILLEGAL, "You are not playing in a match.");
}

bool company_set_option(Run *run, const char *key, const json_t *value, Error *err)
{
    Script *script = run->script;
    if (!run->action->by_host)
        return fail(err, ERR_NEEDS_HOST, "Only the host can set the options.");
    if (!is_between_matches(run, err) || !choose(run, key, value, err))
        return false;
    /* They agreed to another game than this. */
    script->company.ready = NOBODY;
    turn_no_step(run->turn);

    const json_t *option = manifest_option(&script->rules->manifest, key);
    const json_t *chosen = json_object_get(script->company.options, key);
    Buffer text = { 0 };
    buffer_printf(&text, "set “%s” to ", json_text_at(option, "label"));
    if (json_is_integer(chosen))
        buffer_add_int(&text, json_integer_value(chosen));
    else
        buffer_add_text(&text, json_is_string(chosen) ? json_string_value(chosen)
                               : json_is_true(chosen) ? "on"
                                                      : "off");
    announce(run, "option", buffer_text(&text));
    buffer_free(&text);
    return true;
}
