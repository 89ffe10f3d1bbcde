/* What the server asks its worker to draw. A drawing is a run of marks, the first of which covers
 * the card. Equal drawings give equal faces, which is how a new version knows what to redraw. */
#pragma once

#include "base/buffer.h"

enum {
    UNITS_PER_INCH = 40,
    STEPS_PER_UNIT = 100, /* a mark's lengths are in steps */
    STEPS_PER_POINT = 10, /* and its size of text */
    TEXT_POINTS_MIN = 5,
    NO_COLOUR = -1,
};

/* Stands in a mark's text for its next picture. */
#define ICON_CHARACTER "\xef\xbf\xbc"

typedef enum { MARK_TEXT, MARK_PICTURE, MARK_SHAPE } MarkKind;
typedef enum { PATTERN_NONE, PATTERN_LATTICE, PATTERN_RAYS, PATTERN_DOTS } Pattern;
typedef enum { FONT_SANS, FONT_SERIF, FONT_CONDENSED, FONT_MONO } Font;
typedef enum { ALIGN_START, ALIGN_MIDDLE, ALIGN_END } Align;
typedef enum { FIT_COVER, FIT_CONTAIN } Fit;

/* Only ints, so that it has no padding and can be sent and hashed as it is. Colours are 0xrrggbb.
 */
typedef struct {
    int kind;
    int box; /* its place in the template */
    int x, y, w, h;
    int fill, stroke, line, radius, pattern;
    int colour, size, font, bold, italic, align, valign, padding;
    int fit;
} MarkStyle;

typedef struct {
    MarkStyle style;
    Slice text;
    Slice pictures; /* a frame with the address of each */
} Mark;

void marks_add(Buffer *drawing, const Mark *mark);

/* Moves `drawing` past the mark, which points into it. False at the end. */
bool marks_take(Slice *drawing, Mark *mark);

/* What went wrong in drawing a face. Boxes are counted from 1, and 0 is none. */
typedef struct {
    uint32_t overflowing_box;
    uint32_t glyphless_box;
    uint32_t glyphless_character;
} Flaws;
