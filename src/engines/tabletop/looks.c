#include "engines/tabletop/looks.h"

#include <assert.h>
#include <stdlib.h>

enum {
    MEGABYTES_MAX = 16,
    WEIGHT_MAX = 8 << 20, /* half of what a client may have unsent */
    TILE_WEIGHT = 170,
    POINT_WEIGHT = 10,
    AREA_PER_WEIGHT = 10000,
};

typedef struct {
    Design design; /* blank but for its id while `bytes` is 0 */
    size_t bytes;
    size_t weight;
    int64_t users;
    bool recorded;
} Look;

static void free_look(void *look)
{
    design_clear(&((Look *)look)->design);
    free(look);
}

void looks_free(Looks *looks)
{
    map_free(&looks->by_id, free_look);
}

static Look *find_or_add(Looks *looks, const char *id)
{
    Look *look = map_get(&looks->by_id, slice_of(id));
    if (look)
        return look;
    look = memory_new(sizeof *look);
    look->design.id = memory_copy_text(id);
    map_put(&looks->by_id, slice_of(look->design.id), look);
    looks->unsettled = true;
    return look;
}

static void forget_if_idle(Looks *looks, Look *look)
{
    looks->unsettled = true;
    if (look->users > 0 || look->recorded)
        return;
    looks->bytes -= look->bytes;
    map_remove(&looks->by_id, slice_of(look->design.id));
    free_look(look);
}

const Design *looks_use(Looks *looks, const char *id)
{
    Look *look = find_or_add(looks, id);
    look->users++;
    return &look->design;
}

void looks_release(Looks *looks, const Design *design)
{
    Look *look = design->id[0] == OWN_DESIGN ? map_get(&looks->by_id, slice_of(design->id)) : NULL;
    if (look && design == &look->design && --look->users == 0)
        forget_if_idle(looks, look);
}

static size_t length_of(const char *text)
{
    return text ? strlen(text) : 0;
}

/* Roughly the bytes that each copy adds to a view, and the work of telling if it is under fog. */
static size_t weight_of(const Design *design)
{
    size_t longest_face = 0;
    for (size_t i = 0; i < design->faces.count; i++) {
        const Face *face = &design->faces.items[i];
        size_t length = strlen(face->image) + length_of(face->name) + length_of(face->text);
        longest_face = length > longest_face ? length : longest_face;
    }
    return longest_face + strlen(design->name) + length_of(design->text) +
           design->tiles.count * TILE_WEIGHT + design->points.count * POINT_WEIGHT +
           (size_t)(design->width * design->height / AREA_PER_WEIGHT);
}

/* Takes what `design` owns. Pieces point at the look, so it changes in place. */
static void record(Looks *looks, const char *id, Design *design)
{
    Look *look = find_or_add(looks, id);
    design->id = look->design.id;
    look->design.id = NULL;
    design_clear(&look->design);
    look->design = *design;

    Buffer text = { 0 };
    design_write_look(design, &text);
    looks->bytes += text.size - look->bytes;
    look->bytes = text.size;
    look->weight = weight_of(design);
    look->recorded = true;
    looks->unsettled = true;
    buffer_free(&text);
}

bool looks_read(Looks *looks, const char *id, const json_t *value, Error *err)
{
    if (!value) {
        Look *look = find_or_add(looks, id);
        look->recorded = false;
        forget_if_idle(looks, look);
        return true;
    }
    Design design = { 0 };
    bool ok = design_read_look(&design, value, NULL, err);
    if (ok)
        record(looks, id, &design);
    else
        design_clear(&design);
    return ok;
}

const Design *looks_adopt(Looks *looks, const Design *design, Turn *turn)
{
    if (design->id[0] != OWN_DESIGN)
        return design;
    if (!find_or_add(looks, design->id)->recorded) {
        json_t *copy = design_look(design);
        if (turn)
            turn_touch(turn, design->id);
        Error impossible;
        bool copied = looks_read(looks, design->id, copy, &impossible);
        assert(copied);
        (void)copied;
        json_decref(copy);
    }
    looks->unsettled = true;
    return looks_use(looks, design->id);
}

void looks_write(const Looks *looks, const char *id, Buffer *out)
{
    const Look *look = map_get(&looks->by_id, slice_of(id));
    if (look && look->recorded)
        design_write_look(&look->design, out);
}

const Design *looks_next(const Looks *looks, size_t *cursor)
{
    const Look *look = map_next(&looks->by_id, cursor);
    return look ? &look->design : NULL;
}

void looks_list(const Looks *looks, RecordVisitor *visit, void *context)
{
    size_t cursor = 0;
    for (const Look *look; (look = map_next(&looks->by_id, &cursor));) {
        if (look->recorded)
            visit(context, look->design.id);
    }
}

/* Undoing one player's action can remove a record that another's piece has since come to share, or
 * leave one that nothing uses. */
bool looks_settle(Looks *looks, Turn *turn, Error *err)
{
    ARRAY(Look *) wrong = { 0 };
    bool whole = true;
    size_t weight = 0;
    size_t cursor = 0;
    for (Look *look; looks->unsettled && (look = map_next(&looks->by_id, &cursor));) {
        whole &= look->bytes > 0;
        weight += look->weight * (size_t)look->users;
        if (look->recorded != (look->users > 0))
            array_push(&wrong, look);
    }
    for (size_t i = 0; whole && turn && i < wrong.count; i++) {
        turn_touch(turn, wrong.items[i]->design.id);
        wrong.items[i]->recorded = wrong.items[i]->users > 0;
        forget_if_idle(looks, wrong.items[i]);
    }
    free(wrong.items);
    if (!whole)
        return fail(err, ERR_CONFLICT, "What one of those pieces looks like is no longer known.");
    looks->unsettled = false;
    if (turn && weight > WEIGHT_MAX)
        return fail(err, ERR_LIMIT,
                    "That is too many large boards, long lines or long texts for one table.");
    return !turn || looks->bytes <= (size_t)MEGABYTES_MAX << 20 ||
           fail(err, ERR_LIMIT, "A table's own looks and ink can take at most %d MB.",
                MEGABYTES_MAX);
}
