#include <cairo-pdf.h>
#include <stdlib.h>

#include "base/memory.h"
#include "media/print/drawing.h"
#include "media/print/lettering.h"

/* All that is drawn here is in millimetres. */
#define POINTS_PER_MM (72 / 25.4)
#define MARK_WIDTH 0.12
#define FOLD_DASH 1.0
#define FOOTER_SIZE 2.1
#define FOOTER_GAP 2.0
#define RULER_NAME_ROOM 12.0
#define RULER_TICK 1.5

/* From 0 for black. */
#define FOOTER_GREY 0.35
#define FOLD_GREY 0.6
#define TAB_GREY 0.9

typedef struct {
    PrintArt art;
    cairo_surface_t *surface;
} Embedded;

typedef struct {
    cairo_t *cairo;
    const json_t *job;
    ARRAY(Embedded) arts;
    unsigned char *blank;
} Document;

/* cairo puts a surface's JPEG into the file as it is, once, and never reads the surface's pixels.
 * So one untouched block stands for those of all the art. */
static void embed_all(Document *document, Slice frames)
{
    size_t most = 1;
    for (PrintArt art; art_take(&frames, &art);) {
        array_push(&document->arts, (Embedded){ art });
        most = MAX(most, (size_t)art.width * art.height);
    }
    document->blank = memory_new(most * sizeof(uint32_t));
    for (size_t i = 0; i < document->arts.count; i++) {
        Embedded *embedded = &document->arts.items[i];
        int width = (int)embedded->art.width;
        embedded->surface = cairo_image_surface_create_for_data(
            document->blank, CAIRO_FORMAT_RGB24, width, (int)embedded->art.height,
            cairo_format_stride_for_width(CAIRO_FORMAT_RGB24, width));
        Slice jpeg = embedded->art.jpeg;
        cairo_surface_set_mime_data(embedded->surface, CAIRO_MIME_TYPE_JPEG,
                                    (const unsigned char *)jpeg.data, jpeg.size, NULL, NULL);
    }
}

static double number_in(const json_t *list, size_t index)
{
    return json_number_value(json_array_get(list, index));
}

static void trace_area(cairo_t *cairo, const json_t *area)
{
    cairo_rectangle(cairo, number_in(area, 0), number_in(area, 1), number_in(area, 2),
                    number_in(area, 3));
}

/* Moves the origin to an object's "x" and "y", and turns by its "turn". Unlike a sine and a
 * cosine, this leaves a quarter turn exact. */
static void move_origin(cairo_t *cairo, const json_t *object)
{
    cairo_translate(cairo, json_real_at(object, "x"), json_real_at(object, "y"));
    for (int turn = (int)json_real_at(object, "turn"); turn > 0; turn -= 90)
        cairo_transform(cairo, &(cairo_matrix_t){ .yx = 1, .xy = -1 });
}

static void set_grey(cairo_t *cairo, double grey)
{
    cairo_set_source_rgb(cairo, grey, grey, grey);
}

static bool draw_face(const Document *document, const json_t *face)
{
    size_t index = (size_t)json_real_at(face, "art");
    if (index >= document->arts.count)
        return false;
    const Embedded *embedded = &document->arts.items[index];
    PrintArt art = embedded->art;
    cairo_t *cairo = document->cairo;
    double w = json_real_at(face, "w");
    double h = json_real_at(face, "h");
    cairo_save(cairo);
    trace_area(cairo, json_object_get(face, "clip"));
    cairo_clip(cairo);
    move_origin(cairo, face);

    cairo_save(cairo);
    cairo_scale(cairo, w / (art.width - 2 * art.bleed_x), h / (art.height - 2 * art.bleed_y));
    cairo_set_source_surface(cairo, embedded->surface, art.width / -2.0, art.height / -2.0);
    cairo_paint(cairo);
    cairo_restore(cairo);

    lettering_face(cairo, face, w, h);
    cairo_restore(cairo);
    return true;
}

static void stroke_lines(cairo_t *cairo, const json_t *lines, double grey, bool is_dashed)
{
    for (size_t i = 0; i < json_array_size(lines); i++) {
        const json_t *line = json_array_get(lines, i);
        cairo_move_to(cairo, number_in(line, 0), number_in(line, 1));
        cairo_line_to(cairo, number_in(line, 2), number_in(line, 3));
    }
    set_grey(cairo, grey);
    cairo_set_dash(cairo, &(double){ FOLD_DASH }, is_dashed, 0);
    cairo_stroke(cairo);
}

/* The title, a length to measure, and which page this is. */
static void draw_footer(const Document *document, const char *caption, size_t page, size_t pages)
{
    cairo_t *cairo = document->cairo;
    const json_t *footer = json_object_get(document->job, "footer");
    double ruler = json_real_at(footer, "ruler");
    double room = (json_real_at(footer, "length") - ruler) / 2;
    cairo_save(cairo);
    move_origin(cairo, footer);
    set_grey(cairo, FOOTER_GREY);
    lettering_note(cairo, json_text_at(document->job, "title"), FOOTER_SIZE, 0,
                   room - RULER_NAME_ROOM, LETTERING_START);
    lettering_note(cairo, json_text_at(footer, "ruler_name"), FOOTER_SIZE, room - RULER_NAME_ROOM,
                   RULER_NAME_ROOM - FOOTER_GAP, LETTERING_END);

    cairo_move_to(cairo, room, -RULER_TICK);
    cairo_rel_line_to(cairo, 0, RULER_TICK);
    cairo_rel_line_to(cairo, ruler, 0);
    cairo_rel_line_to(cairo, 0, -RULER_TICK);
    cairo_stroke(cairo);

    Buffer text = { 0 };
    buffer_printf(&text, "%s%sPage %zu of %zu", caption, *caption ? " · " : "", page, pages);
    lettering_note(cairo, buffer_text(&text), FOOTER_SIZE, room + ruler + FOOTER_GAP,
                   room - FOOTER_GAP, LETTERING_END);
    buffer_free(&text);
    cairo_restore(cairo);
}

static bool draw_page(const Document *document, const json_t *pages, size_t index)
{
    cairo_t *cairo = document->cairo;
    const json_t *page = json_array_get(pages, index);
    const json_t *faces = json_object_get(page, "faces");
    const json_t *tabs = json_object_get(page, "tabs");
    for (size_t i = 0; i < json_array_size(faces); i++) {
        if (!draw_face(document, json_array_get(faces, i)))
            return false;
    }
    for (size_t i = 0; i < json_array_size(tabs); i++)
        trace_area(cairo, json_array_get(tabs, i));
    set_grey(cairo, TAB_GREY);
    cairo_fill(cairo);
    stroke_lines(cairo, json_object_get(page, "folds"), FOLD_GREY, true);
    stroke_lines(cairo, json_object_get(page, "cuts"), 0, false);
    draw_footer(document, json_text_at(page, "caption"), index + 1, json_array_size(pages));
    cairo_show_page(cairo);
    return true;
}

static cairo_status_t add_bytes(void *out, const unsigned char *bytes, unsigned size)
{
    buffer_add(out, bytes, size);
    return CAIRO_STATUS_SUCCESS;
}

static void free_document(Document *document)
{
    cairo_destroy(document->cairo);
    for (size_t i = 0; i < document->arts.count; i++)
        cairo_surface_destroy(document->arts.items[i].surface);
    free(document->arts.items);
    free(document->blank);
}

bool drawing_pdf(const json_t *job, Slice art, Buffer *out, Error *err)
{
    cairo_surface_t *file = cairo_pdf_surface_create_for_stream(
        add_bytes, out, json_real_at(job, "width") * POINTS_PER_MM,
        json_real_at(job, "height") * POINTS_PER_MM);
    cairo_pdf_surface_set_metadata(file, CAIRO_PDF_METADATA_TITLE, json_text_at(job, "title"));
    cairo_pdf_surface_set_metadata(file, CAIRO_PDF_METADATA_CREATOR, "Toybox");
    Document document = { cairo_create(file), job };
    embed_all(&document, art);
    cairo_scale(document.cairo, POINTS_PER_MM, POINTS_PER_MM);
    cairo_set_line_width(document.cairo, MARK_WIDTH);

    const json_t *pages = json_object_get(job, "pages");
    bool ok = true;
    for (size_t i = 0; ok && i < json_array_size(pages); i++)
        ok = draw_page(&document, pages, i);
    cairo_surface_finish(file);
    ok = ok && !cairo_status(document.cairo) && !cairo_surface_status(file);
    free_document(&document);
    cairo_surface_destroy(file);
    return ok || fail(err, ERR_FAULT, "The pages could not be drawn.");
}
