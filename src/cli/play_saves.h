/* Where `toybox play` keeps saves from one run to the next: a folder for each game in the user's
 * data folder. */
#pragma once

#include "trial/terminal.h"

/* Borrows `pack`. */
SaveKeeper play_saves_keeper(const Pack *pack);
