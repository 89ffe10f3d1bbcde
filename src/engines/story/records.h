/* A world as records. One that is as the files declare has none but ABOUT_RECORD.
 *
 *   #story        {format, pack, title}, from set-up on
 *   lamp          {in?, at?, kind?}, once it has moved, or for an entity made in play
 *   lamp.lit      a saved attribute
 *   !lamp.polish  a kept one
 *   !seat:0       {name, plays, away?} */
#pragma once

#include "engines/story/world.h"
#include "game/engine.h"

#define HEADER_RECORD "#story"
#define ABOUT_RECORD "#about"

typedef struct {
    char text[KEY_SIZE];
} RecordId;

RecordId story_attribute_record(const Entity *entity, Keeping keeping, const char *name);
RecordId story_seat_record(Viewer seat);

/* The entity of an attribute's record, with `*name` pointing into the id; otherwise NULL. */
Entity *story_record_owner(const World *world, const char *record, const char **name);

/* The caller releases it. */
json_t *story_header(const Rules *rules);

/* As in an Engine. */
void story_list_records(const void *state, RecordVisitor *visit, void *context);
void story_write_record(const void *state, const char *record, Buffer *out);
bool story_read_record(void *state, const char *record, const json_t *value, Error *err);
bool story_is_kept(const char *record);
