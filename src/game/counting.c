/* What an action counts for the playtest lab. Outcome.counts gives the format. */
#include "base/text.h"
#include "base/writer.h"
#include "game/core.h"

enum { COUNTS_BYTES_MAX = 64 * 1024 };

/* The outcome's list stays open until counting_settle. */
static Buffer *begin_row(Turn *turn)
{
    Buffer *counts = &turn->outcome->counts;
    if (counts->size == 0)
        buffer_add_char(counts, '[');
    writer_list(counts, NULL);
    return counts;
}

static void add_name(Buffer *row, const char *name)
{
    char cut[COUNT_NAME_SIZE];
    text_copy(cut, sizeof cut, name);
    text_repair(cut);
    writer_text(row, NULL, cut);
}

/* NULL when this is not to be counted. */
static Buffer *begin_count(Turn *turn, const char *kind, Viewer seat, const char *name,
                           int64_t amount)
{
    if (!turn || !turn->request || turn->outcome->counts.size > COUNTS_BYTES_MAX || seat < 0 ||
        seat > OBSERVER || amount < -COUNT_AMOUNT_MAX || amount > COUNT_AMOUNT_MAX)
        return NULL;
    Buffer *row = begin_row(turn);
    writer_text(row, NULL, kind);
    writer_int(row, NULL, seat);
    add_name(row, name);
    return row;
}

static void end_row(Buffer *row, int64_t amount)
{
    writer_int(row, NULL, amount);
    writer_end_list(row);
}

void turn_count_use(Turn *turn, Viewer seat, const char *group, const char *thing, int64_t amount)
{
    Buffer *row = seat == OBSERVER ? NULL : begin_count(turn, "use", seat, group, amount);
    if (!row)
        return;
    add_name(row, thing);
    end_row(row, amount);
}

void turn_count(Turn *turn, Viewer seat, const char *counter, int64_t amount)
{
    Buffer *row = begin_count(turn, "count", seat, counter, amount);
    if (row)
        end_row(row, amount);
}

void turn_count_square(Turn *turn, Viewer seat, const char *heatmap, HeatSquare square,
                       int64_t amount)
{
    bool fits = square.x >= 0 && square.x < square.width && square.width <= HEATMAP_SIDE_MAX &&
                square.y >= 0 && square.y < square.height && square.height <= HEATMAP_SIDE_MAX;
    Buffer *row = fits ? begin_count(turn, "square", seat, heatmap, amount) : NULL;
    if (!row)
        return;
    writer_int(row, NULL, square.width);
    writer_int(row, NULL, square.height);
    writer_int(row, NULL, square.x);
    writer_int(row, NULL, square.y);
    end_row(row, amount);
}

void counting_begin_match(Turn *turn)
{
    Buffer *row = begin_row(turn);
    writer_text(row, NULL, "begin");
    end_row(row, 1);
}

void counting_reverse(Turn *turn, const json_t *entry)
{
    size_t index = 0;
    const json_t *counted = NULL;
    json_array_foreach(json_object_get(entry, "counts"), index, counted) {
        Buffer *row = begin_row(turn);
        size_t at = 0;
        for (; at + 1 < json_array_size(counted); at++) {
            writer_key(row, NULL);
            json_write(row, json_array_get(counted, at));
        }
        end_row(row, -(int64_t)(int32_t)json_integer_value(json_array_get(counted, at)));
    }
}

void counting_settle(Turn *turn, Buffer *entry)
{
    Buffer *counts = &turn->outcome->counts;
    if (counts->size == 0)
        return;
    writer_end_list(counts);
    writer_raw(entry, "counts", buffer_slice(counts));
}
