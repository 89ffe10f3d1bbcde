/* Text for one reader, built up as the blocks and spans of docs/story-view.md and as plain prose.
 */
#pragma once

#include "base/buffer.h"

typedef struct {
    bool emphasis;
    bool strong;
    bool typed;
    const char *command; /* borrowed until the look next changes; NULL outside a link */
} SpanLook;

/* Zero is empty. */
typedef struct {
    Buffer blocks; /* JSON objects, with commas between */
    Buffer prose;
    Buffer span; /* the text that has yet to be written to `blocks` */
    SpanLook look;
    const char *style; /* for the blocks to come, or NULL; borrowed */
    bool in_block;
    bool has_words; /* since the block or the line began */
} Page;

void page_free(Page *page);

/* Adds valid UTF-8. A run of white space counts as one space, and as none at the start of a line.
 */
void page_add(Page *page, Slice text);
void page_break_line(Page *page);
void page_end_block(Page *page);
void page_set_look(Page *page, SpanLook look);

/* Starts a span that is an effect, whose keys the caller writes before page_end_effect. */
Buffer *page_begin_effect(Page *page);
void page_end_effect(Page *page);
