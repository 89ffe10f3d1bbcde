#include "engines/script/contest.h"

#include <inttypes.h>
#include <stdlib.h>

#include "engines/script/data.h"
#include "engines/script/flow.h"
#include "engines/script/pieces.h"

static bool is_free(const Script *script)
{
    return script->rules->manifest.is_free;
}

Contest contest_copy(const Contest *contest)
{
    Contest copy = *contest;
    for (int i = 0; i < copy.count; i++)
        copy.players[i].name = memory_copy_text(copy.players[i].name);
    json_incref(copy.options);
    return copy;
}

void contest_free(Contest *contest)
{
    for (int i = 0; i < contest->count; i++)
        free(contest->players[i].name);
    json_decref(contest->options);
}

int contest_count(const Script *script)
{
    if (!is_free(script))
        return script->contest.count;
    Players present = (Players)script->company.taken;
    return present ? SEATS_MAX - __builtin_clz(present) : 0;
}

PlayerNumber contest_player_at(const Script *script, Viewer seat)
{
    if (!(script->company.taken & audience_of(seat)))
        return 0;
    if (is_free(script))
        return seat + 1;
    for (int i = 0; i < script->contest.count; i++) {
        const Contestant *player = &script->contest.players[i];
        if (player->seat == seat && !player->gone)
            return i + 1;
    }
    return 0;
}

Viewer contest_seat_of(const Script *script, PlayerNumber player)
{
    const Contestant *contestant = &script->contest.players[player - 1];
    Viewer seat = is_free(script) ? player - 1 : contestant->gone ? OBSERVER : contestant->seat;
    return script->company.taken & audience_of(seat) ? seat : OBSERVER;
}

const char *contest_name_of(const Script *script, PlayerNumber player)
{
    Viewer seat = is_free(script) ? player - 1 : contest_seat_of(script, player);
    if (seat == OBSERVER)
        return script->contest.players[player - 1].name;
    return script->company.names[seat] ? script->company.names[seat] : "Nobody";
}

Players contest_playing(const Script *script)
{
    if (is_free(script))
        return (Players)script->company.taken;
    Players playing = 0;
    for (int i = 0; i < script->contest.count; i++)
        playing |= script->contest.players[i].out ? 0 : players_of(i + 1);
    return playing;
}

Players contest_movers(const Script *script)
{
    const Flow *flow = &script->flow;
    Players playing = script->contest.stage == STAGE_PLAYING ? contest_playing(script) : 0;
    if (flow->is_waiting)
        return playing & flow->waiting;
    /* At a free table, a save or a rewind can give the turn to somebody who is not there. */
    return playing & players_of(flow->turn) ? players_of(flow->turn) : playing;
}

Players contest_awaited(const Script *script)
{
    return contest_movers(script) & ~script->flow.idle;
}

PlayerNumber contest_after(const Script *script, PlayerNumber player)
{
    Players playing = contest_playing(script);
    Players later = (Players)((uint64_t)playing >> player << player);
    return playing ? __builtin_ctz(later ? later : playing) + 1 : 0;
}

PlayerNumber contest_check_player(lua_State *lua, int index)
{
    const Script *script = run_current(lua)->script;
    int count = is_free(script) ? SEATS_MAX : script->contest.count;
    int is_whole = 0;
    lua_Integer player = lua_tointegerx(lua, index, &is_whole);
    if (!is_whole)
        luaL_error(lua, "a player is a whole number from 1 to %d, not this %s", count,
                   luaL_typename(lua, index));
    if (player < 1 || player > count)
        luaL_error(lua, "there is no player %I: they are 1 to %d", player, count);
    return (PlayerNumber)player;
}

bool contest_is_vacant(const Script *script, PlayerNumber player)
{
    return !is_free(script) && script->contest.stage == STAGE_PLAYING &&
           !script->contest.players[player - 1].out && contest_seat_of(script, player) == OBSERVER;
}

void contest_fill_vacancies(Script *script, Turn *turn)
{
    Contest *contest = &script->contest;
    Audience spare = script->company.taken;
    for (int i = 0; i < contest->count; i++)
        spare &= ~audience_of(contest->players[i].seat);
    for (int i = 0; spare && i < contest->count; i++) {
        if (!contest_is_vacant(script, i + 1))
            continue;
        turn_touch(turn, MATCH_OF_SCRIPT);
        contest->players[i].seat = __builtin_ctzll(spare);
        contest->players[i].gone = false;
        spare &= spare - 1;
    }
}

static void seat_players(Script *script)
{
    Contest *contest = &script->contest;
    int64_t most = script->rules->manifest.seats_max;
    for (Audience left = script->company.taken; left && contest->count < most; left &= left - 1) {
        Viewer seat = __builtin_ctzll(left);
        contest->players[contest->count++] =
            (Contestant){ seat, memory_copy_text(script->company.names[seat]) };
    }
}

static void initialise(lua_State *lua, void *context)
{
    Run *run = context;
    data_empty(lua);
    data_fill_in(lua, run->script);
    if (run->script->pieces)
        pieces_lay_out(lua, run);
    run_call(lua, "Init", 0, 0);
}

bool contest_begin(Run *run, Error *err)
{
    Script *script = run->script;
    int64_t least = script->rules->manifest.seats_min;
    if (!is_free(script) && __builtin_popcountll(script->company.taken) < least)
        return fail(err, ERR_ILLEGAL, "This game needs at least %" PRId64 " player%s.", least,
                    least == 1 ? "" : "s");
    run_touch(run, TABLE_OF_SCRIPT);
    run_touch(run, MATCH_OF_SCRIPT);
    run_touch(run, FLOW_OF_SCRIPT);
    script->company.ready = NOBODY;
    flow_reset(&script->flow);
    contest_free(&script->contest);
    script->contest = (Contest){ .stage = STAGE_PLAYING,
                                 .number = script->contest.number + 1,
                                 .options = json_incref(script->company.options) };
    if (!is_free(script))
        seat_players(script);
    if (!is_free(script) && run->turn)
        turn_begin_match(run->turn);
    run->reveals = true;
    return run_play(run, initialise, run, err);
}

void contest_put_out(Run *run, PlayerNumber player, bool forfeits)
{
    Script *script = run->script;
    Flow *flow = &script->flow;
    run_touch(run, FLOW_OF_SCRIPT);
    if (!is_free(script)) {
        run_touch(run, MATCH_OF_SCRIPT);
        script->contest.players[player - 1].out = flow->step + 1;
        script->contest.players[player - 1].forfeited = forfeits;
    }
    flow->waiting &= ~players_of(player);
    if (flow->turn == player)
        flow->turn = contest_after(script, player);
}
