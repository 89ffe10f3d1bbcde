/* Which pieces are where, and what a viewer knows of them. */
#include "engines/script/pieces/bridge.h"

bool finding_sees(const Witness *witness, const Piece *piece)
{
    return witness->sees_all ||
           sight_audience(witness->script->pieces->surface, piece) & audience_of(witness->viewer);
}

bool finding_knows(const Witness *witness, const Piece *piece)
{
    return witness->sees_all || !piece_has_secret(piece) ||
           (piece_is(piece, KIND_STANDEE) && piece->keeper == holder_for_hand(witness->viewer));
}

const char *finding_code(const Piece *piece)
{
    const Design *design = piece->design;
    const char *id = design->lineage ? design->lineage : design->name;
    const char *slash = design->lineage ? strrchr(id, '/') : NULL;
    return slash ? slash + 1 : id;
}

Piece *finding_by_key(const Witness *witness, const json_t *key)
{
    const char *text = json_is_string(key) ? json_string_value(key) : "";
    Piece *piece = surface_find(witness->script->pieces->surface, text);
    return piece && finding_sees(witness, piece) ? piece : NULL;
}

static bool lies_at(const Piece *piece, Spot spot)
{
    if (spot.place)
        return !piece_is(piece, KIND_BOARD) && place_contains(spot.place, piece->at);
    return !spot.is_point || (piece->at.x == spot.at.x && piece->at.y == spot.at.y);
}

static bool is_seen(const Piece *piece, const void *witness)
{
    return finding_sees(witness, piece);
}

static void list_on_table(const Surface *surface, Spot spot, Pieces *pieces)
{
    int64_t scene = sight_shown_scene(surface);
    size_t cursor = 0;
    for (Piece *piece; (piece = map_next(&surface->by_id, &cursor));) {
        if (piece->holder == ON_TABLE && piece->scene == scene && lies_at(piece, spot))
            array_push(pieces, piece);
    }
    pieces_sort_by_layer(pieces);
}

const Pieces *finding_list(const Witness *witness, Spot spot)
{
    ScriptPieces *pieces = witness->script->pieces;
    pieces->listed.count = 0;
    if (spot.holder == ON_TABLE)
        list_on_table(pieces->surface, spot, &pieces->listed);
    else
        surface_list(pieces->surface, spot.holder, &pieces->listed);
    if (!witness->sees_all)
        pieces_keep(&pieces->listed, is_seen, witness);
    return &pieces->listed;
}

const Pieces *finding_list_all(const Witness *witness)
{
    ScriptPieces *pieces = witness->script->pieces;
    Pieces *listed = &pieces->listed;
    listed->count = 0;
    list_on_table(pieces->surface, (Spot){ 0 }, listed);
    for (Viewer seat = 0; seat < SEATS_MAX; seat++) {
        if (pieces->surface->hand_stamps[seat])
            surface_list(pieces->surface, holder_for_hand(seat), listed);
    }
    for (size_t i = 0; i < listed->count; i++) {
        if (piece_holds(listed->items[i]))
            surface_list(pieces->surface, listed->items[i]->id, listed);
    }
    if (!witness->sees_all)
        pieces_keep(listed, is_seen, witness);
    return listed;
}
