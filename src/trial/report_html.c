/* A report in words and in order; drawing.c has its charts. */
#include <inttypes.h>

#include "trial/drawing.h"
#include "trial/findings.h"
#include "trial/report.h"

/* web/src/lab/report.css, which the browser's page uses too. */
extern const char report_style[];

static const char page_style[] =
    ":root{color-scheme:light dark;--bg:#f4ecdd;--surface:#fbf6ec;--border:#dfd1b9;--text:#2e2219;"
    "--text-muted:#6f5f4e;--danger:#b3261e;--font-display:Palatino,Georgia,serif}"
    "@media(prefers-color-scheme:dark){:root{--bg:#1b1613;--surface:#251e1a;--border:#43372e;"
    "--text:#f3e9da;--text-muted:#b5a591;--danger:#ff9184}}"
    "body{max-width:72rem;margin:1.5rem auto;padding:0 .75rem;background:var(--bg);"
    "color:var(--text);font:15px/1.45 system-ui,sans-serif}"
    "h1{font-family:var(--font-display);overflow-wrap:anywhere}";

static void add_series(Buffer *out, const json_t *series)
{
    const json_t *bots = json_object_get(series, "bots");
    for (size_t i = 0; i < json_array_size(bots); i++) {
        buffer_add_text(out, i > 0 ? ", " : " Bots: ");
        drawing_text(out, json_string_value(json_array_get(bots, i)));
    }
    buffer_printf(out, ", in %" PRId64 " seats, from seed %" PRId64 ".",
                  json_int_at(series, "players"), json_int_at(series, "seed"));
    if (json_object_size(json_object_get(series, "options")) == 0)
        return;
    Buffer options = { 0 };
    json_write(&options, json_object_get(series, "options"));
    buffer_add_text(out, " Options: ");
    drawing_text(out, buffer_text(&options));
    buffer_free(&options);
}

static void add_summary(Buffer *out, const json_t *side)
{
    const json_t *series = json_object_get(side, "series");
    int64_t wanted = json_int_at(side, "wanted");
    int64_t of_people = json_int_at(side, "of_people");
    int64_t of_bots = json_int_at(side, "games") - of_people;
    buffer_add_text(out, "<b>");
    drawing_text(out, json_text_at(side, "label"));
    buffer_printf(out, "</b> (%.7s)%s", json_text_at(side, "version"),
                  json_object_get(series, "entry") ? ", " : "");
    drawing_text(out, json_text_at(series, "entry"));
    buffer_add_text(out, ": ");
    if (wanted > 0)
        buffer_printf(out, "%" PRId64 " game%s between bots", of_bots, of_bots == 1 ? "" : "s");
    if (of_bots < wanted)
        buffer_printf(out, " (stopped short of %" PRId64 ")", wanted);
    if (wanted == 0 || of_people > 0)
        buffer_printf(out, "%s%" PRId64 " game%s that people played", wanted > 0 ? " and " : "",
                      of_people, of_people == 1 ? "" : "s");
    buffer_printf(out, "; %" PRId64 " finished, %" PRId64 " drawn, %" PRId64 " with a fault.",
                  json_int_at(side, "finished"), json_int_at(side, "draws"),
                  json_int_at(side, "faults"));
    if (wanted > 0)
        add_series(out, series);
    if (json_bool_at(side, "cut"))
        buffer_add_text(out, " It counted more kinds of thing than a report holds.");
}

static bool is_of_kind(const json_t *described, const char *kind)
{
    return strcmp(json_text_at(described, "kind"), kind) == 0;
}

/* A group's two charts go side by side. */
static void add_group(Buffer *out, const json_t *charts, const json_t *use)
{
    buffer_add_text(out, "<div class=\"lab-wide lab-pair\">");
    drawing_chart(out, use);
    for (size_t i = 0; i < json_array_size(charts); i++) {
        const json_t *chart = json_array_get(charts, i);
        if (is_of_kind(chart, "edge") &&
            json_equal(json_object_get(chart, "group"), json_object_get(use, "group")))
            drawing_chart(out, chart);
    }
    buffer_add_text(out, "</div>");
}

/* Against itself a bot wins every game, which says nothing. */
static bool is_of_lone_bot(const json_t *chart)
{
    return is_of_kind(chart, "bots") && json_array_size(json_object_get(chart, "rows")) == 1;
}

static void add_charts(Buffer *out, const json_t *sides, const json_t *charts)
{
    static const char *const order[] = { "seats", "bots",     "length", "endings",
                                         "yield", "counters", "use" };
    for (size_t at = 0; at < COUNT_OF(order); at++) {
        for (size_t i = 0; i < json_array_size(charts); i++) {
            const json_t *chart = json_array_get(charts, i);
            if (!is_of_kind(chart, order[at]) || is_of_lone_bot(chart))
                continue;
            if (is_of_kind(chart, "length"))
                drawing_lengths(out, sides, chart);
            else if (is_of_kind(chart, "use"))
                add_group(out, charts, chart);
            else
                drawing_chart(out, chart);
        }
    }
}

static void add_heatmaps(Buffer *out, const json_t *sides)
{
    buffer_add_text(out, "<div class=\"lab-wide lab-pair\">");
    for (size_t at = 0; at < USAGE_HEATMAPS_MAX; at++) {
        for (size_t side = 0; side < json_array_size(sides); side++) {
            const json_t *heatmaps = json_object_get(json_array_get(sides, side), "heatmaps");
            if (at < json_array_size(heatmaps))
                drawing_heatmap(out, json_array_get(heatmaps, at), side, json_array_size(sides));
        }
    }
    buffer_add_text(out, "</div>");
}

static void add_block(Buffer *out, const char *before, const json_t *text, const char *after)
{
    if (!json_is_string(text))
        return;
    buffer_add_text(out, before);
    drawing_text(out, json_string_value(text));
    buffer_add_text(out, after);
}

static void add_odd_game(Buffer *out, const json_t *odd, size_t side)
{
    static const char *const reasons[][2] = {
        { "fault", "had a fault" },
        { "unfinished", "was stopped at the limit" },
        { "longest", "was among the longest" },
        { "shortest", "was among the shortest" },
        { "drawn", "was drawn" },
        { "example", "had the winner rely most on" },
    };
    int64_t game = json_int_at(odd, "game");
    buffer_printf(out, "<b>%s %" PRId64 "</b> ", game < 0 ? "People’s game" : "Game",
                  game < 0 ? -game : game + 1);
    for (size_t i = 0; i < COUNT_OF(reasons); i++)
        buffer_add_text(out, is_of_kind(odd, reasons[i][0]) ? reasons[i][1] : "");
    add_block(out, " <bdi>", json_object_get(odd, "thing"), "</bdi>");
    if (json_int_at(odd, "actions") > 0)
        buffer_printf(out, ": %" PRId64 " actions", json_int_at(odd, "actions"));
    buffer_add_text(out, ".</span>");
    if (json_bool_at(odd, "replayable"))
        buffer_printf(out,
                      "<button type=\"button\" class=\"button\" data-side=\"%zu\" "
                      "data-game=\"%" PRId64 "\">Replay</button>",
                      side, game);
    add_block(out, "<pre class=\"lab-fault\">", json_object_get(odd, "fault"), "</pre>");
    if (!json_object_get(odd, "command"))
        return;
    add_block(out, "<details><summary>Replay</summary><pre>", json_object_get(odd, "command"),
              "</pre>");
    add_block(out, "<pre>", json_object_get(odd, "moves"), "</pre>");
    buffer_add_text(out, "</details>");
}

static void add_odd_games(Buffer *out, const json_t *sides)
{
    buffer_add_text(out, "\n<section class=\"lab-wide lab-odd\"><h2>Games to look at</h2><ul>");
    for (size_t side = 0; side < json_array_size(sides); side++) {
        const json_t *odd = json_object_get(json_array_get(sides, side), "odd");
        for (size_t i = 0; i < json_array_size(odd); i++) {
            buffer_add_text(out, "\n<li><span>");
            drawing_side(out, side, json_array_size(sides));
            add_odd_game(out, json_array_get(odd, i), side);
        }
    }
    buffer_add_text(out, "</ul></section>\n");
}

void report_write_html(const json_t *report, Buffer *out)
{
    const json_t *sides = json_object_get(report, "sides");
    const json_t *charts = json_object_get(report, "charts");
    int64_t games = 0;
    for (size_t side = 0; side < json_array_size(sides); side++) {
        buffer_add_text(out, "<p class=\"lab-wide\">");
        drawing_side(out, side, json_array_size(sides));
        add_summary(out, json_array_get(sides, side));
        buffer_add_text(out, "</p>");
        games += json_int_at(json_array_get(sides, side), "games");
    }
    if (games == 0)
        return;
    findings_write(out, sides, charts);
    add_charts(out, sides, charts);
    add_heatmaps(out, sides);
    add_odd_games(out, sides);
}

void report_write_page(const json_t *report, Buffer *out)
{
    buffer_add_text(out, "<!doctype html>\n<html lang=\"en\"><meta charset=\"utf-8\">"
                         "<meta name=\"viewport\" content=\"width=device-width\"><title>");
    drawing_text(out, json_text_at(report, "game"));
    buffer_printf(out, "</title>\n<style>%s\n%s</style>\n<main><h1>", page_style, report_style);
    drawing_text(out, json_text_at(report, "game"));
    buffer_add_text(out, "</h1><div class=\"lab-report\">");
    report_write_html(report, out);
    buffer_add_text(out, "</div></main>\n");
}
