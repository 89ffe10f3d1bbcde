/* Who can see what. Every secret of a tabletop is decided here. */
#pragma once

#include "engines/tabletop/surface.h"

/* The scene that the players see, and the one that this viewer does. */
int64_t sight_shown_scene(const Surface *surface);
int64_t sight_scene_for(const Surface *surface, Viewer viewer);

/* Who is looking at a scene. */
Audience sight_of_scene(const Surface *surface, int64_t scene);

/* Who has the piece in view. */
Audience sight_audience(Surface *surface, const Piece *piece);

/* Whether a piece on the table is wholly under fog; whether it is a board that is partly so. */
bool sight_is_fogged(const Surface *surface, const Piece *piece);
bool sight_is_misty_board(const Surface *surface, const Piece *piece);

/* Whether it, or what it is in, is on the table where only game masters can see it. */
bool sight_is_concealed(const Surface *surface, const Piece *piece);

/* Whether it lies in this scene for all who look there to see. */
bool sight_is_plain(const Surface *surface, const Piece *piece, int64_t scene);

/* Whether it lies open to anyone who is allowed to look there: on the table, or near the top of a
 * deck that is. */
bool sight_is_exposed(Surface *surface, const Piece *piece);

/* Whether it is one of a deck's top two. The second shows while the first is being lifted. */
bool sight_tops_a_deck(Surface *surface, const Piece *piece);

/* As Engine.is_guarded. */
bool sight_is_guarded(const void *state);

/* Has the core look again at whatever the latest changes may have brought into or out of view. */
void sight_refresh(Surface *surface, Turn *turn);
void sight_forget_changes(Surface *surface);
