/* A tiny engine that uses the parts of the core that the tabletop does not. Its records are
 * numbers:
 *
 *   total    public; `add` raises it, and `roll` by a die
 *   lamp     public; `switch` turns it on and off, and while it is on everybody sees every secret
 *   cat      public; `mumble`, which is no undo step, raises it
 *   regrets  public and kept; `regret` raises it and asks for an undo
 *   s0…s2    each seat's secret, rolled at set-up
 *
 * `crash` changes things and then faults. */
#pragma once

#include "game/engine.h"

extern const Engine tally_engine;
