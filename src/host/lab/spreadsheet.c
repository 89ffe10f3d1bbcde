#include "host/lab/spreadsheet.h"

#include <inttypes.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/text.h"
#include "cards/sheet.h"

static const char *const numbers[] = {
    "value", "low", "high", "games", "fair", "winners", "losers"
};

typedef struct {
    Buffer *out;
    const json_t *side;
    const char *chart;
    const char *group;
} Heading;

static void add_text(Buffer *out, const char *text)
{
    char *tidied = text_tidy(text); /* or a space or a tab could hide a formula */
    sheet_write_csv_cell(tidied, out);
    free(tidied);
    buffer_add_char(out, ',');
}

static void add_row(const Heading *heading, const char *name, const json_t *figure, bool differs)
{
    Buffer *out = heading->out;
    add_text(out, json_text_at(heading->side, "label"));
    add_text(out, json_text_at(heading->side, "version"));
    add_text(out, heading->chart);
    add_text(out, heading->group);
    add_text(out, name);
    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        if (json_object_get(figure, numbers[i]))
            buffer_printf(out, "%.9g", json_real_at(figure, numbers[i]));
        buffer_add_char(out, ',');
    }
    buffer_printf(out, "%s,%s\r\n", json_text_at(figure, "stands_out"), differs ? "yes" : "");
}

static void add_value(const Heading *heading, const char *name, json_t *value)
{
    json_t *figure = json_pack("{sO}", "value", value);
    add_row(heading, name, figure, false);
    json_decref(figure);
}

static void add_chart(Heading heading, const json_t *chart, size_t side)
{
    heading.chart = json_text_at(chart, "kind");
    heading.group = json_text_at(chart, "group");
    size_t index = 0;
    const json_t *row = NULL;
    json_array_foreach(json_object_get(chart, "rows"), index, row) {
        const json_t *figure = json_array_get(json_object_get(row, "figures"), side);
        if (json_is_object(figure))
            add_row(&heading, json_text_at(row, "name"), figure, json_bool_at(row, "differs"));
    }
}

static void add_lengths(Heading heading, const json_t *lengths)
{
    heading.chart = "lengths";
    int64_t width = json_int_at(lengths, "width");
    size_t index = 0;
    json_t *games = NULL;
    json_array_foreach(json_object_get(lengths, "bands"), index, games) {
        int64_t from = json_int_at(lengths, "from") + (int64_t)index * width;
        char name[64];
        snprintf(name, sizeof name, "%" PRId64 " to %" PRId64, from, from + width - 1);
        add_value(&heading, name, games);
    }
}

static void add_heatmap(Heading heading, const json_t *heatmap)
{
    heading.chart = "heatmap";
    heading.group = json_text_at(heatmap, "name");
    size_t width = (size_t)json_int_at(heatmap, "width");
    size_t at = 0;
    json_t *heat = NULL;
    json_array_foreach(json_object_get(heatmap, "squares"), at, heat) {
        char name[64];
        snprintf(name, sizeof name, "column %zu row %zu", at % width + 1, at / width + 1);
        if (json_number_value(heat) != 0)
            add_value(&heading, name, heat);
    }
}

void spreadsheet_write(const json_t *report, Buffer *out)
{
    buffer_add_text(out, "\xef\xbb\xbf"); /* or Excel takes it for Windows-1252 */
    buffer_add_text(out, "side,version,chart,group,name,");
    for (size_t i = 0; i < COUNT_OF(numbers); i++)
        buffer_printf(out, "%s,", numbers[i]);
    buffer_add_text(out, "stands_out,differs\r\n");
    const json_t *sides = json_object_get(report, "sides");
    for (size_t side = 0; side < json_array_size(sides); side++) {
        Heading heading = { out, json_array_get(sides, side), "", "" };
        size_t index = 0;
        const json_t *each = NULL;
        json_array_foreach(json_object_get(report, "charts"), index, each)
            add_chart(heading, each, side);
        add_lengths(heading, json_object_get(heading.side, "lengths"));
        json_array_foreach(json_object_get(heading.side, "heatmaps"), index, each)
            add_heatmap(heading, each);
    }
}
