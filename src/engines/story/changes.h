/* Every change that an action makes to a world, each told to the journal first. Those that the
 * visit's mode does not allow are ignored. */
#pragma once

#include "engines/story/play.h"

/* Takes `value`; NULL leaves the attribute as it is declared. */
void change_attribute(Play *play, Entity *entity, Keeping keeping, const char *name, json_t *value);

/* Puts it last in `holder`, which may be NULL and must not be within it. */
void change_holder(Play *play, Entity *entity, Entity *holder);

/* Brings an entity into being, or gives it another kind. */
void change_kind(Play *play, Entity *entity, const char *kind);

/* Takes `value`; NULL empties the seat. */
void change_seat(Play *play, Viewer seat, json_t *value);

/* Ends the doomed entities that are still outside the world. */
void change_bury_doomed(Play *play);

/* Puts everything back as it is declared, but for what is kept. */
void change_everything_back(Play *play);
