#include "cards/changes.h"

#include <stdlib.h>

#include "base/map.h"
#include "base/memory.h"
#include "cards/matching.h"

typedef struct {
    int64_t id;
    size_t row;
    bool stays;
} OldCard;

typedef struct {
    Sheet before, now;
    int columns[COLUMNS_MAX];
    json_t *old_faces;
    json_t *added, *removed, *changed;
    json_int_t redrawn, unchanged;
    bool reordered;
} Comparison;

static bool differs(const json_t *from, const json_t *to, const char *key)
{
    return !json_equal(json_object_get(from, key), json_object_get(to, key));
}

static json_t *changed_cells(const Comparison *comparison, size_t old_row, size_t row)
{
    json_t *cells = json_array();
    for (int i = 0; i < comparison->now.width; i++) {
        const char *from = sheet_cell(&comparison->before, old_row, comparison->columns[i]);
        const char *to = sheet_cell(&comparison->now, row, i);
        if (strcmp(from, to) != 0)
            json_array_append_new(cells, json_pack("{ss ss ss}", "column",
                                                   sheet_column(&comparison->now, i), "from", from,
                                                   "to", to));
    }
    return cells;
}

static void compare_card(Comparison *comparison, size_t old_row, size_t row, const json_t *face)
{
    const json_t *old = json_array_get(comparison->old_faces, old_row);
    json_t *cells = changed_cells(comparison, old_row, row);
    bool redrawn = differs(old, face, "image");
    comparison->redrawn += redrawn;
    if (json_array_size(cells) == 0 && !differs(old, face, "count")) {
        comparison->unchanged++;
        json_decref(cells);
        return;
    }
    json_t *change =
        json_pack("{sO sO so sb sO sO*}", "id", json_object_get(face, "id"), "name",
                  json_object_get(face, "name"), "cells", cells, "redrawn", redrawn, "before",
                  json_object_get(old, "image"), "image", json_object_get(face, "image"));
    if (differs(old, face, "count"))
        json_object_set_new(change, "count",
                            json_pack("{sO sO}", "from", json_object_get(old, "count"), "to",
                                      json_object_get(face, "count")));
    json_array_append_new(comparison->changed, change);
}

static void compare_cards(Comparison *comparison, const json_t *faces)
{
    size_t old_count = json_array_size(comparison->old_faces);
    OldCard *old = memory_new((old_count + 1) * sizeof *old);
    Map by_id = { 0 };
    for (size_t i = 0; i < old_count; i++) {
        old[i] = (OldCard){ json_int_at(json_array_get(comparison->old_faces, i), "id"), i };
        map_put(&by_id, map_int_key(&old[i].id), &old[i]);
    }
    for (size_t row = 0, furthest = 0; row < json_array_size(faces); row++) {
        json_t *face = json_array_get(faces, row);
        OldCard *card = map_get(&by_id, map_int_key(&(int64_t){ json_int_at(face, "id") }));
        if (!card) {
            json_array_append(comparison->added, face);
            continue;
        }
        card->stays = true;
        comparison->reordered |= card->row < furthest;
        furthest = card->row;
        compare_card(comparison, card->row, row, face);
    }
    for (size_t i = 0; i < old_count; i++) {
        if (!old[i].stays)
            json_array_append(comparison->removed, json_array_get(comparison->old_faces, i));
    }
    map_free(&by_id, NULL);
    free(old);
}

static json_t *columns_only_in(const Sheet *sheet, const Sheet *other)
{
    json_t *names = json_array();
    for (int i = 0; i < sheet->width; i++) {
        if (sheet_find(other, sheet->keys[i]) == NO_COLUMN)
            json_array_append_new(names, sheet_column_json(sheet, i));
    }
    return names;
}

static bool is_same(const Comparison *comparison, const json_t *from, const json_t *to)
{
    const json_t *before = comparison->before.json;
    const json_t *now = comparison->now.json;
    return !differs(before, now, "rows") && !differs(before, now, "columns") &&
           !differs(from, to, "name") && !differs(from, to, "quantity") &&
           !differs(from, to, "template");
}

json_t *changes_between(const json_t *from, const json_t *to)
{
    Comparison comparison = { .old_faces = json_object_get(from, "faces"),
                              .added = json_array(),
                              .removed = json_array(),
                              .changed = json_array() };
    Sheet *before = &comparison.before;
    Sheet *now = &comparison.now;
    sheet_open(before, json_object_get(from, "sheet"));
    sheet_open(now, json_object_get(to, "sheet"));
    matching_columns(before, now, comparison.columns);
    compare_cards(&comparison, json_object_get(to, "faces"));
    json_t *changes = json_pack(
        "{sI sI so so so sI sI s{so so} sb sb sb sb sb}", "from",
        (json_int_t)json_int_at(from, "version"), "to", (json_int_t)json_int_at(to, "version"),
        "added", comparison.added, "removed", comparison.removed, "changed", comparison.changed,
        "redrawn", comparison.redrawn, "unchanged", comparison.unchanged, "columns", "added",
        columns_only_in(now, before), "removed", columns_only_in(before, now), "template",
        differs(from, to, "template"), "back", differs(from, to, "back"), "name",
        differs(from, to, "name"), "order", comparison.reordered, "same",
        is_same(&comparison, from, to));
    sheet_close(before);
    sheet_close(now);
    return changes;
}
