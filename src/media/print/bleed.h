/* Carries a picture's edges outwards, so that a cut that misses shows no white. */
#pragma once

#include <vips/vips.h>

/* In pixels. */
typedef struct {
    int x;
    int y;
    int rim; /* the depth of an outline around a shaped picture, which is not to be carried */
} Bleed;

/* From a Decoded's pixels to opaque ones with the bleed around them; NULL on failure. The caller
 * releases them. A card's rounded corners are filled, a round token's bleed follows its edge, and
 * a figure that leaves much of its picture clear stays on white. */
VipsImage *bleed_picture(VipsImage *picture, Bleed bleed);
