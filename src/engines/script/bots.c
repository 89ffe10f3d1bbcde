/* A position starts from what one seat can see and nothing else, so no bot can cheat. */
#include "engines/script/bots.h"

#include "engines/script/contest.h"
#include "engines/script/data.h"
#include "engines/script/flow.h"
#include "engines/script/moves.h"
#include "engines/script/pieces.h"
#include "engines/script/records.h"

enum { TIMERS_IN_A_ROW_MAX = 20 };

typedef struct {
    size_t number; /* of the offers, or the index of one */
    Buffer *action;
} Offering;

/* Has lua/rules.lua keep the actor's offers at hand, and returns how many there are. */
static size_t list(lua_State *lua)
{
    const Run *run = run_current(lua);
    ScriptRules *rules = run->script->rules;
    if (rules->listed != run->script || rules->listed_for != run->actor) {
        rules->listed = NULL;
        moves_push_function(lua, "list");
        lua_pushinteger(lua, run->actor);
        lua_call(lua, 1, 1);
        rules->listed_count = (size_t)lua_tointeger(lua, -1);
        rules->listed = run->script;
        rules->listed_for = run->actor;
        lua_pop(lua, 1);
    }
    return rules->listed_count;
}

static void count_work(lua_State *lua, void *count)
{
    *(size_t *)count = list(lua);
}

static bool count_offers(void *state, Viewer seat, size_t *count, Error *err)
{
    Run run = { state, .actor = contest_player_at(state, seat) };
    *count = 0;
    return !run.actor || run_ask(&run, count_work, count, err);
}

static void write_work(lua_State *lua, void *context)
{
    const Offering *offering = context;
    list(lua);
    moves_push_function(lua, "offer");
    lua_pushinteger(lua, (lua_Integer)offering->number + 1);
    lua_call(lua, 1, LUA_MULTRET);
    moves_write_action(lua, 1, offering->action);
}

static void write_offer(void *state, Viewer seat, size_t index, Buffer *action)
{
    Run run = { state, .actor = contest_player_at(state, seat) };
    Error unheard;
    run_ask(&run, write_work, &(Offering){ index, action }, &unheard);
}

static Script *copy_what_is_seen(Script *script, Viewer seat, Rng *rng)
{
    Script *position = memory_new(sizeof *position);
    position->rules = script->rules;
    position->is_position = true;
    position->origin = script;
    /* Bots know no clock. Timers that the position sets come after those that are waiting. */
    position->time = script->flow.timers.count > 0 ? script->flow.timers.items[0].at : 0;
    position->company.taken = script->company.taken;
    for (Audience left = script->company.taken; left; left &= left - 1) {
        Viewer taken = __builtin_ctzll(left);
        position->company.names[taken] = memory_copy_text(script->company.names[taken]);
    }
    position->contest = contest_copy(&script->contest);
    position->flow = flow_copy(&script->flow);
    position->flow.idle = 0;
    data_copy_visible(&position->data, &script->data);
    if (script->pieces)
        position->pieces = pieces_imagine(script, seat, rng);
    return position;
}

/* Does `work` on a new position, as the seat's player. NULL if it fails. */
static Script *think(Script *script, Viewer seat, Rng *rng, SandboxWork *work, void *context,
                     Error *err)
{
    Script *position = copy_what_is_seen(script, seat, rng);
    Run run = { position, .rng = rng, .time = position->time,
                .actor = contest_player_at(script, seat), .may_change = true };
    if (position->pieces)
        pieces_begin(&run);
    if (run_ask(&run, work, context, err) && (!position->pieces || pieces_settle(&run, err)))
        return position;
    script_close(position);
    return NULL;
}

static void imagine_work(lua_State *lua, void *context)
{
    const Run *run = run_current(lua);
    data_forget_secrets(lua, run->script, run->actor);
    lua_pushinteger(lua, run->actor);
    run_call(lua, "Imagine", 1, 0);
}

static void *imagine(void *state, Viewer seat, Rng *rng, Error *err)
{
    return think(state, seat, rng, imagine_work, NULL, err);
}

static void take_work(lua_State *lua, void *index)
{
    list(lua);
    moves_push_function(lua, "take");
    lua_pushinteger(lua, run_current(lua)->actor);
    lua_pushinteger(lua, (lua_Integer) * (size_t *)index + 1);
    lua_call(lua, 2, 0);
}

/* Nobody is kept waiting in a position: its timers fire as soon as there is nothing else to do. */
static bool let_time_pass(Run *run, Error *err)
{
    Script *position = run->script;
    run->actor = 0;
    for (int fired = 0; fired < TIMERS_IN_A_ROW_MAX; fired++) {
        if (position->flow.timers.count == 0 || contest_awaited(position))
            break;
        run->time = position->time = position->flow.timers.items[0].at;
        if (!flow_fire_timer(run, err))
            return false;
    }
    return true;
}

/* A move that is refused for a secret reason ends the playout, as a draw. */
static bool take_offer(void *state, Viewer seat, size_t index, Rng *rng, Error *err)
{
    Script *position = state;
    Run run = { position, .rng = rng, .time = position->time,
                .actor = contest_player_at(position, seat) };
    if (position->pieces)
        pieces_begin(&run);
    if (run_play(&run, take_work, &index, err) && let_time_pass(&run, err))
        return !position->pieces || pieces_settle(&run, err);
    position->flow.idle = UINT32_MAX;
    position->is_spoilt = true;
    return err->code == ERR_ILLEGAL;
}

static void judge_work(lua_State *lua, void *worth)
{
    lua_pushinteger(lua, run_current(lua)->actor);
    run_call(lua, "Judge", 1, 1);
    lua_Number standing = lua_tonumber(lua, -1);
    *(int *)worth = standing >= 1 ? WORTH_WON : standing > 0 ? (int)(standing * WORTH_WON) : 0;
}

/* Among the beaten a better place is worth a little, so that a bot plays on when it cannot win. */
static int worth_of_place(const Contest *contest, PlayerNumber player)
{
    int place = (int)contest->players[player - 1].place;
    if (place == 1)
        return contest->ending == ENDING_DRAWN ? WORTH_WON / 2 : WORTH_WON;
    return place < contest->count ? WORTH_WON / 4 * (contest->count - place) / contest->count : 0;
}

static bool judge(void *state, Viewer seat, int *worth)
{
    Script *position = state;
    const Contest *contest = &position->contest;
    Run run = { position, .actor = contest_player_at(position, seat) };
    bool is_over = contest->stage == STAGE_OVER;
    *worth = WORTH_WON / 2;
    if (!run.actor || position->is_spoilt)
        return is_over;
    bool is_in = contest_playing(position) & players_of(run.actor);
    *worth = is_over ? worth_of_place(contest, run.actor) : is_in ? *worth : 0;
    /* Alone, every score has the first place. */
    bool is_open = is_over ? contest->count == 1 && contest->has_scores : is_in;
    Error unheard;
    if (is_open && run_defines(position->rules, "Judge"))
        run_ask(&run, judge_work, worth, &unheard);
    return is_over;
}

static bool can_guess(void *state)
{
    const Script *script = state;
    return run_defines(script->rules, "Judge");
}

typedef struct {
    const char *bot;
    Buffer *action;
} Choosing;

static void choose_work(lua_State *lua, void *context)
{
    const Choosing *choosing = context;
    Run *run = run_current(lua);
    run->is_heard = true;
    data_forget_secrets(lua, run->script, run->actor);
    moves_push_function(lua, "choose");
    lua_pushstring(lua, choosing->bot);
    lua_pushinteger(lua, run->actor);
    lua_call(lua, 2, LUA_MULTRET);
    moves_write_action(lua, 1, choosing->action);
}

static void find_secrets(lua_State *lua, void *found)
{
    *(bool *)found = data_hides_from(lua, run_current(lua)->actor);
}

static bool can_imagine(void *state, Viewer seat)
{
    Script *script = state;
    Run run = { script, .actor = contest_player_at(script, seat) };
    bool has_secrets = true;
    Error unheard;
    return run_defines(script->rules, "Imagine") ||
           (run_ask(&run, find_secrets, &has_secrets, &unheard) && !has_secrets);
}

static bool choose(void *state, const char *bot, Viewer seat, Rng *rng, Buffer *action, Error *err)
{
    Script *script = state;
    parts_clear(&script->console);
    if (!run_has_bot(script->rules, bot)) {
        /* This is on the way to every random move, so it does without formatting a message. */
        err->code = ERR_NOT_FOUND;
        err->message[0] = '\0';
        return false;
    }
    if (!(contest_awaited(script) & players_of(contest_player_at(script, seat))))
        return fail(err, ERR_ILLEGAL, "That seat has nothing to do.");
    Script *position = think(script, seat, rng, choose_work, &(Choosing){ bot, action }, err);
    if (position)
        script_close(position);
    return position;
}

const BotSupport script_bots = {
    .count_offers = count_offers,
    .write_offer = write_offer,
    .imagine = imagine,
    .can_imagine = can_imagine,
    .take_offer = take_offer,
    .judge = judge,
    .can_guess = can_guess,
    .choose = choose,
};
