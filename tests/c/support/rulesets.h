/* Rulesets for tests. They last until the program ends. */
#pragma once

#include "host/catalog.h"

/* The standard pieces and limits. */
const Catalog *shipped(void);

/* The tabletop games that ship, counted from 0, and then NULL. */
const Ruleset *shipped_tabletop(size_t index);

/* A tabletop with these "pieces" as its set-up, written with single quotes. */
const Ruleset *tabletop_with(const char *pieces);

/* A pack with no files but its manifest. */
const Ruleset *bare_ruleset(const Engine *engine);
