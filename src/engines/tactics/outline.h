/* What the workshop's editors ask about a pack. docs/workshop-tactics.md lists the questions. */
#pragma once

#include "engines/tactics/realm.h"

/* As Engine.outline. */
json_t *outline_answer(Realm *realm, const json_t *question, Error *err);

/* outline_damage.c: what each type does to each other, on `field`, which must be bare and of the
 * greatest size. */
json_t *outline_damage(const Scenario *field, Error *err);
