/* What players can do on a tabletop. docs/tabletop.md gives each verb's arguments, and
 * verbs.c the table that dispatches to them. */
#pragma once

#include <stdlib.h>

#include "engines/tabletop/handling.h"
#include "engines/tabletop/picking.h"
#include "engines/tabletop/placing.h"
#include "engines/tabletop/telling.h"

typedef bool Verb(Play *play, Error *err);

/* verbs.c: runs the verb that the action names. */
Verb verbs_run;

/* verbs_new.c: pieces that come and go. */
Verb verb_add, verb_delete, verb_clear, verb_reset;
Verb verbs_set_up;
Verb verbs_start_afresh; /* the same, after removing everything */

/* Makes a placement's pieces on the table, and adds them to those that are picked. */
bool verbs_lay_out(Play *play, const Placement *placement, Error *err);

/* Removes the pieces and the fog of a scene. */
void verbs_empty_scene(Play *play, int64_t scene);

/* verbs_move.c: where pieces lie. */
Verb verb_move, verb_turn, verb_raise, verb_lower, verb_attach, verb_detach;

/* verbs_stow.c: into decks, containers and hands. */
Verb verb_put, verb_take, verb_gather;

/* How many decks and containers a piece put into this one will be in. */
Destination verbs_destination(const Play *play, const Piece *holder);

/* Whether the piece, with all that is in it, can go there. */
bool verbs_fits(Play *play, const Piece *piece, Destination destination, Error *err);

/* An empty deck that fits this card: where `ground` lies, beside it if it is a deck, or in a free
 * place if it is NULL. */
Piece *verbs_make_pile(Play *play, const Design *card, const Piece *ground);

/* verbs_face.c: what they show. */
Verb verb_flip, verb_roll;
void verbs_flip(Play *play, Piece *piece, int64_t by);
void verbs_roll(Play *play, Piece *piece);

/* verbs_mark.c */
Verb verb_lock, verb_label, verb_hide, verb_count, verb_calculate;

/* verbs_deck.c */
Verb verb_shuffle, verb_backs, verb_cut, verb_spread, verb_recall;
int64_t verbs_recall(Play *play); /* to the picked decks; counts the cards */

/* verbs_container.c; some are for decks too. */
Verb verb_draw, verb_deal, verb_pick, verb_dump, verb_open, verb_close;

/* verbs_hand.c, with the other ways of seeing cards. */
Verb verb_sort, verb_show, verb_peek, verb_pluck;

/* verbs_edit.c */
Verb verb_begin_edit, verb_cancel_edit, verb_edit, verb_offer, verb_copy;

/* verbs_fog.c */
Verb verb_fog;

/* verbs_scene.c */
Verb verb_master, verb_new_scene, verb_rename_scene, verb_delete_scene, verb_visit, verb_show_scene,
    verb_take_to_scene, verb_table;
void verbs_set_master(Play *play, Viewer seat, bool on);
void verbs_set_scene(Play *play, int64_t scene, const char *name, const Scenery *scenery);
void verbs_show_scene(Play *play, int64_t scene);

/* verbs_table.c */
Verb verb_pass, verb_notes;
void verbs_give_turn(Play *play, Holder hand);

/* Reads a seat that is taken. */
bool verbs_need_seat(const Play *play, const json_t *value, Viewer *seat, Error *err);
