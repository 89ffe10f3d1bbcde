/* Cutouts of one size make a block: a grid that shares its cuts, with the marks around it. Blocks
 * go down the page, and a short one may stand beside the last. */
#include "print/layout.h"

#include <math.h>
#include <stdlib.h>

#define SLACK 1e-6 /* nine cards fill the height of Letter exactly */
#define BLOCK_GAP 10.0
#define MARK_OFFSET 0.75
#define MARK_LENGTH 3.75
#define TAB_MIN 7.0
#define TAB_MAX 15.0

/* Cutouts in the order of printing. */
typedef struct {
    Cutout cutout;
    double w;
    double h;
    size_t order;
} Waiting;

/* How cutouts of one size fill a page. A cell includes its bleed. */
typedef struct {
    bool is_turned;
    double w;
    double h;
    int64_t columns;
    int64_t rows;
} Cells;

typedef struct {
    Layout *layout;
    Area room;
    Area shelf;   /* around the blocks that were placed last */
    bool is_open; /* the last sheet can take more */
    Waiting *next;
} Packer;

void layout_free(Layout *layout)
{
    for (size_t i = 0; i < layout->sheets.count; i++) {
        free(layout->sheets.items[i].slots.items);
        free(layout->sheets.items[i].marks.items);
    }
    free(layout->sheets.items);
}

double layout_tab(const Design *standee)
{
    return fmin(fmax((double)standee->height * MM_PER_UNIT / 4, TAB_MIN), TAB_MAX);
}

bool layout_has_back(const Layout *layout, const Cutout *cutout)
{
    return layout->options.backs != BACKS_NONE && cutout->back != NO_FACE &&
           cutout->design->kind != KIND_STANDEE;
}

static int64_t times_within(double room, double size)
{
    return (int64_t)floor(room / size + SLACK);
}

static Cells cells_of(const Packer *packer, double w, double h, bool is_turned)
{
    double bleeds = 2 * packer->layout->options.bleed;
    Cells cells = { is_turned, (is_turned ? h : w) + bleeds, (is_turned ? w : h) + bleeds };
    cells.columns = times_within(packer->room.w, cells.w);
    cells.rows = times_within(packer->room.h, cells.h);
    return cells;
}

static int64_t pages_for(Cells cells, int64_t count)
{
    int64_t each = cells.columns * cells.rows;
    return each > 0 ? (count + each - 1) / each : INT64_MAX;
}

static Sheet *last_sheet(const Packer *packer)
{
    return &packer->layout->sheets.items[packer->layout->sheets.count - 1];
}

static bool add_sheet(Packer *packer, Error *err)
{
    if (packer->layout->sheets.count == SHEETS_MAX)
        return fail(err, ERR_LIMIT, "That would take more than %d sheets of paper.", SHEETS_MAX);
    array_push(&packer->layout->sheets, (Sheet){ 0 });
    return true;
}

/* The marks at both ends of one cut through a block. They stop short of the footer. */
static void mark_cut(const Packer *packer, Area block, bool is_across, double at)
{
    const Paper *paper = packer->layout->options.paper;
    double start = (is_across ? block.x : block.y) - MARK_OFFSET;
    double end = start + (is_across ? block.w : block.h) + 2 * MARK_OFFSET;
    double band = is_across == paper->has_side_footer ? FOOTER_BAND : 0;
    double far = (is_across ? paper->width : paper->height) - band;
    const double spans[2][2] = { { fmax(start - MARK_LENGTH, band), start },
                                 { end, fmin(end + MARK_LENGTH, far) } };
    for (size_t i = 0; i < COUNT_OF(spans); i++) {
        const double *span = spans[i];
        array_push(&last_sheet(packer)->marks, is_across ? (Segment){ span[0], at, span[1], at }
                                                         : (Segment){ at, span[0], at, span[1] });
    }
}

static void mark_cuts(const Packer *packer, Area block, bool is_across, double pitch)
{
    double bleed = packer->layout->options.bleed;
    double start = is_across ? block.y : block.x;
    int64_t count = times_within(is_across ? block.h : block.w, pitch);
    for (int64_t i = 0; i < count; i++) {
        double edge = start + (double)i * pitch;
        if (i == 0 || bleed > 0)
            mark_cut(packer, block, is_across, edge + bleed);
        mark_cut(packer, block, is_across, edge + pitch - bleed);
    }
}

static void mark_block(const Packer *packer, Area block, Cells cells)
{
    mark_cuts(packer, block, true, cells.h);
    mark_cuts(packer, block, false, cells.w);
}

static void add_slot(const Packer *packer, Area cell, bool is_turned, Cutout cutout, BoardPart part)
{
    double bleed = packer->layout->options.bleed;
    Area trim = { cell.x + bleed, cell.y + bleed, cell.w - 2 * bleed, cell.h - 2 * bleed };
    array_push(&last_sheet(packer)->slots, (Slot){ cutout, trim, is_turned, part });
}

/* Places the next `count` cutouts, and gives the area that they take. */
static Area fill_block(Packer *packer, double x, double y, Cells cells, int64_t count)
{
    for (int64_t i = 0; i < count; i++) {
        int64_t row = i / cells.columns;
        Area cell = { x + (double)(i % cells.columns) * cells.w, y + (double)row * cells.h, cells.w,
                      cells.h };
        add_slot(packer, cell, cells.is_turned, packer->next->cutout, (BoardPart){ 1, 1 });
        if (--packer->next->cutout.count == 0)
            packer->next++;
    }
    int64_t rows = (count + cells.columns - 1) / cells.columns;
    Area block = { x, y, (double)smaller(count, cells.columns) * cells.w, (double)rows * cells.h };
    mark_block(packer, block, cells);
    return block;
}

static double room_below(const Packer *packer, double y)
{
    return packer->room.y + packer->room.h - y;
}

static bool fill_beside(Packer *packer, Cells cells, int64_t count)
{
    Area *shelf = &packer->shelf;
    double x = shelf->x + shelf->w + BLOCK_GAP;
    if (!packer->is_open || times_within(room_below(packer, shelf->y), cells.h) < 1 ||
        times_within(packer->room.x + packer->room.w - x, cells.w) < count)
        return false;
    Area block = fill_block(packer, x, shelf->y, cells, count);
    shelf->w += BLOCK_GAP + block.w;
    shelf->h = fmax(shelf->h, block.h);
    return true;
}

/* A last page is placed as the full ones are, so that the sheets can be cut in one pile. */
static bool fill_pages(Packer *packer, Cells cells, int64_t count, Error *err)
{
    Area room = packer->room;
    double x = room.x + (room.w - (double)cells.columns * cells.w) / 2;
    double top = room.y + (room.h - (double)cells.rows * cells.h) / 2;
    if (count <= cells.columns * (cells.rows - 1))
        top = fmin(top, room.y + MARK_OFFSET + MARK_LENGTH);
    while (count > 0) {
        double y = packer->shelf.y + packer->shelf.h + BLOCK_GAP;
        int64_t rows = packer->is_open ? times_within(room_below(packer, y), cells.h) : 0;
        if (rows < 1) {
            if (!add_sheet(packer, err))
                return false;
            y = top;
            rows = cells.rows;
        }
        int64_t placed = smaller(count, rows * cells.columns);
        packer->shelf = fill_block(packer, x, y, cells, placed);
        packer->is_open = true;
        count -= placed;
    }
    return true;
}

static BoardPart parts_of(const Packer *packer, const Waiting *board, bool is_turned)
{
    double bleeds = 2 * packer->layout->options.bleed;
    double w = (is_turned ? packer->room.h : packer->room.w) - bleeds;
    double h = (is_turned ? packer->room.w : packer->room.h) - bleeds;
    return (BoardPart){ (int)ceil(board->w / w - SLACK), (int)ceil(board->h / h - SLACK) };
}

static bool refuse_large(const Packer *packer, const Waiting *piece, const char *why, Error *err)
{
    const PrintOptions *options = &packer->layout->options;
    return fail(err, ERR_LIMIT, "“%s” is too large for %s paper%s: it needs %.0f by %.0f mm, %s.",
                piece->cutout.design->name, options->paper->name,
                options->bleed > 0 ? " with this bleed" : "", piece->w, piece->h, why);
}

/* Gives each part of each copy of the next cutout a sheet of its own. */
static bool split_board(Packer *packer, Error *err)
{
    const Waiting *board = packer->next++;
    if (!design_is(board->cutout.design, KINDS(KIND_BOARD) | KINDS(KIND_TOKEN)))
        return refuse_large(packer, board, "and only boards and tokens are split over pages", err);
    BoardPart upright = parts_of(packer, board, false);
    BoardPart turned = parts_of(packer, board, true);
    bool is_turned = turned.columns * turned.rows < upright.columns * upright.rows;
    BoardPart part = is_turned ? turned : upright;
    int parts = part.columns * part.rows;
    if (parts > PARTS_MAX)
        return refuse_large(packer, board, "which is more than a hundred sheets", err);

    Cells cells = cells_of(packer, board->w / part.columns, board->h / part.rows, is_turned);
    Area room = packer->room;
    Area cell = { room.x + (room.w - cells.w) / 2, room.y + (room.h - cells.h) / 2, cells.w,
                  cells.h };
    packer->is_open = false;
    for (int i = 0; i < parts * board->cutout.count; i++) {
        if (!add_sheet(packer, err))
            return false;
        part.column = i % part.columns;
        part.row = i % parts / part.columns;
        add_slot(packer, cell, is_turned, board->cutout, part);
        mark_block(packer, cell, cells);
    }
    return true;
}

static bool is_same_size(const Waiting *a, const Waiting *b)
{
    return a->w == b->w && a->h == b->h;
}

/* Places the next cutout and those of its size that follow it. */
static bool place_next(Packer *packer, const Waiting *end, Error *err)
{
    const Waiting *first = packer->next;
    Cells upright = cells_of(packer, first->w, first->h, false);
    Cells turned = cells_of(packer, first->w, first->h, true);
    if (upright.columns * upright.rows == 0 && turned.columns * turned.rows == 0)
        return split_board(packer, err);
    int64_t count = 0;
    for (const Waiting *at = first; at < end && is_same_size(at, first); at++)
        count += at->cutout.count;
    Cells cells = pages_for(turned, count) < pages_for(upright, count) ? turned : upright;
    return fill_beside(packer, cells, count) || fill_pages(packer, cells, count, err);
}

/* Cards lead, and boards come last. */
static int rank_of(const Waiting *waiting)
{
    Kind kind = waiting->cutout.design->kind;
    return kind == KIND_CARD ? 0 : 1 + (kind == KIND_BOARD);
}

static int by_printing_order(const void *left, const void *right)
{
    const Waiting *a = left;
    const Waiting *b = right;
    if (rank_of(a) != rank_of(b))
        return rank_of(a) - rank_of(b);
    if (a->h != b->h)
        return a->h > b->h ? -1 : 1;
    if (a->w != b->w)
        return a->w > b->w ? -1 : 1;
    return a->order < b->order ? -1 : 1;
}

static Waiting waiting_of(Cutout cutout, size_t order)
{
    const Design *design = cutout.design;
    double h = (double)design->height * MM_PER_UNIT;
    if (design->kind == KIND_STANDEE)
        h = 2 * (h + layout_tab(design));
    return (Waiting){ cutout, (double)design->width * MM_PER_UNIT, h, order };
}

bool layout_make(Layout *layout, const Stock *stock, PrintOptions options, Error *err)
{
    *layout = (Layout){ .options = options };
    if (!stock_count(stock, &layout->pieces, err))
        return false;
    if (layout->pieces == 0)
        return fail(err, ERR_INVALID,
                    "There is nothing to print: paper is for cards, tokens, standees and boards.");
    size_t count = stock->cutouts.count;
    Waiting *waiting = memory_new(count * sizeof *waiting);
    for (size_t i = 0; i < count; i++) {
        waiting[i] = waiting_of(stock->cutouts.items[i], i);
        layout->is_two_sided |= layout_has_back(layout, &waiting[i].cutout);
    }
    memory_sort(waiting, count, sizeof *waiting, by_printing_order);

    Packer packer = { layout, paper_room(options.paper), .next = waiting };
    bool ok = true;
    while (ok && packer.next < waiting + count)
        ok = place_next(&packer, waiting + count, err);
    free(waiting);
    return ok;
}
