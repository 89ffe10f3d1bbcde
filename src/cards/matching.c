#include "cards/matching.h"

#include <stdlib.h>

#include "base/text.h"

enum {
    /* Rows that share a key are compared this many at a time, to keep the cost in step with them.
     */
    GROUP_MAX = 32,
    TELLING_BYTES = 12, /* less in common than this could be chance */
};

/* One of the two sheets. Its columns are numbered as the new one's. */
typedef struct {
    const Sheet *sheet;
    int columns[COLUMNS_MAX];
    size_t *partners;
} Party;

typedef struct {
    Party before, now;
    int width;
    int name, id, quantity;
} Matching;

/* In bytes, of the cells that describe a card. */
typedef struct {
    size_t shared;
    size_t total;
} Overlap;

/* Rows with equal keys are paired, if `accepts` them. A key of 0 matches nothing. */
typedef struct {
    uint64_t (*key)(const Matching *matching, const Party *party, size_t row);
    bool (*accepts)(Overlap overlap);
} Pass;

typedef struct {
    uint64_t key;
    size_t row;
} Keyed;

typedef ARRAY(Keyed) KeyedRows;

typedef struct {
    size_t before, now;
    size_t likeness;
} Pair;

void matching_columns(const Sheet *before, const Sheet *now, int columns[COLUMNS_MAX])
{
    for (int i = 0; i < now->width; i++) {
        columns[i] = sheet_find(before, now->keys[i]);
        if (columns[i] == NO_COLUMN && i < before->width &&
            sheet_find(now, before->keys[i]) == NO_COLUMN)
            columns[i] = i;
    }
}

static const char *cell(const Party *party, size_t row, int column)
{
    return column == NO_COLUMN ? "" : sheet_cell(party->sheet, row, party->columns[column]);
}

static bool describes(const Matching *matching, int column)
{
    return column != matching->name && column != matching->id && column != matching->quantity &&
           matching->before.columns[column] != NO_COLUMN;
}

static uint64_t key_of_text(const char *text)
{
    char *folded = text_key(text);
    uint64_t key = *folded ? cells_hash(1, folded) : 0;
    free(folded);
    return key;
}

static uint64_t by_description(const Matching *matching, const Party *party, size_t row)
{
    uint64_t key = 1;
    for (int i = 0; i < matching->width; i++)
        key = describes(matching, i) ? cells_hash(key, cell(party, row, i)) : key;
    return key;
}

static uint64_t by_all(const Matching *matching, const Party *party, size_t row)
{
    return cells_hash(by_description(matching, party, row), cell(party, row, matching->name));
}

static uint64_t by_name(const Matching *matching, const Party *party, size_t row)
{
    return key_of_text(cell(party, row, matching->name));
}

static uint64_t by_id(const Matching *matching, const Party *party, size_t row)
{
    return key_of_text(cell(party, row, matching->id));
}

static uint64_t by_longest_cell(const Matching *matching, const Party *party, size_t row)
{
    const char *longest = "";
    for (int i = 0; i < matching->width; i++) {
        if (describes(matching, i) && strlen(cell(party, row, i)) > strlen(longest))
            longest = cell(party, row, i);
    }
    return key_of_text(longest);
}

static bool is_mostly_shared(Overlap overlap)
{
    return overlap.shared * 2 >= overlap.total;
}

static bool is_telling(Overlap overlap)
{
    return overlap.shared >= TELLING_BYTES && is_mostly_shared(overlap);
}

/* How many bytes two texts have in common at their starts and ends. */
static Overlap overlap_of_texts(const char *a, const char *b)
{
    size_t length_a = strlen(a);
    size_t length_b = strlen(b);
    size_t shorter = length_a < length_b ? length_a : length_b;
    size_t start = 0;
    size_t end = 0;
    while (start < shorter && a[start] == b[start])
        start++;
    while (start + end < shorter && a[length_a - 1 - end] == b[length_b - 1 - end])
        end++;
    return (Overlap){ start + end, length_a + length_b - shorter };
}

static Overlap overlap_in(const Matching *matching, Pair pair, int column)
{
    return overlap_of_texts(cell(&matching->before, pair.before, column),
                            cell(&matching->now, pair.now, column));
}

/* Only whole cells count here, since different cards are often worded alike. */
static Overlap overlap_of_rows(const Matching *matching, Pair pair)
{
    Overlap sum = { 0 };
    for (int i = 0; i < matching->width; i++) {
        Overlap part = describes(matching, i) ? overlap_in(matching, pair, i) : (Overlap){ 0 };
        sum.shared += part.shared == part.total ? part.shared : 0;
        sum.total += part.total;
    }
    return sum;
}

static size_t likeness_of(const Matching *matching, Pair pair)
{
    enum { WHOLE_CELL = 100 };
    size_t likeness = 0;
    for (int i = 0; i < matching->width; i++) {
        Overlap part = overlap_in(matching, pair, i);
        likeness +=
            part.shared == part.total ? WHOLE_CELL : WHOLE_CELL / 2 * part.shared / part.total;
    }
    return likeness;
}

static void join(Matching *matching, Pair pair)
{
    if (matching->before.partners[pair.before] != NO_ROW ||
        matching->now.partners[pair.now] != NO_ROW)
        return;
    matching->before.partners[pair.before] = pair.now;
    matching->now.partners[pair.now] = pair.before;
}

static int compare_numbers(uint64_t a, uint64_t b)
{
    return (a > b) - (a < b);
}

static int likest_first(const void *first, const void *second)
{
    const Pair *a = first;
    const Pair *b = second;
    return a->likeness != b->likeness ? compare_numbers(b->likeness, a->likeness)
           : a->now != b->now         ? compare_numbers(a->now, b->now)
                                      : compare_numbers(a->before, b->before);
}

static int by_key_then_row(const void *first, const void *second)
{
    const Keyed *a = first;
    const Keyed *b = second;
    return a->key != b->key ? compare_numbers(a->key, b->key) : compare_numbers(a->row, b->row);
}

static KeyedRows key_unmatched(const Matching *matching, const Party *party, const Pass *pass)
{
    KeyedRows rows = { 0 };
    for (size_t row = 0; row < party->sheet->height; row++) {
        uint64_t key = party->partners[row] == NO_ROW ? pass->key(matching, party, row) : 0;
        if (key)
            array_push(&rows, (Keyed){ key, row });
    }
    array_sort(&rows, by_key_then_row);
    return rows;
}

/* The rows from `start` that have `key`, as a view. */
static KeyedRows group_at(const KeyedRows *rows, size_t start, uint64_t key)
{
    KeyedRows group = { rows->items + start };
    while (group.count < GROUP_MAX && start + group.count < rows->count &&
           group.items[group.count].key == key)
        group.count++;
    return group;
}

static void join_likest(Matching *matching, const Pass *pass, KeyedRows before, KeyedRows now)
{
    Pair pairs[GROUP_MAX * GROUP_MAX];
    size_t count = 0;
    for (size_t i = 0; i < before.count * now.count; i++) {
        Pair pair = { before.items[i / now.count].row, now.items[i % now.count].row };
        pair.likeness = likeness_of(matching, pair);
        if (!pass->accepts || pass->accepts(overlap_of_rows(matching, pair)))
            pairs[count++] = pair;
    }
    memory_sort(pairs, count, sizeof *pairs, likest_first);
    for (size_t i = 0; i < count; i++)
        join(matching, pairs[i]);
}

static void run_pass(Matching *matching, const Pass *pass)
{
    KeyedRows before = key_unmatched(matching, &matching->before, pass);
    KeyedRows now = key_unmatched(matching, &matching->now, pass);
    for (size_t b = 0, n = 0; b < before.count && n < now.count;) {
        uint64_t key =
            before.items[b].key < now.items[n].key ? before.items[b].key : now.items[n].key;
        KeyedRows old_group = group_at(&before, b, key);
        KeyedRows new_group = group_at(&now, n, key);
        join_likest(matching, pass, old_group, new_group);
        b += old_group.count;
        n += new_group.count;
    }
    free(before.items);
    free(now.items);
}

/* A row that stands where a vanished one stood needs less in common with it. */
static void join_neighbours(Matching *matching)
{
    size_t expected = 0;
    for (size_t row = 0; row < matching->now.sheet->height; row++) {
        Pair pair = { expected, row };
        if (matching->now.partners[row] == NO_ROW && expected < matching->before.sheet->height) {
            Overlap overlap = overlap_of_rows(matching, pair);
            bool has_like_name = is_mostly_shared(overlap_in(matching, pair, matching->name));
            if (is_mostly_shared(overlap) && (overlap.total > 0 || has_like_name))
                join(matching, pair);
        }
        if (matching->now.partners[row] != NO_ROW)
            expected = matching->now.partners[row] + 1;
    }
}

static size_t *no_partners(size_t count)
{
    size_t *partners = memory_new((count + 1) * sizeof *partners);
    for (size_t i = 0; i < count; i++)
        partners[i] = NO_ROW;
    return partners;
}

size_t *matching_rows(const Sheet *before, const Draft *draft)
{
    /* Names come before ids, which are often just numbered down the sheet. */
    static const Pass passes[] = {
        { by_all },
        { by_name },
        { by_id },
        { by_description, is_telling },
        { by_longest_cell, is_telling },
    };
    const Sheet *now = &draft->sheet;
    Matching matching = { .before = { before, .partners = no_partners(before->height) },
                          .now = { now, .partners = no_partners(now->height) },
                          .width = now->width,
                          .name = draft->template.title,
                          .id = sheet_find_purpose(now, PURPOSE_ID),
                          .quantity = draft->quantity };
    matching_columns(before, now, matching.before.columns);
    for (int i = 0; i < now->width; i++)
        matching.now.columns[i] = i;
    for (size_t i = 0; i < COUNT_OF(passes); i++)
        run_pass(&matching, &passes[i]);
    join_neighbours(&matching);
    free(matching.before.partners);
    return matching.now.partners;
}
