#include "cards/template.h"

#include <stdlib.h>

#include "base/text.h"
#include "cards/colours.h"

enum {
    SIDE_MIN = 20,
    SIDE_MAX = 480,
    REACH = 1000, /* of a box, which may hang over the edge */
    BOXES_MAX = 64,
    TEXT_BYTES_MAX = 4000,
    POINTS_MAX = 200,
    WHITE = 0xffffff,
};

typedef struct {
    const Sheet *sheet;
    json_t *missing; /* columns, as keys */
    Error *err;
} Reading;

static int bind(Reading *reading, const char *name)
{
    int column = sheet_find(reading->sheet, name);
    if (column == NO_COLUMN)
        json_object_set(reading->missing, name, json_true());
    return column;
}

/* An editor may clear a key by making it null or empty. */
static const json_t *given(const json_t *object, const char *key)
{
    const json_t *value = json_object_get(object, key);
    return json_is_null(value) || (json_is_string(value) && !json_string_length(value)) ? NULL
                                                                                        : value;
}

static bool read_column(Reading *reading, const json_t *object, const char *key, int *column)
{
    const char *name = NULL;
    if (given(object, key) && !json_need_text(object, key, &name, reading->err))
        return false;
    *column = name ? bind(reading, name) : NO_COLUMN;
    return true;
}

/* Leaves `steps` alone if the key is absent. */
static bool read_measure(const json_t *object, const char *key, int min, int max, int scale,
                         int *steps, Error *err)
{
    const json_t *value = given(object, key);
    double number = json_number_value(value);
    if (value && (!json_is_number(value) || number < min || number > max))
        return fail(err, ERR_INVALID, "\"%s\" must be a number from %d to %d.", key, min, max);
    if (value)
        *steps = (int)(number * scale + (number < 0 ? -0.5 : 0.5));
    return true;
}

static bool read_colour(const json_t *value, const char *key, int *colour, Error *err)
{
    return !value || (json_is_string(value) && colours_read(json_string_value(value), colour)) ||
           fail(err, ERR_INVALID, "\"%s\" must be a colour such as #3b74d9 or red.", key);
}

static bool read_map(json_t *source, json_t *map, Error *err)
{
    const char *cell = NULL;
    json_t *value = NULL;
    json_object_foreach(source, cell, value) {
        int colour = 0;
        if (!read_colour(value, cell, &colour, err))
            return false;
        char *key = text_key(cell);
        json_object_set_new(map, key, json_integer(colour));
        free(key);
    }
    return true;
}

static bool read_paint(Reading *reading, const json_t *object, const char *key, Paint *paint)
{
    const json_t *value = given(object, key);
    *paint = (Paint){ .colour = NO_COLOUR, .is_bound = json_is_object(value) };
    if (!paint->is_bound)
        return read_colour(value, key, &paint->colour, reading->err);
    paint->map = json_object();
    return read_column(reading, value, "column", &paint->column) &&
           read_colour(given(value, "otherwise"), "otherwise", &paint->colour, reading->err) &&
           read_measure(value, "tint", 0, 100, 1, &paint->tint, reading->err) &&
           read_map(json_object_get(value, "map"), paint->map, reading->err);
}

static bool read_place(const json_t *json, MarkStyle *style, Error *err)
{
    if (!given(json, "w") || !given(json, "h"))
        return fail(err, ERR_INVALID, "It needs \"w\" and \"h\".");
    style->line = STEPS_PER_UNIT / 2;
    return read_measure(json, "x", -REACH, REACH, STEPS_PER_UNIT, &style->x, err) &&
           read_measure(json, "y", -REACH, REACH, STEPS_PER_UNIT, &style->y, err) &&
           read_measure(json, "w", 0, REACH, STEPS_PER_UNIT, &style->w, err) &&
           read_measure(json, "h", 0, REACH, STEPS_PER_UNIT, &style->h, err) &&
           read_measure(json, "line", 0, SIDE_MAX, STEPS_PER_UNIT, &style->line, err) &&
           read_measure(json, "radius", 0, REACH, STEPS_PER_UNIT, &style->radius, err);
}

static bool read_choice(const json_t *json, const char *key, const char *const *choices, int *value,
                        Error *err)
{
    return !given(json, key) || json_need_choice(json, key, choices, value, err);
}

static bool read_lettering(const json_t *json, MarkStyle *style, Error *err)
{
    static const char *const fonts[] = { "sans", "serif", "condensed", "mono", NULL };
    static const char *const across[] = { "left", "centre", "right", NULL };
    static const char *const down[] = { "top", "middle", "bottom", NULL };
    style->size = 10 * STEPS_PER_POINT;
    style->bold = json_bool_at(json, "bold");
    style->italic = json_bool_at(json, "italic");
    return read_measure(json, "size", TEXT_POINTS_MIN, POINTS_MAX, STEPS_PER_POINT, &style->size,
                        err) &&
           read_measure(json, "padding", 0, SIDE_MAX, STEPS_PER_UNIT, &style->padding, err) &&
           read_choice(json, "font", fonts, &style->font, err) &&
           read_choice(json, "align", across, &style->align, err) &&
           read_choice(json, "valign", down, &style->valign, err);
}

/* Braces around anything else stay as typed, since they may name an icon. */
static int find_field(Reading *reading, const Template *template, Slice inside)
{
    char *name = memory_copy(inside.data, inside.size);
    char *key = template_picture_key(name);
    int column = sheet_find(reading->sheet, name);
    if (column == NO_COLUMN && strcmp(key, "deck") == 0)
        column = FIELD_DECK;
    else if (column == NO_COLUMN)
        column =
            !*key || json_object_get(template->icons, key) ? FIELD_LITERAL : bind(reading, name);
    free(key);
    free(name);
    return column;
}

static bool read_phrases(Reading *reading, const Template *template, const json_t *json, Box *box)
{
    const char *text = json_text_at(json, "text");
    if (strlen(text) > TEXT_BYTES_MAX)
        return fail(reading->err, ERR_LIMIT, "\"text\" may be at most %d bytes.", TEXT_BYTES_MAX);
    while (*text) {
        size_t length = *text == '\n' ? 1 : 1 + strcspn(text + 1, *text == '{' ? "{}\n" : "{\n");
        bool is_field = *text == '{' && text[length] == '}';
        int column = is_field ? find_field(reading, template, (Slice){ text + 1, length - 1 })
                              : FIELD_LITERAL;
        length += is_field;
        array_push(&box->phrases, (Phrase){ column, { text, length } });
        text += length;
    }
    return true;
}

static bool check_address(const json_t *value, Error *err)
{
    return (json_is_string(value) && text_starts_with(json_string_value(value), "/pictures/") &&
            text_is_word(json_string_value(value), "/.") && json_string_length(value) < 100) ||
           fail(err, ERR_INVALID, "A picture must be the address of an upload, under /pictures/.");
}

static bool read_contents(Reading *reading, const Template *template, const json_t *json, Box *box)
{
    static const char *const fits[] = { "cover", "contain", NULL };
    static const char *const patterns[] = { "none", "lattice", "rays", "dots", NULL };
    Error *err = reading->err;
    const json_t *image = given(json, "image");
    switch (box->style.kind) {
    case MARK_TEXT:
        return read_lettering(json, &box->style, err) &&
               read_paint(reading, json, "colour", &box->colour) &&
               read_phrases(reading, template, json, box);
    case MARK_PICTURE:
        box->image = json_string_value(image);
        return (!image || check_address(image, err)) &&
               read_column(reading, json, "column", &box->column) &&
               read_choice(json, "fit", fits, &box->style.fit, err);
    default:
        return read_choice(json, "pattern", patterns, &box->style.pattern, err);
    }
}

static bool read_box(Reading *reading, const Template *template, const json_t *json, Box *box)
{
    static const char *const kinds[] = { "text", "picture", "shape", NULL };
    box->is_conditional = given(json, "when");
    return json_need_choice(json, "kind", kinds, &box->style.kind, reading->err) &&
           read_place(json, &box->style, reading->err) &&
           read_paint(reading, json, "fill", &box->fill) &&
           read_paint(reading, json, "stroke", &box->stroke) &&
           read_column(reading, json, "when", &box->when) &&
           read_contents(reading, template, json, box);
}

static bool read_side(Reading *reading, const Template *template, const json_t *json, Side *side)
{
    const json_t *boxes = given(json, "boxes");
    if (boxes && (!json_is_array(boxes) || json_array_size(boxes) > BOXES_MAX))
        return fail(reading->err, ERR_INVALID, "\"boxes\" must list at most %d boxes.", BOXES_MAX);
    for (size_t i = 0; i < json_array_size(boxes); i++) {
        array_push(&side->boxes, (Box){ .style.box = (int)i, .colour.colour = NO_COLOUR });
        if (!read_box(reading, template, json_array_get(boxes, i), &side->boxes.items[i]))
            return fail(reading->err, reading->err->code, "Box %zu of the %s: %s", i + 1,
                        side == &template->back ? "back" : "face", reading->err->message);
    }
    side->background.colour = WHITE;
    return !given(json, "background") || read_paint(reading, json, "background", &side->background);
}

char *template_picture_key(const char *name)
{
    static const char *const endings[] = { ".png", ".jpg",  ".jpeg", ".webp", ".gif",
                                           ".svg", ".heic", ".heif", ".pdf" };
    for (const char *slash; (slash = strpbrk(name, "/\\")) && slash[1];)
        name = slash + 1;
    char *key = text_key(name);
    char *dot = strrchr(key, '.');
    for (size_t i = 0; dot && i < COUNT_OF(endings); i++) {
        if (strcmp(dot, endings[i]) == 0)
            *dot = '\0';
    }
    return key;
}

static bool read_pictures(json_t *source, json_t **pictures, Error *err)
{
    *pictures = json_object();
    const char *name = NULL;
    json_t *address = NULL;
    json_object_foreach(source, name, address) {
        if (!check_address(address, err))
            return false;
        char *key = template_picture_key(name);
        json_object_set(*pictures, key, address);
        free(key);
    }
    return true;
}

static bool check_format(const json_t *json, Error *err)
{
    int64_t format = json_int_at(json, "format");
    if (format > TEMPLATE_FORMAT)
        return fail(err, ERR_INVALID, "That template is from a later release of Toybox.");
    return format == TEMPLATE_FORMAT ||
           fail(err, ERR_INVALID, "A template needs \"format\": %d.", TEMPLATE_FORMAT);
}

static void warn_of_missing(json_t *missing, json_t *warnings)
{
    const char *name = NULL;
    json_t *value = NULL;
    json_object_foreach(missing, name, value) {
        json_t *warning =
            warnings_add(warnings, "column",
                         "The template uses the column “%.200s”, which the sheet lacks.", name);
        json_object_set_new(warning, "column", json_string(name));
    }
}

bool template_read(Template *template, const json_t *json, const Sheet *sheet, json_t *warnings,
                   Error *err)
{
    static const Sheet no_columns;
    Reading front = { sheet, json_object(), err };
    Reading back = { &no_columns, json_object(), err };
    bool ok = check_format(json, err) &&
              json_need_int(json, "w", SIDE_MIN, SIDE_MAX, &template->w, err) &&
              json_need_int(json, "h", SIDE_MIN, SIDE_MAX, &template->h, err) &&
              read_pictures(json_object_get(json, "pictures"), &template->pictures, err) &&
              read_pictures(json_object_get(json, "icons"), &template->icons, err) &&
              read_column(&front, json, "title", &template->title) &&
              read_side(&front, template, json, &template->front) &&
              read_side(&back, template, json_object_get(json, "back"), &template->back);
    warn_of_missing(front.missing, warnings);
    json_decref(front.missing);
    json_decref(back.missing);
    return ok;
}

static void free_side(Side *side)
{
    for (size_t i = 0; i < side->boxes.count; i++) {
        Box *box = &side->boxes.items[i];
        json_decref(box->fill.map);
        json_decref(box->stroke.map);
        json_decref(box->colour.map);
        free(box->phrases.items);
    }
    free(side->boxes.items);
    json_decref(side->background.map);
}

void template_free(Template *template)
{
    free_side(&template->front);
    free_side(&template->back);
    json_decref(template->pictures);
    json_decref(template->icons);
}
