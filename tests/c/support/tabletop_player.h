/* What the conformance suite knows of the tabletop. */
#pragma once

#include "support/conformance.h"

typedef struct {
    const char *name;
    const char *wanted; /* the items that it is mostly tried on; NULL for any */
} TabletopVerb;

/* Ends with a row that has no name. */
extern const TabletopVerb tabletop_verbs[];

json_t *tabletop_random_action(const json_t *view, Rng *rng);

/* tabletop_secrets.c */
extern const Player tabletop_player;
