#include "engines/tabletop/fog.h"

#include <stdio.h>
#include <stdlib.h>

#include "engines/tabletop/names.h"

enum {
    CELL = 10,
    SIDE = 32, /* cells along a chunk, and bits in a row */
    CHUNK = CELL * SIDE,
    ROW_DIGITS = SIDE / 4,
    ACROSS = 1024, /* chunks along a scene, which reaches well past the table's edge */
    REACH = ACROSS / 2 * CHUNK,
    CHUNKS_MAX = 4096,
    WORK_MAX = 1000000, /* rows of chunks in one action */
};

typedef struct {
    int64_t number;
    uint32_t rows[SIDE];
    bool full;
} Chunk;

void fog_free(Fog *fog)
{
    map_free(&fog->chunks, free);
}

/* `cell` is within REACH. */
static int64_t number_at(int64_t scene, Point cell)
{
    int64_t column = divided_down(cell.x, SIDE) + ACROSS / 2;
    int64_t row = divided_down(cell.y, SIDE) + ACROSS / 2;
    return (scene * ACROSS + row) * ACROSS + column;
}

int64_t fog_scene_of(int64_t number)
{
    return number / ACROSS / ACROSS;
}

static Box box_of(int64_t number)
{
    int64_t left = number % ACROSS * CHUNK - REACH;
    int64_t top = number / ACROSS % ACROSS * CHUNK - REACH;
    return (Box){ left, top, left + CHUNK, top + CHUNK };
}

static Chunk *find(const Fog *fog, int64_t number)
{
    return map_get(&fog->chunks, map_int_key(&number));
}

static bool is_all(const Chunk *chunk, uint32_t bits)
{
    for (size_t row = 0; row < SIDE; row++) {
        if (chunk->rows[row] != bits)
            return false;
    }
    return true;
}

/* The cells from `first` to `last`, as bits of the chunk that has `first`. */
static uint32_t bits_from(int64_t first, int64_t last)
{
    int64_t start = wrapped(first, SIDE);
    int64_t count = larger(0, smaller(last - first + 1, SIDE - start));
    return (uint32_t)((((uint64_t)1 << count) - 1) << start);
}

static int64_t next_chunk(int64_t cell)
{
    return cell - wrapped(cell, SIDE) + SIDE;
}

static int64_t cell_at(int64_t coordinate)
{
    return divided_down(clamped(coordinate, REACH - 1), CELL);
}

/* The cells that the shape touches in these rows of cells. False if there are none. */
static bool cells_reached(const Quad *shape, int64_t first_row, int64_t last_row, Box *cells)
{
    Box band = { .top = first_row * CELL, .bottom = (last_row + 1) * CELL };
    if (!quad_reach(shape, &band))
        return false;
    *cells = (Box){ cell_at(band.left), first_row, cell_at(larger(band.left, band.right - 1)) + 1,
                    last_row + 1 };
    return true;
}

/* `part` is the cells of the chunk that the shape may touch. */
static bool chunk_covers(const Chunk *chunk, const Quad *shape, Box part)
{
    for (int64_t row = part.top; !chunk->full && row < part.bottom; row++) {
        Box cells;
        if (!cells_reached(shape, row, row, &cells) || !boxes_overlap(cells, part))
            continue;
        uint32_t bits = bits_from(larger(cells.left, part.left), cells.right - 1);
        if ((chunk->rows[wrapped(row, SIDE)] & bits) != bits)
            return false;
    }
    return true;
}

bool fog_covers(const Fog *fog, int64_t scene, const Quad *shape)
{
    Box bounds = quad_bounds(shape);
    int64_t last = cell_at(larger(bounds.top, bounds.bottom - 1));
    for (int64_t row = cell_at(bounds.top); row <= last; row = next_chunk(row)) {
        Box cells = { 0 };
        cells_reached(shape, row, smaller(last, next_chunk(row) - 1), &cells);
        for (int64_t cell = cells.left; cell < cells.right; cell = next_chunk(cell)) {
            const Chunk *chunk = find(fog, number_at(scene, (Point){ cell, row }));
            if (!chunk ||
                !chunk_covers(chunk, shape, (Box){ cell, row, next_chunk(cell), cells.bottom }))
                return false;
        }
    }
    return true;
}

static bool has_cell_in(const Chunk *chunk, Point first, Point last)
{
    for (int64_t row = first.y; row <= smaller(last.y, next_chunk(first.y) - 1); row++) {
        if (chunk->rows[wrapped(row, SIDE)] & bits_from(first.x, last.x))
            return true;
    }
    return false;
}

bool fog_touches(const Fog *fog, int64_t scene, Box bounds)
{
    Point last = { cell_at(bounds.right - 1), cell_at(bounds.bottom - 1) };
    for (int64_t y = cell_at(bounds.top); fog->chunks.count > 0 && y <= last.y; y = next_chunk(y)) {
        for (int64_t x = cell_at(bounds.left); x <= last.x; x = next_chunk(x)) {
            const Chunk *chunk = find(fog, number_at(scene, (Point){ x, y }));
            if (chunk && has_cell_in(chunk, (Point){ x, y }, last))
                return true;
        }
    }
    return false;
}

/* A chunk without a covered cell is no chunk. */
static void store(Fog *fog, const Chunk *changed)
{
    Box box = box_of(changed->number);
    fog->changes = fog->changed ? box_union(fog->changes, box) : box;
    fog->changed = true;

    Chunk *chunk = find(fog, changed->number);
    if (is_all(changed, 0)) {
        map_remove(&fog->chunks, map_int_key(&changed->number));
        free(chunk);
        return;
    }
    if (!chunk)
        chunk = memory_new(sizeof *chunk);
    *chunk = *changed;
    chunk->full = is_all(chunk, UINT32_MAX);
    map_put(&fog->chunks, map_int_key(&chunk->number), chunk);
}

bool fog_is_within_limit(const Fog *fog, Error *err)
{
    return fog->chunks.count <= CHUNKS_MAX ||
           fail(err, ERR_LIMIT, "That is too much fog: a table has room for about %d by %d units.",
                (int)square_root(CHUNKS_MAX) * CHUNK, (int)square_root(CHUNKS_MAX) * CHUNK);
}

static void paint_bits(Painting *painting, Point cell, uint32_t bits)
{
    int64_t number = number_at(painting->scene, cell);
    const Chunk *old = find(painting->fog, number);
    int64_t row = wrapped(cell.y, SIDE);
    uint32_t was = old ? old->rows[row] : 0;
    uint32_t now = painting->cover ? was | bits : was & ~bits;
    if (now == was)
        return;
    turn_touch(painting->turn, name_of(FOG_RECORD, number).text);
    Chunk changed = old ? *old : (Chunk){ .number = number };
    changed.rows[row] = now;
    store(painting->fog, &changed);
}

/* The first cell whose centre is at or past the coordinate. */
static int64_t cell_from(int64_t coordinate)
{
    return cell_at(coordinate + CELL / 2 - 1);
}

static int64_t centre_of(int64_t cell)
{
    return cell * CELL + CELL / 2;
}

static bool paint_row(Painting *painting, int64_t row, int64_t left, int64_t right, Error *err)
{
    int64_t last = cell_from(right) - 1;
    painting->work++;
    for (int64_t cell = cell_from(left); cell <= last; cell = next_chunk(cell)) {
        paint_bits(painting, (Point){ cell, row }, bits_from(cell, last));
        painting->work++;
    }
    return fog_is_within_limit(painting->fog, err) &&
           (painting->work <= WORK_MAX ||
            fail(err, ERR_LIMIT, "That is too much to paint at once. Do it in parts."));
}

static bool paint_quad(Painting *painting, const Quad *quad, Error *err)
{
    Box bounds = quad_bounds(quad);
    for (int64_t row = cell_from(bounds.top); row < cell_from(bounds.bottom); row++) {
        Box band = { .top = centre_of(row), .bottom = centre_of(row) };
        if (quad_reach(quad, &band) && !paint_row(painting, row, band.left, band.right, err))
            return false;
    }
    return true;
}

bool fog_paint_box(Painting *painting, Box box, Error *err)
{
    Quad quad = quad_of(box, (Point){ 0, 0 }, 0);
    return paint_quad(painting, &quad, err);
}

static bool paint_disc(Painting *painting, Point centre, int64_t radius, Error *err)
{
    for (int64_t row = cell_from(centre.y - radius); centre_of(row) <= centre.y + radius; row++) {
        int64_t rise = centre_of(row) - centre.y;
        int64_t reach = square_root(radius * radius - rise * rise);
        if (!paint_row(painting, row, centre.x - reach, centre.x + reach + 1, err))
            return false;
    }
    return true;
}

static bool paint_line(Painting *painting, Point from, Point to, int64_t radius, Error *err)
{
    Point along = point_minus(to, from);
    int64_t length = square_root(along.x * along.x + along.y * along.y);
    if (length == 0)
        return true;
    Point side = { along.y * radius / length, -along.x * radius / length };
    Quad quad = { { point_plus(from, side), point_plus(to, side), point_minus(to, side),
                    point_minus(from, side) } };
    return paint_quad(painting, &quad, err);
}

bool fog_paint_stroke(Painting *painting, const Points *points, int64_t radius, Error *err)
{
    for (size_t i = 0; i < points->count; i++) {
        if (!paint_disc(painting, points->items[i], radius, err) ||
            (i > 0 && !paint_line(painting, points->items[i - 1], points->items[i], radius, err)))
            return false;
    }
    return true;
}

void fog_lift(Fog *fog, Turn *turn, int64_t scene)
{
    ARRAY(int64_t) numbers = { 0 };
    size_t cursor = 0;
    for (const Chunk *chunk; (chunk = map_next(&fog->chunks, &cursor));) {
        if (fog_scene_of(chunk->number) == scene)
            array_push(&numbers, chunk->number);
    }
    for (size_t i = 0; i < numbers.count; i++) {
        turn_touch(turn, name_of(FOG_RECORD, numbers.items[i]).text);
        store(fog, &(Chunk){ .number = numbers.items[i] });
    }
    free(numbers.items);
}

void fog_list(const Fog *fog, RecordVisitor *visit, void *context)
{
    size_t cursor = 0;
    for (const Chunk *chunk; (chunk = map_next(&fog->chunks, &cursor));)
        visit(context, name_of(FOG_RECORD, chunk->number).text);
}

static void write_rows(const Chunk *chunk, Buffer *out)
{
    if (chunk->full)
        return;
    char digits[SIDE * ROW_DIGITS + 1];
    for (size_t row = 0; row < SIDE; row++)
        snprintf(digits + row * ROW_DIGITS, ROW_DIGITS + 1, "%08x", chunk->rows[row]);
    writer_text(out, "rows", digits);
}

void fog_write(const Fog *fog, int64_t number, Buffer *out)
{
    const Chunk *chunk = find(fog, number);
    if (!chunk)
        return;
    writer_begin(out);
    write_rows(chunk, out);
    writer_end(out);
}

static bool read_rows(Chunk *chunk, const json_t *value, Error *err)
{
    const char *digits = NULL;
    memset(chunk->rows, 0xff, sizeof chunk->rows);
    if (!json_may_text(value, "rows", &digits, err))
        return false;
    size_t length = (size_t)SIDE * ROW_DIGITS;
    if (digits && (strspn(digits, "0123456789abcdef") != length || digits[length]))
        return fail(err, ERR_INVALID, "Some fog is damaged.");
    for (size_t row = 0; digits && row < SIDE; row++) {
        char number[ROW_DIGITS + 1] = "";
        memcpy(number, digits + row * ROW_DIGITS, ROW_DIGITS);
        chunk->rows[row] = (uint32_t)strtoul(number, NULL, 16);
    }
    return true;
}

bool fog_read(Fog *fog, int64_t number, const json_t *value, Error *err)
{
    Chunk chunk = { .number = number };
    if (value && !read_rows(&chunk, value, err))
        return false;
    store(fog, &chunk);
    return true;
}

void fog_project(const Fog *fog, int64_t number, Audience audience, Parts *items)
{
    Buffer *out = parts_begin(items, audience, name_of(FOG_RECORD, number).text);
    writer_text(out, "kind", "fog");
    writer_int(out, "x", box_of(number).left);
    writer_int(out, "y", box_of(number).top);
    write_rows(find(fog, number), out);
    parts_end(items);
}
