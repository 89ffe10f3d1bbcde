#include "engines/tabletop/standard.h"

#include <stdlib.h>

#include "pack/pack_json.h"

#define DESIGNS_FILE "designs.json"

enum { DESIGNS_FORMAT = 1 };

void standard_free(Standard *standard)
{
    if (!standard->is_borrowed)
        map_free(&standard->by_id, design_free);
}

const Design *standard_find(const Standard *standard, const char *id, Error *err)
{
    const Design *design = map_get(&standard->by_id, slice_of(id));
    if (!design)
        error_set(err, ERR_NOT_FOUND, "There is no design called \"%.80s\".", id);
    return design;
}

static bool read_design(Standard *standard, const json_t *source, Error *err)
{
    const char *id = NULL;
    if (!json_need_text(source, "id", &id, err))
        return false;
    if (map_get(&standard->by_id, slice_of(id)))
        return fail(err, ERR_INVALID, "Two designs are called \"%s\".", id);

    Design *design = memory_new(sizeof *design);
    design->id = memory_copy_text(id);
    map_put(&standard->by_id, slice_of(design->id), design);
    design->rank = (int64_t)standard->by_id.count;
    return design_read_look(design, source, "/standard/", err);
}

/* A second pass, so that a deck may be listed before its cards. */
static bool read_holds(Standard *standard, const json_t *source, Error *err)
{
    Design *holder = map_get(&standard->by_id, slice_of(json_text_at(source, "id")));
    size_t index = 0;
    const json_t *id = NULL;
    json_array_foreach(json_object_get(source, "holds"), index, id) {
        const Design *held =
            standard_find(standard, json_is_string(id) ? json_string_value(id) : "", err);
        if (!held)
            return false;
        if (!design_is(held, design_takes(holder)))
            return fail(err, ERR_INVALID, "\"%s\" cannot hold \"%s\".", holder->id, held->id);
        array_push(&holder->holds, held);
    }
    return true;
}

typedef bool DesignReader(Standard *standard, const json_t *source, Error *err);

static bool read_each(Standard *standard, const PackJson *file, DesignReader *read)
{
    size_t index = 0;
    const json_t *source = NULL;
    json_array_foreach(json_object_get(file->root, "designs"), index, source) {
        Error err;
        if (!read(standard, source, &err)) {
            pack_json_report(file, source, &err);
            return false;
        }
    }
    return true;
}

static bool find_needed(Standard *standard, const PackJson *file)
{
    Error err;
    standard->empty_deck = standard_find(standard, "deck/empty", &err);
    standard->crate = standard_find(standard, "crate", &err);
    if (standard->empty_deck && standard->crate)
        return true;
    pack_json_report(file, file->root, &err);
    return false;
}

bool standard_read(Standard *standard, const Pack *pack, Diagnostics *diagnostics)
{
    if (pack->compiled) {
        *standard = *(const Standard *)pack->compiled;
        standard->is_borrowed = true;
        return true;
    }
    PackJson file;
    bool ok = pack_json_open(&file, pack, DESIGNS_FILE, DESIGNS_FORMAT, diagnostics) &&
              read_each(standard, &file, read_design) && read_each(standard, &file, read_holds) &&
              find_needed(standard, &file);
    pack_json_close(&file);
    return ok;
}

static void free_shared(void *standard)
{
    standard_free(standard);
    free(standard);
}

/* If they are damaged, each game that needs them finds that out and says so. */
void standard_share(Pack *pack)
{
    Standard *standard = memory_new(sizeof *standard);
    Diagnostics unheard = { 0 };
    if (standard_read(standard, pack, &unheard)) {
        pack->compiled = standard;
        pack->free_compiled = free_shared;
    } else {
        free_shared(standard);
    }
    diagnostics_free(&unheard);
}
