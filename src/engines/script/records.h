/* A Script as records, in the format of docs/storage.md. Each is the Engine's function of that
 * name. */
#pragma once

#include "engines/script/inside.h"

void *script_open(const void *rules, const Limits *limits);
void script_close(void *state);
void script_list_records(const void *state, RecordVisitor *visit, void *context);
void script_write_record(const void *state, const char *record, Buffer *out);
bool script_read_record(void *state, const char *record, const json_t *value, Error *err);
bool script_is_kept(const char *record);
bool script_restored(void *state, Restored why, Turn *turn, Error *err);

/* Adds `people` to an open object. */
void script_write_people(const Company *company, Buffer *out);

/* By Stage, ending with NULL. */
extern const char *const stage_names[];
