/* What viewers are shown of a tabletop. */
#pragma once

#include "engines/tabletop/sight.h"

/* view.c. Each is the Engine's function of the same name. */
void tabletop_project(void *state, const char *record, Parts *items);
Audience tabletop_audience_of(void *state, const char *key);

/* view_piece.c: a piece on the table or in a hand, with whatever anybody sees inside it. */
void view_piece(Surface *surface, const Piece *piece, Parts *items);

/* Adds the name, size and picture of one of its faces to an open object. */
void view_write_face(const Piece *piece, int64_t face, Buffer *out);
