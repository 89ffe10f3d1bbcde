#include "engines/tactics/battle/ground.h"

#include <stdlib.h>
#include <string.h>

bool ground_takes(const Type *type, Team team)
{
    bool can_change = type->movement.budget > 0 || type->attackable || type->carriable ||
                      type->points_to_capture > 0;
    return team == NEUTRAL && (type->visual_only || (!can_change && !type->modification_count));
}

Ground *ground_new(const Scenario *scenario)
{
    Ground *ground = memory_new(sizeof *ground);
    size_t squares = (size_t)scenario->width * (size_t)scenario->height;
    ground->scenario = scenario;
    ground->width = scenario->width;
    ground->height = scenario->height;
    ground->squares = (int)squares;
    ground->first = memory_new((squares + 1) * sizeof *ground->first);
    ground->column = memory_new(squares);
    ground->row = memory_new(squares);
    ground->land = memory_new(squares * sizeof *ground->land);
    ground->beside = memory_new(squares * sizeof *ground->beside);
    for (int at = 0; at < ground->squares; at++) {
        int x = at % ground->width;
        int y = at / ground->width;
        ground->column[at] = (uint8_t)x;
        ground->row[at] = (uint8_t)y;
        ground->beside[at][0] = ground_square(ground, x + 1, y);
        ground->beside[at][1] = ground_square(ground, x - 1, y);
        ground->beside[at][2] = ground_square(ground, x, y + 1);
        ground->beside[at][3] = ground_square(ground, x, y - 1);
    }
    ground_seal(ground);
    return ground;
}

static int compare_scenery(const void *first, const void *second, void *types)
{
    const Scenery *a = first;
    const Scenery *b = second;
    int a_layer = ((const Type *)types)[a->type].layer;
    int b_layer = ((const Type *)types)[b->type].layer;
    if (a->at != b->at)
        return a->at - b->at;
    if (a_layer != b_layer)
        return a_layer > b_layer ? -1 : 1;
    return (a->id > b->id) - (a->id < b->id);
}

static void survey_land(Ground *ground)
{
    memset(ground->land, 0, (size_t)ground->squares * sizeof *ground->land);
    for (size_t i = 0; i < ground->scenery.count; i++) {
        const Type *type = &ground->scenario->mode->types[ground->scenery.items[i].type];
        Vision *land = &ground->land[ground->scenery.items[i].at];
        land->bonus += type->visual_only ? 0 : type->vision.bonus;
        land->conceals |= type->vision.conceals && !type->visual_only;
    }
}

void ground_seal(Ground *ground)
{
    /* Even an empty list has an address, for ground_begin to add to. */
    ground->scenery.items =
        memory_reserve(ground->scenery.items, &ground->scenery.capacity, 1, sizeof(Scenery));
    qsort_r(ground->scenery.items, ground->scenery.count, sizeof(Scenery), compare_scenery,
            (void *)ground->scenario->mode->types);
    uint32_t next = 0;
    for (int at = 0; at <= ground->squares; at++) {
        while (next < ground->scenery.count && ground->scenery.items[next].at < at)
            next++;
        ground->first[at] = next;
    }
    survey_land(ground);
}

void ground_free(Ground *ground)
{
    if (!ground)
        return;
    free(ground->scenery.items);
    free(ground->first);
    free(ground->column);
    free(ground->row);
    free(ground->land);
    free(ground->beside);
    free(ground);
}

static int smaller(int a, int b)
{
    return a < b ? a : b;
}

Band band_around(const Ground *ground, Square centre, int min_range, int max_range)
{
    int y = ground->row[centre];
    return (Band){
        .ground = ground,
        .centre_x = ground->column[centre],
        .centre_y = y,
        .min_range = min_range,
        .max_range = max_range,
        .y = y - smaller(y, max_range) - 1,
        .last_y = smaller(y + max_range, ground->height - 1),
    };
}

static bool next_row(Band *band)
{
    if (band->y >= band->last_y)
        return false;
    int across = band->max_range - abs(++band->y - band->centre_y);
    band->x = band->centre_x - smaller(band->centre_x, across);
    band->last_x = smaller(band->centre_x + across, band->ground->width - 1);
    return true;
}

bool band_next(Band *band)
{
    while (++band->x <= band->last_x || next_row(band)) {
        int up = abs(band->y - band->centre_y);
        band->distance = up + abs(band->x - band->centre_x);
        if (band->distance >= band->min_range) {
            band->square = (Square)(band->y * band->ground->width + band->x);
            return true;
        }
        band->x = band->centre_x + band->min_range - up - 1; /* over the hole */
    }
    return false;
}
