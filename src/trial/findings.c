#include "trial/findings.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

#include "trial/drawing.h"
#include "trial/report.h"

enum { FINDINGS_SHOWN = 12 };

typedef struct {
    Buffer *out;
    size_t sides;
    size_t count;
} Findings;

/* False once enough have been shown. */
static bool begin_finding(Findings *findings, size_t side, const char *name)
{
    if (findings->count++ >= FINDINGS_SHOWN)
        return false;
    buffer_add_text(findings->out, "\n<li>");
    if (side < findings->sides)
        drawing_side(findings->out, side, findings->sides);
    buffer_add_text(findings->out, "<b><bdi>");
    drawing_text(findings->out, name);
    buffer_add_text(findings->out, "</bdi></b> ");
    return true;
}

static void add_difference(Findings *findings, const json_t *chart, const json_t *row)
{
    Buffer *out = findings->out;
    const json_t *figures = json_object_get(row, "figures");
    if (!json_bool_at(row, "differs") ||
        !begin_finding(findings, SIDES_MAX, json_text_at(row, "name")))
        return;
    buffer_add_text(out, "(");
    drawing_title(out, chart);
    for (size_t side = 0; side < SIDES_MAX; side++) {
        buffer_add_text(out, side == 0 ? ") differs: " : " against ");
        drawing_side(out, side, SIDES_MAX);
        drawing_value(out, chart, json_real_at(json_array_get(figures, side), "value"));
    }
    buffer_add_text(out, ".");
}

/* A figure that stands out. */
typedef struct {
    const json_t *chart;
    const char *name;
    size_t side;
    const json_t *figure;
    size_t order; /* in the charts */
} Mark;

typedef ARRAY(Mark) Marks;

static bool is_high(const Mark *mark)
{
    return strcmp(json_text_at(mark->figure, "stands_out"), "high") == 0;
}

/* Wins come first, then bargains, then what goes with winning, and last what goes with losing. */
static double weight_of(const Mark *mark)
{
    if (json_object_get(mark->figure, "fair"))
        return 3;
    return json_object_get(mark->figure, "usual")
               ? 2
               : fabs(json_real_at(mark->figure, "value")) - !is_high(mark);
}

static int by_weight(const void *first, const void *second)
{
    const Mark *a = first;
    const Mark *b = second;
    if (weight_of(a) != weight_of(b))
        return weight_of(a) > weight_of(b) ? -1 : 1;
    return a->order < b->order ? -1 : 1;
}

static void add_mark(Findings *findings, const Mark *mark)
{
    Buffer *out = findings->out;
    const json_t *figure = mark->figure;
    double value = json_real_at(figure, "value");
    if (!begin_finding(findings, mark->side, mark->name))
        return;
    if (json_object_get(figure, "fair")) {
        buffer_printf(out, "wins %.1f%% of its games, where %.1f%% would be fair.", 100 * value,
                      100 * json_real_at(figure, "fair"));
    } else if (json_object_get(figure, "usual")) {
        buffer_printf(out, "is a bargain: for its price it gives %.1f times the usual “",
                      value / json_real_at(figure, "usual"));
        drawing_text(out, json_text_at(mark->chart, "group"));
        buffer_add_text(out, "”.");
    } else {
        buffer_printf(out, "goes with %s: it makes up %.1f%% of winners’ picks for “",
                      is_high(mark) ? "winning" : "losing", 100 * json_real_at(figure, "winners"));
        drawing_text(out, json_text_at(mark->chart, "group"));
        buffer_printf(out, "”, and %.1f%% of losers’.", 100 * json_real_at(figure, "losers"));
    }
}

/* Tells of the chart's differences at once, and keeps its marks for later. */
static void read_chart(Findings *findings, const json_t *chart, Marks *marks)
{
    size_t index = 0;
    const json_t *row = NULL;
    json_array_foreach(json_object_get(chart, "rows"), index, row) {
        add_difference(findings, chart, row);
        for (size_t side = 0; side < findings->sides; side++) {
            Mark mark = { chart, json_text_at(row, "name"), side,
                          json_array_get(json_object_get(row, "figures"), side), marks->count };
            if (json_object_get(mark.figure, "stands_out"))
                array_push(marks, mark);
        }
    }
}

void findings_write(Buffer *out, const json_t *sides, const json_t *charts)
{
    Findings findings = { out, json_array_size(sides) };
    buffer_add_text(out, "\n<section class=\"lab-wide\"><h2>What stands out</h2><ul>");
    for (size_t side = 0; side < findings.sides; side++) {
        int64_t faults = json_int_at(json_array_get(sides, side), "faults");
        if (faults > 0 && begin_finding(&findings, side, "Faults"))
            buffer_printf(out, "ended %" PRId64 " of the games. They are listed below.", faults);
    }
    size_t before = findings.count;
    Marks marks = { 0 };
    for (size_t i = 0; i < json_array_size(charts); i++)
        read_chart(&findings, json_array_get(charts, i), &marks);
    if (findings.sides > 1 && findings.count == before)
        buffer_add_text(out, "<li>No difference between the two is more than chance.");
    array_sort(&marks, by_weight);
    for (size_t i = 0; i < marks.count; i++)
        add_mark(&findings, &marks.items[i]);
    free(marks.items);
    if (findings.count == 0)
        buffer_add_text(out, "<li>Nothing stands out from chance. More games may show more.");
    if (findings.count > FINDINGS_SHOWN)
        buffer_printf(out, "<li>%zu more are marked below.", findings.count - FINDINGS_SHOWN);
    buffer_add_text(out, "</ul><p class=\"lab-note\">Lines and ranges are 95% intervals. ▲, ▼ and "
                         "“differs” allow for the number of comparisons made. What goes with "
                         "winning may be its cause, its result, or a better player’s habit.</p>"
                         "</section>");
}
