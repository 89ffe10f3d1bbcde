/* Tries a pack before it is trusted. This is slow, and safe on any thread. */
#pragma once

#include "host/catalog.h"

/* Compiles a copy of the pack, runs its set-up once, and checks it against its `pictures`, which
 * pack_pictures_take has taken out. Adds whatever is wrong to `diagnostics`. */
void pack_trial_run(const Catalog *catalog, const Limits *limits, const Pack *pack,
                    const Pack *pictures, Diagnostics *diagnostics);
