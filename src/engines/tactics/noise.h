/* Smooth noise for generated terrain, in whole numbers. */
#pragma once

#include "engines/tactics/fixed.h"

/* From 0 to FIXED_ONE. It changes much over 1 / `scale` squares. Each `field` is unlike the rest.
 */
Fixed noise_at(uint32_t field, int x, int y, Fixed scale);

/* The same, but unlike its neighbours. */
Fixed noise_white(uint32_t field, int64_t x, int64_t y);
