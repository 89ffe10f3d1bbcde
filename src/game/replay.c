/* Steps a copy of a game through its log, in either direction, without running any rule. */
#include "game/core.h"

static bool apply(Turn *turn, const json_t *entry, Error *err)
{
    Game *game = turn->game;
    int64_t seq = json_int_at(entry, "seq");
    if (seq < 1 || (seq != game->seq && seq != game->seq + 1))
        return fail(err, ERR_FAULT, "That part of the log is damaged.");
    bool forwards = seq > game->seq;
    size_t index = 0;
    const json_t *change = NULL;
    json_array_foreach(json_object_get(entry, "changes"), index, change) {
        const char *id = json_string_value(json_array_get(change, 0));
        if (!journal_set(turn, id, json_array_get(change, forwards ? 2 : 1), err))
            return false;
    }
    game->seq = forwards ? seq : seq - 1;
    return true;
}

Verdict replay_step(Game *game, Slice entries, Outcome *outcome)
{
    json_t *list = json_parse_stored(entries);
    Error *err = &outcome->error;
    Turn *turn = journal_begin(game, outcome);
    int64_t seq = game->seq;
    bool ok = list || fail(err, ERR_FAULT, "That part of the log is damaged.");
    for (size_t i = 0; ok && i < json_array_size(list); i++)
        ok = apply(turn, json_array_get(list, i), err);
    ok = ok && game->engine->restored(game->state, RESTORED_UNDO, turn, err);
    if (ok) {
        journal_settle(turn);
        views_publish(turn);
    } else {
        journal_roll_back(turn);
        game->seq = seq;
    }
    journal_end(turn);
    json_decref(list);
    return ok ? VERDICT_ANSWERED : VERDICT_REFUSED;
}
