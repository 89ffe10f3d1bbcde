#include "engines/tabletop/designs.h"

#include <stdlib.h>

#include "pack/pack_json.h"

enum {
    DESIGNS_FORMAT = 1,
    SIZE_MAX_UNITS = 100000,
    NUMBERS_MAX = 1000000,
};

const char *const kind_names[] = { "card", "die", "token", "deck", NULL };

static void free_design(void *pointer)
{
    Design *design = pointer;
    for (size_t i = 0; i < design->faces.count; i++)
        free(design->faces.items[i].image);
    free(design->faces.items);
    free(design->holds.items);
    free(design->id);
    free(design->name);
    free(design->ink);
    free(design);
}

void designs_free(Designs *designs)
{
    map_free(&designs->by_id, free_design);
}

const Design *designs_find(const Designs *designs, const char *id, Error *err)
{
    const Design *design = map_get(&designs->by_id, slice_of(id));
    if (!design)
        error_set(err, ERR_NOT_FOUND, "There is no design called \"%.80s\".", id);
    return design;
}

int64_t design_face_count(const Design *design)
{
    if (design->numbers)
        return design->numbers;
    return design->faces.count ? (int64_t)design->faces.count : 1;
}

Face design_face(const Design *design, int64_t face)
{
    if (design->numbers)
        return (Face){ design->faces.items[0].image, true, face + 1 };
    return design->faces.items[face];
}

static bool read_faces(Design *design, const json_t *faces, const char *address, Error *err)
{
    size_t index = 0;
    const json_t *source = NULL;
    json_array_foreach(faces, index, source) {
        const char *image = NULL;
        Face face = { .has_value = json_object_get(source, "value") != NULL };
        if (!json_need_text(source, "image", &image, err) ||
            !json_may_int(source, "value", INT32_MIN, INT32_MAX, &face.value, err))
            return false;
        Buffer full = { 0 };
        buffer_printf(&full, "%s%s", address, image);
        face.image = full.data;
        array_push(&design->faces, face);
    }
    size_t needed = design->kind == KIND_CARD ? 2 : design->kind != KIND_DECK;
    return design->faces.count >= needed || fail(err, ERR_INVALID, "A %s needs at least %zu faces.",
                                                 kind_names[design->kind], needed);
}

static bool read_design(Designs *designs, const json_t *source, const char *address, Error *err)
{
    const char *id = NULL;
    const char *name = NULL;
    const char *ink = "#000000";
    int kind = 0;
    if (!json_need_text(source, "id", &id, err) || !json_need_text(source, "name", &name, err) ||
        !json_may_text(source, "ink", &ink, err) ||
        !json_need_choice(source, "kind", kind_names, &kind, err))
        return false;
    if (map_get(&designs->by_id, slice_of(id)))
        return fail(err, ERR_INVALID, "Two designs are called \"%s\".", id);

    Design *design = memory_new(sizeof *design);
    design->id = memory_copy_text(id);
    design->name = memory_copy_text(name);
    design->ink = memory_copy_text(ink);
    design->kind = (Kind)kind;
    map_put(&designs->by_id, slice_of(design->id), design);
    return json_need_int(source, "w", 1, SIZE_MAX_UNITS, &design->width, err) &&
           json_need_int(source, "h", 1, SIZE_MAX_UNITS, &design->height, err) &&
           (kind != KIND_DIE ||
            json_may_int(source, "numbers", 1, NUMBERS_MAX, &design->numbers, err)) &&
           read_faces(design, json_object_get(source, "faces"), address, err);
}

/* A second pass, so that a deck may be listed before its cards. */
static bool read_holds(Designs *designs, const json_t *source, const char *address, Error *err)
{
    Design *deck = map_get(&designs->by_id, slice_of(json_text_at(source, "id")));
    size_t index = 0;
    const json_t *id = NULL;
    json_array_foreach(json_object_get(source, "holds"), index, id) {
        const Design *card =
            designs_find(designs, json_is_string(id) ? json_string_value(id) : "", err);
        if (!card)
            return false;
        if (deck->kind != KIND_DECK || card->kind == KIND_DECK)
            return fail(err, ERR_INVALID, "Only a deck holds pieces, and never another deck.");
        array_push(&deck->holds, card);
    }
    return true;
}

typedef bool DesignReader(Designs *designs, const json_t *source, const char *address, Error *err);

static bool read_each(Designs *designs, const PackJson *file, const char *address,
                      DesignReader *read)
{
    size_t index = 0;
    const json_t *source = NULL;
    json_array_foreach(json_object_get(file->root, "designs"), index, source) {
        Error err;
        int kind = 0;
        if (!json_need_choice(source, "kind", kind_names, &kind, &err))
            continue;
        if (!read(designs, source, address, &err)) {
            pack_json_report(file, source, &err);
            return false;
        }
    }
    return true;
}

bool designs_read(Designs *designs, const Pack *pack, const char *address, Diagnostics *diagnostics)
{
    PackJson file;
    bool ok = pack_json_open(&file, pack, "designs.json", DESIGNS_FORMAT, diagnostics) &&
              read_each(designs, &file, address, read_design) &&
              read_each(designs, &file, address, read_holds);
    pack_json_close(&file);
    return ok;
}
