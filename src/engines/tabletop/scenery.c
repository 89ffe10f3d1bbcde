#include "engines/tabletop/scenery.h"

#include "base/text.h"

static bool read_surface(Scenery *scenery, const json_t *source, Error *err)
{
    static const char *const materials[] = { "felt", "wood", "slate", "paper", NULL };
    int material = 0;
    if (!json_object_get(source, "surface") ||
        fields_copy_colour(json_text_at(source, "surface"), scenery->surface))
        return true;
    if (!json_need_choice(source, "surface", materials, &material, err))
        return fail(err, ERR_INVALID, "%s It can also be a colour such as #204060.", err->message);
    text_copy(scenery->surface, sizeof scenery->surface, materials[material]);
    return true;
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
