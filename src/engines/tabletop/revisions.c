#include "engines/tabletop/revisions.h"

#include <inttypes.h>

#include "base/text.h"
#include "engines/tabletop/verbs.h"

#define SOURCE_MARK "deck:"

/* The code of the deck that a design comes from, or nothing. */
static Slice source_of(const Design *design)
{
    if (!design->revision || !design->lineage || !text_starts_with(design->lineage, SOURCE_MARK))
        return slice_of("");
    const char *code = design->lineage + strlen(SOURCE_MARK);
    return (Slice){ code, strcspn(code, ":") };
}

void revisions_list_sources(const void *state, json_t *sources)
{
    const Surface *surface = state;
    size_t cursor = 0;
    for (const Design *design; (design = looks_next(&surface->looks, &cursor));) {
        Slice code = source_of(design);
        const json_t *oldest = json_object_getn(sources, code.data, code.size);
        if (code.size > 0 && (!oldest || design->revision < json_integer_value(oldest)))
            json_object_setn_new(sources, code.data, code.size, json_integer(design->revision));
    }
}

typedef struct {
    Design *design;
    int64_t count;
    int64_t since;
    int64_t found; /* among the cards of the deck in hand */
} Card;

typedef struct {
    int64_t version;
    Design *deck;
    ARRAY(Card) cards;
    Map by_lineage;
} Revision;

static void revision_clear(Revision *revision)
{
    for (size_t i = 0; i < revision->cards.count; i++)
        design_free(revision->cards.items[i].design);
    free(revision->cards.items);
    map_free(&revision->by_lineage, NULL);
    design_free(revision->deck);
}

static Design *read_look(const json_t *look, Kind kind, Error *err)
{
    Design *design = design_from_look(look, err);
    if (!design || (design->kind == kind && source_of(design).size > 0))
        return design;
    design_free(design);
    error_set(err, ERR_INVALID, "A revised %s is damaged.", kind_names[kind]);
    return NULL;
}

static bool revision_read(Revision *revision, const json_t *body, Error *err)
{
    revision->version = json_int_at(body, "version");
    revision->deck = read_look(json_object_get(body, "deck"), KIND_DECK, err);
    const json_t *cards = json_object_get(body, "cards");
    for (size_t i = 0; revision->deck && i < json_array_size(cards); i++) {
        const json_t *card = json_array_get(cards, i);
        Design *design = read_look(json_object_get(card, "look"), KIND_CARD, err);
        if (!design)
            return false;
        array_push(&revision->cards,
                   (Card){ design, json_int_at(card, "count"), json_int_at(card, "since") });
    }
    for (size_t i = 0; i < revision->cards.count; i++) {
        Card *card = &revision->cards.items[i];
        map_put(&revision->by_lineage, slice_of(card->design->lineage), card);
    }
    return revision->deck;
}

static Card *card_for(const Revision *revision, const Piece *piece)
{
    const char *lineage = piece->design->lineage;
    return lineage && piece_is(piece, KIND_CARD) ? map_get(&revision->by_lineage, slice_of(lineage))
                                                 : NULL;
}

static bool is_outdated(const Piece *piece, const void *context)
{
    const Revision *revision = context;
    return piece->design->revision < revision->version &&
           slice_equal(source_of(piece->design), source_of(revision->deck));
}

static bool came_with(const Piece *piece, const void *deck)
{
    return piece->home == ((const Piece *)deck)->id;
}

/* Only what the designer has added since: a card that the players deleted stays away. Returns how
 * many there was no room for. */
static int64_t top_up(Play *play, Revision *revision, const Piece *deck)
{
    for (size_t i = 0; i < revision->cards.count; i++)
        revision->cards.items[i].found = 0;
    Pieces own = surface_select(play->surface, came_with, deck);
    for (size_t i = 0; i < own.count; i++) {
        Card *card = card_for(revision, own.items[i]);
        if (card)
            card->found++;
    }
    free(own.items);

    int64_t left_out = 0;
    Error full;
    for (size_t i = 0; i < revision->cards.count; i++) {
        const Card *card = &revision->cards.items[i];
        int64_t missing = card->since > deck->design->revision ? card->count - card->found : 0;
        for (; missing > 0 && handling_has_room(play, 1, &full); missing--)
            handling_put(play, handling_make(play, card->design), deck->id, AT_BOTTOM);
        left_out += larger(missing, 0);
    }
    return left_out;
}

typedef struct {
    int64_t changed;
    int64_t kept; /* though no longer in the deck */
    int64_t left_out;
} Tally;

static Tally revise_all(Play *play, Revision *revision)
{
    Tally tally = { 0 };
    Pieces outdated = surface_select(play->surface, is_outdated, revision);
    for (size_t i = 0; i < outdated.count; i++) {
        Piece *piece = outdated.items[i];
        const Card *card = card_for(revision, piece);
        if (piece_is(piece, KIND_DECK))
            tally.left_out += top_up(play, revision, piece);
        if (!card && !piece_is(piece, KIND_DECK)) {
            tally.kept++;
            continue;
        }
        handling_redesign(play, piece, card ? card->design : revision->deck);
        tally.changed++;
    }
    free(outdated.items);
    return tally;
}

static void tell(Play *play, Tally tally, int64_t version)
{
    buffer_printf(&play->story, "updated “%s” to version %" PRId64,
                  json_text_at(play->body, "name"), version);
    if (tally.kept > 0) {
        buffer_add_text(&play->story, ", keeping ");
        telling_add_count(play, tally.kept, "card");
        buffer_add_text(&play->story, " that it no longer has");
    }
    if (tally.left_out > 0) {
        buffer_add_text(&play->story, ", but the table had no room for ");
        telling_add_count(play, tally.left_out, "new card");
    }
    telling_finish(play);
}

static bool players_have_any(const Surface *surface, const Revision *revision)
{
    size_t cursor = 0;
    for (const Piece *piece; (piece = map_next(&surface->by_id, &cursor));) {
        if (is_outdated(piece, revision) && !sight_is_concealed(surface, piece))
            return true;
    }
    return false;
}

bool revisions_apply(Play *play, Error *err)
{
    Revision revision = { 0 };
    bool ok = revision_read(&revision, play->body, err);
    if (ok) {
        play->verb = "revise";
        play->behind_the_scenes = !players_have_any(play->surface, &revision);
        Tally tally = revise_all(play, &revision);
        ok = tally.changed > 0 || fail(err, ERR_ILLEGAL, "Every card is up to date.");
        tell(play, tally, revision.version);
    }
    revision_clear(&revision);
    return ok;
}
