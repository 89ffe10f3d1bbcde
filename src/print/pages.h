/* A layout as things to draw, for the worker and for the browser's diagram. docs/printing.md gives
 * the keys of a page. */
#pragma once

#include "print/layout.h"

/* A picture at a size. */
typedef struct {
    const Design *design;
    const char *image;
} Art;

/* What a face's "art" is the index of. Zero is empty. */
typedef struct {
    ARRAY(Art) list;
    json_t *by_key;
} Arts;

void pages_free_arts(Arts *arts);

/* Gives {width, height, footer, pages} for the first `sheets` sheets, and adds to `arts` those that
 * it uses. The caller releases it. */
json_t *pages_describe(const Layout *layout, size_t sheets, Arts *arts);

/* Adds the keys "image", and "text" and "ink" if it has any writing. */
void pages_add_face(json_t *object, const Design *design, int64_t face);
