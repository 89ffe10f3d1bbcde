#include "engines/script/script.h"

#include "engines/script/bots.h"
#include "engines/script/company.h"
#include "engines/script/compile.h"
#include "engines/script/contest.h"
#include "engines/script/flow.h"
#include "engines/script/moves.h"
#include "engines/script/pieces.h"
#include "engines/script/records.h"
#include "engines/script/telling.h"
#include "engines/script/view.h"

static bool verb_play(Run *run, Error *err)
{
    return moves_play_action(run, run->action->body, err);
}

static bool verb_option(Run *run, Error *err)
{
    const char *key = NULL;
    const json_t *body = run->action->body;
    return json_need_text(body, "key", &key, err) &&
           company_set_option(run, key, json_object_get(body, "value"), err);
}

static bool play(Run *run, Error *err)
{
    static const struct {
        const char *name;
        bool (*run)(Run *run, Error *err);
    } verbs[] = {
        { "play", verb_play },          { "type", script_type },      { "start", company_start },
        { "rematch", company_rematch }, { "resign", company_resign }, { "option", verb_option },
    };
    const char *verb = json_text_at(run->action->body, "verb");
    for (size_t i = 0; i < COUNT_OF(verbs); i++) {
        if (strcmp(verbs[i].name, verb) == 0)
            return verbs[i].run(run, err);
    }
    return run->script->pieces ? pieces_play(run, err)
                               : fail(err, ERR_INVALID, "There is no verb \"%.60s\".", verb);
}

static bool time_out(Run *run, Error *err)
{
    const Flow *flow = &run->script->flow;
    if (flow->timers.count == 0 || flow->timers.items[0].at > run->time)
        return fail(err, ERR_ILLEGAL, "No timer is due.");
    return flow_fire_timer(run, err);
}

static void call_debug(lua_State *lua, void *context)
{
    const Run *run = context;
    if (run->actor)
        lua_pushinteger(lua, run->actor);
    run_call(lua, "Debug", run->actor ? 1 : 0, 0);
}

static bool debug(Run *run)
{
    if (run->script->contest.stage != STAGE_GATHERING && run_defines(run->script->rules, "Debug"))
        run_regardless(run, call_debug, run);
    return true;
}

static bool notice(Run *run, Error *err)
{
    const Action *action = run->action;
    bool matters = action->kind == ACTION_JOIN || action->kind == ACTION_LEAVE;
    if (action->kind == ACTION_JOIN)
        company_join(run);
    else if (action->kind == ACTION_LEAVE)
        company_leave(run);
    else if (action->kind == ACTION_AWAY && action->for_good)
        matters = company_forfeit(run);
    if (run->script->pieces)
        matters |= pieces_notice(run);
    return matters || fail(err, ERR_ILLEGAL, "Their seat is held for them.");
}

static bool perform(Run *run, Error *err)
{
    switch (run->action->kind) {
    case ACTION_PLAY:
        return play(run, err);
    case ACTION_SET_UP:
        return company_set_up(run, err);
    case ACTION_TIMEOUT:
        return time_out(run, err);
    case ACTION_DEBUG:
        return debug(run);
    case ACTION_REVISE:
        return run->script->pieces ? pieces_revise(run, err)
                                   : fail(err, ERR_ILLEGAL, "This game has no pieces.");
    default:
        return notice(run, err);
    }
}

static bool act(void *state, const Action *action, Turn *turn, Error *err)
{
    Script *script = state;
    Run run = { script, action, turn, .time = action->time,
                .actor = contest_player_at(script, action->seat) };
    parts_clear(&script->view);
    parts_clear(&script->console);
    script->rules->listed = NULL;
    turn_refresh(turn, TABLE_OF_SCRIPT);
    if (!script->pieces)
        return perform(&run, err);
    pieces_begin(&run);
    return perform(&run, err) && pieces_settle(&run, err);
}

static void standing(const void *state, Standing *standing)
{
    const Script *script = state;
    for (Players left = contest_awaited(script); left; left &= left - 1)
        standing->waiting |= audience_of(contest_seat_of(script, __builtin_ctz(left) + 1));
    standing->waiting &= ~audience_of(OBSERVER);
    standing->wake_at = script->flow.timers.count > 0 ? script->flow.timers.items[0].at : 0;
    standing->seats = script->rules->manifest.seats_max;
    standing->gathering = script->contest.stage == STAGE_GATHERING;
}

static bool is_guarded(const void *state)
{
    const Script *script = state;
    return script->pieces && pieces_is_guarded(script);
}

static Audience audience_of_item(void *state, const char *key)
{
    Script *script = state;
    return script->pieces ? pieces_audience_of(script, key) : NOBODY;
}

static void list_sources(const void *state, json_t *sources)
{
    const Script *script = state;
    if (script->pieces)
        pieces_list_sources(script, sources);
}

const Engine script_engine = {
    .name = "script",
    .compile = script_compile,
    .free_rules = script_free_rules,
    .check = script_check,
    .describe = script_describe,
    .open = script_open,
    .close = script_close,
    .act = act,
    .list_records = script_list_records,
    .write_record = script_write_record,
    .read_record = script_read_record,
    .is_kept = script_is_kept,
    .restored = script_restored,
    .project = script_project,
    .projected = script_projected,
    .is_guarded = is_guarded,
    .audience_of = audience_of_item,
    .list_sources = list_sources,
    .standing = standing,
    .inspect = script_inspect,
    .narrate = script_narrate,
    .audit = script_audit,
    .bots = &script_bots,
};
