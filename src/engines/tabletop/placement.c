#include "engines/tabletop/placement.h"

#include <stdlib.h>

void placement_clear(Placement *placement)
{
    for (size_t i = 0; i < placement->holds.count; i++)
        placement_clear(&placement->holds.items[i]);
    free(placement->holds.items);
    free(placement->label);
    design_free(placement->own);
}

bool placement_fits(const Design *design, Destination destination, Error *err)
{
    if (destination.depth > NESTING_MAX)
        return fail(err, ERR_LIMIT, "Containers can be nested at most %d deep.", NESTING_MAX);
    return !destination.holder || design_is(design, design_takes(destination.holder)) ||
           fail(err, ERR_ILLEGAL, "No %s can go into a %s.", kind_names[design->kind],
                kind_names[destination.holder->kind]);
}

static bool read_design(Placement *placement, const json_t *source, const Standard *standard,
                        Error *err)
{
    const json_t *look = json_object_get(source, "look");
    const char *id = NULL;
    if (look)
        placement->design = placement->own = design_from_look(look, err);
    else if (json_need_text(source, "design", &id, err))
        placement->design = standard_find(standard, id, err);
    return placement->design;
}

/* A card lies face up unless it is in a deck, and a die shows its highest face. */
static int64_t usual_face(const Design *design, Destination destination)
{
    if (design->kind == KIND_DIE)
        return design_face_count(design) - 1;
    bool in_deck = destination.holder && destination.holder->kind == KIND_DECK;
    return design->kind == KIND_CARD && !in_deck;
}

static bool read_state(Placement *placement, const json_t *source, Error *err)
{
    const Design *design = placement->design;
    int64_t last_face = design->kind == KIND_STANDEE ? 0 : design_face_count(design) - 1;
    return json_may_int(source, "count", 1, INT32_MAX, &placement->count, err) &&
           json_may_int(source, "angle", 0, FULL_TURN - 1, &placement->angle, err) &&
           json_may_int(source, "face", 0, last_face, &placement->face, err) &&
           json_may_int(source, "number", -NUMBER_MAX, NUMBER_MAX, &placement->number, err) &&
           json_may_line(source, "label", LABEL_CHARS_MAX, &placement->label, err) &&
           json_may_bool(source, "shuffle", &placement->shuffle, err) &&
           json_may_bool(source, "locked", &placement->locked, err) &&
           json_may_bool(source, "hidden", &placement->hidden, err);
}

static bool complete(Placement *placement, const json_t *source, const Standard *standard,
                     Destination destination, Error *err);

/* Without a list of its own, it comes with what its design does. */
static bool read_holds(Placement *placement, const json_t *list, const Standard *standard,
                       int64_t depth, Error *err)
{
    const Design *design = placement->design;
    if (list && (!json_is_array(list) || !design_is(design, HOLDING_KINDS)))
        return fail(err, ERR_INVALID, "\"holds\" must be a list, in a deck or a container.");
    size_t count = list ? json_array_size(list) : design->holds.count;
    int64_t held = 0;
    for (size_t i = 0; i < count; i++) {
        array_push(&placement->holds,
                   (Placement){ .design = list ? NULL : design->holds.items[i] });
        Placement *inner = &placement->holds.items[i];
        const json_t *source = json_array_get(list, i);
        if ((list && !read_design(inner, source, standard, err)) ||
            !complete(inner, source, standard, (Destination){ design, depth + 1 }, err))
            return false;
        held = smaller(held + inner->pieces, INT32_MAX);
        placement->inner += 1 + inner->inner;
        if (placement->inner > PLACED_MAX)
            return fail(err, ERR_LIMIT, "That is more pieces than any table holds.");
    }
    placement->pieces = smaller(placement->count * (1 + held), INT32_MAX);
    return true;
}

/* `source` is NULL for a standard design's contents. */
static bool complete(Placement *placement, const json_t *source, const Standard *standard,
                     Destination destination, Error *err)
{
    placement->count = 1;
    placement->face = usual_face(placement->design, destination);
    return placement_fits(placement->design, destination, err) &&
           (destination.holder || fields_need_point(source, &placement->at, err)) &&
           read_state(placement, source, err) &&
           read_holds(placement, json_object_get(source, "holds"), standard, destination.depth,
                      err);
}

bool placement_read(Placement *placement, const json_t *source, const Standard *standard,
                    Destination destination, Error *err)
{
    *placement = (Placement){ 0 };
    return read_design(placement, source, standard, err) &&
           complete(placement, source, standard, destination, err);
}
