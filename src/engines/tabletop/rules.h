/* A tabletop pack, compiled: the designs that it can use and what is on a new table. */
#pragma once

#include "base/limits.h"
#include "engines/tabletop/placement.h"
#include "engines/tabletop/scenery.h"

#define SET_UP_FILE "setup.json"

enum { SET_UP_FORMAT = 1 };

typedef struct {
    Standard standard;
    ARRAY(Placement) set_up;
    Scenery scenery;
    Buffer text;      /* the rules for people to read; may be empty */
    bool keeps_hands; /* a script minds the hands of empty seats, so none goes into a crate */
} Rules;

/* As Engine.compile and Engine.free_rules. */
void *rules_compile(const Pack *pack, const Pack *standard, const Limits *limits,
                    Diagnostics *diagnostics);
void rules_free(void *rules);
