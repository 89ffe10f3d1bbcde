/* What becomes of a player's things as they come and go. */
#pragma once

#include "engines/tabletop/play.h"

/* `person` names the crate, and may be NULL. Each is false if there was nothing to do. */
bool seats_step_away(Play *play, const char *person);
bool seats_come_back(Play *play);

void seats_leave(Play *play, const char *person, bool for_good);

/* Puts the hands of seats that nobody has into crates. */
void seats_crate_unclaimed_hands(Play *play);
