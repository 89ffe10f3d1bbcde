/* Lines of plain text, drawn with the system's fonts. */
#pragma once

#include <cairo.h>

#include "base/json.h"

typedef enum {
    LETTERING_START,
    LETTERING_END,
} LetteringSide;

/* Loads the fonts' settings, which reads files. */
void lettering_start(void);

/* Writes a small line along the baseline y = 0, between `x` and `x + room`, and against that side.
 * One that is too long loses its middle. */
void lettering_note(cairo_t *cairo, const char *text, double size, double x, double room,
                    LetteringSide side);

/* Writes a face's "text", if it has any, in its "ink" around the origin, as the table does. */
void lettering_face(cairo_t *cairo, const json_t *face, double w, double h);
