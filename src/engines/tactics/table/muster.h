/* Setting a table up, and opening a battle at it. */
#pragma once

#include "engines/tactics/table/theatre.h"

/* The `options` of the pack's description. The caller releases them. */
json_t *muster_options(void);

TacticsVerb muster_set_up, muster_choose, muster_rematch, muster_import;

/* Refuses unless whoever asks may put an end to the table's battle, if there is one. */
bool muster_may_leave(const Asked *asked);

/* Lays the same battle out anew, as its map now is. It needs no action. */
TacticsVerb muster_reopen;

/* Replaces the battle with the pack's map of that path, or with NULL has none. */
bool muster_open(const Asked *asked, const char *entry);
