#include "engines/tabletop/verbs.h"
#include "engines/tabletop/view.h"

enum { FACES_SHOWN_MAX = 100 };

typedef struct {
    Piece *piece;
    int64_t value;
    int64_t rank;
} Sorted;

static int compare_numbers(int64_t a, int64_t b)
{
    return (a > b) - (a < b);
}

static int by_value_then_suit(const void *a, const void *b)
{
    const Sorted *left = a;
    const Sorted *right = b;
    int order = compare_numbers(left->value, right->value);
    order = order ? order : compare_numbers(left->rank, right->rank);
    order = order ? order : strverscmp(left->piece->design->name, right->piece->design->name);
    return order ? order : compare_numbers(left->piece->order, right->piece->order);
}

/* An edited card keeps the place of the one that it was. People's own come last, by name. */
static int64_t rank_of(const Play *play, const Design *design)
{
    Error none;
    const Design *original = standard_find(&play->surface->rules->standard,
                                           design->lineage ? design->lineage : "", &none);
    return original ? original->rank : INT64_MAX;
}

bool verb_sort(Play *play, Error *err)
{
    static const char *const orders[] = { "suit", "value", NULL };
    int by_value = 0;
    if (!json_may_choice(play->body, "by", orders, &by_value, err))
        return false;
    ARRAY(Sorted) hand = { 0 };
    for (Piece *card = surface_pile(play->surface, play_hand(play)).top; card; card = card->below) {
        Face face = design_face(card->design, piece_true_face(card));
        int64_t value = by_value && face.has_value ? face.value : INT64_MAX;
        array_push(&hand, (Sorted){ card, value, rank_of(play, card->design) });
    }
    array_sort(&hand, by_value_then_suit);
    for (size_t i = 0; i < hand.count; i++)
        handling_put(play, hand.items[i].piece, play_hand(play), AT_TOP);
    free(hand.items);
    turn_no_step(play->turn);
    return true;
}

/* Ends the story, and sends those in `audience` the faces of these pieces. */
static bool show_faces(Play *play, const Pieces *pieces, Audience audience, Error *err)
{
    if (pieces->count > FACES_SHOWN_MAX)
        return fail(err, ERR_LIMIT, "At most %d cards can be shown at once.", FACES_SHOWN_MAX);
    Buffer faces = { 0 };
    buffer_add_char(&faces, '[');
    for (size_t i = 0; i < pieces->count; i++) {
        writer_object(&faces, NULL);
        view_write_face(pieces->items[i], piece_true_face(pieces->items[i]), &faces);
        writer_end(&faces);
    }
    writer_end_list(&faces);
    telling_finish_with_list(play, audience, "faces", &faces);
    buffer_free(&faces);
    turn_no_step(play->turn);
    return true;
}

static bool read_audience(Play *play, Audience *audience, Error *err)
{
    const json_t *seats = json_object_get(play->body, "seats");
    *audience = seats ? audience_of(play->seat) : EVERYONE;
    if (seats && json_array_size(seats) == 0)
        return fail(err, ERR_INVALID, "\"seats\" must list some seats.");
    for (size_t i = 0; i < json_array_size(seats); i++) {
        Viewer seat = 0;
        if (!verbs_need_seat(play, json_array_get(seats, i), &seat, err))
            return false;
        *audience |= audience_of(seat);
    }
    return true;
}

bool verb_show(Play *play, Error *err)
{
    Audience audience = NOBODY;
    bool whole = !json_object_get(play->body, "items");
    if (whole)
        surface_list(play->surface, play_hand(play), &play->picked);
    if ((!whole && !picking_read_items(play, (Needs){ ANY_KIND }, err)) ||
        !picking_keep(play, piece_is_in_hand, "There is nothing in your hand to show.", err) ||
        !read_audience(play, &audience, err))
        return false;
    pieces_sort_by_layer(&play->picked);
    buffer_add_text(&play->story, whole ? "showed their hand" : "showed ");
    if (!whole)
        telling_add_count(play, (int64_t)play->picked.count, "card");
    buffer_add_text(&play->story, " to ");
    if (audience == EVERYONE)
        buffer_add_text(&play->story, "everybody");
    else
        telling_add_count(play, __builtin_popcountll(audience) - 1, "player");
    return show_faces(play, &play->picked, audience, err);
}

static bool can_be_peeked_at(const Piece *piece, const void *context)
{
    return piece_is_down(piece) || piece_is(piece, KIND_DECK);
}

bool verb_peek(Play *play, Error *err)
{
    int64_t count = 1;
    if (!json_may_int(play->body, "count", 1, FACES_SHOWN_MAX, &count, err) ||
        !picking_keep(play, can_be_peeked_at, "Peek at a deck or a face-down card.", err))
        return false;
    Pieces cards = { 0 };
    for (size_t i = 0; i < play->picked.count; i++) {
        Piece *piece = play->picked.items[i];
        Piece *card = piece_holds(piece) ? surface_pile(play->surface, piece->id).top : piece;
        for (int64_t left = piece_holds(piece) ? count : 1; card && left > 0; left--) {
            array_push(&cards, card);
            card = card->below;
        }
    }
    buffer_add_text(&play->story, "peeked at ");
    telling_add_count(play, (int64_t)cards.count, "card");
    if (piece_holds(play_first(play)))
        telling_add(play, " from the top of ", "");
    bool ok = cards.count > 0 ? show_faces(play, &cards, audience_of(play->seat), err)
                              : fail(err, ERR_ILLEGAL, "That deck is empty.");
    free(cards.items);
    return ok;
}

bool verb_pluck(Play *play, Error *err)
{
    Viewer from = 0;
    if (!verbs_need_seat(play, json_object_get(play->body, "seat"), &from, err))
        return false;
    Pile hand = surface_pile(play->surface, holder_for_hand(from));
    if (hand.count == 0)
        return fail(err, ERR_ILLEGAL, "That hand is empty.");
    Piece *card = handling_choose(play, hand);
    if (from == play->seat) {
        handling_turn_down(play, card);
        handling_drop(play, card, placing_free_spot(play, card->design));
        buffer_add_text(&play->story, "laid down a card from their hand at random");
    } else {
        handling_put(play, card, play_hand(play), AT_TOP);
        buffer_add_text(&play->story, "took a card at random from another player's hand");
    }
    telling_finish_with_seats(play, NULL, audience_of(from));
    return true;
}
