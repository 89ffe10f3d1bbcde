#include "engines/tabletop/scenery.h"

#include <stdlib.h>

#include "base/text.h"

static bool is_material(const char *name)
{
    static const char *const materials[] = { "felt", "wood", "slate", "paper" };
    for (size_t i = 0; i < COUNT_OF(materials); i++) {
        if (strcmp(name, materials[i]) == 0)
            return true;
    }
    return false;
}

static bool read_surface(Scenery *scenery, const json_t *source, Error *err)
{
    if (!json_object_get(source, "surface"))
        return true;
    char *name = text_key(json_text_at(source, "surface"));
    bool ok = is_material(name) || fields_copy_colour(name, scenery->surface);
    if (ok)
        text_copy(scenery->surface, sizeof scenery->surface, name);
    free(name);
    return ok || fail(err, ERR_INVALID,
                      "\"surface\" must be felt, wood, slate, paper, or a colour such as #204060.");
}

bool scenery_read(Scenery *scenery, const json_t *source, Error *err)
{
    Scenery changed = *scenery;
    if (!read_surface(&changed, source, err) || !fields_may_grid(source, &changed.grid, err) ||
        !json_may_bool(source, "snap", &changed.snap, err))
        return false;
    *scenery = changed;
    return true;
}

void scenery_write(const Scenery *scenery, Buffer *out)
{
    fields_write_text(out, "surface", scenery->surface);
    fields_write_grid(&scenery->grid, out);
    fields_write_flag(out, "snap", scenery->snap);
}
