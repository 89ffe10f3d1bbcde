#include "playtest.h"

#include "fuzz.h"
#include "trial/report.h"

#define SERIES                                                                                     \
    "{\"seed\":1,\"bots\":[\"random\"],\"players\":2,\"options\":{},\"turn_limit\":20,"            \
    "\"counts\":true}"

void playtest_read(Slice reports)
{
    json_t *series = json_parse_stored(slice_of(SERIES));
    Tally tallies[SIDES_MAX] = { tally_new(series), tally_new(series) };
    int64_t games = 0;
    while (reports.size > 0) {
        json_t *report = json_parse_stored(fuzz_take_until(&reports, "\n"));
        if (json_object_set_new(report, "game", json_integer(games / SIDES_MAX)) == 0)
            tally_add(&tallies[games++ % SIDES_MAX], report);
        json_decref(report);
    }
    Side sides[] = { { "Old", "1", &tallies[0], games }, { "New", "2", &tallies[1], games } };
    json_t *report = report_new("Game", sides, games % 2 ? 1 : SIDES_MAX);
    Buffer page = { 0 };
    report_write_page(report, &page);
    require_text(buffer_slice(&page));
    REQUIRE(!strcasestr(buffer_text(&page), "<script"));
    require_writable(report);
    require_writable(tally_figures(&tallies[0], 1));
    buffer_free(&page);
    tally_free(&tallies[0]);
    tally_free(&tallies[1]);
    json_decref(series);
}
