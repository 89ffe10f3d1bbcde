/* What can be seen, reached and known. The rest is in model.h, for the parser. */
#pragma once

#include "engines/story/play.h"

/* As entity_is_within, and also for what is `found_in` a place. */
bool scope_is_within(Play *play, Entity *entity, Entity *outer);

bool scope_sees(Play *play, Entity *actor, Entity *thing);

void scope_learn(Play *play, const Entity *player, Entity *thing);

/* Makes all that the player sees known. */
void scope_notice(Play *play, Entity *player);

/* Adds, in order, those with a `tick`: the story, the active, and all in or around `room`. */
void scope_collect_tickers(Play *play, Entity *room, Entities *tickers);
