#include "engines/tabletop/telling.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/text.h"

enum {
    VALUES_SHOWN = 20,
    PLAIN_STORY_SIZE = 600,
};

/* Even the number of a game master's concealed pieces is left out of what players are told. */
static bool is_told_of(const Piece *piece, const void *context)
{
    const Play *play = context;
    return play->behind_the_scenes || !play_is_masters(play) ||
           !sight_is_concealed(play->surface, piece);
}

void telling_notice(Play *play)
{
    play->behind_the_scenes |= !pieces_any(&play->picked, is_told_of, play);
}

Audience telling_audience(const Play *play)
{
    return play->behind_the_scenes ? play->surface->masters : EVERYONE;
}

bool telling_is_public(Play *play, const Piece *piece)
{
    return sight_is_exposed(play->surface, piece) &&
           (play->behind_the_scenes || !sight_is_concealed(play->surface, piece));
}

/* What is in a hand or deep in a deck counts as a card, as it does in their counts. */
static Kind public_kind(Play *play, const Piece *piece)
{
    if (telling_is_public(play, piece))
        return piece->design->kind;
    const Piece *holder = surface_holder_of(play->surface, piece);
    return piece->holder < 0 || (holder && piece_is(holder, KIND_DECK)) ? KIND_CARD : KIND_TOKEN;
}

static const char *plural_for(Play *play, const Pieces *pieces)
{
    static const char *const plurals[KIND_COUNT] = {
        [KIND_CARD] = "cards",       [KIND_DIE] = "dice",     [KIND_DECK] = "decks",
        [KIND_STANDEE] = "standees", [KIND_BOARD] = "boards", [KIND_CONTAINER] = "containers",
        [KIND_COUNTER] = "counters", [KIND_INK] = "marks",
    };
    Kind kind = public_kind(play, pieces->items[0]);
    for (size_t i = 1; i < pieces->count; i++) {
        if (public_kind(play, pieces->items[i]) != kind)
            return "pieces";
    }
    return plurals[kind] ? plurals[kind] : "pieces";
}

void telling_add_piece(Play *play, const char *before, const Piece *piece)
{
    buffer_add_text(&play->story, before);
    if (!telling_is_public(play, piece)) {
        buffer_add_text(&play->story,
                        public_kind(play, piece) == KIND_CARD ? "a card" : "something");
        return;
    }
    buffer_add_text(&play->story, piece_name(piece, piece_public_face(piece)));
    if (piece->label)
        buffer_printf(&play->story, " (%s)", piece->label);
}

static void add_several(Play *play, const char *before)
{
    Pieces told = { 0 };
    for (size_t i = 0; i < play->picked.count; i++) {
        if (is_told_of(play->picked.items[i], play))
            array_push(&told, play->picked.items[i]);
    }
    if (told.count == 1)
        telling_add_piece(play, before, told.items[0]);
    else if (told.count > 1)
        buffer_printf(&play->story, "%s%zu %s", before, told.count, plural_for(play, &told));
    free(told.items);
}

void telling_add(Play *play, const char *before, const char *after)
{
    telling_notice(play);
    if (play->picked.count == 1)
        telling_add_piece(play, before, play_first(play));
    else
        add_several(play, before);
    buffer_add_text(&play->story, after);
}

void telling_add_count(Play *play, int64_t count, const char *noun)
{
    if (count == 1)
        buffer_printf(&play->story, "a %s", noun);
    else
        buffer_printf(&play->story, "%" PRId64 " %ss", count, noun);
}

/* A die's face is told by its name if it has one. */
static bool add_value(Play *play, const Piece *piece, int64_t earlier)
{
    Face face = design_face(piece->design, piece->face);
    const char *name = piece_is(piece, KIND_DIE) ? face.name : NULL;
    if (!name && !face.has_value)
        return false;
    if (earlier >= VALUES_SHOWN)
        return true;
    buffer_add_text(&play->story, earlier == 0 ? ": " : ", ");
    if (name)
        buffer_add_text(&play->story, name);
    else
        buffer_add_int(&play->story, face.value);
    return true;
}

void telling_add_values(Play *play)
{
    int64_t total = 0;
    int64_t summed = 0;
    int64_t count = 0;
    for (size_t i = 0; i < play->picked.count; i++) {
        const Piece *piece = play->picked.items[i];
        if (!design_is(piece->design, KINDS(KIND_DIE) | KINDS(KIND_TOKEN)) ||
            !telling_is_public(play, piece))
            continue;
        count += add_value(play, piece, count);
        summed += design_face(piece->design, piece->face).has_value;
        total += design_face(piece->design, piece->face).value;
    }
    if (count > VALUES_SHOWN)
        buffer_add_text(&play->story, "…");
    if (summed > 1)
        buffer_printf(&play->story, " (total %" PRId64 ")", total);
}

static Buffer *begin_event(Play *play, Audience audience)
{
    if (play->caveat)
        buffer_add_text(&play->story, play->caveat);
    play->caveat = NULL;
    return turn_begin_event(play->turn, audience, play->verb,
                            play->story.size > 0 ? buffer_text(&play->story) : NULL);
}

void telling_finish(Play *play)
{
    begin_event(play, telling_audience(play));
    turn_end_event(play->turn);
}

void telling_of_picked(Play *play, const char *before, const char *after)
{
    telling_add(play, before, after);
    telling_finish(play);
}

void telling_plainly(Play *play, const char *format, ...)
{
    char story[PLAIN_STORY_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(story, sizeof story, format, arguments);
    va_end(arguments);
    text_repair(story);
    buffer_add_text(&play->story, story);
    telling_finish(play);
}

static bool is_in_my_view(Play *play, const Piece *piece)
{
    return sight_audience(play->surface, piece) & audience_of(play->seat);
}

static void tell_with_items(Play *play, Audience audience, bool (*sees)(Play *, const Piece *))
{
    Buffer *event = begin_event(play, audience);
    writer_list(event, "items");
    for (size_t i = 0; i < play->picked.count; i++) {
        const Piece *piece = play->picked.items[i];
        if (sees(play, piece))
            writer_text(event, NULL, name_of(PIECE_KEY, piece->key).text);
    }
    writer_end_list(event);
    turn_end_event(play->turn);
}

void telling_finish_with_items(Play *play)
{
    Audience actor = NOBODY;
    for (size_t i = 0; i < play->picked.count; i++) {
        if (!telling_is_public(play, play->picked.items[i]))
            actor = audience_of(play->seat);
    }
    tell_with_items(play, telling_audience(play) & ~actor, telling_is_public);
    if (actor != NOBODY)
        tell_with_items(play, actor, is_in_my_view);
}

void telling_finish_with_seats(Play *play, const Piece *from, Audience seats)
{
    Buffer *event = begin_event(play, telling_audience(play));
    if (from && telling_is_public(play, from))
        writer_text(event, "from", name_of(PIECE_KEY, from->key).text);
    fields_write_seats(event, "seats", seats);
    turn_end_event(play->turn);
}

void telling_finish_with_list(Play *play, Audience audience, const char *key, const Buffer *list)
{
    writer_raw(begin_event(play, audience), key, buffer_slice(list));
    turn_end_event(play->turn);
    if (!(telling_audience(play) & ~audience))
        return;
    begin_event(play, telling_audience(play) & ~audience);
    turn_end_event(play->turn);
}
