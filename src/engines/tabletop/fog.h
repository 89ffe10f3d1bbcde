/* Fog: a bit for each small cell of each scene, in square chunks that are its records and items. */
#pragma once

#include "base/map.h"
#include "engines/tabletop/fields.h"
#include "game/engine.h"

/* Zero is none. */
typedef struct {
    Map chunks;
    bool changed; /* since somebody last cleared this */
    Box changes;  /* where, in any scene */
} Fog;

void fog_free(Fog *fog);
bool fog_is_within_limit(const Fog *fog, Error *err);

/* Whether every cell that the shape touches is covered; whether any cell near it is. */
bool fog_covers(const Fog *fog, int64_t scene, const Quad *shape);
bool fog_touches(const Fog *fog, int64_t scene, Box bounds);

/* One action's covering or uncovering. Each shape changes the cells whose centres are inside it. */
typedef struct {
    Fog *fog;
    Turn *turn;
    int64_t scene;
    bool cover;
    int64_t work; /* starts at 0 */
} Painting;

bool fog_paint_box(Painting *painting, Box box, Error *err);
bool fog_paint_stroke(Painting *painting, const Points *points, int64_t radius, Error *err);
void fog_lift(Fog *fog, Turn *turn, int64_t scene);

/* As the Engine's functions for records, by the number in a record's id. */
void fog_list(const Fog *fog, RecordVisitor *visit, void *context);
void fog_write(const Fog *fog, int64_t number, Buffer *out);
bool fog_read(Fog *fog, int64_t number, const json_t *value, Error *err);

int64_t fog_scene_of(int64_t number);
void fog_project(const Fog *fog, int64_t number, Audience audience, Parts *items);
