#include "foreign/placeholder.h"

#include <math.h>
#include <pango/pangocairo.h>

#include "foreign/shapes.h"

#define ASPECT_MAX 5.0
#define LETTERS_MIN 9.0 /* pixels */
#define SHRINK 0.88

enum { DETAIL_BYTES_MAX = 2000 };

typedef struct {
    double r, g, b;
} Colour;

static const Colour paper = { 0.98, 0.97, 0.94 };
static const Colour dark = { 0.09, 0.08, 0.10 };

typedef struct {
    cairo_t *cairo;
    const json_t *drawn;
    Colour colour;
    double width;
    double height;
    double unit; /* a hundredth of the shorter side */
} Canvas;

static Colour read_colour(const char *text)
{
    PangoColor read = { 0 };
    pango_color_parse(&read, text);
    return (Colour){ read.red / 65535.0, read.green / 65535.0, read.blue / 65535.0 };
}

static void choose(const Canvas *canvas, Colour colour, double alpha)
{
    cairo_set_source_rgba(canvas->cairo, colour.r, colour.g, colour.b, alpha);
}

static void trace(const Canvas *canvas, double inset)
{
    shapes_trace(canvas->cairo, json_text_at(canvas->drawn, "shape"), canvas->width, canvas->height,
                 inset * canvas->unit);
}

static void fill(const Canvas *canvas, double inset, Colour colour, double alpha)
{
    trace(canvas, inset);
    choose(canvas, colour, alpha);
    cairo_fill(canvas->cairo);
}

static void outline(const Canvas *canvas, double inset, double width, Colour colour, double alpha)
{
    trace(canvas, inset);
    choose(canvas, colour, alpha);
    cairo_set_line_width(canvas->cairo, width * canvas->unit);
    cairo_stroke(canvas->cairo);
}

/* The label in bold, with the detail smaller beneath it. Neither is read as markup. */
static PangoLayout *lay_out(const Canvas *canvas)
{
    const char *label = json_text_at(canvas->drawn, "label");
    const char *detail = json_text_at(canvas->drawn, "detail");
    char *joined =
        g_strdup_printf("%s%s%.*s", label, *label && *detail ? "\n" : "", DETAIL_BYTES_MAX, detail);
    char *text = g_utf8_make_valid(joined, -1);
    PangoLayout *layout = pango_cairo_create_layout(canvas->cairo);
    pango_layout_set_text(layout, text, -1);
    PangoAttribute *bold = pango_attr_weight_new(PANGO_WEIGHT_BOLD);
    PangoAttribute *small = pango_attr_scale_new(0.7);
    bold->end_index = small->start_index = (guint)strlen(label);
    PangoAttrList *attributes = pango_attr_list_new();
    pango_attr_list_insert(attributes, bold);
    pango_attr_list_insert(attributes, small);
    pango_layout_set_attributes(layout, attributes);
    pango_attr_list_unref(attributes);
    g_free(joined);
    g_free(text);
    return layout;
}

static PangoRectangle measure_at(PangoLayout *layout, double pixels)
{
    PangoFontDescription *font = pango_font_description_from_string("DejaVu Sans");
    pango_font_description_set_absolute_size(font, pixels * PANGO_SCALE);
    pango_layout_set_font_description(layout, font);
    pango_font_description_free(font);
    PangoRectangle extent;
    pango_layout_get_pixel_extents(layout, NULL, &extent);
    return extent;
}

/* Writes in the middle, as large as fits up to `size` units. */
static void write_words(const Canvas *canvas, double size, Colour ink, PangoAlignment alignment)
{
    const char *shape = json_text_at(canvas->drawn, "shape");
    bool is_round = strcmp(shape, "circle") == 0 || strcmp(shape, "hexagon") == 0;
    double width = canvas->width - (is_round ? 24 : 18) * canvas->unit;
    double height = canvas->height - (is_round ? 42 : 18) * canvas->unit;
    PangoLayout *layout = lay_out(canvas);
    pango_layout_set_alignment(layout, alignment);
    pango_layout_set_width(layout, (int)(width * PANGO_SCALE));
    double pixels = size * canvas->unit;
    PangoRectangle extent = measure_at(layout, pixels);
    while ((extent.width > width || extent.height > height) && pixels * SHRINK > LETTERS_MIN) {
        pixels *= SHRINK;
        extent = measure_at(layout, pixels);
    }
    pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
    pango_layout_set_height(layout, (int)(height * PANGO_SCALE));
    pango_layout_set_ellipsize(layout,
                               extent.height > height ? PANGO_ELLIPSIZE_END : PANGO_ELLIPSIZE_NONE);
    extent = measure_at(layout, pixels);
    choose(canvas, ink, 1);
    cairo_move_to(canvas->cairo, (canvas->width - width) / 2, (canvas->height - extent.height) / 2);
    pango_cairo_show_layout(canvas->cairo, layout);
    g_object_unref(layout);
}

static void draw_face(const Canvas *canvas)
{
    bool is_board = strcmp(json_text_at(canvas->drawn, "shape"), "board") == 0;
    double border = is_board ? 1.5 : 4.5;
    fill(canvas, 0, canvas->colour, 1);
    fill(canvas, border, paper, 1);
    fill(canvas, border, canvas->colour, 0.08);
    write_words(canvas, is_board ? 7 : 16, canvas->colour, PANGO_ALIGN_CENTER);
}

static void draw_lattice(const Canvas *canvas)
{
    cairo_t *cairo = canvas->cairo;
    double step = 12 * canvas->unit;
    cairo_save(cairo);
    trace(canvas, 8);
    cairo_clip(cairo);
    for (int line = 0; line * step < canvas->width + canvas->height; line++) {
        cairo_move_to(cairo, line * step, 0);
        cairo_rel_line_to(cairo, -canvas->height, canvas->height);
        cairo_move_to(cairo, canvas->width - line * step, 0);
        cairo_rel_line_to(cairo, canvas->height, canvas->height);
    }
    choose(canvas, paper, 0.14);
    cairo_set_line_width(cairo, canvas->unit);
    cairo_stroke(cairo);
    cairo_restore(cairo);
}

static void draw_back(const Canvas *canvas)
{
    fill(canvas, 0, paper, 1);
    fill(canvas, 3.5, canvas->colour, 1);
    draw_lattice(canvas);
    outline(canvas, 8, 1, paper, 0.6);
    write_words(canvas, 11, paper, PANGO_ALIGN_CENTER);
}

static void draw_plain(const Canvas *canvas, double size, PangoAlignment alignment)
{
    Colour colour = canvas->colour;
    Colour ink = 0.3 * colour.r + 0.59 * colour.g + 0.11 * colour.b > 0.5 ? dark : paper;
    double edge = 400 / fmin(canvas->width, canvas->height);
    fill(canvas, 0, colour, 1);
    outline(canvas, edge / 2, edge, ink, 0.4);
    write_words(canvas, size, ink, alignment);
}

/* From cairo's pixels, which have their alpha multiplied in. */
static VipsImage *image_of(cairo_surface_t *surface)
{
    cairo_surface_flush(surface);
    int width = cairo_image_surface_get_width(surface);
    int height = cairo_image_surface_get_height(surface);
    uint8_t *pixels = cairo_image_surface_get_data(surface);
    size_t size = (size_t)width * (size_t)height * 4;
    for (uint8_t *at = pixels; pixels && at < pixels + size; at += 4) {
        uint32_t pixel = 0;
        memcpy(&pixel, at, sizeof pixel);
        uint32_t alpha = pixel >> 24;
        for (int band = 0; band < 3; band++)
            at[band] =
                (uint8_t)(((pixel >> (16 - 8 * band)) & UINT8_MAX) * UINT8_MAX / MAX(alpha, 1));
        at[3] = (uint8_t)alpha;
    }
    return pixels
               ? vips_image_new_from_memory_copy(pixels, size, width, height, 4, VIPS_FORMAT_UCHAR)
               : NULL;
}

/* The side of a square with as many pixels. */
static double side_for(const char *style, const char *shape)
{
    if (strcmp(style, "die") == 0)
        return 160;
    return strcmp(style, "note") == 0 || strcmp(shape, "board") == 0 ? 700 : 296;
}

VipsImage *placeholder_draw(const json_t *drawn)
{
    const char *style = json_text_at(drawn, "style");
    double side = side_for(style, json_text_at(drawn, "shape"));
    double stretch = sqrt(CLAMP(json_real_at(drawn, "aspect"), 1 / ASPECT_MAX, ASPECT_MAX));
    Canvas canvas = { .drawn = drawn,
                      .colour = read_colour(json_text_at(drawn, "colour")),
                      .width = round(side * stretch),
                      .height = round(side / stretch) };
    canvas.unit = fmin(canvas.width, canvas.height) / 100;
    cairo_surface_t *surface =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, (int)canvas.width, (int)canvas.height);
    canvas.cairo = cairo_create(surface);
    if (strcmp(style, "back") == 0)
        draw_back(&canvas);
    else if (strcmp(style, "die") == 0)
        draw_plain(&canvas, 56, PANGO_ALIGN_CENTER);
    else if (strcmp(style, "note") == 0)
        draw_plain(&canvas, 13, PANGO_ALIGN_LEFT);
    else
        draw_face(&canvas);
    VipsImage *image = image_of(surface);
    cairo_destroy(canvas.cairo);
    cairo_surface_destroy(surface);
    return image;
}
