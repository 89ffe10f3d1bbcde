/* Matches: their results, and what makes one unfit for ratings. */
#include "base/text.h"
#include "base/writer.h"
#include "game/core.h"

void match_write(const Match *match, Buffer *out)
{
    if (!match->running)
        return;
    writer_begin(out);
    if (match->unrated[0])
        writer_text(out, "unrated", match->unrated);
    writer_end(out);
}

void match_read(Match *match, const json_t *value)
{
    match->running = json_is_object(value);
    text_copy(match->unrated, sizeof match->unrated, json_text_at(value, "unrated"));
}

void match_unrate(Turn *turn, const char *why)
{
    Match *match = &turn->game->match;
    if (!why || !match->running || match->unrated[0])
        return;
    turn_touch(turn, MATCH_RECORD);
    text_copy(match->unrated, sizeof match->unrated, why);
}

void turn_unrate(Turn *turn, const char *why)
{
    match_unrate(turn, why);
}

void turn_begin_match(Turn *turn)
{
    turn_touch(turn, MATCH_RECORD);
    turn->game->match = (Match){ .running = true };
    counting_begin_match(turn);
    match_unrate(turn, turn->request ? turn->request->unrated : NULL);
}

void turn_end_match(Turn *turn, const Placing *placings, size_t count)
{
    Match *match = &turn->game->match;
    Buffer *result = &turn->outcome->result;
    buffer_clear(result);
    writer_begin(result);
    writer_list(result, "placings");
    for (size_t i = 0; i < count; i++) {
        writer_object(result, NULL);
        writer_int(result, "seat", placings[i].seat);
        writer_int(result, "place", placings[i].place);
        writer_int(result, "score", placings[i].score);
        writer_end(result);
    }
    writer_end_list(result);
    /* Only undoing or loading gets back into a match that has ended. */
    if (!match->running)
        writer_text(result, "unrated", "it went on from an earlier point");
    else if (match->unrated[0])
        writer_text(result, "unrated", match->unrated);
    writer_end(result);
    turn_touch(turn, MATCH_RECORD);
    *match = (Match){ 0 };
}
