#include "trial/usage.h"

#include <math.h>
#include <stdlib.h>

#include "base/text.h"

/* Of one seat's amount in one game. */
static const int64_t AMOUNT_MAX = (int64_t)1 << 34;

void usage_free(Usage *usage)
{
    for (size_t i = 0; i < usage->counted.count; i++)
        free(usage->counted.items[i]);
    for (size_t i = 0; i < usage->heatmaps.count; i++)
        free(usage->heatmaps.items[i].squares);
    free(usage->counted.items);
    free(usage->heatmaps.items);
}

static int compare_with(const Counted *a, CountedKind kind, const char *group, const char *name)
{
    if (a->kind != kind)
        return (int)a->kind - (int)kind;
    int order = strncmp(a->group, group, COUNT_NAME_SIZE);
    return order ? order : strncmp(a->name, name, COUNT_NAME_SIZE);
}

/* Where it is, or would go. */
static size_t place_of(const Usage *usage, CountedKind kind, const char *group, const char *name)
{
    size_t low = 0;
    for (size_t high = usage->counted.count; low < high;) {
        size_t middle = (low + high) / 2;
        if (compare_with(usage->counted.items[middle], kind, group, name) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

Counted *usage_find(const Usage *usage, CountedKind kind, const char *group, const char *name)
{
    size_t at = place_of(usage, kind, group, name);
    Counted *found = at < usage->counted.count ? usage->counted.items[at] : NULL;
    return found && compare_with(found, kind, group, name) == 0 ? found : NULL;
}

static Counted *find_or_add(Usage *usage, CountedKind kind, const char *group, const char *name)
{
    Counted *counted = usage_find(usage, kind, group, name);
    if (counted)
        return counted;
    size_t at = place_of(usage, kind, group, name);
    usage->is_cut |= usage->counted.count >= USAGE_COUNTED_MAX;
    if (at >= USAGE_COUNTED_MAX)
        return NULL;
    counted = memory_new(sizeof *counted);
    counted->kind = kind;
    text_copy(counted->group, sizeof counted->group, group);
    text_copy(counted->name, sizeof counted->name, name);
    array_push(&usage->counted, NULL);
    Counted **items = usage->counted.items;
    memmove(items + at + 1, items + at, (usage->counted.count - 1 - at) * sizeof(Counted *));
    items[at] = counted;
    return counted;
}

static int64_t clamp(int64_t value, int64_t least, int64_t most)
{
    return value < least ? least : value > most ? most : value;
}

/* One row of a game's counts. */
typedef struct {
    const json_t *items;
    Viewer seat;
    const char *name;
    int64_t amount;
} Row;

static void note(Usage *usage, Counted *counted, const Row *row)
{
    if (!counted)
        return;
    if (counted->seen_in != usage->games)
        memset(counted->by_seat, 0, sizeof counted->by_seat);
    counted->seen_in = usage->games;
    int64_t *amount = &counted->by_seat[row->seat];
    *amount = clamp(*amount + row->amount, -AMOUNT_MAX, AMOUNT_MAX);
}

/* NULL for what is no name. */
static const char *name_at(const json_t *items, size_t index)
{
    const json_t *name = json_array_get(items, index);
    return json_string_length(name) < COUNT_NAME_SIZE ? json_string_value(name) : NULL;
}

static int64_t number_at(const json_t *items, size_t index)
{
    return json_integer_value(json_array_get(items, index));
}

static void read_use(Usage *usage, const Row *row)
{
    const char *thing = name_at(row->items, 3);
    if (!thing || row->amount < 0 || row->seat == OBSERVER)
        return;
    note(usage, find_or_add(usage, COUNTED_GROUP, row->name, ""), row);
    note(usage, find_or_add(usage, COUNTED_THING, row->name, thing), row);
}

static int by_name_and_size(const void *first, const void *second)
{
    const Heatmap *a = first;
    const Heatmap *b = second;
    int order = strcmp(a->name, b->name);
    return order ? order : a->width != b->width ? a->width - b->width : a->height - b->height;
}

static Heatmap *find_heatmap(Usage *usage, Heatmap wanted)
{
    size_t at = 0;
    Heatmap *maps = usage->heatmaps.items;
    while (at < usage->heatmaps.count && by_name_and_size(&maps[at], &wanted) < 0)
        at++;
    if (at < usage->heatmaps.count && by_name_and_size(&maps[at], &wanted) == 0)
        return &maps[at];
    usage->is_cut |= usage->heatmaps.count == USAGE_HEATMAPS_MAX;
    if (at == USAGE_HEATMAPS_MAX)
        return NULL;
    if (usage->heatmaps.count == USAGE_HEATMAPS_MAX)
        free(maps[--usage->heatmaps.count].squares);
    wanted.squares = memory_new((size_t)wanted.width * (size_t)wanted.height * sizeof(Wide));
    array_push(&usage->heatmaps, wanted);
    array_sort(&usage->heatmaps, by_name_and_size);
    return &usage->heatmaps.items[at];
}

static void read_square(Usage *usage, const Row *row)
{
    int64_t width = number_at(row->items, 3);
    int64_t height = number_at(row->items, 4);
    int64_t x = number_at(row->items, 5);
    int64_t y = number_at(row->items, 6);
    if (x < 0 || x >= width || width > HEATMAP_SIDE_MAX || y < 0 || y >= height ||
        height > HEATMAP_SIDE_MAX)
        return;
    Heatmap wanted = { .width = (int)width, .height = (int)height };
    text_copy(wanted.name, sizeof wanted.name, row->name);
    Heatmap *heatmap = find_heatmap(usage, wanted);
    if (heatmap)
        heatmap->squares[y * width + x] += row->amount;
}

static void read_row(Usage *usage, const json_t *items)
{
    const char *kind = name_at(items, 0);
    int64_t seat = number_at(items, 1);
    int64_t amount = number_at(items, json_array_size(items) - 1);
    Row row = { items, (Viewer)seat, name_at(items, 2), clamp(amount, -AMOUNT_MAX, AMOUNT_MAX) };
    if (!kind || !row.name || seat < 0 || seat > OBSERVER)
        return;
    if (strcmp(kind, "use") == 0)
        read_use(usage, &row);
    else if (strcmp(kind, "count") == 0)
        note(usage, find_or_add(usage, COUNTED_COUNTER, "", row.name), &row);
    else if (strcmp(kind, "square") == 0)
        read_square(usage, &row);
}

static int64_t mean_among(const int64_t *by_seat, Audience seats, int64_t scale)
{
    int64_t sum = 0;
    for (Audience left = seats; left; left &= left - 1)
        sum += by_seat[__builtin_ctzll(left)];
    return seats ? sum * scale / __builtin_popcountll(seats) : 0;
}

/* Leaves out the seats that used nothing of the group, and so have no shares. */
static GameEnd among_users(const Counted *group, GameEnd ending)
{
    Audience users = NOBODY;
    for (Viewer seat = 0; seat < SEATS_MAX; seat++)
        users |= group->by_seat[seat] > 0 ? audience_of(seat) : NOBODY;
    ending.winners &= users;
    ending.losers &= users;
    return ending;
}

static void settle_group(Counted *group, const GameEnd *whole)
{
    GameEnd ending = among_users(group, *whole);
    bool is_solo = __builtin_popcountll(ending.seats) == 1;
    group->contests += ending.winners && ending.losers;
    group->solo_wins += is_solo && ending.winners;
    group->solo_losses += is_solo && ending.losers;
}

static void add_edge(Counted *thing, const GameEnd *ending, const int64_t *shares)
{
    int64_t of_winners = mean_among(shares, ending->winners, 1);
    int64_t of_losers = mean_among(shares, ending->losers, 1);
    int64_t edge = of_winners - of_losers;
    sums_add(&thing->of_winners, of_winners);
    sums_add(&thing->of_losers, of_losers);
    sums_add(&thing->edges, edge);
    if (edge > thing->best_edge ||
        (edge == thing->best_edge && ending->number < thing->best_game)) {
        thing->best_edge = edge;
        thing->best_game = ending->number;
    }
    Sums all = { 0 };
    for (Audience left = ending->winners | ending->losers; left; left &= left - 1)
        sums_add(&all, shares[__builtin_ctzll(left)]);
    int winners = __builtin_popcountll(ending->winners);
    int losers = __builtin_popcountll(ending->losers);
    thing->null_variance +=
        llround(sums_variance(all, winners + losers) * (1.0 / winners + 1.0 / losers));
}

static void settle_thing(Counted *thing, const Counted *group, const GameEnd *whole)
{
    GameEnd ending = among_users(group, *whole);
    int64_t shares[SEATS_MAX] = { 0 };
    for (Audience left = ending.winners | ending.losers; left; left &= left - 1) {
        Viewer seat = __builtin_ctzll(left);
        shares[seat] = thing->by_seat[seat] * MILLIONTHS / group->by_seat[seat];
    }
    if (ending.winners && ending.losers) {
        add_edge(thing, &ending, shares);
    } else if (__builtin_popcountll(ending.seats) == 1) {
        sums_add(&thing->of_solo_winners, mean_among(shares, ending.winners, 1));
        sums_add(&thing->of_solo_losers, mean_among(shares, ending.losers, 1));
    }
}

static void settle(const Usage *usage, Counted *counted, const GameEnd *ending)
{
    int64_t total = 0;
    for (Viewer seat = 0; seat < VIEWERS_MAX; seat++)
        total += counted->by_seat[seat];
    counted->games++;
    sums_add(&counted->amounts, total);
    if (counted->kind == COUNTED_GROUP) {
        settle_group(counted, ending);
    } else if (counted->kind == COUNTED_THING) {
        settle_thing(counted, usage_find(usage, COUNTED_GROUP, counted->group, ""), ending);
    } else if (ending->winners && ending->losers) {
        counted->is_seated |= total != counted->by_seat[OBSERVER];
        counted->of_winners.sum += mean_among(counted->by_seat, ending->winners, MILLIONTHS);
        counted->of_losers.sum += mean_among(counted->by_seat, ending->losers, MILLIONTHS);
    }
}

void usage_add(Usage *usage, const GameEnd *ending, const json_t *counts)
{
    usage->games++;
    usage->contests += ending->winners && ending->losers;
    for (size_t i = 0; i < json_array_size(counts); i++)
        read_row(usage, json_array_get(counts, i));
    while (usage->counted.count > USAGE_COUNTED_MAX)
        free(usage->counted.items[--usage->counted.count]);
    for (size_t i = 0; i < usage->counted.count; i++) {
        if (usage->counted.items[i]->seen_in == usage->games)
            settle(usage, usage->counted.items[i], ending);
    }
}
