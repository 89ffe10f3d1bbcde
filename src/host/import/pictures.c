/* A picture, the pages of a PDF, and a map. */
#include <inttypes.h>
#include <math.h>

#include "engines/tabletop/sizes.h"
#include "host/import/importing.h"

#define CARD_BACK "/standard/cards/back.svg"

enum {
    TOKEN_PIXELS_MAX = 512,
    TOKEN_SIDE = 50,
    CARD_PIXELS_MAX = 1200,
    CARD_SIDE = 140,
    BOARD_SIDE_MIN = 400,
    BOARD_SIDE_MAX = 2000,
    CELL_SIDE = 50,
    CELLS_MAX = 2000,

    PAGES_MAX = 1000,
    /* A page is drawn at 200 dots an inch, but with no fewer pixels than a large card has. */
    PAGE_PIXELS_PER_UNIT = 5,
    PAGE_PIXELS_MIN = 1024,
};

static double longer_side(const Converted *converted)
{
    return fmax(converted->width, converted->height);
}

static json_t *keep_face(Import *import, const Converted *converted, bool with_tiles)
{
    json_t *face = import_keep_converted(import, converted, with_tiles);
    json_object_del(face, "width");
    json_object_del(face, "height");
    if (import->thumbnail.size == 0)
        buffer_add_slice(&import->thumbnail, converted->files.items[CONVERTED_THUMBNAIL]);
    return face;
}

/* `side` is the longer one. */
static json_t *look_of(Import *import, const Converted *converted, const char *kind, double side)
{
    json_t *faces = json_pack("[o]", keep_face(import, converted, strcmp(kind, "board") == 0));
    if (strcmp(kind, "card") == 0)
        json_array_insert_new(faces, 0, json_pack("{ss}", "image", CARD_BACK));
    double scale = side / longer_side(converted);
    return json_pack("{ss ss sI sI so}", "kind", kind, "name", import->name, "w",
                     llround(fmax(1, converted->width * scale)), "h",
                     llround(fmax(1, converted->height * scale)), "faces", faces);
}

/* Takes `look`, and returns the placement. */
static json_t *lay_alone(Import *import, json_t *look)
{
    json_t *placement = json_pack("{so si si}", "look", look, "x", 0, "y", 0);
    import->set_up = json_pack("{s[o]}", "pieces", placement);
    return placement;
}

static json_t *look_for_picture(Import *import, const Converted *converted)
{
    double side = longer_side(converted);
    double aspect = (double)converted->width / converted->height;
    if (side <= CARD_PIXELS_MAX && aspect > 0.55 && aspect < 0.78)
        return look_of(import, converted, "card", CARD_SIDE);
    if (side <= TOKEN_PIXELS_MAX)
        return look_of(import, converted, "token", TOKEN_SIDE);
    return look_of(import, converted, "board",
                   fmin(fmax(side / 2, BOARD_SIDE_MIN), BOARD_SIDE_MAX));
}

static json_t *look_for_page(Import *import, const Converted *page, const char *kind_if_large)
{
    double side = longer_side(page);
    return side <= PAGE_PIXELS_MIN
               ? look_of(import, page, "card", CARD_SIDE)
               : look_of(import, page, kind_if_large, side / PAGE_PIXELS_PER_UNIT);
}

static void widen(json_t *deck, const json_t *card, const char *side)
{
    if (json_int_at(deck, side) < json_int_at(card, side) + DECK_RIM)
        json_object_set_new(deck, side, json_integer(json_int_at(card, side) + DECK_RIM));
}

static ImportStep read_next_page;

/* The pages lie face up, with the first on top. */
static void add_page(Import *import, const Converted *page)
{
    json_t *deck = json_array_get(json_object_get(import->set_up, "pieces"), 0);
    json_t *look = look_for_page(import, page, "card");
    size_t number = ++import->progress.done;
    json_object_set_new(look, "name", json_sprintf("page %zu", number));
    widen(json_object_get(deck, "look"), look, "w");
    widen(json_object_get(deck, "look"), look, "h");
    json_array_insert_new(json_object_get(deck, "holds"), 0,
                          json_pack("{so si}", "look", look, "face", 1));
    import->next = number < import->progress.total ? read_next_page : NULL;
}

static bool read_next_page(Import *import, Error *err)
{
    Converted page = { 0 };
    int64_t number = (int64_t)import->progress.done + 1;
    bool ok =
        media_convert_page(import->media, buffer_slice(&import->file), number, false, &page, err);
    if (ok)
        add_page(import, &page);
    media_free_converted(&page);
    return ok || fail(err, err->code, "Page %" PRId64 " cannot be read. %s", number, err->message);
}

static bool begin_pages(Import *import, Slice file, const Converted *first, Error *err)
{
    if (first->pages > PAGES_MAX)
        return fail(err, ERR_LIMIT, "A PDF may have at most %d pages.", PAGES_MAX);
    json_t *deck = lay_alone(import, json_pack("{ss ss}", "kind", "deck", "name", import->name));
    json_object_set_new(deck, "holds", json_array());
    buffer_add_slice(&import->file, file);
    import->progress = (ImportProgress){ "Reading pages", 0, first->pages };
    add_page(import, first);
    return true;
}

bool import_picture(Import *import, Slice file, Error *err)
{
    int64_t bytes_max = import->media.limits->picture_bytes;
    if (file.size > (size_t)bytes_max)
        return fail(err, ERR_LIMIT, "A picture or a PDF may be at most %" PRId64 " bytes.",
                    bytes_max);
    bool is_pdf = file.data[0] == '%';
    import_set_kind(import, is_pdf ? "pdf" : "picture");
    Converted converted = { 0 };
    bool ok = media_convert(import->media, file, true, &converted, err);
    if (ok && converted.pages > 1)
        ok = begin_pages(import, file, &converted, err);
    else if (ok)
        lay_alone(import, is_pdf ? look_for_page(import, &converted, "board")
                                 : look_for_picture(import, &converted));
    media_free_converted(&converted);
    return ok;
}

static double cells_at(const json_t *map, const char *key, double least)
{
    return fmin(fmax(json_number_value(json_object_get(map, key)), least), CELLS_MAX);
}

/* From the board's centre to the centre of a cell. */
static json_int_t grid_origin(json_int_t side, double cropped)
{
    return llround((0.5 - cropped) * CELL_SIDE - (double)side / 2) % CELL_SIDE;
}

static void lay_map(Import *import, const json_t *map, const Converted *converted)
{
    double columns = cells_at(map, "columns", 1);
    double rows = cells_at(map, "rows", 1);
    json_int_t width = llround(columns * CELL_SIDE);
    json_int_t height = llround(rows * CELL_SIDE);
    json_t *grid = json_pack("{ss si sI sI}", "shape", "square", "size", CELL_SIDE, "x",
                             grid_origin(width, cells_at(map, "left", 0)), "y",
                             grid_origin(height, cells_at(map, "top", 0)));
    json_t *board = lay_alone(import, json_pack("{ss ss sI sI s[o] so}", "kind", "board", "name",
                                                import->name, "w", width, "h", height, "faces",
                                                keep_face(import, converted, true), "grid", grid));
    json_object_set_new(board, "locked", json_true());
    json_object_update_new(import->set_up, json_pack("{ss sb}", "surface", "slate", "snap", true));
    json_object_set_new(
        import->report, "grid",
        json_pack("{sI sI}", "columns", llround(ceil(columns)), "rows", llround(ceil(rows))));
    if (fabs(converted->width * rows / (converted->height * columns) - 1) > 0.01)
        import_warn(import,
                    "The map's picture is not the shape of its grid, and was stretched to fit.");
}

bool import_map(Import *import, const json_t *map, Slice picture, Error *err)
{
    import_set_kind(import, "universal-vtt");
    Converted converted = { 0 };
    bool ok = media_convert(import->media, picture, true, &converted, err);
    if (ok)
        lay_map(import, map, &converted);
    media_free_converted(&converted);
    return ok || fail(err, err->code, "That map's picture cannot be used. %s", err->message);
}
