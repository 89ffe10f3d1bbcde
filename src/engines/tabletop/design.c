#include "engines/tabletop/design.h"

#include <sodium.h>
#include <stdlib.h>

#include "base/text.h"

enum {
    SIZE_MAX_UNITS = 100000,
    NUMBERS_MAX = 1000000,
    FACES_MAX = 120,
    TILES_MAX = 4096,
    SCATTER_MAX = 100,
    STROKE_MAX = 1000,
    STROKE_STANDARD = 4,
    TEXT_CHARS_MAX = 500,
    ADDRESS_BYTES_MAX = 200,
};

const char *const kind_names[] = {
    "card",    "die",        "token",    "deck", "standee", "board", "container", "glueball",
    "counter", "calculator", "totaller", "pen",  "eraser",  "ink",   NULL,
};

void design_clear(Design *design)
{
    for (size_t i = 0; i < design->faces.count; i++) {
        free(design->faces.items[i].image);
        free(design->faces.items[i].name);
        free(design->faces.items[i].text);
    }
    for (size_t i = 0; i < design->tiles.count; i++)
        free(design->tiles.items[i]);
    free(design->faces.items);
    free(design->tiles.items);
    free(design->points.items);
    free(design->holds.items);
    free(design->id);
    free(design->lineage);
    free(design->name);
    free(design->text);
    *design = (Design){ 0 };
}

void design_free(void *design)
{
    if (design)
        design_clear(design);
    free(design);
}

Kinds design_takes(const Design *design)
{
    if (design->kind == KIND_DECK)
        return DECK_KINDS;
    return design->kind == KIND_CONTAINER ? CONTAINER_KINDS : 0;
}

int64_t design_face_count(const Design *design)
{
    if (design->numbers)
        return design->numbers;
    return design->faces.count ? (int64_t)design->faces.count : 1;
}

Face design_face(const Design *design, int64_t face)
{
    if (design->numbers)
        return (Face){ design->faces.items[0].image, .has_value = true, .value = face + 1 };
    return design->faces.count ? design->faces.items[face] : (Face){ 0 };
}

/* Every browser at the table fetches it, so it must not lead to another site or to a route. */
static bool is_picture(const char *address)
{
    static const char allowed[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789._-/";
    size_t length = strspn(address, allowed);
    bool is_ours = text_starts_with(address, "/standard/") ||
                   text_starts_with(address, "/pictures/") || text_starts_with(address, "/packs/");
    return is_ours && !address[length] && length <= ADDRESS_BYTES_MAX && !strstr(address, "..");
}

static char *read_image(const json_t *image, const char *folder, Error *err)
{
    Buffer address = { 0 };
    buffer_printf(&address, "%s%s", folder ? folder : "",
                  json_is_string(image) ? json_string_value(image) : "");
    if (json_is_string(image) && is_picture(buffer_text(&address)))
        return address.data;
    buffer_free(&address);
    error_set(err, ERR_INVALID, "An image must be an address under /standard/ or /pictures/.");
    return NULL;
}

static bool read_face(Design *design, const json_t *source, const char *folder, Error *err)
{
    array_push(&design->faces, (Face){ .has_value = json_object_get(source, "value") != NULL });
    Face *face = &design->faces.items[design->faces.count - 1];
    face->image = read_image(json_object_get(source, "image"), folder, err);
    return face->image && json_may_int(source, "value", INT32_MIN, INT32_MAX, &face->value, err) &&
           json_may_line(source, "name", NAME_CHARS_MAX, &face->name, err) &&
           json_may_line(source, "text", TEXT_CHARS_MAX, &face->text, err);
}

static bool read_faces(Design *design, const json_t *faces, const char *folder, Error *err)
{
    if (design_is(design, KINDS(KIND_DECK) | KINDS(KIND_TOTALLER) | KINDS(KIND_INK)))
        return true;
    size_t count = json_array_size(faces);
    if (design_is(design, KINDS(KIND_CARD) | KINDS(KIND_STANDEE)) && count < 2)
        return fail(err, ERR_INVALID, "A %s needs at least 2 faces.", kind_names[design->kind]);
    if (count == 0 || count > FACES_MAX)
        return fail(err, ERR_INVALID, "\"faces\" must list from 1 to %d faces.", FACES_MAX);
    for (size_t i = 0; i < count; i++) {
        if (!read_face(design, json_array_get(faces, i), folder, err))
            return false;
    }
    return true;
}

static bool read_tiles(Design *design, const json_t *tiles, const char *folder, Error *err)
{
    if (!tiles)
        return true;
    const json_t *images = json_object_get(tiles, "images");
    size_t count = json_array_size(images);
    if (!json_need_int(tiles, "columns", 1, TILES_MAX, &design->columns, err))
        return false;
    if (count == 0 || count > TILES_MAX || count % (size_t)design->columns != 0)
        return fail(err, ERR_INVALID, "Tiles must fill whole rows, and be at most %d.", TILES_MAX);
    for (size_t i = 0; i < count; i++) {
        char *image = read_image(json_array_get(images, i), folder, err);
        if (!image)
            return false;
        array_push(&design->tiles, image);
    }
    return true;
}

static bool read_writing(Design *design, const json_t *look, Error *err)
{
    design->stroke = STROKE_STANDARD;
    if (!fields_may_points(look, &design->points, err) ||
        !json_may_int(look, "stroke", 1, STROKE_MAX, &design->stroke, err) ||
        !json_may_line(look, "text", TEXT_CHARS_MAX, &design->text, err))
        return false;
    design->stroke *= design->points.count > 0;
    return (design->points.count > 0) != (design->text != NULL) ||
           fail(err, ERR_INVALID, "Ink needs either \"points\" or \"text\".");
}

static bool read_particulars(Design *design, const json_t *look, const char *folder, Error *err)
{
    const json_t *first_face = json_array_get(json_object_get(look, "faces"), 0);
    switch (design->kind) {
    case KIND_DIE:
        return design->faces.count > 1 ||
               json_may_int(look, "numbers", 1, NUMBERS_MAX, &design->numbers, err);
    case KIND_BOARD:
        return fields_may_grid(look, &design->grid, err) &&
               read_tiles(design, json_object_get(first_face, "tiles"), folder, err);
    case KIND_INK:
        return read_writing(design, look, err);
    default:
        return true;
    }
}

static bool read_ink(Design *design, const json_t *look, Error *err)
{
    const char *ink = "#000000";
    return json_may_text(look, "ink", &ink, err) &&
           (fields_copy_colour(ink, design->ink) ||
            fail(err, ERR_INVALID, "\"ink\" must be a colour such as #204060."));
}

bool design_read_look(Design *design, const json_t *look, const char *folder, Error *err)
{
    int kind = 0;
    if (!json_need_choice(look, "kind", kind_names, &kind, err) ||
        !json_may_line(look, "name", NAME_CHARS_MAX, &design->name, err) ||
        !json_may_line(look, "id", NAME_CHARS_MAX, &design->lineage, err))
        return false;
    design->kind = (Kind)kind;
    return (design->name || fail(err, ERR_INVALID, "A piece needs a \"name\".")) &&
           json_need_int(look, "w", 1, SIZE_MAX_UNITS, &design->width, err) &&
           json_need_int(look, "h", 1, SIZE_MAX_UNITS, &design->height, err) &&
           json_may_int(look, "scatter", 0, SCATTER_MAX, &design->scatter, err) &&
           json_may_int(look, "facings", 2, FULL_TURN, &design->facings, err) &&
           json_may_int(look, "revision", 1, INT32_MAX, &design->revision, err) &&
           read_ink(design, look, err) &&
           read_faces(design, json_object_get(look, "faces"), folder, err) &&
           read_particulars(design, look, folder, err);
}

static void write_tiles(const Design *design, Buffer *out)
{
    writer_object(out, "tiles");
    writer_int(out, "columns", design->columns);
    writer_list(out, "images");
    for (size_t i = 0; i < design->tiles.count; i++)
        writer_text(out, NULL, design->tiles.items[i]);
    writer_end_list(out);
    writer_end(out);
}

static void write_faces(const Design *design, Buffer *out)
{
    writer_list(out, "faces");
    for (size_t i = 0; i < design->faces.count; i++) {
        const Face *face = &design->faces.items[i];
        writer_object(out, NULL);
        writer_text(out, "image", face->image);
        fields_write_text(out, "name", face->name);
        fields_write_text(out, "text", face->text);
        if (face->has_value)
            writer_int(out, "value", face->value);
        if (i == 0 && design->tiles.count > 0)
            write_tiles(design, out);
        writer_end(out);
    }
    writer_end_list(out);
}

void design_write_look(const Design *design, Buffer *out)
{
    writer_begin(out);
    fields_write_text(out, "id", design->lineage);
    writer_text(out, "kind", kind_names[design->kind]);
    writer_text(out, "name", design->name);
    writer_int(out, "w", design->width);
    writer_int(out, "h", design->height);
    writer_text(out, "ink", design->ink);
    if (design->faces.count > 0)
        write_faces(design, out);
    fields_write_int(out, "numbers", design->numbers);
    fields_write_int(out, "scatter", design->scatter);
    fields_write_int(out, "facings", design->facings);
    fields_write_int(out, "revision", design->revision);
    fields_write_grid(&design->grid, out);
    fields_write_points(&design->points, out);
    fields_write_int(out, "stroke", design->stroke);
    fields_write_text(out, "text", design->text);
    writer_end(out);
}

json_t *design_look(const Design *design)
{
    Buffer text = { 0 };
    design_write_look(design, &text);
    json_t *look = json_parse_stored(buffer_slice(&text));
    buffer_free(&text);
    return look;
}

static char *id_by_content(const Design *design)
{
    Buffer look = { 0 };
    design_write_look(design, &look);
    uint8_t hash[crypto_generichash_BYTES_MIN];
    crypto_generichash(hash, sizeof hash, (const uint8_t *)look.data, look.size, NULL, 0);
    buffer_free(&look);
    char id[2 * sizeof hash + 2] = { OWN_DESIGN };
    sodium_bin2hex(id + 1, sizeof id - 1, hash, sizeof hash);
    return memory_copy_text(id);
}

Design *design_from_look(const json_t *look, Error *err)
{
    Design *design = memory_new(sizeof *design);
    if (!design_read_look(design, look, NULL, err)) {
        design_free(design);
        return NULL;
    }
    design->id = id_by_content(design);
    return design;
}
