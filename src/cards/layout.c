#include "cards/layout.h"

#include <ctype.h>
#include <stdlib.h>

#include "base/memory.h"
#include "cards/colours.h"
#include "cards/roles.h"
#include "cards/template.h"

#define PAPER "#fbf7ee"
#define INK "#24211d"
#define FADED_INK "#5c554b"
#define GOLD "#e6c26a"

enum {
    WIDTH = 100,
    HEIGHT = 140,
    FRAME = 5,  /* around the paper */
    MARGIN = 9, /* around the text */
    INNER_WIDTH = WIDTH - 2 * MARGIN,
    GAP = 2,
    HEADING_HEIGHT = 23,
    DETAIL_LINES_MAX = 12,
    WORD_CHARS = 24,
};

typedef struct {
    const Sheet *sheet;
    Roles roles;
    int colour; /* the deck's own */
    json_t *boxes;
    double top; /* of the room that is left */
    double bottom;
} Page;

static json_t *measure(double length)
{
    json_int_t halves = (json_int_t)(length * 2);
    return halves % 2 ? json_real((double)halves / 2) : json_integer(halves / 2);
}

static json_t *colour_json(int colour)
{
    return json_sprintf("#%06x", (unsigned)colour);
}

/* Takes `more`, which has the box's other keys. */
static void add_box(Page *page, const char *kind, double x, double y, double w, double h,
                    json_t *more)
{
    json_t *box = json_pack("{ss so so so so}", "kind", kind, "x", measure(x), "y", measure(y), "w",
                            measure(w), "h", measure(h));
    json_object_update_new(box, more);
    json_array_append_new(page->boxes, box);
}

/* Returns the keys of a box of text, with those of `more`. It takes both values. */
static json_t *centred(json_t *text, int size, json_t *more)
{
    json_t *keys = json_pack("{so si ss ss}", "text", text, "size", size, "align", "centre",
                             "valign", "middle");
    json_object_update_new(keys, more);
    return keys;
}

static json_t *accent(const Page *page, int tint)
{
    int column = page->roles.accent;
    if (column == NO_COLUMN)
        return colour_json(colours_tint(page->colour, tint));
    json_t *map = json_object();
    json_t *cells = roles_distinct_cells(page->sheet, column, ROLES_GROUPS_MAX);
    const char *cell = NULL;
    json_t *value = NULL;
    json_object_foreach(cells, cell, value) {
        if (!colours_read(cell, &(int){ 0 }))
            json_object_set_new(map, cell, colour_json(colours_pick(json_object_size(map))));
    }
    json_decref(cells);
    return json_pack("{ss so si}", "column", sheet_column(page->sheet, column), "map", map, "tint",
                     tint);
}

static json_t *field(const Page *page, int column)
{
    return json_sprintf("{%s}", sheet_column(page->sheet, column));
}

static json_t *text_of(Buffer *text)
{
    json_t *json = json_string(buffer_text(text));
    buffer_free(text);
    return json;
}

static json_t *fields(const Page *page, ColumnRole role, const char *between)
{
    const Cast *cast = &page->roles.of[role];
    Buffer text = { 0 };
    for (int i = 0; i < cast->count && i < DETAIL_LINES_MAX; i++)
        buffer_printf(&text, "%s{%s}", i ? between : "",
                      sheet_column(page->sheet, cast->columns[i]));
    return text_of(&text);
}

/* From `slot1_type` to `Slot 1 type`. */
static void add_label(Buffer *out, const char *name, size_t length)
{
    for (size_t i = 0; i < length; i++) {
        int byte = (unsigned char)name[i];
        if (i > 0 && isdigit(byte) && isalpha((unsigned char)name[i - 1]))
            buffer_add_char(out, ' ');
        buffer_add_char(out, (char)(byte == '_' ? ' ' : i == 0 ? toupper(byte) : byte));
    }
}

static void add_paper(Page *page)
{
    add_box(page, "shape", FRAME, page->top, WIDTH - 2 * FRAME, HEIGHT - FRAME - page->top,
            json_pack("{ss si}", "fill", PAPER, "radius", 3));
    page->top += MARGIN - FRAME;
    page->bottom = HEIGHT - MARGIN;
}

static void add_heading(Page *page)
{
    enum { COIN = 16 };
    bool has_title = page->roles.of[ROLE_OF_TITLE].count > 0;
    bool has_cost = page->roles.of[ROLE_OF_COST].count > 0;
    if (has_title)
        add_box(page, "text", FRAME + 2, FRAME - 1, WIDTH - 2 * (FRAME + 2) - has_cost * COIN,
                COIN + 1,
                centred(fields(page, ROLE_OF_TITLE, ""), 14,
                        json_pack("{ss sb ss}", "font", "serif", "bold", true, "align",
                                  has_cost ? "left" : "centre")));
    if (has_cost)
        add_box(page, "text", WIDTH - FRAME - COIN, FRAME - 0.5, COIN, COIN,
                centred(fields(page, ROLE_OF_COST, ""), 15,
                        json_pack("{ss ss si si sb}", "fill", GOLD, "stroke", PAPER, "radius",
                                  COIN / 2, "padding", 2, "bold", true)));
    page->top = has_title || has_cost ? HEADING_HEIGHT : FRAME;
}

static void add_art(Page *page)
{
    const Cast *of = page->roles.of;
    bool has_words =
        of[ROLE_OF_BODY].count || of[ROLE_OF_DETAIL].count || of[ROLE_OF_FLAVOUR].count;
    double room = page->bottom - page->top - (of[ROLE_OF_TYPE].count ? 10 : 0);
    double height = has_words ? (int)(room * (of[ROLE_OF_DETAIL].count ? 0.36 : 0.5)) : room;
    add_box(page, "picture", MARGIN, page->top, INNER_WIDTH, height,
            json_pack("{ss so si}", "column", sheet_column(page->sheet, of[ROLE_OF_ART].columns[0]),
                      "fill", accent(page, 72), "radius", 2));
    page->top += height + GAP;
}

static void add_type(Page *page)
{
    enum { TYPE_HEIGHT = 8 };
    add_box(page, "text", MARGIN, page->top, INNER_WIDTH, TYPE_HEIGHT,
            centred(fields(page, ROLE_OF_TYPE, "   "), 8,
                    json_pack("{so si si sb ss}", "fill", accent(page, 84), "radius", 2, "padding",
                              1, "bold", true, "colour", INK)));
    page->top += TYPE_HEIGHT + GAP;
}

static void add_stat(Page *page, int column, double x, double width)
{
    const char *name = sheet_column(page->sheet, column);
    Buffer label = { 0 };
    add_label(&label, name, strlen(name));
    add_box(page, "shape", x, page->bottom - 16, width, 16,
            json_pack("{so si ss}", "fill", accent(page, 0), "radius", 2, "when", name));
    add_box(page, "text", x + 1, page->bottom - 15.5, width - 2, 10,
            centred(field(page, column), 14, json_pack("{sb}", "bold", true)));
    add_box(page, "text", x + 0.5, page->bottom - 7, width - 1, 7,
            centred(text_of(&label), 6, json_pack("{ss ss}", "font", "condensed", "when", name)));
}

static void add_stats(Page *page)
{
    enum { WIDEST = 28 };
    const Cast *stats = &page->roles.of[ROLE_OF_STAT];
    int pitch = (INNER_WIDTH + GAP) / stats->count;
    pitch = pitch < WIDEST ? pitch : WIDEST;
    double left = (WIDTH + GAP - pitch * stats->count) / 2.0;
    for (int i = 0; i < stats->count; i++)
        add_stat(page, stats->columns[i], left + i * pitch, pitch - GAP);
    page->bottom -= 16 + GAP;
}

static void add_flavour(Page *page)
{
    enum { FLAVOUR_HEIGHT = 14 };
    page->bottom -= FLAVOUR_HEIGHT;
    add_box(page, "text", MARGIN, page->bottom, INNER_WIDTH, FLAVOUR_HEIGHT,
            centred(fields(page, ROLE_OF_FLAVOUR, "\n"), 8,
                    json_pack("{ss sb ss}", "font", "serif", "italic", true, "colour", FADED_INK)));
    page->bottom -= 1;
}

/* Neighbours such as `slot1_place` and `slot1_type` share a line. Returns how many lines it made.
 */
static int write_details(const Page *page, Buffer *text)
{
    const Cast *details = &page->roles.of[ROLE_OF_DETAIL];
    int lines = 0;
    for (int i = 0; i < details->count && lines < DETAIL_LINES_MAX; lines++) {
        const char *name = sheet_column(page->sheet, details->columns[i]);
        size_t stem = roles_numbered_stem(name);
        int end = i + 1;
        for (; stem && end < details->count && end < i + 4; end++) {
            const char *next = sheet_column(page->sheet, details->columns[end]);
            if (roles_numbered_stem(next) != stem || strncmp(name, next, stem) != 0)
                break;
        }
        buffer_add_text(text, lines ? "\n" : "");
        add_label(text, name, end > i + 1 ? stem : strlen(name));
        buffer_add_char(text, ':');
        for (; i < end; i++)
            buffer_printf(text, " {%s}", sheet_column(page->sheet, details->columns[i]));
    }
    return lines;
}

static void add_details(Page *page)
{
    bool is_alone = page->roles.of[ROLE_OF_BODY].count == 0;
    Buffer text = { 0 };
    double room = page->bottom - page->top;
    double wanted = write_details(page, &text) * 5;
    double height = is_alone ? room : wanted < room / 2 ? wanted : (int)(room / 2);
    page->bottom -= height;
    add_box(page, "text", MARGIN, page->bottom, INNER_WIDTH, height,
            centred(text_of(&text), is_alone ? 11 : 7,
                    json_pack("{ss ss}", "colour", is_alone ? INK : FADED_INK, "valign",
                              is_alone ? "middle" : "bottom")));
}

static void add_body(Page *page)
{
    double height = page->bottom - page->top;
    add_box(page, "text", MARGIN, page->top, INNER_WIDTH, height,
            centred(fields(page, ROLE_OF_BODY, "\n"), height > 55 ? 11 : 9,
                    json_pack("{ss}", "colour", INK)));
}

/* Each takes its room from the top or the bottom of what is left. */
static void lay_out_card(Page *page)
{
    static const struct {
        ColumnRole role;
        void (*add)(Page *page);
    } parts[] = {
        { ROLE_OF_STAT, add_stats },     { ROLE_OF_ART, add_art },
        { ROLE_OF_TYPE, add_type },      { ROLE_OF_FLAVOUR, add_flavour },
        { ROLE_OF_DETAIL, add_details }, { ROLE_OF_BODY, add_body },
    };
    add_heading(page);
    add_paper(page);
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        if (page->roles.of[parts[i].role].count > 0)
            parts[i].add(page);
    }
}

static void lay_out_word(Page *page)
{
    int column = page->roles.naming;
    add_paper(page);
    add_box(page, "shape", MARGIN - 1, MARGIN - 1, INNER_WIDTH + 2, HEIGHT - 2 * MARGIN + 2,
            json_pack("{so si}", "stroke", accent(page, 55), "radius", 2));
    add_box(page, "text", MARGIN + 3, MARGIN + 3, INNER_WIDTH - 6, HEIGHT - 2 * MARGIN - 6,
            centred(field(page, column), page->roles.mean_length[column] <= WORD_CHARS ? 30 : 15,
                    json_pack("{ss sb ss}", "font", "serif", "bold", true, "colour", INK)));
}

static void lay_out_choices(Page *page)
{
    enum { BADGE = 10 };
    const Cast *choices = &page->roles.of[ROLE_OF_CHOICE];
    add_paper(page);
    int pitch = (int)(page->bottom - page->top) / choices->count;
    for (int i = 0; i < choices->count; i++) {
        double y = (HEIGHT - pitch * choices->count) / 2.0 + i * pitch;
        const char *name = sheet_column(page->sheet, choices->columns[i]);
        add_box(page, "text", MARGIN, y + (pitch - BADGE) / 2.0, BADGE, BADGE,
                centred(json_sprintf("%d", i + 1), 10,
                        json_pack("{so si sb ss}", "fill", accent(page, 0), "radius", BADGE / 2,
                                  "bold", true, "when", name)));
        add_box(page, "text", MARGIN + BADGE + 3, y, INNER_WIDTH - BADGE - 3, pitch,
                centred(field(page, choices->columns[i]), 13,
                        json_pack("{ss ss}", "align", "left", "colour", INK)));
    }
}

static json_t *make_back(int colour)
{
    Page page = { .boxes = json_array() };
    add_box(
        &page, "shape", 6, 6, WIDTH - 12, HEIGHT - 12,
        json_pack("{ss ss si si}", "pattern", "lattice", "stroke", GOLD, "line", 1, "radius", 4));
    add_box(&page, "shape", 13, 46, WIDTH - 26, 48,
            json_pack("{so ss si si}", "fill", colour_json(colour), "stroke", GOLD, "line", 1,
                      "radius", 6));
    add_box(&page, "text", 15.5, 48.5, WIDTH - 31, 43,
            centred(json_string("{deck}"), 20,
                    json_pack("{ss sb ss ss si si}", "font", "serif", "bold", true, "colour", PAPER,
                              "stroke", GOLD, "radius", 4, "padding", 4)));
    return json_pack("{so so}", "background", colour_json(colour), "boxes", page.boxes);
}

json_t *layout_guess(const Sheet *sheet, int quantity)
{
    uint64_t hash = 1;
    for (int i = 0; i < sheet->width; i++)
        hash = cells_hash(hash, sheet->keys[i]);
    Page page = { sheet, .colour = colours_pick(hash >> 16), .boxes = json_array(), .top = FRAME };
    Roles *roles = &page.roles;
    roles_guess(roles, sheet, quantity);
    if (roles->of[ROLE_OF_CHOICE].count > 0)
        lay_out_choices(&page);
    else if (roles->shown == 1 && roles->naming != NO_COLUMN && !roles->of[ROLE_OF_ART].count)
        lay_out_word(&page);
    else
        lay_out_card(&page);
    return json_pack("{si si si so so so so s{} s{}}", "format", TEMPLATE_FORMAT, "w", WIDTH, "h",
                     HEIGHT, "title", sheet_column_json(sheet, roles->naming), "background",
                     accent(&page, 0), "boxes", page.boxes, "back", make_back(page.colour),
                     "pictures", "icons");
}
