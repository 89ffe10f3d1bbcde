/* A template, checked and bound to a sheet's columns. docs/decks.md has its format. */
#pragma once

#include "base/memory.h"
#include "cards/marks.h"
#include "cards/sheet.h"

enum {
    TEMPLATE_FORMAT = 1,
    FIELD_DECK = -2,    /* in place of a column: the deck's name */
    FIELD_LITERAL = -3, /* likewise: words of the template's own */
};

typedef struct {
    int colour; /* for want of one from the cell; may be NO_COLOUR */
    bool is_bound;
    int column;
    json_t *map; /* from the text_key of a cell to its colour */
    int tint;
} Paint;

typedef struct {
    int column;
    Slice literal;
} Phrase;

typedef struct {
    MarkStyle style; /* but for its colours */
    Paint fill, stroke, colour;
    bool is_conditional;
    int when;
    ARRAY(Phrase) phrases; /* a line break is a literal of its own */
    int column;
    const char *image;
} Box;

typedef struct {
    Paint background;
    ARRAY(Box) boxes;
} Side;

/* It borrows from its JSON. Zero may be freed. */
typedef struct {
    int64_t w, h;
    int title;
    Side front, back;
    json_t *pictures; /* from template_picture_key to an address */
    json_t *icons;    /* likewise */
} Template;

/* Columns that the sheet lacks count as empty, and add to `warnings`. Whatever happens, the caller
 * frees `template`. */
bool template_read(Template *template, const json_t *json, const Sheet *sheet, json_t *warnings,
                   Error *err);
void template_free(Template *template);

/* Equal for names that differ only in case, folder or ending. The caller frees it. */
char *template_picture_key(const char *name);
