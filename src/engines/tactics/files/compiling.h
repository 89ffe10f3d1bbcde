/* Turning merged types into flat tables. */
#pragma once

#include "engines/tactics/files/rules.h"

/* Fills in the rest of each type that merging_build made, and the mode's resource_count. */
void compile_types(Rules *rules, Shelf *shelf, Type *types);

/* The rest is shared by the files that do it. */
typedef struct {
    Shelf *shelf;
    const Mode *mode;
    TypeSet everything;
    Map selections; /* by selector, since a tag's serves many types */
} Compiling;

/* All types, for a selector that is absent. */
TypeSet compile_selector(Compiling *compiling, Field selector);
Pattern compile_pattern(Compiling *compiling, Field pattern);
Cost compile_cost(Field ability);

void compile_attacks(Compiling *compiling, Type *type, Field attack);
void compile_defence(Compiling *compiling, Type *type, Field defence);
void compile_modifications(Compiling *compiling, Type *type, Field list);
void compile_surcharges(Compiling *compiling, Type *types);
