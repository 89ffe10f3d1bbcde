#include <stdlib.h>

#include "base/text.h"
#include "engines/tabletop/records.h"

enum { NOTES_CHARS_MAX = 20000 };

void records_write_table(const Surface *surface, int64_t number, Buffer *out)
{
    writer_begin(out);
    fields_write_int(out, "shown", surface->shown);
    fields_write_int(out, "turn", surface->turn);
    writer_end(out);
}

bool records_read_table(Surface *surface, int64_t number, const json_t *value, Error *err)
{
    int64_t shown = 0;
    Holder turn = 0;
    if (!json_may_int(value, "shown", 0, SCENES_MAX - 1, &shown, err) ||
        !json_may_int(value, "turn", -SEATS_MAX, 0, &turn, err))
        return false;
    surface->stale.everything |= shown != surface->shown;
    surface->shown = shown;
    surface->turn = turn;
    return true;
}

void records_write_scene(const Surface *surface, int64_t number, Buffer *out)
{
    const Scene *scene = surface->scenes[number];
    if (!scene)
        return;
    writer_begin(out);
    fields_write_text(out, "name", scene->name);
    scenery_write(&scene->scenery, out);
    writer_end(out);
}

bool records_read_scene(Surface *surface, int64_t number, const json_t *value, Error *err)
{
    Scenery scenery = { 0 };
    char *name = NULL;
    if (!scenery_read(&scenery, value, err) ||
        !json_may_line(value, "name", LABEL_CHARS_MAX, &name, err))
        return false;
    surface_set_scene(surface, number, name, value ? &scenery : NULL);
    return true;
}

void records_write_notes(const Surface *surface, int64_t number, Buffer *out)
{
    if (!surface->notes)
        return;
    writer_begin(out);
    writer_text(out, "text", surface->notes);
    writer_int(out, "revision", surface->notes_revision);
    writer_end(out);
}

bool records_need_notes(const json_t *source, const char **text, Error *err)
{
    return json_need_text(source, "text", text, err) &&
           (text_length(*text) <= NOTES_CHARS_MAX ||
            fail(err, ERR_LIMIT, "The notes can have at most %d characters.", NOTES_CHARS_MAX));
}

bool records_read_notes(Surface *surface, int64_t number, const json_t *value, Error *err)
{
    const char *text = NULL;
    int64_t revision = 0;
    if (value && (!records_need_notes(value, &text, err) ||
                  !json_need_int(value, "revision", 1, JSON_SAFE_INT, &revision, err)))
        return false;
    free(surface->notes);
    surface->notes = text ? memory_copy_text(text) : NULL;
    surface->notes_revision = revision;
    return true;
}
