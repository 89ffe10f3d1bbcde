#include "engines/tabletop/rules.h"

#include <stdlib.h>

#include "pack/pack_json.h"

#define SET_UP_FILE "setup.json"

enum { SET_UP_FORMAT = 1 };

bool rules_read_point(const json_t *source, int64_t *x, int64_t *y, Error *err)
{
    return json_need_int(source, "x", -COORDINATE_MAX, COORDINATE_MAX, x, err) &&
           json_need_int(source, "y", -COORDINATE_MAX, COORDINATE_MAX, y, err);
}

bool rules_read_placement(const Rules *rules, const json_t *source, Placement *placement,
                          Error *err)
{
    const char *id = NULL;
    if (!json_need_text(source, "design", &id, err))
        return false;
    const Design *design = designs_find(&rules->designs, id, err);
    if (!design)
        return false;

    /* A card from a drawer lies face up, and a die shows its highest face. */
    int64_t last_face = design_face_count(design) - 1;
    *placement = (Placement){ .design = design, .count = 1, .face = design->kind == KIND_CARD };
    if (design->kind == KIND_DIE)
        placement->face = last_face;
    return rules_read_point(source, &placement->x, &placement->y, err) &&
           json_may_int(source, "count", 1, INT32_MAX, &placement->count, err) &&
           json_may_int(source, "angle", 0, 359, &placement->angle, err) &&
           json_may_int(source, "face", 0, last_face, &placement->face, err) &&
           json_may_bool(source, "shuffle", &placement->shuffle, err);
}

static void read_pieces(Rules *rules, const PackJson *file)
{
    Error err;
    const json_t *pieces = json_object_get(file->root, "pieces");
    if (!json_is_array(pieces)) {
        error_set(&err, ERR_INVALID, "\"pieces\" must be a list.");
        pack_json_report(file, file->root, &err);
    }
    size_t index = 0;
    const json_t *source = NULL;
    json_array_foreach(pieces, index, source) {
        Placement placement;
        if (rules_read_placement(rules, source, &placement, &err))
            array_push(&rules->set_up, placement);
        else
            pack_json_report(file, json_is_object(source) ? source : file->root, &err);
    }
}

static void read_set_up(Rules *rules, const Pack *pack, Diagnostics *diagnostics)
{
    PackJson file;
    if (pack_json_open(&file, pack, SET_UP_FILE, SET_UP_FORMAT, diagnostics))
        read_pieces(rules, &file);
    pack_json_close(&file);
}

void *rules_compile(const Pack *pack, const Pack *standard, Diagnostics *diagnostics)
{
    size_t problems = diagnostics->count;
    Rules *rules = memory_new(sizeof *rules);
    if (designs_read(&rules->designs, standard, "/standard/", diagnostics)) {
        Error err;
        rules->empty_deck = designs_find(&rules->designs, "deck/empty", &err);
        if (!rules->empty_deck)
            diagnostics_add(diagnostics, "designs.json", 1, 1, err.message);
        if (pack_file(pack, SET_UP_FILE))
            read_set_up(rules, pack, diagnostics);
    }
    if (diagnostics->count == problems)
        return rules;
    rules_free(rules);
    return NULL;
}

void rules_free(void *rules)
{
    Rules *compiled = rules;
    designs_free(&compiled->designs);
    free(compiled->set_up.items);
    free(compiled);
}
