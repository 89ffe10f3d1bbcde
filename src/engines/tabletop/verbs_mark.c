#include <inttypes.h>

#include "base/dice.h"
#include "engines/tabletop/verbs.h"

enum {
    SUM_CHARS_MAX = 100,
    ANSWER_BYTES_MAX = 60,
};

bool verb_lock(Play *play, Error *err)
{
    bool on = true;
    if (!json_may_bool(play->body, "on", &on, err))
        return false;
    for (size_t i = 0; i < play->picked.count; i++) {
        Piece *piece = play->picked.items[i];
        if (on)
            handling_stick(play, piece, NULL);
        handling_touch(play, piece);
        piece->locked = on;
    }
    telling_of_picked(play, on ? "locked " : "unlocked ", "");
    return true;
}

bool verb_hide(Play *play, Error *err)
{
    bool on = true;
    if (!json_may_bool(play->body, "on", &on, err))
        return false;
    /* The players are told of it as they see it: before it goes, or after it comes. */
    if (on)
        telling_of_picked(play, "hid ", "");
    pieces_sort_by_layer(&play->picked);
    for (size_t i = 0; i < play->picked.count; i++)
        handling_hide(play, play->picked.items[i], on);
    play->behind_the_scenes = false;
    if (!on)
        telling_of_picked(play, "revealed ", "");
    return true;
}

/* A label would mark a card in a deck or a hand. */
static bool takes_a_label(const Piece *piece, const void *play)
{
    const Piece *holder = surface_holder_of(((const Play *)play)->surface, piece);
    return holder ? piece_is(holder, KIND_CONTAINER) : piece->holder == ON_TABLE;
}

static void replace_text(char **text, const char *with)
{
    free(*text);
    *text = with ? memory_copy_text(with) : NULL;
}

bool verb_label(Play *play, Error *err)
{
    const char *typed = NULL;
    char *label = NULL;
    if (!picking_keep(play, takes_a_label, "That must be on the table first.", err) ||
        !json_need_text(play->body, "text", &typed, err) ||
        !json_may_line(play->body, "text", LABEL_CHARS_MAX, &label, err))
        return false;
    if (!label)
        telling_of_picked(play, "took the label off ", "");
    for (size_t i = 0; i < play->picked.count; i++) {
        handling_touch(play, play->picked.items[i]);
        replace_text(&play->picked.items[i]->label, label);
    }
    if (label)
        telling_of_picked(play, "labelled ", "");
    free(label);
    return true;
}

bool verb_count(Play *play, Error *err)
{
    bool sets = json_object_get(play->body, "to");
    int64_t amount = 0;
    if (!json_need_int(play->body, sets ? "to" : "by", -NUMBER_MAX, NUMBER_MAX, &amount, err))
        return false;
    int64_t was = play_first(play)->number;
    for (size_t i = 0; i < play->picked.count; i++) {
        Piece *counter = play->picked.items[i];
        handling_touch(play, counter);
        counter->number = sets ? amount : clamped(counter->number + amount, NUMBER_MAX);
    }
    telling_add(play, "changed ", "");
    if (play->picked.count == 1 && telling_is_public(play, play_first(play)))
        buffer_printf(&play->story, " from %" PRId64 " to %" PRId64, was, play_first(play)->number);
    telling_finish(play);
    return true;
}

static bool work_out(Play *play, const char *sum, Buffer *display, Error *err)
{
    Roller roller = dice_roller(turn_dice(play->turn), play->surface->limits);
    int64_t dice = roller.dice_left;
    Fraction total;
    Buffer working = { 0 };
    bool ok = dice_roll(&roller, slice_of(sum), &total, &working, err);
    if (ok)
        buffer_printf(display, "%s = %.*s", sum, ANSWER_BYTES_MAX,
                      strrchr(buffer_text(&working), '=') + 1);
    if (roller.dice_left != dice)
        turn_reveal(play->turn);
    buffer_free(&working);
    return ok;
}

bool verb_calculate(Play *play, Error *err)
{
    char *sum = NULL;
    Buffer display = { 0 };
    bool ok = json_may_line(play->body, "sum", SUM_CHARS_MAX, &sum, err) &&
              (sum || fail(err, ERR_INVALID, "Type a sum, such as 12*3+2d6.")) &&
              work_out(play, sum, &display, err);
    if (ok) {
        Piece *calculator = play_first(play);
        handling_touch(play, calculator);
        replace_text(&calculator->display, buffer_text(&display));
        telling_plainly(play, "worked out %s",
                        telling_is_public(play, calculator) ? calculator->display : "a sum");
    }
    free(sum);
    buffer_free(&display);
    return ok;
}
