/* A tabletop's state as records, in the format of docs/storage.md. Each function is the Engine's
 * of the same name. */
#pragma once

#include "game/engine.h"

void tabletop_list_records(const void *state, RecordVisitor *visit, void *context);
void tabletop_write_record(const void *state, const char *record, Buffer *out);
bool tabletop_read_record(void *state, const char *record, const json_t *value, Error *err);
bool tabletop_is_kept(const char *record);
bool tabletop_restored(void *state, Restored why, Turn *turn, Error *err);
