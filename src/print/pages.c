#include "print/pages.h"

#include <inttypes.h>
#include <stdlib.h>

typedef struct {
    const Layout *layout;
    Arts *arts;
    bool is_back;
    json_t *page;
} Side;

void pages_free_arts(Arts *arts)
{
    free(arts->list.items);
    json_decref(arts->by_key);
}

static json_t *index_of_art(Arts *arts, const Design *design, const char *image)
{
    Buffer key = { 0 };
    buffer_printf(&key, "%" PRId64 " %" PRId64 " %s", design->width, design->height, image);
    if (!arts->by_key)
        arts->by_key = json_object();
    json_t *index = json_object_get(arts->by_key, buffer_text(&key));
    if (!index) {
        index = json_integer((json_int_t)arts->list.count);
        json_object_set_new(arts->by_key, buffer_text(&key), index);
        array_push(&arts->list, (Art){ design, image });
    }
    buffer_free(&key);
    return index;
}

/* Where an area of the front is on this side of the sheet. */
static Area on_side(const Side *side, Area area)
{
    const PrintOptions *options = &side->layout->options;
    if (side->is_back && options->backs == BACKS_LONG)
        area.x = options->paper->width - area.x - area.w;
    if (side->is_back && options->backs == BACKS_SHORT)
        area.y = options->paper->height - area.y - area.h;
    return area;
}

/* A back is upright when its piece is turned over from side to side, as a card is. */
static int turn_of(const Side *side, const Slot *slot)
{
    int turn = slot->is_turned ? 90 : 0;
    if (!side->is_back)
        return turn;
    return (side->layout->options.backs == BACKS_LONG ? 360 - turn : 180 - turn) % 360;
}

/* From the slot's own frame, which is upright and has its origin in the middle, to the page. */
static Area on_page(const Side *side, const Slot *slot, Area own)
{
    for (int turn = turn_of(side, slot); turn > 0; turn -= 90)
        own = (Area){ -own.y - own.h, own.x, own.h, own.w };
    Area trim = on_side(side, slot->trim);
    own.x += trim.x + trim.w / 2;
    own.y += trim.y + trim.h / 2;
    return own;
}

static json_t *area_value(Area area)
{
    return json_pack("[ffff]", area.x, area.y, area.w, area.h);
}

static void add_to(const Side *side, const char *list, json_t *value)
{
    json_array_append_new(json_object_get(side->page, list), value);
}

/* `line` has no width or no height. */
static void add_line(const Side *side, const char *list, Area line)
{
    add_to(side, list, json_pack("[ffff]", line.x, line.y, line.x + line.w, line.y + line.h));
}

void pages_add_face(json_t *object, const Design *design, int64_t face)
{
    Face shown = design_face(design, face);
    json_object_set_new(object, "image", json_string(shown.image));
    if (!shown.text)
        return;
    json_object_set_new(object, "text", json_string(shown.text));
    json_object_set_new(object, "ink", json_string(*design->ink ? design->ink : "#000000"));
}

/* `whole` is where all of the picture would be, and `shown` what is printed of it and its bleed.
 * Both are in the slot's own frame. */
static void add_face(const Side *side, const Slot *slot, int64_t face, Area whole, Area shown,
                     bool is_upside_down)
{
    const Design *design = slot->cutout.design;
    Area placed = on_page(side, slot, whole);
    json_t *value =
        json_pack("{sO sf sf sf sf si so}", "art",
                  index_of_art(side->arts, design, design_face(design, face).image), "x",
                  placed.x + placed.w / 2, "y", placed.y + placed.h / 2, "w", whole.w, "h", whole.h,
                  "turn", (turn_of(side, slot) + (is_upside_down ? 180 : 0)) % 360, "clip",
                  area_value(on_page(side, slot, shown)));
    pages_add_face(value, design, face);
    add_to(side, "faces", value);
}

/* Its two faces meet head to head at the fold, with a tab under the feet of each. */
static void add_standee(const Side *side, const Slot *slot, double w, double h)
{
    double bleed = side->layout->options.bleed;
    double tab = layout_tab(slot->cutout.design) + bleed;
    double left = -w / 2 - bleed;
    double across = w + 2 * bleed;
    add_face(side, slot, slot->cutout.back, (Area){ -w / 2, -h, w, h },
             (Area){ left, -h, across, h }, true);
    add_face(side, slot, slot->cutout.front, (Area){ -w / 2, 0, w, h },
             (Area){ left, 0, across, h }, false);
    add_to(side, "tabs", area_value(on_page(side, slot, (Area){ left, -h - tab, across, tab })));
    add_to(side, "tabs", area_value(on_page(side, slot, (Area){ left, h, across, tab })));
    add_line(side, "folds", on_page(side, slot, (Area){ -w / 2, 0, w, 0 }));
}

static void add_flat(const Side *side, const Slot *slot, double w, double h)
{
    double bleed = side->layout->options.bleed;
    BoardPart part = slot->part;
    double part_w = w / part.columns;
    double part_h = h / part.rows;
    int column = side->is_back ? part.columns - 1 - part.column : part.column;
    Area whole = { -(column + 0.5) * part_w, -(part.row + 0.5) * part_h, w, h };
    Area shown = { -part_w / 2 - bleed, -part_h / 2 - bleed, part_w + 2 * bleed,
                   part_h + 2 * bleed };
    add_face(side, slot, side->is_back ? slot->cutout.back : slot->cutout.front, whole, shown,
             false);
}

static void add_slot(const Side *side, const Slot *slot)
{
    const Design *design = slot->cutout.design;
    double w = (double)design->width * MM_PER_UNIT;
    double h = (double)design->height * MM_PER_UNIT;
    if (side->is_back && !layout_has_back(side->layout, &slot->cutout))
        return;
    if (design->kind == KIND_STANDEE)
        add_standee(side, slot, w, h);
    else
        add_flat(side, slot, w, h);
}

static json_t *caption_of(const Side *side, const Sheet *sheet)
{
    const Slot *slot = &sheet->slots.items[0];
    BoardPart part = slot->part;
    if (side->is_back)
        return json_string("Backs");
    if (part.columns * part.rows > 1)
        return json_sprintf("%s: row %d of %d, column %d of %d", slot->cutout.design->name,
                            part.row + 1, part.rows, part.column + 1, part.columns);
    return json_string(side->layout->is_two_sided ? "Fronts" : "");
}

static json_t *describe_side(const Layout *layout, const Sheet *sheet, bool is_back, Arts *arts)
{
    Side side = { layout, arts, is_back,
                  json_pack("{s[] s[] s[] s[]}", "faces", "tabs", "cuts", "folds") };
    for (size_t i = 0; i < sheet->slots.count; i++)
        add_slot(&side, &sheet->slots.items[i]);
    /* A blank back keeps the later sheets in step. */
    bool is_blank = json_array_size(json_object_get(side.page, "faces")) == 0;
    for (size_t i = 0; !is_blank && i < sheet->marks.count; i++) {
        Segment mark = sheet->marks.items[i];
        add_line(&side, "cuts",
                 on_side(&side, (Area){ mark.x1, mark.y1, mark.x2 - mark.x1, mark.y2 - mark.y1 }));
    }
    json_object_set_new(side.page, "caption",
                        is_blank ? json_string("Blank back") : caption_of(&side, sheet));
    return side.page;
}

/* It begins at a baseline's left end, and runs along the bottom or up the right side. */
static json_t *describe_footer(const Paper *paper)
{
    Area room = paper_room(paper);
    bool is_side = paper->has_side_footer;
    double inset = FOOTER_BAND - FOOTER_BASELINE;
    return json_pack("{sf sf si sf sf ss}", "x",
                     is_side ? paper->width - FOOTER_BASELINE : room.x + inset, "y",
                     is_side ? room.y + room.h - inset : paper->height - FOOTER_BASELINE, "turn",
                     is_side ? 270 : 0, "length", (is_side ? room.h : room.w) - 2 * inset, "ruler",
                     paper->ruler, "ruler_name", paper->ruler_name);
}

json_t *pages_describe(const Layout *layout, size_t sheets, Arts *arts)
{
    const Paper *paper = layout->options.paper;
    json_t *pages = json_array();
    for (size_t i = 0; i < sheets; i++) {
        const Sheet *sheet = &layout->sheets.items[i];
        json_array_append_new(pages, describe_side(layout, sheet, false, arts));
        if (layout->is_two_sided)
            json_array_append_new(pages, describe_side(layout, sheet, true, arts));
    }
    return json_pack("{sf sf so so}", "width", paper->width, "height", paper->height, "footer",
                     describe_footer(paper), "pages", pages);
}
