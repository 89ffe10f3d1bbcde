#include "engines/tabletop/describing.h"
#include "engines/tabletop/verbs.h"

/* What is sent has to fit in the message that adds it again. */
enum { SENT_BYTES_MAX = 200000 };

static void add_look(Buffer *out, const Design *design)
{
    writer_key(out, NULL);
    design_write_look(design, out);
}

static bool send_list(Play *play, Audience audience, const char *key, Buffer *list, Error *err)
{
    writer_end_list(list);
    bool fits = list->size <= SENT_BYTES_MAX;
    if (fits)
        telling_finish_with_list(play, audience, key, list);
    buffer_free(list);
    return fits || fail(err, ERR_LIMIT, "That is too much to send at once. Choose fewer pieces.");
}

bool verb_begin_edit(Play *play, Error *err)
{
    turn_no_step(play->turn);
    bool secret = piece_has_secret(play_first(play)) && play_first(play)->holder >= ON_TABLE;
    telling_add(play, "is editing ", secret ? ", and can see its hidden face" : "");
    Buffer looks = { 0 };
    buffer_add_char(&looks, '[');
    add_look(&looks, play_first(play)->design);
    return send_list(play, audience_of(play->seat), "looks", &looks, err);
}

bool verb_cancel_edit(Play *play, Error *err)
{
    turn_no_step(play->turn);
    telling_of_picked(play, "stopped editing ", ", and changed nothing");
    return true;
}

static bool can_be_offered(const Piece *piece, const void *context)
{
    Play *play = (Play *)context;
    return telling_is_public(play, piece) && !piece_has_secret(piece) &&
           (play->behind_the_scenes || !sight_is_misty_board(play->surface, piece));
}

/* Ends the story with the look of each picked piece, once. */
static bool offer_picked(Play *play, Error *err)
{
    Buffer looks = { 0 };
    buffer_add_char(&looks, '[');
    describing_sort(&play->picked);
    for (size_t i = 0; i < play->picked.count && looks.size <= SENT_BYTES_MAX; i++) {
        const Design *design = play->picked.items[i]->design;
        if (i == 0 || design != play->picked.items[i - 1]->design)
            add_look(&looks, design);
    }
    return send_list(play, telling_audience(play), "looks", &looks, err);
}

bool verb_offer(Play *play, Error *err)
{
    if (!picking_keep(play, can_be_offered, "What has a hidden face cannot be offered.", err))
        return false;
    turn_no_step(play->turn);
    telling_add(play, "offered copies of ", "");
    return offer_picked(play, err);
}

/* The design's look with these keys changed, and those that are null removed. */
static Design *revised(const Design *design, json_t *changes, Error *err)
{
    if (!json_is_object(changes)) {
        error_set(err, ERR_INVALID, "\"look\" must be an object.");
        return NULL;
    }
    json_t *look = design_look(design);
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach(changes, key, value) {
        if (json_is_null(value))
            json_object_del(look, key);
        else
            json_object_set(look, key, value);
    }
    Design *revision = design_from_look(look, err);
    json_decref(look);
    return revision;
}

bool verb_edit(Play *play, Error *err)
{
    Piece *piece = play_first(play);
    Design *revision = revised(piece->design, json_object_get(play->body, "look"), err);
    bool ok = revision && (revision->kind == piece->design->kind ||
                           fail(err, ERR_ILLEGAL, "A piece cannot be edited into another kind."));
    if (ok)
        handling_redesign(play, piece, revision);
    design_free(revision);
    if (!ok)
        return false;
    telling_add(play, "edited ", "");
    pieces_keep(&play->picked, can_be_offered, play);
    return offer_picked(play, err);
}

static bool hides_something(const Piece *piece, const void *context)
{
    return piece_holds(piece) || (piece->holder >= ON_TABLE && piece_has_secret(piece));
}

bool verb_copy(Play *play, Error *err)
{
    turn_no_step(play->turn);
    bool secret = pieces_any(&play->picked, hides_something, NULL);
    telling_add(play, "copied ", secret ? ", and can see what is hidden there" : "");
    Buffer placements = { 0 };
    buffer_add_char(&placements, '[');
    describing_copies(play->surface, &play->picked, SENT_BYTES_MAX, &placements);
    return send_list(play, audience_of(play->seat), "placements", &placements, err);
}
