/* The end of a match. */
#include "engines/script/contest.h"
#include "engines/script/flow.h"

static int compare(int64_t a, int64_t b)
{
    return (a > b) - (a < b);
}

/* Positive when player `a` has done better than `b`. */
static int compare_players(const Contest *contest, const Finish *finish, int a, int b)
{
    Players winners = finish->winners;
    Players unscored = finish->unscored;
    const Contestant *first = &contest->players[a - 1];
    const Contestant *second = &contest->players[b - 1];
    int order = compare(second->forfeited, first->forfeited);
    if (order == 0)
        order = compare((winners & players_of(a)) != 0, (winners & players_of(b)) != 0);
    if (order == 0 && !first->forfeited)
        order = compare((unscored & players_of(b)) != 0, (unscored & players_of(a)) != 0);
    if (order == 0 && !first->forfeited)
        order = compare(first->score, second->score);
    bool both_won = winners & players_of(a) && winners & players_of(b);
    if (order != 0 || (both_won && !first->forfeited))
        return order;
    return compare(first->out ? first->out : INT64_MAX, second->out ? second->out : INT64_MAX);
}

static int count_first(const Contest *contest)
{
    int count = 0;
    for (int i = 0; i < contest->count; i++)
        count += contest->players[i].place == 1;
    return count;
}

void contest_end(Run *run, Finish finish)
{
    Contest *contest = &run->script->contest;
    if (contest->stage != STAGE_PLAYING)
        return;
    run_touch(run, MATCH_OF_SCRIPT);
    contest->stage = STAGE_OVER;
    contest->has_scores = finish.scores;
    for (int i = 0; finish.scores && i < contest->count; i++)
        contest->players[i].score = finish.scores[i];
    for (int player = 1; player <= contest->count; player++) {
        /* When all have lost, the game itself has the first place. */
        int64_t place = 1 + finish.is_lost;
        for (int other = 1; other <= contest->count; other++)
            place += compare_players(contest, &finish, other, player) > 0;
        contest->players[player - 1].place = place;
    }
    bool is_drawn = !finish.winners && count_first(contest) > 1;
    contest->ending = finish.is_lost ? ENDING_LOST : is_drawn ? ENDING_DRAWN : ENDING_WON;
    run->has_ended = true;
}

void contest_end_if_decided(Run *run)
{
    const Script *script = run->script;
    if (script->rules->manifest.is_free)
        return;
    int left = __builtin_popcount(contest_playing(script));
    if (left == 0 || (left == 1 && script->contest.count > 1))
        contest_end(run, (Finish){ .is_lost = script->contest.count == 1 });
}

void contest_rank(const Contest *contest, PlayerNumber order[SEATS_MAX])
{
    for (int i = 0; i < contest->count; i++) {
        int at = i;
        for (; at > 0 && contest->players[order[at - 1] - 1].place > contest->players[i].place;
             at--)
            order[at] = order[at - 1];
        order[at] = i + 1;
    }
}

/* Such as "Ann wins." */
static void write_result(const Script *script, Buffer *out)
{
    const Contest *contest = &script->contest;
    int count = count_first(contest);
    if (count == 0 || (contest->ending == ENDING_DRAWN && count == contest->count)) {
        buffer_add_text(out, count == 0 ? "The game is lost." : "It is a draw.");
        return;
    }
    for (int i = 0, named = 0; i < contest->count; i++) {
        if (contest->players[i].place != 1)
            continue;
        if (named++ > 0)
            buffer_add_text(out, named == count ? " and " : ", ");
        buffer_add_text(out, contest_name_of(script, i + 1));
    }
    buffer_add_text(out, contest->ending == ENDING_DRAWN ? " draw."
                         : count > 1                     ? " win."
                                                         : " wins.");
}

void contest_conclude(Run *run)
{
    Script *script = run->script;
    const Contest *contest = &script->contest;
    run_touch(run, FLOW_OF_SCRIPT);
    flow_reset(&script->flow);
    if (!run->turn)
        return;
    Placing placings[SEATS_MAX];
    for (int i = 0; i < contest->count; i++) {
        const Contestant *player = &contest->players[i];
        placings[i] = (Placing){ player->seat, (int)player->place, player->score };
    }
    turn_end_match(run->turn, placings, (size_t)contest->count);
    turn_touch(run->turn, TABLE_OF_SCRIPT);
    script->company.ready = NOBODY;

    Buffer *text = &script->rules->scratch;
    buffer_clear(text);
    write_result(script, text);
    run_say(run, EVERYONE, "result", 0, buffer_text(text));
}
