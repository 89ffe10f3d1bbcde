#include "engines/tabletop/telling.h"

#include <inttypes.h>

#include "base/writer.h"

enum { VALUES_SHOWN = 20 };

const char *telling_name(const Piece *piece)
{
    if (piece_is_down(piece))
        return "a face-down card";
    /* A deck made empty is named for what it holds later too. */
    if (piece_is_deck(piece) && piece->design->holds.count == 0)
        return "a pile";
    return piece->design->name;
}

static bool is_public(Play *play, const Piece *piece)
{
    return surface_audience(play->surface, piece) == EVERYONE;
}

/* Whatever is in a hand counts as a card, as it does in the hand's count. */
static Kind public_kind(const Piece *piece)
{
    return piece->holder < 0 ? KIND_CARD : piece->design->kind;
}

static const char *plural_for(const Pieces *pieces)
{
    static const char *const plurals[] = {
        [KIND_CARD] = "cards", [KIND_DIE] = "dice", [KIND_TOKEN] = "pieces", [KIND_DECK] = "decks"
    };
    for (size_t i = 1; i < pieces->count; i++) {
        if (public_kind(pieces->items[i]) != public_kind(pieces->items[0]))
            return "pieces";
    }
    return plurals[public_kind(pieces->items[0])];
}

void telling_add(Play *play, const char *before, const char *after)
{
    const Piece *first = play->picked.items[0];
    buffer_add_text(&play->story, before);
    if (play->picked.count > 1)
        buffer_printf(&play->story, "%zu %s", play->picked.count, plural_for(&play->picked));
    else
        buffer_add_text(&play->story, is_public(play, first) ? telling_name(first) : "a card");
    buffer_add_text(&play->story, after);
}

void telling_add_cards(Play *play, int64_t count)
{
    if (count == 1)
        buffer_add_text(&play->story, "a card");
    else
        buffer_printf(&play->story, "%" PRId64 " cards", count);
}

void telling_add_values(Play *play)
{
    int64_t total = 0;
    int64_t count = 0;
    for (size_t i = 0; i < play->picked.count; i++) {
        const Piece *piece = play->picked.items[i];
        if (piece_is_deck(piece) || piece_is_down(piece) || !is_public(play, piece))
            continue;
        Face face = design_face(piece->design, piece->face);
        if (!face.has_value)
            continue;
        total += face.value;
        if (++count <= VALUES_SHOWN)
            buffer_printf(&play->story, "%s%" PRId64, count == 1 ? ": " : ", ", face.value);
    }
    if (count > 1)
        buffer_printf(&play->story, "%s (total %" PRId64 ")", count > VALUES_SHOWN ? "…" : "",
                      total);
}

static Buffer *begin_event(Play *play, Audience audience)
{
    return turn_begin_event(play->turn, audience, play->verb, buffer_text(&play->story));
}

void telling_finish(Play *play)
{
    begin_event(play, EVERYONE);
    turn_end_event(play->turn);
}

/* Everybody in `audience` sees the same pieces as `viewer`. */
static void tell_with_items(Play *play, Audience audience, Viewer viewer)
{
    Buffer *event = begin_event(play, audience);
    writer_list(event, "items");
    for (size_t i = 0; i < play->picked.count; i++) {
        const Piece *piece = play->picked.items[i];
        if (surface_audience(play->surface, piece) & audience_of(viewer))
            writer_text(event, NULL, name_of(PIECE_KEY, piece->key).text);
    }
    writer_end_list(event);
    turn_end_event(play->turn);
}

void telling_finish_with_items(Play *play)
{
    Audience owner = NOBODY;
    for (size_t i = 0; i < play->picked.count; i++) {
        if (play->picked.items[i]->holder < 0)
            owner = audience_of(play->seat);
    }
    tell_with_items(play, EVERYONE & ~owner, OBSERVER);
    if (owner != NOBODY)
        tell_with_items(play, owner, play->seat);
}

void telling_finish_with_seats(Play *play, const Piece *deck, Audience seats)
{
    Buffer *event = begin_event(play, EVERYONE);
    writer_text(event, "from", name_of(PIECE_KEY, deck->key).text);
    writer_list(event, "seats");
    for (Viewer seat = 0; seat < SEATS_MAX; seat++) {
        if (seats & audience_of(seat))
            writer_int(event, NULL, seat);
    }
    writer_end_list(event);
    turn_end_event(play->turn);
}
