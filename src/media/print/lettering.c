#include "media/print/lettering.h"

#include <math.h>
#include <pango/pangocairo.h>

/* Text is laid out this large and then scaled, since Pango rounds its lengths. */
#define EM 100.0

/* As the table draws a face's writing. */
#define FACE_ROOM 0.8
#define FACE_BASELINE 0.36

static PangoContext *shared_context(void)
{
    static PangoContext *context;
    if (context)
        return context;
    context = pango_font_map_create_context(pango_cairo_font_map_get_default());
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    pango_cairo_context_set_font_options(context, options);
    cairo_font_options_destroy(options);
    return context;
}

static PangoLayout *lay_out(const char *text, PangoWeight weight)
{
    PangoFontDescription *font = pango_font_description_from_string("sans-serif");
    pango_font_description_set_weight(font, weight);
    pango_font_description_set_absolute_size(font, EM * PANGO_SCALE);
    PangoLayout *layout = pango_layout_new(shared_context());
    pango_layout_set_font_description(layout, font);
    pango_layout_set_single_paragraph_mode(layout, true);
    pango_layout_set_text(layout, text, -1);
    pango_font_description_free(font);
    return layout;
}

/* In ems. */
static double width_of(PangoLayout *layout)
{
    int width = 0;
    pango_layout_get_size(layout, &width, NULL);
    return width / (EM * PANGO_SCALE);
}

/* Releases the layout. */
static void show(cairo_t *cairo, PangoLayout *layout, double size, double x, double baseline)
{
    cairo_save(cairo);
    cairo_move_to(cairo, x, baseline);
    cairo_scale(cairo, size / EM, size / EM);
    pango_cairo_show_layout_line(cairo, pango_layout_get_line_readonly(layout, 0));
    cairo_restore(cairo);
    cairo_new_path(cairo);
    g_object_unref(layout);
}

void lettering_start(void)
{
    PangoLayout *layout = lay_out("Toybox", PANGO_WEIGHT_NORMAL);
    width_of(layout);
    g_object_unref(layout);
}

void lettering_note(cairo_t *cairo, const char *text, double size, double x, double room,
                    LetteringSide side)
{
    PangoLayout *layout = lay_out(text, PANGO_WEIGHT_NORMAL);
    pango_layout_set_width(layout, (int)(room / size * EM * PANGO_SCALE));
    pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_MIDDLE);
    show(cairo, layout, size, side == LETTERING_END ? x + room - width_of(layout) * size : x, 0);
}

void lettering_face(cairo_t *cairo, const json_t *face, double w, double h)
{
    static const double shares[] = { 0.34, 0.26, 0.22 }; /* of the height, by the text's length */
    const char *text = json_text_at(face, "text");
    PangoColor ink;
    if (!*text || !pango_color_parse(&ink, json_text_at(face, "ink")))
        return;
    cairo_set_source_rgb(cairo, ink.red / (double)UINT16_MAX, ink.green / (double)UINT16_MAX,
                         ink.blue / (double)UINT16_MAX);
    PangoLayout *layout = lay_out(text, PANGO_WEIGHT_BOLD);
    size_t length = MIN((size_t)g_utf8_strlen(text, -1), G_N_ELEMENTS(shares));
    double width = width_of(layout);
    double size = fmin(h * shares[length - 1], w * FACE_ROOM / width);
    show(cairo, layout, size, -width * size / 2, size * FACE_BASELINE);
    /* Either would pass for the other when upside down. */
    if (strcmp(text, "6") == 0 || strcmp(text, "9") == 0) {
        cairo_rectangle(cairo, -size * 0.28, size * 0.46, size * 0.56, size * 0.09);
        cairo_fill(cairo);
    }
}
