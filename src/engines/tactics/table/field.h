/* The record of a battle's map: {entry, text?, number, fog, salt, briefing, roster, plays_on?} and
 * its ground, which is stored rather than made again, so that no change to a map or its generator
 * moves it. */
#pragma once

#include "engines/tactics/table/theatre.h"

/* Adds the ground's keys to the record. */
void field_write_ground(json_t *field, const Ground *ground);

/* These set the theatre's scenario, and then its ground and salt, from its record. For `heirs`, see
 * position_read_type. */
bool field_read_map(Theatre *theatre, Error *err);
bool field_read_ground(Theatre *theatre, const json_t *heirs, Error *err);

/* The pack's map called `entry`; or with `text`, which may be NULL, an imported one. That is then
 * also put in `imported`, for the caller to release. */
const Scenario *field_find_map(const Theatre *theatre, const char *entry, const json_t *text,
                               Scenario **imported, Error *err);

void field_read_salt(Theatre *theatre);
