/* Having a container open, or searching a deck. */
#pragma once

#include "engines/tabletop/play.h"

void looking_start(Play *play, const Piece *holder);

/* These seats stop looking into the piece, and into whatever is inside it. */
void looking_stop(Play *play, const Piece *holder, Audience seats);
void looking_stop_everywhere(Play *play, Audience seats);
