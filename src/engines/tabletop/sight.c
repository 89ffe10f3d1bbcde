#include "engines/tabletop/sight.h"

/* Undo can take a scene away from under those who are looking at it. */
int64_t sight_shown_scene(const Surface *surface)
{
    return surface->scenes[surface->shown] ? surface->shown : 0;
}

int64_t sight_scene_for(const Surface *surface, Viewer viewer)
{
    int64_t visit = surface->masters & audience_of(viewer) ? surface->visits[viewer] : 0;
    return visit && surface->scenes[visit - 1] ? visit - 1 : sight_shown_scene(surface);
}

Audience sight_of_scene(const Surface *surface, int64_t scene)
{
    Audience audience = scene == sight_shown_scene(surface) ? EVERYONE & ~surface->masters : NOBODY;
    for (Audience left = surface->masters; left; left &= left - 1) {
        Viewer master = __builtin_ctzll(left);
        if (sight_scene_for(surface, master) == scene)
            audience |= audience_of(master);
    }
    return audience;
}

bool sight_is_fogged(const Surface *surface, const Piece *piece)
{
    if (surface->fog.chunks.count == 0)
        return false;
    Quad shape = piece_shape(piece);
    return fog_covers(&surface->fog, piece->scene, &shape);
}

bool sight_is_misty_board(const Surface *surface, const Piece *piece)
{
    return piece_is(piece, KIND_BOARD) && piece->holder == ON_TABLE &&
           fog_touches(&surface->fog, piece->scene, piece_bounds(piece));
}

bool sight_is_plain(const Surface *surface, const Piece *piece, int64_t scene)
{
    return piece->holder == ON_TABLE && piece->scene == scene && !piece->hidden &&
           !sight_is_fogged(surface, piece);
}

bool sight_is_concealed(const Surface *surface, const Piece *piece)
{
    const Piece *root = surface_root(surface, piece);
    return root->holder == ON_TABLE && !sight_is_plain(surface, root, sight_shown_scene(surface));
}

bool sight_tops_a_deck(Surface *surface, const Piece *piece)
{
    const Piece *holder = surface_holder_of(surface, piece);
    if (!holder || !piece_is(holder, KIND_DECK))
        return false;
    const Piece *top = surface_pile(surface, holder->id).top;
    return piece == top || piece == top->below;
}

bool sight_is_exposed(Surface *surface, const Piece *piece)
{
    return piece->holder == ON_TABLE || (sight_tops_a_deck(surface, piece) &&
                                         surface_holder_of(surface, piece)->holder == ON_TABLE);
}

Audience sight_audience(Surface *surface, const Piece *piece)
{
    if (piece->holder < 0)
        return audience_of(holder_seat(piece->holder));
    if (piece->holder == ON_TABLE) {
        bool covered = piece->hidden || sight_is_fogged(surface, piece);
        return sight_of_scene(surface, piece->scene) & (covered ? surface->masters : EVERYONE);
    }
    Audience outside = sight_audience(surface, surface_holder_of(surface, piece));
    return sight_tops_a_deck(surface, piece) ? outside
                                             : outside & surface_lookers(surface, piece->holder);
}

bool sight_is_guarded(const void *state)
{
    const Surface *surface = state;
    return surface->masters != NOBODY || surface->fog.chunks.count > 0;
}

/* What is stuck to a glueball names it only to those who see it. */
static void refresh_stuck(Surface *surface, int64_t glueball, Turn *turn)
{
    for (const Piece *stuck = surface_pile(surface, glueball).top; stuck; stuck = stuck->below)
        turn_refresh(turn, name_of(PIECE_RECORD, stuck->id).text);
}

static void refresh_near_fog(Surface *surface, Turn *turn)
{
    size_t cursor = 0;
    for (const Piece *piece; (piece = map_next(&surface->by_id, &cursor));) {
        if (piece->holder != ON_TABLE || !boxes_overlap(piece_bounds(piece), surface->fog.changes))
            continue;
        turn_refresh(turn, name_of(PIECE_RECORD, piece->id).text);
        if (piece_is(piece, KIND_GLUEBALL))
            refresh_stuck(surface, piece->id, turn);
    }
}

void sight_refresh(Surface *surface, Turn *turn)
{
    if (surface->stale.everything)
        turn_refresh_all(turn);
    else if (surface->fog.changed)
        refresh_near_fog(surface, turn);
    for (size_t i = 0; i < surface->stale.glueballs.count; i++)
        refresh_stuck(surface, surface->stale.glueballs.items[i], turn);
    sight_forget_changes(surface);
}

void sight_forget_changes(Surface *surface)
{
    surface->stale.everything = false;
    surface->stale.glueballs.count = 0;
    surface->fog.changed = false;
}
