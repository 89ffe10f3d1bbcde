#include "engines/tabletop/verbs.h"

enum {
    ROW_LENGTH = 5,
    MOST_IN_ROWS = 50,
    STACK_STEP = 3,
    STACK_STEPS = 12,
};

/* Cards, chips and stones make a stack. Anything else is laid out in rows, to be seen. */
static Point place_of_copy(const Placement *placement, int64_t copy)
{
    const Design *design = placement->design;
    Point at = placement->at;
    if (!design_is(design, KINDS(KIND_CARD) | KINDS(KIND_TOKEN)) &&
        placement->count <= MOST_IN_ROWS) {
        at.x += copy % ROW_LENGTH * (design->width + PLACING_GAP);
        at.y += copy / ROW_LENGTH * (design->height + PLACING_GAP);
    } else {
        at.y -= copy * smaller(placement->count, STACK_STEPS) / placement->count * STACK_STEP;
    }
    return at;
}

static Piece *make(Play *play, const Placement *placement)
{
    Piece *piece = handling_make(play, placement->design);
    piece->face = placement->face;
    piece->number = piece_is(piece, KIND_COUNTER) ? placement->number : 0;
    piece->label = placement->label ? memory_copy_text(placement->label) : NULL;
    return piece;
}

/* Cards that come in a container along with an empty deck belong to that deck. */
static void give_cards_a_home(Play *play, const Piece *container)
{
    Piece *bottom = surface_pile(play->surface, container->id).bottom;
    const Piece *deck = bottom;
    while (deck && !(piece_is(deck, KIND_DECK) && surface_pile(play->surface, deck->id).count == 0))
        deck = deck->above;
    for (Piece *card = bottom; deck && card; card = card->above) {
        if (piece_is(card, KIND_CARD))
            card->home = deck->id;
    }
}

static Piece *make_inside(Play *play, const Placement *placement, Holder holder);

static void fill(Play *play, Piece *holder, const Placement *placement)
{
    for (size_t i = 0; i < placement->holds.count; i++) {
        for (int64_t copy = 0; copy < placement->holds.items[i].count; copy++)
            make_inside(play, &placement->holds.items[i], holder->id);
    }
    if (piece_is(holder, KIND_CONTAINER))
        give_cards_a_home(play, holder);
    if (placement->shuffle && piece_holds(holder))
        handling_shuffle(play, holder);
}

static Piece *make_inside(Play *play, const Placement *placement, Holder holder)
{
    Piece *piece = make(play, placement);
    handling_put(play, piece, holder, AT_TOP);
    fill(play, piece, placement);
    return piece;
}

static Piece *make_on_table(Play *play, const Placement *placement, int64_t copy, bool by_hand)
{
    Piece *piece = make(play, placement);
    piece->angle = placement->angle;
    piece->locked = placement->locked;
    piece->hidden = placement->hidden;
    (by_hand ? handling_drop : handling_lay)(play, piece, place_of_copy(placement, copy));
    fill(play, piece, placement);
    return piece;
}

static bool add(Play *play, const Placement *placement, const Piece *into, Error *err)
{
    if (placement->hidden && !play_is_masters(play))
        return fail(err, ERR_FORBIDDEN, "Only a game master can add hidden pieces.");
    if (!handling_has_room(play, placement->pieces, err))
        return false;
    for (int64_t copy = 0; copy < placement->count; copy++) {
        Piece *piece = into ? make_inside(play, placement, into->id)
                            : make_on_table(play, placement, copy, true);
        array_push(&play->picked, piece);
    }
    telling_add(play, "added ", "");
    if (into)
        telling_add_piece(play, " to ", into);
    telling_finish(play);
    return true;
}

bool verbs_lay_out(Play *play, const Placement *placement, Error *err)
{
    if (!handling_has_room(play, placement->pieces, err))
        return false;
    for (int64_t copy = 0; copy < placement->count; copy++)
        array_push(&play->picked, make_on_table(play, placement, copy, false));
    return true;
}

/* What it hides stays hidden even from a plain player who adds it, as in a game's own set-up. */
static bool add_set_up(Play *play, const json_t *pieces, Error *err)
{
    const Scene *scene = play->surface->scenes[play->scene];
    Scenery scenery = scene->scenery;
    Point origin;
    bool ok = fields_need_point(play->body, &origin, err) &&
              scenery_read(&scenery, play->body, err) &&
              (json_is_array(pieces) || fail(err, ERR_INVALID, "\"pieces\" must be a list."));
    for (size_t i = 0; ok && i < json_array_size(pieces); i++) {
        Placement placement;
        ok = placement_read(&placement, json_array_get(pieces, i), &play->surface->rules->standard,
                            (Destination){ 0 }, err);
        placement.at = point_plus(placement.at, origin);
        ok = ok && verbs_lay_out(play, &placement, err);
        placement_clear(&placement);
    }
    if (!ok)
        return false;
    if (json_object_get(play->body, "grid") && scenery.grid.size > 0)
        scenery.grid.origin = point_within_table(point_plus(scenery.grid.origin, origin));
    verbs_set_scene(play, play->scene, scene->name, &scenery);
    play->behind_the_scenes = play->scene != sight_shown_scene(play->surface);
    telling_plainly(play, "laid out a set-up");
    return true;
}

bool verb_add(Play *play, Error *err)
{
    if (json_object_get(play->body, "pieces"))
        return add_set_up(play, json_object_get(play->body, "pieces"), err);
    const Piece *into = NULL;
    if (json_object_get(play->body, "into")) {
        into = picking_read_target(play, "into", HOLDING_KINDS, err);
        if (!into)
            return false;
    }
    Placement placement;
    bool ok = placement_read(&placement, play->body, &play->surface->rules->standard,
                             verbs_destination(play, into), err) &&
              add(play, &placement, into, err);
    placement_clear(&placement);
    return ok;
}

bool verbs_set_up(Play *play, Error *err)
{
    const Rules *rules = play->surface->rules;
    play->scene = 0;
    verbs_set_scene(play, 0, NULL, &rules->scenery);
    for (size_t i = 0; i < rules->set_up.count; i++) {
        if (!verbs_lay_out(play, &rules->set_up.items[i], err))
            return false;
    }
    return true;
}

static void destroy_all(Play *play, Pieces *pieces)
{
    for (size_t i = 0; i < pieces->count; i++)
        handling_destroy(play, pieces->items[i]);
    pieces->count = 0;
}

bool verb_delete(Play *play, Error *err)
{
    telling_of_picked(play, "deleted ", "");
    destroy_all(play, &play->picked);
    return true;
}

static void destroy_every(Play *play, PieceTest *test, const void *context)
{
    Pieces pieces = surface_select(play->surface, test, context);
    destroy_all(play, &pieces);
    free(pieces.items);
}

static bool lies_in_scene(const Piece *piece, const void *scene)
{
    return piece->holder == ON_TABLE && piece->scene == *(const int64_t *)scene;
}

void verbs_empty_scene(Play *play, int64_t scene)
{
    destroy_every(play, lies_in_scene, &scene);
    fog_lift(&play->surface->fog, play->turn, scene);
}

bool verb_clear(Play *play, Error *err)
{
    turn_save_first(play->turn, "Before clearing");
    verbs_empty_scene(play, play->scene);
    bool only_scene = true;
    for (int64_t scene = 1; scene < SCENES_MAX; scene++)
        only_scene &= !play->surface->scenes[scene];
    if (only_scene)
        destroy_every(play, piece_is_in_hand, NULL);
    play->behind_the_scenes = play->scene != sight_shown_scene(play->surface);
    telling_plainly(play, "cleared the table");
    return true;
}

bool verbs_start_afresh(Play *play, Error *err)
{
    destroy_every(play, piece_is_in_hand, NULL);
    destroy_every(play, piece_is_on_table, NULL);
    for (int64_t scene = 0; scene < SCENES_MAX; scene++) {
        fog_lift(&play->surface->fog, play->turn, scene);
        verbs_set_scene(play, scene, NULL, NULL);
    }
    verbs_show_scene(play, 0);
    verbs_give_turn(play, 0);
    return verbs_set_up(play, err);
}

bool verb_reset(Play *play, Error *err)
{
    turn_save_first(play->turn, "Before resetting");
    telling_plainly(play, "reset the table to its set-up");
    return verbs_start_afresh(play, err);
}
