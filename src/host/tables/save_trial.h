/* Tries an uploaded save before it is kept. These are slow and safe on any thread. */
#pragma once

#include "game/ruleset.h"
#include "store/pictures.h"
#include "worker/media.h"

/* Loads it into a game of its own, as a table of that ruleset would. */
bool save_trial_load(const Ruleset *ruleset, const Limits *limits, Slice save, Error *err);

/* Has the worker decode each of them. */
bool save_trial_pictures(Media media, const Pictures *pictures, Error *err);
