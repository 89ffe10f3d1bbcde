/* Rulesets for tests. They last until the program ends. */
#pragma once

#include "host/catalog.h"

/* The games that ship. */
const Catalog *shipped(void);

/* A tabletop with these "pieces" as its set-up, written with single quotes. */
const Ruleset *tabletop_with(const char *pieces);

/* A pack with no files but its manifest. */
const Ruleset *bare_ruleset(const Engine *engine);
