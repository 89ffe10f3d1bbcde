#include "engines/tabletop/view.h"

static void project_hand(Surface *surface, Viewer seat, Parts *items)
{
    int64_t count = surface_pile(surface, holder_for_hand(seat)).count;
    if (count == 0)
        return;
    Buffer *out = parts_begin(items, EVERYONE, name_of(HAND_RECORD, seat).text);
    writer_text(out, "kind", "hand");
    writer_int(out, "seat", seat);
    writer_int(out, "count", count);
    parts_end(items);
}

static Buffer *begin_settings(const Surface *surface, int64_t scene, Audience audience,
                              Parts *items)
{
    Buffer *out = parts_begin(items, audience, TABLE_RECORD);
    writer_text(out, "kind", "table");
    scenery_write(&surface->scenes[scene]->scenery, out);
    if (surface->turn)
        writer_int(out, "turn", holder_seat(surface->turn));
    fields_write_seats(out, "masters", surface->masters);
    return out;
}

static void write_scenes(const Surface *surface, Buffer *out)
{
    writer_list(out, "scenes");
    for (int64_t id = 0; id < SCENES_MAX; id++) {
        const Scene *scene = surface->scenes[id];
        if (!scene)
            continue;
        writer_object(out, NULL);
        writer_int(out, "id", id);
        writer_text(out, "name", scene->name ? scene->name : "First scene");
        writer_end(out);
    }
    writer_end_list(out);
}

static void project_settings(const Surface *surface, Parts *items)
{
    int64_t shown = sight_shown_scene(surface);
    if (!surface->masters && !surface->turn && scenery_is_plain(&surface->scenes[shown]->scenery))
        return;
    begin_settings(surface, shown, EVERYONE & ~surface->masters, items);
    parts_end(items);
    for (Viewer master = 0; master < SEATS_MAX; master++) {
        if (!(surface->masters & audience_of(master)))
            continue;
        int64_t scene = sight_scene_for(surface, master);
        Buffer *out = begin_settings(surface, scene, audience_of(master), items);
        write_scenes(surface, out);
        writer_int(out, "scene", scene);
        writer_int(out, "shown", shown);
        parts_end(items);
    }
}

static void project_writing(const char *kind, const char *text, int64_t revision, Parts *items)
{
    if (!text)
        return;
    Buffer *out = parts_begin(items, EVERYONE, kind);
    writer_text(out, "kind", kind);
    writer_text(out, "text", text);
    fields_write_int(out, "revision", revision);
    parts_end(items);
}

void tabletop_project(void *state, const char *record, Parts *items)
{
    Surface *surface = state;
    int64_t number = 0;
    if (name_read(record, PIECE_RECORD, &number)) {
        const Piece *piece = surface_piece(surface, number);
        if (piece->holder <= ON_TABLE)
            view_piece(surface, piece, items);
    } else if (name_read(record, HAND_RECORD, &number)) {
        project_hand(surface, (Viewer)number, items);
    } else if (name_read(record, FOG_RECORD, &number)) {
        fog_project(&surface->fog, number, sight_of_scene(surface, fog_scene_of(number)), items);
    } else if (strcmp(record, TABLE_RECORD) == 0) {
        const Buffer *rules = &surface->rules->text;
        project_settings(surface, items);
        project_writing("rules", rules->size ? rules->data : NULL, 0, items);
    } else if (strcmp(record, NOTES_RECORD) == 0) {
        project_writing("notes", surface->notes, surface->notes_revision, items);
    }
}

Audience tabletop_audience_of(void *state, const char *key)
{
    const Piece *piece = surface_find(state, key);
    return piece ? sight_audience(state, piece) : NOBODY;
}
