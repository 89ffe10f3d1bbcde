#include "engines/tactics/noise.h"

Fixed noise_white(uint32_t field, int64_t x, int64_t y)
{
    uint64_t mixed = field ^ (uint64_t)x << 44 ^ (uint64_t)y << 24;
    for (int round = 0; round < 3; round++)
        mixed = (mixed ^ mixed >> 31) * 0x9e3779b97f4a7c15U;
    return (Fixed)((mixed >> 32) % (FIXED_ONE + 1));
}

/* Eases in and out, so that the lattice does not show. */
static Fixed blend(Fixed from, Fixed to, Fixed along)
{
    Fixed eased = fixed_times(fixed_times(along, along), 3 * FIXED_ONE - 2 * along);
    return from + fixed_times(to - from, eased);
}

Fixed noise_at(uint32_t field, int x, int y, Fixed scale)
{
    int64_t step = scale < 0 ? -(int64_t)scale : scale;
    int64_t across = x * step + noise_white(field, -1, 0);
    int64_t up = y * step + noise_white(field, 0, -1);
    int64_t left = across / FIXED_ONE;
    int64_t low = up / FIXED_ONE;
    Fixed along = (Fixed)(across % FIXED_ONE);
    Fixed below = blend(noise_white(field, left, low), noise_white(field, left + 1, low), along);
    Fixed above =
        blend(noise_white(field, left, low + 1), noise_white(field, left + 1, low + 1), along);
    return blend(below, above, (Fixed)(up % FIXED_ONE));
}
