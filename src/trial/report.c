#include "trial/report.h"

#include <stdlib.h>

enum {
    LENGTH_BANDS = 24,
    EXAMPLES_MAX = 3,
};

static int by_number(const void *a, const void *b)
{
    return (*(const int64_t *)a > *(const int64_t *)b) -
           (*(const int64_t *)a < *(const int64_t *)b);
}

/* The same for every side, so that their shapes can be compared. */
typedef struct {
    int64_t from;
    int64_t width;
    int64_t count;
} Bands;

static Bands sort_lengths(const Side *sides, size_t count)
{
    int64_t least = INT64_MAX;
    int64_t most = 0;
    for (size_t side = 0; side < count; side++) {
        Tally *tally = sides[side].tally;
        if (tally->lengths.count == 0)
            continue;
        array_sort(&tally->lengths, by_number);
        int64_t longest = tally->lengths.items[tally->lengths.count - 1];
        least = tally->lengths.items[0] < least ? tally->lengths.items[0] : least;
        most = longest > most ? longest : most;
    }
    int64_t span = most > least ? most - least : 0;
    int64_t width = span / LENGTH_BANDS + 1;
    return (Bands){ least, width, span / width + 1 };
}

static json_t *describe_lengths(const Tally *tally, Bands bands)
{
    const int64_t *lengths = tally->lengths.items;
    size_t count = tally->lengths.count;
    if (count == 0)
        return NULL;
    json_t *games = json_array();
    size_t at = 0;
    for (int64_t band = 1; band <= bands.count; band++) {
        size_t first = at;
        while (at < count && lengths[at] < bands.from + band * bands.width)
            at++;
        json_array_append_new(games, json_integer((json_int_t)(at - first)));
    }
    return json_pack("{sI sI sI sI sI sI sI so}", "least", (json_int_t)lengths[0], "tenth",
                     (json_int_t)lengths[count / 10], "median", (json_int_t)lengths[count / 2],
                     "ninetieth", (json_int_t)lengths[count * 9 / 10], "most",
                     (json_int_t)lengths[count - 1], "from", (json_int_t)bands.from, "width",
                     (json_int_t)bands.width, "bands", games);
}

static json_t *describe_heatmaps(const Usage *usage)
{
    json_t *heatmaps = json_array();
    for (size_t i = 0; i < usage->heatmaps.count; i++) {
        const Heatmap *map = &usage->heatmaps.items[i];
        json_t *squares = json_array();
        for (int at = 0; at < map->width * map->height; at++)
            json_array_append_new(squares,
                                  json_real((double)map->squares[at] / (double)usage->games));
        json_array_append_new(heatmaps,
                              json_pack("{ss si si so}", "name", map->name, "width", map->width,
                                        "height", map->height, "squares", squares));
    }
    return heatmaps;
}

static bool is_listed(const json_t *odd, int64_t game)
{
    for (size_t i = 0; i < json_array_size(odd); i++) {
        if (json_int_at(json_array_get(odd, i), "game") == game)
            return true;
    }
    return false;
}

static json_t *describe_odd(const Tally *tally)
{
    static const char *const kinds[] = { "fault", "unfinished", "longest", "shortest", "drawn" };
    json_t *odd = json_array();
    for (OddKind kind = 0; kind < ODD_KINDS; kind++) {
        for (size_t i = 0; i < tally->odd[kind].count; i++) {
            const OddGame *game = &tally->odd[kind].items[i];
            if (!is_listed(odd, game->game))
                json_array_append_new(
                    odd, json_pack("{ss sI sI ss*}", "kind", kinds[kind], "game",
                                   (json_int_t)game->game, "actions", (json_int_t)game->actions,
                                   "fault", kind == ODD_FAULT ? game->fault.message : NULL));
        }
    }
    return odd;
}

/* For each thing that goes with winning, the game in which it did so most. */
static void add_examples(json_t *odd, const json_t *charts, size_t side)
{
    size_t most = json_array_size(odd) + EXAMPLES_MAX;
    for (size_t i = 0; i < json_array_size(charts); i++) {
        const json_t *rows = json_object_get(json_array_get(charts, i), "rows");
        for (size_t j = 0; j < json_array_size(rows) && json_array_size(odd) < most; j++) {
            const json_t *row = json_array_get(rows, j);
            const json_t *figure = json_array_get(json_object_get(row, "figures"), side);
            json_t *game = json_object_get(figure, "example");
            if (game && strcmp(json_text_at(figure, "stands_out"), "high") == 0)
                json_array_append_new(odd, json_pack("{ss sO ss}", "kind", "example", "game", game,
                                                     "thing", json_text_at(row, "name")));
        }
    }
}

static json_t *describe_side(const Side *side, Bands bands)
{
    const Tally *tally = side->tally;
    return json_pack("{ss ss so sI sI sI sI sI sI sb so* so so}", "label", side->label, "version",
                     side->version, "series", json_deep_copy(tally->series), "wanted",
                     (json_int_t)side->wanted, "games", (json_int_t)tally->games, "of_people",
                     (json_int_t)tally->of_people, "finished", (json_int_t)tally->finished, "draws",
                     (json_int_t)tally->draws, "faults", (json_int_t)tally->faults, "cut",
                     tally->usage.is_cut, "lengths", describe_lengths(tally, bands), "heatmaps",
                     describe_heatmaps(&tally->usage), "odd", describe_odd(tally));
}

json_t *report_new(const char *game, const Side *sides, size_t count)
{
    Bands bands = sort_lengths(sides, count);
    json_t *charts = report_charts(sides, count);
    json_t *described = json_array();
    for (size_t i = 0; i < count; i++) {
        json_t *side = describe_side(&sides[i], bands);
        add_examples(json_object_get(side, "odd"), charts, i);
        json_array_append_new(described, side);
    }
    return json_pack("{si ss so so}", "format", REPORT_FORMAT, "game", game, "sides", described,
                     "charts", charts);
}
