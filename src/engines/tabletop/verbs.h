/* What players can do on a tabletop. docs/tabletop.md gives each verb's arguments, and
 * tabletop.c the table that dispatches to them. */
#pragma once

#include "engines/tabletop/handling.h"

typedef bool Verb(Play *play, Error *err);

/* verbs_new.c: pieces that come and go. */
Verb verb_add, verb_delete;
bool verbs_place(Play *play, const Placement *placement, Error *err);

/* verbs_move.c: where pieces are. */
Verb verb_move, verb_put, verb_take, verb_gather, verb_raise, verb_lower;
void verbs_leave_hand(Play *play);

/* verbs_face.c: which way they lie. */
Verb verb_flip, verb_turn, verb_roll;

/* verbs_deck.c */
Verb verb_shuffle, verb_backs, verb_draw, verb_deal, verb_recall;
