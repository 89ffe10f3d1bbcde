#include "trial/drawing.h"

#include <inttypes.h>
#include <math.h>

#include "base/memory.h"

enum {
    ROWS_UNFOLDED = 10,
    HEAT_LEVELS = 10,
    NUMBERED_SIDE_MAX = 12,
};

typedef struct {
    const char *kind;
    const char *title;
    const char *about;
    const char *unit; /* of hundredths; NULL for a plain number */
} ChartKind;

static const ChartKind kinds[] = {
    { "seats", "Wins by seat", "Of finished games. The dashed line is a fair share.", "%" },
    { "bots", "Wins by bot", "Of the finished games that each played.", "%" },
    { "endings", "How games ended", "Of all games.", "%" },
    { "length", "Length", "Of finished games: the spread, and the mean." },
    { "use", "Use", "In a game, by all seats together." },
    { "edge", "Use and winning",
      "Its share of what winners used, less its share of what losers used.", " pt" },
    { "yield", "For the price", "For each 1 that was spent on it." },
    { "counters", "The game’s own counters", "In a game. Each has its own scale." },
};

static const ChartKind *kind_of(const json_t *chart)
{
    size_t at = 0;
    while (at + 1 < COUNT_OF(kinds) && strcmp(kinds[at].kind, json_text_at(chart, "kind")) != 0)
        at++;
    return &kinds[at];
}

void drawing_text(Buffer *out, const char *text)
{
    for (; *text; text++) {
        if (strchr("<>&\"'", *text))
            buffer_printf(out, "&#%d;", *text);
        else
            buffer_add_char(out, *text);
    }
}

/* To about three figures. */
static void add_number(Buffer *out, double number)
{
    double size = fabs(number);
    int decimals = size >= 100 || size == 0 ? 0 : size >= 10 ? 1 : size >= 0.1 ? 2 : 3;
    buffer_printf(out, "%s%.*f", number < 0 ? "−" : "", decimals, size);
}

static void add_bare_value(Buffer *out, const ChartKind *kind, double value)
{
    if (kind->unit)
        buffer_printf(out, "%s%.1f", value <= -0.0005 ? "−" : "", fabs(100 * value));
    else
        add_number(out, value);
}

void drawing_value(Buffer *out, const json_t *chart, double value)
{
    const ChartKind *kind = kind_of(chart);
    add_bare_value(out, kind, value);
    buffer_add_text(out, kind->unit ? kind->unit : "");
}

void drawing_title(Buffer *out, const json_t *chart)
{
    const char *group = json_text_at(chart, "group");
    buffer_printf(out, group[0] ? "%s: " : "%s", kind_of(chart)->title);
    drawing_text(out, group);
}

void drawing_side(Buffer *out, size_t side, size_t sides)
{
    if (sides > 1)
        buffer_printf(out, "<b class=\"lab-side side-%zu\">%c</b> ", side, (int)('A' + side));
}

static void begin_section(Buffer *out, const json_t *chart)
{
    buffer_add_text(out, "\n<section><h2>");
    drawing_title(out, chart);
    buffer_printf(out, "</h2><p class=\"lab-note\">%s</p>", kind_of(chart)->about);
}

/* What a chart's width stands for. */
typedef struct {
    double least;
    double most;
} Scale;

/* Wide enough for the rows from `first` to before `end`. */
static Scale scale_of(const json_t *rows, size_t first, size_t end)
{
    Scale scale = { 0, 1e-9 };
    for (size_t i = first; i < end; i++) {
        const json_t *figures = json_object_get(json_array_get(rows, i), "figures");
        for (size_t side = 0; side < json_array_size(figures); side++) {
            const json_t *figure = json_array_get(figures, side);
            scale.least = fmin(scale.least, json_real_at(figure, "low"));
            scale.most = fmax(scale.most, json_real_at(figure, "high"));
            scale.most = fmax(scale.most, json_real_at(figure, "fair"));
        }
    }
    return scale;
}

static double percent_along(Scale scale, double value)
{
    return 1 + 98 * (value - scale.least) / (scale.most - scale.least);
}

static void add_upright(Buffer *out, const char *class, double x)
{
    buffer_printf(out, "<line class=\"%s\" x1=\"%.1f%%\" x2=\"%.1f%%\" y2=\"20\"/>", class, x, x);
}

static void add_bar(Buffer *out, const json_t *figure, Scale scale)
{
    double zero = percent_along(scale, 0);
    double end = percent_along(scale, json_real_at(figure, "value"));
    buffer_printf(out,
                  "<svg aria-hidden=\"true\"><rect x=\"%.1f%%\" width=\"%.1f%%\" y=\"3\" "
                  "height=\"14\" rx=\"2\"/>",
                  fmin(zero, end), fabs(end - zero));
    add_upright(out, "lab-zero", zero);
    if (json_object_get(figure, "fair"))
        add_upright(out, "lab-fair", percent_along(scale, json_real_at(figure, "fair")));
    buffer_printf(out, "<line x1=\"%.1f%%\" x2=\"%.1f%%\" y1=\"10\" y2=\"10\"/></svg>",
                  percent_along(scale, json_real_at(figure, "low")),
                  percent_along(scale, json_real_at(figure, "high")));
}

static void add_figures(Buffer *out, const json_t *chart, const json_t *figure)
{
    const ChartKind *kind = kind_of(chart);
    const char *stands_out = json_text_at(figure, "stands_out");
    if (stands_out[0])
        buffer_printf(out, "<span role=\"img\" aria-label=\"%s beyond chance\">%s</span> ",
                      stands_out, strcmp(stands_out, "high") == 0 ? "▲" : "▼");
    buffer_add_text(out, "<b>");
    drawing_value(out, chart, json_real_at(figure, "value"));
    buffer_add_text(out, "</b> <small>");
    add_bare_value(out, kind, json_real_at(figure, "low"));
    buffer_add_text(out, " to ");
    add_bare_value(out, kind, json_real_at(figure, "high"));
    buffer_add_text(out, "</small>");
    if (kind->unit || !json_object_get(figure, "winners"))
        return;
    buffer_add_text(out, "<small class=\"lab-apart\">a winner ");
    add_number(out, json_real_at(figure, "winners"));
    buffer_add_text(out, ", a loser ");
    add_number(out, json_real_at(figure, "losers"));
    buffer_add_text(out, "</small>");
}

static void add_row(Buffer *out, const json_t *chart, const json_t *row, Scale scale)
{
    const json_t *figures = json_object_get(row, "figures");
    size_t sides = json_array_size(figures);
    buffer_printf(out, "\n<tbody><tr><th scope=\"rowgroup\" rowspan=\"%zu\"><bdi>", sides);
    drawing_text(out, json_text_at(row, "name"));
    buffer_printf(out, "</bdi>%s", json_bool_at(row, "differs") ? " <mark>differs</mark>" : "");
    for (size_t side = 0; side < sides; side++) {
        const json_t *figure = json_array_get(figures, side);
        buffer_printf(out, "%s<td class=\"lab-bar side-%zu%s\">", side > 0 ? "<tr>" : "", side,
                      json_object_get(figure, "stands_out") ? " lab-out" : "");
        if (json_is_object(figure))
            add_bar(out, figure, scale);
        buffer_add_text(out, "<td>");
        drawing_side(out, side, sides);
        if (json_is_object(figure))
            add_figures(out, chart, figure);
        else
            buffer_add_text(out, "<small>none</small>");
    }
}

static void add_rows(Buffer *out, const json_t *chart)
{
    const json_t *rows = json_object_get(chart, "rows");
    size_t count = json_array_size(rows);
    bool folds = count > ROWS_UNFOLDED + 2;
    bool has_one_unit = strcmp(kind_of(chart)->kind, "counters") != 0;
    Scale scale = scale_of(rows, 0, count);
    buffer_add_text(out, "<table>");
    for (size_t i = 0; i < count; i++) {
        if (folds && i == ROWS_UNFOLDED)
            buffer_printf(out, "</table><details><summary>%zu more</summary><table>", count - i);
        add_row(out, chart, json_array_get(rows, i),
                has_one_unit ? scale : scale_of(rows, i, i + 1));
    }
    buffer_add_text(out, folds ? "</table></details>" : "</table>");
}

void drawing_chart(Buffer *out, const json_t *chart)
{
    begin_section(out, chart);
    add_rows(out, chart);
    buffer_add_text(out, "</section>");
}

static double greatest(const json_t *numbers)
{
    double most = 0;
    for (size_t i = 0; i < json_array_size(numbers); i++)
        most = fmax(most, json_number_value(json_array_get(numbers, i)));
    return most;
}

static void add_histogram(Buffer *out, const json_t *lengths, size_t side)
{
    const json_t *bands = json_object_get(lengths, "bands");
    int64_t from = json_int_at(lengths, "from");
    int64_t width = json_int_at(lengths, "width");
    double most = greatest(bands);
    buffer_printf(out,
                  "<svg class=\"lab-histogram side-%zu\" viewBox=\"0 0 %zu 100\" "
                  "preserveAspectRatio=\"none\" aria-hidden=\"true\">",
                  side, json_array_size(bands));
    int64_t start = from;
    for (size_t i = 0; i < json_array_size(bands); i++, start += width) {
        double games = json_number_value(json_array_get(bands, i));
        double height = games > 0 ? fmax(2, 100 * games / most) : 0;
        buffer_printf(out,
                      "<rect x=\"%zu.05\" width=\".9\" y=\"%.1f\" height=\"%.1f\"><title>%" PRId64
                      " to %" PRId64 " actions: %.0f</title></rect>",
                      i, 100 - height, height, start, start + width - 1, games);
    }
    buffer_printf(
        out, "</svg><p class=\"lab-axis\"><span>%" PRId64 "</span><span>%" PRId64 "</span></p>",
        from, start - 1);
}

static void add_spread(Buffer *out, const json_t *lengths)
{
    buffer_printf(out,
                  "The median is %" PRId64 ", and four games in five take from %" PRId64
                  " to %" PRId64 ".",
                  json_int_at(lengths, "median"), json_int_at(lengths, "tenth"),
                  json_int_at(lengths, "ninetieth"));
}

void drawing_lengths(Buffer *out, const json_t *sides, const json_t *chart)
{
    begin_section(out, chart);
    for (size_t side = 0; side < json_array_size(sides); side++) {
        const json_t *lengths = json_object_get(json_array_get(sides, side), "lengths");
        if (!lengths)
            continue;
        bool varies = json_int_at(lengths, "least") != json_int_at(lengths, "most");
        if (varies)
            add_histogram(out, lengths, side);
        buffer_add_text(out, "<p>");
        drawing_side(out, side, json_array_size(sides));
        if (varies)
            add_spread(out, lengths);
        else
            buffer_printf(out, "Every game takes %" PRId64 ".", json_int_at(lengths, "least"));
        buffer_add_text(out, "</p>");
    }
    add_rows(out, chart);
    buffer_add_text(out, "</section>");
}

/* One path for each shade, which keeps a large board small. */
static void add_shades(Buffer *out, const json_t *squares, size_t width, double most)
{
    for (int level = 1; most > 0 && level <= HEAT_LEVELS; level++) {
        buffer_printf(out, "<path fill-opacity=\"%.2f\" d=\"", 0.75 * level / HEAT_LEVELS);
        for (size_t at = 0; at < json_array_size(squares); at++) {
            if (ceil(json_number_value(json_array_get(squares, at)) / most * HEAT_LEVELS) == level)
                buffer_printf(out, "M%zu %zuh1v1h-1z", at % width, at / width);
        }
        buffer_add_text(out, "\"/>");
    }
}

static void add_grid(Buffer *out, size_t width, size_t height)
{
    buffer_add_text(out, "<path class=\"lab-grid\" d=\"");
    for (size_t x = 0; x <= width; x++)
        buffer_printf(out, "M%zu 0v%zu", x, height);
    for (size_t y = 0; y <= height; y++)
        buffer_printf(out, "M0 %zuh%zu", y, width);
    buffer_add_text(out, "\"/>");
}

void drawing_heatmap(Buffer *out, const json_t *heatmap, size_t side, size_t sides)
{
    const json_t *squares = json_object_get(heatmap, "squares");
    size_t width = (size_t)json_int_at(heatmap, "width");
    size_t height = (size_t)json_int_at(heatmap, "height");
    double most = greatest(squares);
    buffer_add_text(out, "\n<section><h2>");
    drawing_side(out, side, sides);
    buffer_add_text(out, "Map: ");
    drawing_text(out, json_text_at(heatmap, "name"));
    buffer_printf(out,
                  "</h2><svg class=\"lab-heatmap\" viewBox=\"0 0 %zu %zu\" aria-hidden=\"true\">",
                  width, height);
    add_shades(out, squares, width, most);
    add_grid(out, width, height);
    size_t hottest = 0;
    for (size_t at = json_array_size(squares); at-- > 0;) {
        double heat = json_number_value(json_array_get(squares, at));
        hottest = heat == most ? at : hottest;
        if (heat == 0 || width > NUMBERED_SIDE_MAX || height > NUMBERED_SIDE_MAX)
            continue;
        buffer_printf(out, "<text x=\"%zu.5\" y=\"%zu.6\">", at % width, at / width);
        add_number(out, heat);
        buffer_add_text(out, "</text>");
    }
    buffer_printf(out,
                  "</svg><p class=\"lab-note\">Most in column %zu, row %zu: ", hottest % width + 1,
                  hottest / width + 1);
    add_number(out, most);
    buffer_add_text(out, " in a game.</p></section>");
}
