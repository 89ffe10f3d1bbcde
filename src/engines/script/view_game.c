/* The `game` item: all that everybody may know of the table and the match. */
#include "base/writer.h"
#include "engines/script/contest.h"
#include "engines/script/manifest.h"
#include "engines/script/records.h"
#include "engines/script/view.h"

static void write_options(const Script *script, Buffer *out)
{
    writer_list(out, "options");
    size_t index = 0;
    json_t *declared = NULL;
    json_array_foreach(script->rules->manifest.options, index, declared) {
        json_t *option = json_copy(declared);
        json_object_set(option, "value",
                        (json_t *)manifest_value(declared, script->company.options));
        writer_key(out, NULL);
        json_write(out, option);
        json_decref(option);
    }
    writer_end_list(out);
}

static void write_players(const Script *script, Buffer *out)
{
    writer_list(out, "players");
    for (PlayerNumber player = 1; player <= contest_count(script); player++) {
        Viewer seat = contest_seat_of(script, player);
        writer_object(out, NULL);
        writer_text(out, "name", contest_name_of(script, player));
        if (seat != OBSERVER)
            writer_int(out, "seat", seat);
        writer_flag(out, "out", !(contest_playing(script) & players_of(player)));
        writer_flag(out, "vacant", contest_is_vacant(script, player));
        writer_end(out);
    }
    writer_end_list(out);
}

static void write_flow(const Script *script, Buffer *out)
{
    const Flow *flow = &script->flow;
    if (flow->turn)
        writer_int(out, "turn", flow->turn);
    if (flow->phase[0])
        writer_text(out, "phase", flow->phase);
    /* Which of them has a move to make may follow from their secrets. */
    Players waiting = contest_awaited(script) ? contest_movers(script) : 0;
    writer_list(out, "waiting");
    for (; waiting; waiting &= waiting - 1)
        writer_int(out, NULL, __builtin_ctz(waiting) + 1);
    writer_end_list(out);
    writer_list(out, "timers");
    for (size_t i = 0; i < flow->timers.count; i++) {
        writer_object(out, NULL);
        writer_text(out, "name", flow->timers.items[i].name);
        writer_int(out, "at", flow->timers.items[i].at);
        writer_end(out);
    }
    writer_end_list(out);
}

static void write_result(const Contest *contest, Buffer *out)
{
    PlayerNumber order[SEATS_MAX];
    contest_rank(contest, order);
    writer_list(out, "result");
    for (int i = 0; i < contest->count; i++) {
        const Contestant *player = &contest->players[order[i] - 1];
        writer_object(out, NULL);
        writer_int(out, "player", order[i]);
        writer_int(out, "place", player->place);
        if (contest->has_scores)
            writer_int(out, "score", player->score);
        writer_end(out);
    }
    writer_end_list(out);
    writer_flag(out, "lost", contest->ending == ENDING_LOST);
    writer_flag(out, "drawn", contest->ending == ENDING_DRAWN);
}

void view_write_game(const Script *script, Buffer *out)
{
    const Manifest *manifest = &script->rules->manifest;
    writer_text(out, "stage", stage_names[script->contest.stage]);
    writer_flag(out, "free", manifest->is_free);
    writer_flag(out, "pieces", script->pieces);
    writer_object(out, "seats");
    writer_int(out, "min", manifest->seats_min);
    writer_int(out, "max", manifest->seats_max);
    writer_end(out);
    script_write_people(&script->company, out);
    write_options(script, out);
    writer_int(out, "match", script->contest.number);
    write_players(script, out);
    write_flow(script, out);
    if (script->contest.stage == STAGE_OVER)
        write_result(&script->contest, out);
}
