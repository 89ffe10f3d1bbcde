/* The parts of a report as HTML. A browser's page allows no `style`, so sizes are SVG's. */
#pragma once

#include "base/json.h"

void drawing_text(Buffer *out, const char *text); /* escaped */

/* A value of that chart, in its own unit. */
void drawing_value(Buffer *out, const json_t *chart, double value);
void drawing_title(Buffer *out, const json_t *chart);

/* "A" or "B" in that side's colour; nothing when there is one side. */
void drawing_side(Buffer *out, size_t side, size_t sides);

/* Each adds one section. */
void drawing_chart(Buffer *out, const json_t *chart);
void drawing_lengths(Buffer *out, const json_t *sides, const json_t *chart);
void drawing_heatmap(Buffer *out, const json_t *heatmap, size_t side, size_t sides);
