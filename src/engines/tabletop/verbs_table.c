#include "engines/tabletop/records.h"
#include "engines/tabletop/verbs.h"

bool verbs_need_seat(const Play *play, const json_t *value, Viewer *seat, Error *err)
{
    int64_t number = json_is_integer(value) ? json_integer_value(value) : -1;
    if (number < 0 || number >= SEATS_MAX)
        return fail(err, ERR_INVALID, "A seat must be a whole number from 0 to %d.", SEATS_MAX - 1);
    *seat = (Viewer)number;
    return turn_seats(play->turn) & audience_of(*seat) ||
           fail(err, ERR_NOT_FOUND, "Nobody is in that seat.");
}

void verbs_give_turn(Play *play, Holder hand)
{
    turn_touch(play->turn, TABLE_RECORD);
    play->surface->turn = hand;
}

/* The marker starts with whoever first brings it out. */
static Viewer next_player(const Play *play)
{
    if (!play->surface->turn)
        return play->seat;
    Viewer seat = holder_seat(play->surface->turn);
    do
        seat = (seat + 1) % SEATS_MAX;
    while (!(turn_seats(play->turn) & audience_of(seat)));
    return seat;
}

bool verb_pass(Play *play, Error *err)
{
    const json_t *chosen = json_object_get(play->body, "seat");
    if (json_is_null(chosen)) {
        verbs_give_turn(play, 0);
        telling_plainly(play, "put the turn marker away");
        return true;
    }
    Viewer seat = next_player(play);
    if (chosen && !verbs_need_seat(play, chosen, &seat, err))
        return false;
    verbs_give_turn(play, holder_for_hand(seat));
    buffer_add_text(&play->story, seat == play->seat ? "took the turn" : "passed the turn");
    telling_finish_with_seats(play, NULL, audience_of(seat));
    return true;
}

/* A revision is never given twice, so one that was undone is not mistaken for its successor. */
bool verb_notes(Play *play, Error *err)
{
    Surface *surface = play->surface;
    const char *text = NULL;
    int64_t revision = 0;
    if (!records_need_notes(play->body, &text, err) ||
        !json_may_int(play->body, "revision", 0, JSON_SAFE_INT, &revision, err))
        return false;
    if (revision != surface->notes_revision)
        return fail(err, ERR_CONFLICT, "Somebody else has changed the notes meanwhile.");
    turn_touch(play->turn, NOTES_RECORD);
    free(surface->notes);
    surface->notes = memory_copy_text(text);
    surface->notes_revision = handling_count_up(play, LAST_STAMP);
    telling_plainly(play, "changed the notes");
    return true;
}
