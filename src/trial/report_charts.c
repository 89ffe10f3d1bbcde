/* Turns tallies into rows of estimates, and marks those that are beyond chance. */
#include <math.h>
#include <stdlib.h>

#include "trial/report.h"
#include "trial/yields.h"

/* Units are meant to differ, so only a yield of more than this many times the usual is marked. */
static const double YIELD_MARGIN = 1.5;

typedef struct {
    const Side *sides;
    size_t count;
    json_t *charts;
} Charting;

static json_t *figure_of(Estimate estimate)
{
    if (estimate.games == 0)
        return json_null();
    return json_pack("{sI sf sf sf sf}", "games", (json_int_t)estimate.games, "value",
                     estimate.value, "error", estimate.error, "low", estimate.low, "high",
                     estimate.high);
}

/* The figures of the row of that name, which is added if need be, as is its chart. */
static json_t *figures_in(const Charting *charting, const char *kind, const char *group,
                          const char *name)
{
    json_t *rows = NULL;
    for (size_t i = json_array_size(charting->charts); !rows && i-- > 0;) {
        const json_t *chart = json_array_get(charting->charts, i);
        if (strcmp(json_text_at(chart, "kind"), kind) == 0 &&
            strcmp(json_text_at(chart, "group"), group) == 0)
            rows = json_object_get(chart, "rows");
    }
    if (!rows) {
        rows = json_object();
        json_array_append_new(charting->charts,
                              json_pack("{ss ss so}", "kind", kind, "group", group, "rows", rows));
    }
    if (!json_object_get(rows, name)) {
        json_t *figures = json_array();
        for (size_t side = 0; side < charting->count; side++)
            json_array_append_new(figures, json_null());
        json_object_set_new(rows, name, json_pack("{ss so}", "name", name, "figures", figures));
    }
    return json_object_get(json_object_get(rows, name), "figures");
}

static void mark(json_t *figure, double difference)
{
    json_object_set_new(figure, "stands_out", json_string(difference > 0 ? "high" : "low"));
}

static json_t *figure_of_wins(const Showing *showing, size_t comparisons)
{
    Estimate rate = chance_share(showing->wins, showing->games);
    json_t *figure = figure_of(rate);
    double fair = (double)showing->fair / MILLIONTHS / (double)showing->games;
    json_object_set_new(figure, "fair", json_real(fair));
    double error = fmax(rate.error, sqrt(fair * (1 - fair) / (double)showing->games));
    if (chance_is_exceeded(rate.value - fair, error, showing->games, comparisons))
        mark(figure, rate.value - fair);
    return figure;
}

static void chart_wins(const Charting *charting, size_t side)
{
    const Tally *tally = charting->sides[side].tally;
    size_t seats = 0;
    while (seats < SEATS_MAX && tally->seats[seats].games > 0)
        seats++;
    size_t comparisons = (seats + tally->entrants.count) * charting->count;
    for (size_t seat = 0; seat < seats; seat++) {
        char name[sizeof "Seat " + INT_TEXT_SIZE] = "Seat ";
        int_to_text(name + strlen(name), (int64_t)seat + 1);
        json_array_set_new(figures_in(charting, "seats", "", name), side,
                           figure_of_wins(&tally->seats[seat], comparisons));
    }
    for (size_t i = 0; i < tally->entrants.count; i++) {
        const Entrant *entrant = &tally->entrants.items[i];
        json_array_set_new(figures_in(charting, "bots", "", entrant->name), side,
                           figure_of_wins(&entrant->showing, comparisons));
    }
}

static void chart_endings(const Charting *charting, size_t side)
{
    const Tally *tally = charting->sides[side].tally;
    const struct {
        const char *name;
        int64_t games;
    } endings[] = {
        { "Won", tally->finished - tally->draws },
        { "No winner", tally->draws },
        { "Stopped at the limit", tally->games - tally->finished - tally->faults },
        { "Fault", tally->faults },
    };
    for (size_t i = 0; i < COUNT_OF(endings); i++)
        json_array_set_new(figures_in(charting, "endings", "", endings[i].name), side,
                           figure_of(chance_share(endings[i].games, tally->games)));
    Sums lengths = { 0 };
    for (size_t i = 0; i < tally->lengths.count; i++)
        sums_add(&lengths, tally->lengths.items[i]);
    json_array_set_new(figures_in(charting, "length", "", "Actions"), side,
                       figure_of(chance_mean(lengths, tally->finished, 1)));
}

static void set_means(json_t *figure, double of_winners, double of_losers)
{
    json_object_set_new(figure, "winners", json_real(of_winners));
    json_object_set_new(figure, "losers", json_real(of_losers));
}

static double mean_of(Sums millionths, int64_t games)
{
    return (double)millionths.sum / MILLIONTHS / (double)games;
}

static Estimate never_negative(Estimate estimate)
{
    estimate.low = fmax(0, estimate.low);
    return estimate;
}

/* What the other side counted and this one did not, it had none of. */
static void chart_amount(const Charting *charting, const Counted *named)
{
    bool is_counter = named->kind == COUNTED_COUNTER;
    json_t *figures =
        figures_in(charting, is_counter ? "counters" : "use", named->group, named->name);
    for (size_t side = 0; side < charting->count; side++) {
        const Usage *usage = &charting->sides[side].tally->usage;
        const Counted *own = usage_find(usage, named->kind, named->group, named->name);
        Estimate mean = chance_mean(own ? own->amounts : (Sums){ 0 }, usage->games, 1);
        json_t *figure = figure_of(is_counter ? mean : never_negative(mean));
        if (own && own->is_seated)
            set_means(figure, mean_of(own->of_winners, usage->contests),
                      mean_of(own->of_losers, usage->contests));
        json_array_set_new(figures, side, figure);
    }
}

/* Games are independent although seats are not, so each game gives one edge. Of the two estimates
 * of its variance the greater is taken, since either can be too small for a rare thing. */
static json_t *figure_of_edge(const Counted *thing, int64_t games)
{
    Estimate edge = chance_mean(thing->edges, games, MILLIONTHS);
    double by_lot = sqrt((double)thing->null_variance) / MILLIONTHS / (double)games;
    json_t *figure = figure_of(chance_estimate(edge.value, fmax(edge.error, by_lot), games));
    set_means(figure, mean_of(thing->of_winners, games), mean_of(thing->of_losers, games));
    if (thing->best_edge > 0)
        json_object_set_new(figure, "example", json_integer(thing->best_game));
    return figure;
}

/* With one player, the games that were won are held against those that were lost. */
static json_t *figure_of_solo_edge(const Counted *thing, int64_t wins, int64_t losses)
{
    Estimate won = chance_mean(thing->of_solo_winners, wins, MILLIONTHS);
    Estimate lost = chance_mean(thing->of_solo_losers, losses, MILLIONTHS);
    Sums all = { thing->of_solo_winners.sum + thing->of_solo_losers.sum,
                 thing->of_solo_winners.squares + thing->of_solo_losers.squares };
    double by_lot =
        sqrt(sums_variance(all, wins + losses) * (1 / (double)wins + 1 / (double)losses));
    double error = fmax(hypot(won.error, lost.error), by_lot / MILLIONTHS);
    json_t *figure =
        figure_of(chance_estimate(won.value - lost.value, error, wins < losses ? wins : losses));
    set_means(figure, won.value, lost.value);
    return figure;
}

static void chart_edge(const Charting *charting, size_t side, const Counted *thing)
{
    const Usage *usage = &charting->sides[side].tally->usage;
    const Counted *group = usage_find(usage, COUNTED_GROUP, thing->group, "");
    json_t *figure = NULL;
    if (group->contests > 0)
        figure = figure_of_edge(thing, group->contests);
    else if (group->solo_wins > 0 && group->solo_losses > 0)
        figure = figure_of_solo_edge(thing, group->solo_wins, group->solo_losses);
    if (figure)
        json_array_set_new(figures_in(charting, "edge", thing->group, thing->name), side, figure);
}

static void chart_yields(const Charting *charting, size_t side)
{
    const Usage *usage = &charting->sides[side].tally->usage;
    size_t comparisons = 0;
    for (size_t i = 0; i < usage->counted.count; i++)
        comparisons += yields_estimate(usage, usage->counted.items[i]).games > 0;
    for (size_t i = 0; i < usage->counted.count; i++) {
        const Counted *thing = usage->counted.items[i];
        Estimate yield = yields_estimate(usage, thing);
        if (yield.games == 0)
            continue;
        json_t *figure = figure_of(never_negative(yield));
        Estimate usual = yields_usual(usage, thing);
        double excess = yield.value - YIELD_MARGIN * usual.value;
        if (usual.games > 0)
            json_object_set_new(figure, "usual", json_real(usual.value));
        if (excess > 0 && chance_is_exceeded(excess, hypot(yield.error, YIELD_MARGIN * usual.error),
                                             yield.games < usual.games ? yield.games : usual.games,
                                             comparisons * charting->count))
            mark(figure, excess);
        json_array_set_new(figures_in(charting, "yield", thing->group, thing->name), side, figure);
    }
}

static void chart_usage(const Charting *charting, size_t side)
{
    const Usage *usage = &charting->sides[side].tally->usage;
    for (size_t i = 0; i < usage->counted.count; i++) {
        const Counted *counted = usage->counted.items[i];
        if (counted->kind != COUNTED_GROUP)
            chart_amount(charting, counted);
        if (counted->kind == COUNTED_THING && !yields_is_price(counted))
            chart_edge(charting, side, counted);
    }
}

static json_t *figure_at(const json_t *row, size_t side)
{
    json_t *figure = json_array_get(json_object_get(row, "figures"), side);
    return json_is_object(figure) ? figure : NULL;
}

static double share_of(const json_t *figure)
{
    return (json_real_at(figure, "winners") + json_real_at(figure, "losers")) / 2;
}

static int by_size(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

/* A thing's edge as a part of its share. */
typedef struct {
    double lift; /* first, for by_size */
    double weight;
    json_t *figure;
} Lift;

typedef ARRAY(Lift) Lifts;

/* In order. A rare thing weighs little, and a common one no more than its like would. */
static Lifts list_lifts(json_t *rows, size_t side)
{
    Lifts lifts = { 0 };
    double even_share = 1 / (double)json_object_size(rows);
    const char *name = NULL;
    json_t *row = NULL;
    json_object_foreach(rows, name, row) {
        json_t *figure = figure_at(row, side);
        double share = share_of(figure);
        if (share > 0)
            array_push(&lifts, (Lift){ json_real_at(figure, "value") / share,
                                       fmin(share, even_share), figure });
    }
    array_sort(&lifts, by_size);
    return lifts;
}

/* The weighted median of all but one. */
static double usual_lift(const Lifts *lifts, size_t but)
{
    double half = 0;
    for (size_t i = 0; i < lifts->count; i++)
        half += i == but ? 0 : lifts->items[i].weight / 2;
    for (size_t i = 0; i < lifts->count; i++) {
        half -= i == but ? 0 : lifts->items[i].weight;
        if (i != but && half <= 0)
            return lifts->items[i].lift;
    }
    return 0;
}

/* Shares add up to one, so a single strong thing gives all the rest an edge below zero. To stand
 * out, a thing must therefore differ both from zero and from what is usual among the others. */
static void mark_edges(json_t *rows, size_t side, size_t comparisons)
{
    Lifts lifts = list_lifts(rows, side);
    for (size_t i = 0; i < lifts.count; i++) {
        json_t *figure = lifts.items[i].figure;
        double edge = json_real_at(figure, "value");
        double unusual = edge - usual_lift(&lifts, i) * share_of(figure);
        if (edge * unusual > 0 &&
            chance_is_exceeded(fmin(fabs(edge), fabs(unusual)), json_real_at(figure, "error"),
                               json_int_at(figure, "games"), comparisons))
            mark(figure, edge);
    }
    free(lifts.items);
}

static void mark_differences(json_t *rows, size_t comparisons)
{
    const char *name = NULL;
    json_t *row = NULL;
    json_object_foreach(rows, name, row) {
        const json_t *first = figure_at(row, 0);
        const json_t *second = figure_at(row, 1);
        int64_t games = json_int_at(first, "games");
        games = games < json_int_at(second, "games") ? games : json_int_at(second, "games");
        if (chance_is_exceeded(json_real_at(second, "value") - json_real_at(first, "value"),
                               hypot(json_real_at(first, "error"), json_real_at(second, "error")),
                               games, comparisons))
            json_object_set_new(row, "differs", json_true());
    }
}

static bool is_of_kind(const json_t *chart, const char *kind)
{
    return strcmp(json_text_at(chart, "kind"), kind) == 0;
}

static void mark_charts(const Charting *charting)
{
    size_t edges = 0;
    size_t all = 0;
    size_t index = 0;
    const json_t *chart = NULL;
    json_array_foreach(charting->charts, index, chart) {
        size_t rows = json_object_size(json_object_get(chart, "rows"));
        all += rows;
        edges += is_of_kind(chart, "edge") ? rows * charting->count : 0;
    }
    json_array_foreach(charting->charts, index, chart) {
        json_t *rows = json_object_get(chart, "rows");
        for (size_t side = 0; is_of_kind(chart, "edge") && side < charting->count; side++)
            mark_edges(rows, side, edges);
        mark_differences(rows, all);
    }
}

static bool is_marked(const json_t *row)
{
    return json_bool_at(row, "differs") || json_object_get(figure_at(row, 0), "stands_out") ||
           json_object_get(figure_at(row, 1), "stands_out");
}

static int by_interest(const void *first, const void *second)
{
    const json_t *a = *(json_t *const *)first;
    const json_t *b = *(json_t *const *)second;
    double values[] = { json_real_at(figure_at(a, 0), "value"),
                        json_real_at(figure_at(b, 0), "value") };
    int order = is_marked(a) != is_marked(b) ? is_marked(b) - is_marked(a)
                                             : by_size(&values[1], &values[0]);
    return order ? order : strcmp(json_text_at(a, "name"), json_text_at(b, "name"));
}

/* Until now the rows have been kept by name. */
static void list_rows(json_t *chart)
{
    ARRAY(json_t *) rows = { 0 };
    const char *name = NULL;
    json_t *row = NULL;
    json_object_foreach(json_object_get(chart, "rows"), name, row)
        array_push(&rows, row);
    if (is_of_kind(chart, "use") || is_of_kind(chart, "edge") || is_of_kind(chart, "yield"))
        memory_sort(rows.items, rows.count, sizeof(json_t *), by_interest);
    json_t *list = json_array();
    for (size_t i = 0; i < rows.count; i++)
        json_array_append(list, rows.items[i]);
    json_object_set_new(chart, "rows", list);
    free(rows.items);
}

json_t *report_charts(const Side *sides, size_t count)
{
    Charting charting = { sides, count, json_array() };
    for (size_t side = 0; side < count; side++) {
        chart_wins(&charting, side);
        chart_endings(&charting, side);
        chart_usage(&charting, side);
        chart_yields(&charting, side);
    }
    mark_charts(&charting);
    for (size_t i = 0; i < json_array_size(charting.charts); i++)
        list_rows(json_array_get(charting.charts, i));
    return charting.charts;
}
