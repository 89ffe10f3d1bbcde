/* Fills a template with one row's cells, giving the marks of its face. */
#pragma once

#include "cards/draft.h"

/* In place of a row. */
#define DRAWING_BACK SIZE_MAX

/* Replaces `drawing`. Names of pictures that the template lacks become keys of `missing`, which may
 * be NULL. */
void drawing_make(const Draft *draft, size_t row, Buffer *drawing, json_t *missing);

/* The pixels along one side of a face that is to be printed. */
uint32_t drawing_pixels(const Template *template, int64_t side);
