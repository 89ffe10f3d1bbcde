#include "trial/report.h"

#include <inttypes.h>
#include <stdlib.h>

enum { LENGTH_BANDS = 12 };

static const char style[] =
    ":root{color-scheme:light dark;font:16px/1.5 system-ui,sans-serif}"
    "body{max-width:46rem;margin:2rem auto;padding:0 1rem}"
    "table{width:100%;border-collapse:collapse;font-variant-numeric:tabular-nums}"
    "th{text-align:left;font-weight:500;width:24%;overflow-wrap:anywhere}"
    "td{padding:.2rem .5rem}td:last-child{text-align:right;width:36%}"
    ".bar{height:1.1rem;border-radius:3px;background:#2f8f6b}"
    "pre{white-space:pre-wrap;border-left:4px solid #c0392b;padding:.5rem 1rem}";

static void add_escaped(Buffer *out, const char *text)
{
    for (; *text; text++) {
        if (strchr("<>&\"'", *text))
            buffer_printf(out, "&#%d;", *text);
        else
            buffer_add_char(out, *text);
    }
}

/* Leaves the row's last cell open for its figures. */
static void begin_row(Buffer *out, const char *label, double share)
{
    buffer_add_text(out, "\n<tr><th scope=\"row\">");
    add_escaped(out, label);
    buffer_printf(out, "<td><div class=\"bar\" style=\"width:%.1f%%\"></div><td>", 100 * share);
}

static void add_wins(Buffer *out, const char *who, int64_t wins, int64_t games)
{
    Interval rate = tally_interval(wins, games);
    begin_row(out, who, rate.share);
    buffer_printf(out, "%.1f%% (%.1f to %.1f)", 100 * rate.share, 100 * rate.low, 100 * rate.high);
}

static void add_win_tables(const Tally *tally, Buffer *out)
{
    buffer_add_text(out, "<h2>Wins by seat</h2><p>Of finished games, with 95% intervals.<table>");
    for (Viewer seat = 0; seat < json_int_at(tally->series, "players"); seat++) {
        char who[sizeof "Seat " + INT_TEXT_SIZE] = "Seat ";
        int_to_text(who + strlen(who), seat + 1);
        add_wins(out, who, tally->wins_by_seat[seat], tally->finished);
    }
    buffer_add_text(out, "</table>\n<h2>Wins by bot</h2><table>");
    const char *bot = NULL;
    json_t *wins = NULL;
    json_object_foreach(tally->wins_by_bot, bot, wins)
        add_wins(out, bot, json_integer_value(wins), tally->finished);
    buffer_add_text(out, "</table>\n");
}

static int by_number(const void *a, const void *b)
{
    return (*(const int64_t *)a > *(const int64_t *)b) -
           (*(const int64_t *)a < *(const int64_t *)b);
}

static void add_lengths(Tally *tally, Buffer *out)
{
    array_sort(&tally->lengths, by_number);
    const int64_t *lengths = tally->lengths.items;
    size_t count = tally->lengths.count;
    int64_t width = (lengths[count - 1] - lengths[0]) / LENGTH_BANDS + 1;
    buffer_printf(out, "<h2>Length</h2><p>In actions. The median is %" PRId64 ".<table>",
                  lengths[count / 2]);
    size_t at = 0;
    for (int64_t from = lengths[0]; at < count; from += width) {
        size_t first = at;
        while (at < count && lengths[at] < from + width)
            at++;
        char label[64];
        snprintf(label, sizeof label, width > 1 ? "%" PRId64 " to %" PRId64 : "%" PRId64, from,
                 from + width - 1);
        begin_row(out, label, (double)(at - first) / (double)count);
        buffer_printf(out, "%zu games", at - first);
    }
    buffer_add_text(out, "</table>\n");
}

static int by_text(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

static void add_moves(const Tally *tally, Buffer *out)
{
    ARRAY(const char *) names = { 0 };
    const char *name = NULL;
    json_t *count = NULL;
    json_object_foreach(tally->moves, name, count)
        array_push(&names, name);
    array_sort(&names, by_text);
    buffer_add_text(out, "<h2>Moves</h2><table>");
    for (size_t i = 0; i < names.count; i++) {
        double made = (double)json_int_at(tally->moves, names.items[i]);
        begin_row(out, names.items[i], made / (double)tally->actions);
        buffer_printf(out, "%.2f a game", made / (double)tally->games);
    }
    buffer_add_text(out, "</table>\n");
    free(names.items);
}

void report_write(const char *game, Tally *tally, Buffer *out)
{
    buffer_add_text(out, "<!doctype html>\n<html lang=\"en\"><meta charset=\"utf-8\">"
                         "<meta name=\"viewport\" content=\"width=device-width\"><title>");
    add_escaped(out, game);
    buffer_printf(out, "</title>\n<style>%s</style>\n<h1>", style);
    add_escaped(out, game);
    buffer_printf(out,
                  "</h1><p>%" PRId64 " games between bots, from seed %" PRId64 ": %" PRId64
                  " finished, %" PRId64 " drawn, %" PRId64 " with a fault.\n",
                  tally->games, json_int_at(tally->series, "seed"), tally->finished, tally->draws,
                  tally->faults);
    if (tally->faults > 0) {
        buffer_printf(out, "<pre>Game %" PRId64 ": ", tally->first_faulty + 1);
        add_escaped(out, tally->first_fault.message);
        buffer_add_text(out, "</pre>\n");
    }
    add_win_tables(tally, out);
    if (tally->lengths.count > 0)
        add_lengths(tally, out);
    if (tally->actions > 0)
        add_moves(tally, out);
}
