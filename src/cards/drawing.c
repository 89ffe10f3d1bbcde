#include "cards/drawing.h"

#include <stdlib.h>

#include "base/frames.h"
#include "base/text.h"
#include "cards/colours.h"

enum {
    PRINT_DOTS_PER_INCH = 300,
    PIXELS_MAX = 2100,
    TEXT_BYTES_MAX = 16000, /* more than fits a card */
    ICON_NAME_BYTES_MAX = 64,
    BLANK_COLOUR = 0x5b6270,
};

typedef struct {
    const Draft *draft;
    size_t row;
    json_t *missing;
    Buffer words; /* these three are the mark's that is being made */
    Buffer text;
    Buffer pictures;
} Filling;

static const char *field(const Filling *filling, int column)
{
    return column == FIELD_DECK ? filling->draft->name
                                : sheet_cell(&filling->draft->sheet, filling->row, column);
}

static int colour_of(const Filling *filling, const Paint *paint)
{
    if (!paint->is_bound)
        return paint->colour;
    char *key = text_key(field(filling, paint->column));
    const json_t *mapped = json_object_get(paint->map, key);
    int colour = paint->colour;
    if (mapped)
        colour = (int)json_integer_value(mapped);
    else if (!colours_read(key, &colour) && colour == NO_COLOUR)
        colour = *key ? colours_pick(cells_hash(1, key) >> 16) : BLANK_COLOUR;
    free(key);
    return colours_tint(colour, paint->tint);
}

/* Returns the phrase after the line. A line whose fields are all empty is taken back. */
static size_t add_line(Filling *filling, const Box *box, size_t at)
{
    Buffer *words = &filling->words;
    size_t start = words->size;
    bool has_field = false;
    bool has_cell = false;
    for (bool ended = false; !ended && at < box->phrases.count; at++) {
        const Phrase *phrase = &box->phrases.items[at];
        bool is_field = phrase->column != FIELD_LITERAL;
        Slice part = is_field ? slice_of(field(filling, phrase->column)) : phrase->literal;
        has_field |= is_field;
        has_cell |= is_field && part.size > 0;
        ended = *phrase->literal.data == '\n';
        if (words->size < TEXT_BYTES_MAX)
            buffer_add_slice(words, part);
    }
    if (has_field && !has_cell)
        words->size = start;
    return at;
}

static const char *find_picture(const json_t *pictures, const char *name)
{
    char *key = template_picture_key(name);
    const char *address = json_string_value(json_object_get(pictures, key));
    free(key);
    return address;
}

/* Returns the length of the icon's name and brackets at `text`, or 0 if there is none. */
static size_t take_icon(Filling *filling, const char *text)
{
    static const char opening[] = "{[:";
    static const char closing[] = "}]:";
    const json_t *icons = filling->draft->template.icons;
    const char *bracket = json_object_size(icons) ? strchr(opening, *text) : NULL;
    const char *end = bracket ? memchr(text + 1, closing[bracket - opening],
                                       strnlen(text + 1, ICON_NAME_BYTES_MAX))
                              : NULL;
    if (!end || text[1] == ' ')
        return 0;
    char *name = memory_copy(text + 1, (size_t)(end - text - 1));
    const char *address = strpbrk(name, "/\\") ? NULL : find_picture(icons, name);
    free(name);
    if (!address)
        return 0;
    frames_add(&filling->pictures, slice_of(address));
    buffer_add_text(&filling->text, ICON_CHARACTER);
    return (size_t)(end + 1 - text);
}

static void fill_text(Filling *filling, const Box *box)
{
    Buffer *words = &filling->words;
    for (size_t at = 0; at < box->phrases.count;)
        at = add_line(filling, box, at);
    while (words->size > 0 && strchr("\n ", words->data[words->size - 1]))
        words->size--;
    for (const char *text = buffer_text(words); *text;) {
        size_t taken = text_starts_with(text, ICON_CHARACTER) ? strlen(ICON_CHARACTER)
                                                              : take_icon(filling, text);
        if (!taken)
            buffer_add_char(&filling->text, *text);
        text += taken ? taken : 1;
    }
}

/* A picture that is not there yet is stood in for by its name. */
static void fill_picture(Filling *filling, const Box *box, MarkStyle *style)
{
    const char *name = field(filling, box->column);
    const char *address = *name ? find_picture(filling->draft->template.pictures, name) : NULL;
    address = address ? address : box->image;
    if (address) {
        frames_add(&filling->pictures, slice_of(address));
    } else if (*name) {
        char start[ICON_NAME_BYTES_MAX];
        text_copy(start, sizeof start, name);
        json_object_set(filling->missing, name, json_true());
        buffer_add_text(&filling->text, start);
        style->kind = MARK_TEXT;
        style->size = 8 * STEPS_PER_POINT;
        style->italic = true;
        style->align = style->valign = ALIGN_MIDDLE;
        style->padding = STEPS_PER_UNIT;
    } else {
        style->kind = MARK_SHAPE;
    }
}

static void add_box(Filling *filling, const Box *box, Buffer *drawing)
{
    if (box->is_conditional && !*field(filling, box->when))
        return;
    filling->words.size = filling->text.size = filling->pictures.size = 0;
    MarkStyle style = box->style;
    if (style.kind == MARK_TEXT)
        fill_text(filling, box);
    else if (style.kind == MARK_PICTURE)
        fill_picture(filling, box, &style);
    if (style.kind == MARK_TEXT && filling->text.size == 0)
        return;
    style.fill = colour_of(filling, &box->fill);
    style.stroke = colour_of(filling, &box->stroke);
    style.colour = colour_of(filling, &box->colour);
    marks_add(drawing,
              &(Mark){ style, buffer_slice(&filling->text), buffer_slice(&filling->pictures) });
}

void drawing_make(const Draft *draft, size_t row, Buffer *drawing, json_t *missing)
{
    const Template *template = &draft->template;
    const Side *side = row == DRAWING_BACK ? &template->back : &template->front;
    Filling filling = { draft, row, missing };
    drawing->size = 0;
    marks_add(drawing, &(Mark){ { .kind = MARK_SHAPE,
                                  .w = (int)template->w * STEPS_PER_UNIT,
                                  .h = (int)template->h * STEPS_PER_UNIT,
                                  .fill = colour_of(&filling, &side->background) } });
    for (size_t i = 0; i < side->boxes.count; i++)
        add_box(&filling, &side->boxes.items[i], drawing);
    buffer_free(&filling.words);
    buffer_free(&filling.text);
    buffer_free(&filling.pictures);
}

uint32_t drawing_pixels(const Template *template, int64_t side)
{
    int64_t longer = template->w > template->h ? template->w : template->h;
    int64_t printed = side * PRINT_DOTS_PER_INCH / UNITS_PER_INCH;
    int64_t most = side * PIXELS_MAX / longer;
    return (uint32_t)(printed < most ? printed : most);
}
