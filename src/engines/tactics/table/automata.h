/* A table's bots. Each is given only the battle as its team knows it. */
#pragma once

#include "engines/tactics/table/theatre.h"

extern const BotSupport automata_support;

/* The `bots` of the pack's description. The caller releases them. */
json_t *automata_names(void);
