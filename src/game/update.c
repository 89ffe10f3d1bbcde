#include "game/update.h"

#include "base/writer.h"

static bool reaches(const Part *part, Viewer viewer)
{
    return part->audience & audience_of(viewer);
}

static bool any_reaches(const Parts *parts, Viewer viewer)
{
    for (size_t i = 0; i < parts->list.count; i++) {
        if (reaches(&parts->list.items[i], viewer))
            return true;
    }
    return false;
}

void update_write_keys(const Parts *parts, Viewer viewer, const char *name, Buffer *out)
{
    writer_list(out, name);
    for (size_t i = 0; i < parts->list.count; i++) {
        if (reaches(&parts->list.items[i], viewer))
            writer_text(out, NULL, parts->list.items[i].key);
    }
    writer_end_list(out);
}

size_t update_write_view(const Parts *items, Viewer viewer, size_t first, size_t bytes, Buffer *out)
{
    writer_object(out, "set");
    size_t start = out->size;
    size_t next = first;
    for (; next < items->list.count && out->size - start < bytes; next++) {
        const Part *item = &items->list.items[next];
        if (reaches(item, viewer))
            writer_entry(out, item->key, parts_json(items, item));
    }
    writer_end(out);
    return next;
}

static void write_events(const Parts *events, Viewer viewer, Buffer *out)
{
    writer_list(out, "events");
    for (size_t i = 0; i < events->list.count; i++) {
        if (reaches(&events->list.items[i], viewer))
            writer_raw(out, NULL, parts_json(events, &events->list.items[i]));
    }
    writer_end_list(out);
}

void update_write(const Outcome *outcome, Viewer viewer, Buffer *out)
{
    if (any_reaches(&outcome->drops, viewer))
        update_write_keys(&outcome->drops, viewer, "drop", out);
    if (any_reaches(&outcome->sets, viewer))
        update_write_view(&outcome->sets, viewer, 0, SIZE_MAX, out);
    if (any_reaches(&outcome->events, viewer))
        write_events(&outcome->events, viewer, out);
}

Audience update_singled_out(const Outcome *outcome)
{
    return parts_singled_out(&outcome->drops) | parts_singled_out(&outcome->sets) |
           parts_singled_out(&outcome->events);
}

json_t *update_stored_events(Slice events, Viewer viewer)
{
    json_t *stored = json_parse_stored(events);
    json_t *allowed = json_array();
    size_t index = 0;
    json_t *addressed = NULL;
    json_array_foreach(stored, index, addressed) {
        if ((Audience)json_integer_value(json_array_get(addressed, 0)) & audience_of(viewer))
            json_array_append(allowed, json_array_get(addressed, 1));
    }
    json_decref(stored);
    return allowed;
}
