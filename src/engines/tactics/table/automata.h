/* A table's bots. Each goes only by the battle as its team knows it. */
#pragma once

#include "engines/tactics/table/theatre.h"

extern const BotSupport automata_support;

/* The `bots` of the pack's description. The caller releases them. */
json_t *automata_names(const Pack *pack);

/* What `standard` makes of the position, as the client's Insight; or NULL when nobody is to play.
 * The caller releases it. */
json_t *automata_insight(Theatre *theatre);

/* Frees the bots, which must not outlast the ground. */
void automata_dismiss(Theatre *theatre);
