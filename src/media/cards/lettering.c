#include "media/cards/lettering.h"

#include <math.h>
#include <stdlib.h>

#include "base/frames.h"

enum {
    POINTS_PER_INCH = 72,
    SMALLEST = TEXT_POINTS_MIN * STEPS_PER_POINT,
    SIZE_STEP = STEPS_PER_POINT / 2, /* each size that is tried costs a font */
};

/* Of the size of the text. */
#define ICON_SIDE 1.1
#define ICON_RISE 0.9

typedef struct {
    PangoLayout *layout;
    PangoFontDescription *font;
    cairo_rectangle_t box;
    ARRAY(Slice) icons;
} Setting;

static void paint_icon(cairo_t *cairo, PangoAttrShape *shape, gboolean as_path, gpointer artwork)
{
    double side = pango_units_to_double(shape->ink_rect.width);
    cairo_rectangle_t box = { .width = side, .height = side };
    cairo_get_current_point(cairo, &box.x, &box.y);
    box.y += pango_units_to_double(shape->ink_rect.y);
    artwork_paint(artwork, cairo, *(const Slice *)shape->data, box, FIT_CONTAIN);
}

PangoContext *lettering_new(Artwork *artwork)
{
    PangoContext *context = pango_font_map_create_context(pango_cairo_font_map_new());
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    pango_cairo_context_set_font_options(context, options);
    cairo_font_options_destroy(options);
    pango_context_set_round_glyph_positions(context, false);
    pango_context_set_language(context, pango_language_from_string("en"));
    pango_cairo_context_set_shape_renderer(context, paint_icon, artwork, NULL);
    return context;
}

static PangoFontDescription *describe_font(const MarkStyle *style)
{
    static const char *const families[] = {
        [FONT_SANS] = "DejaVu Sans,sans-serif",
        [FONT_SERIF] = "DejaVu Serif,serif",
        [FONT_CONDENSED] = "DejaVu Sans Condensed,DejaVu Sans,sans-serif",
        [FONT_MONO] = "DejaVu Sans Mono,monospace",
    };
    PangoFontDescription *font = pango_font_description_new();
    pango_font_description_set_family_static(font, families[style->font]);
    pango_font_description_set_weight(font, style->bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
    pango_font_description_set_style(font, style->italic ? PANGO_STYLE_ITALIC : PANGO_STYLE_NORMAL);
    if (style->font == FONT_CONDENSED)
        pango_font_description_set_stretch(font, PANGO_STRETCH_SEMI_CONDENSED);
    return font;
}

static void size_icons(Setting *setting, double em)
{
    int side = (int)(em * ICON_SIDE);
    PangoRectangle square = { 0, (int)(-em * ICON_RISE), side, side };
    PangoAttrList *attributes = pango_attr_list_new();
    const char *text = pango_layout_get_text(setting->layout);
    const char *at = text;
    for (size_t i = 0; i < setting->icons.count && (at = strstr(at, ICON_CHARACTER)); i++) {
        PangoAttribute *shape =
            pango_attr_shape_new_with_data(&square, &square, &setting->icons.items[i], NULL, NULL);
        shape->start_index = (guint)(at - text);
        at += strlen(ICON_CHARACTER);
        shape->end_index = (guint)(at - text);
        pango_attr_list_insert(attributes, shape);
    }
    pango_layout_set_attributes(setting->layout, attributes);
    pango_attr_list_unref(attributes);
}

/* Sets the size, and says whether the text then fits. */
static bool try_size(Setting *setting, int size)
{
    double em = size * (double)DOTS_PER_INCH * PANGO_SCALE / (POINTS_PER_INCH * STEPS_PER_POINT);
    pango_font_description_set_absolute_size(setting->font, em);
    pango_layout_set_font_description(setting->layout, setting->font);
    if (setting->icons.count > 0)
        size_icons(setting, em);
    int width = 0;
    int height = 0;
    pango_layout_get_size(setting->layout, &width, &height);
    return width <= pango_layout_get_width(setting->layout) &&
           height <= pango_units_from_double(setting->box.height);
}

/* Leaves the largest size that fits, or else the smallest. */
static bool shrink_to_fit(Setting *setting, int size, PangoWrapMode wrap)
{
    pango_layout_set_wrap(setting->layout, wrap);
    if (try_size(setting, size))
        return true;
    int fitting = SMALLEST / SIZE_STEP;
    int too_large = (size + SIZE_STEP - 1) / SIZE_STEP;
    while (too_large - fitting > 1) {
        int middle = (fitting + too_large) / 2;
        *(try_size(setting, middle * SIZE_STEP) ? &fitting : &too_large) = middle;
    }
    return try_size(setting, fitting * SIZE_STEP);
}

/* Ends it with an ellipsis at the last line that fits. */
static void cut_short(Setting *setting)
{
    pango_layout_set_height(setting->layout, pango_units_from_double(setting->box.height));
    pango_layout_set_ellipsize(setting->layout, PANGO_ELLIPSIZE_END);
}

/* Zero if every character has a glyph. */
static uint32_t first_glyphless(PangoLayout *layout)
{
    if (pango_layout_get_unknown_glyphs_count(layout) == 0)
        return 0;
    for (GSList *line = pango_layout_get_lines_readonly(layout); line; line = line->next) {
        for (GSList *run = ((PangoLayoutLine *)line->data)->runs; run; run = run->next) {
            const PangoGlyphString *glyphs = ((PangoGlyphItem *)run->data)->glyphs;
            for (int i = 0; i < glyphs->num_glyphs; i++) {
                if (glyphs->glyphs[i].glyph & PANGO_GLYPH_UNKNOWN_FLAG)
                    return glyphs->glyphs[i].glyph & ~PANGO_GLYPH_UNKNOWN_FLAG;
            }
        }
    }
    return 0;
}

static void show(const Setting *setting, cairo_t *cairo, Align valign)
{
    int height = 0;
    pango_layout_get_size(setting->layout, NULL, &height);
    double spare = fmax(0, setting->box.height - pango_units_to_double(height));
    cairo_move_to(cairo, setting->box.x, setting->box.y + spare * (int)valign / 2);
    pango_cairo_show_layout(cairo, setting->layout);
    cairo_new_path(cairo);
}

void lettering_paint(PangoContext *context, cairo_t *cairo, const Mark *mark, cairo_rectangle_t box,
                     Flaws *flaws)
{
    static const PangoAlignment alignments[] = { PANGO_ALIGN_LEFT, PANGO_ALIGN_CENTER,
                                                 PANGO_ALIGN_RIGHT };
    const MarkStyle *style = &mark->style;
    Setting setting = { pango_layout_new(context), describe_font(style), box };
    for (Slice rest = mark->pictures, icon; frames_take(&rest, &icon);)
        array_push(&setting.icons, icon);
    pango_layout_set_text(setting.layout, mark->text.data, (int)mark->text.size);
    pango_layout_set_width(setting.layout, pango_units_from_double(box.width));
    pango_layout_set_alignment(setting.layout, alignments[style->align]);

    bool fits = shrink_to_fit(&setting, style->size, PANGO_WRAP_WORD) ||
                shrink_to_fit(&setting, style->size, PANGO_WRAP_WORD_CHAR);
    uint32_t glyphless = first_glyphless(setting.layout);
    if (glyphless && !flaws->glyphless_box) {
        flaws->glyphless_box = (uint32_t)style->box + 1;
        flaws->glyphless_character = glyphless;
    }
    cairo_save(cairo);
    if (!fits) {
        flaws->overflowing_box = (uint32_t)style->box + 1;
        cut_short(&setting);
        cairo_rectangle(cairo, box.x, box.y, box.width, box.height);
        cairo_clip(cairo);
    }
    show(&setting, cairo, (Align)style->valign);
    cairo_restore(cairo);
    free(setting.icons.items);
    pango_font_description_free(setting.font);
    g_object_unref(setting.layout);
}
