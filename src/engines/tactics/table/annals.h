/* A theatre's records, as text. */
#pragma once

#include "engines/tactics/table/theatre.h"

/* These four are the engine's. */
void annals_list(const void *state, RecordVisitor *visit, void *context);
void annals_write(const void *state, const char *record, Buffer *out);
bool annals_read(void *state, const char *record, const json_t *value, Error *err);
bool annals_is_kept(const char *record);

/* NULL when there is no such record. The caller releases it. */
json_t *annals_parse(const Theatre *theatre, const char *record);

/* Sets a record that the caller has worked out the rest for already. Empty text removes it. */
void annals_put(Theatre *theatre, Turn *turn, const char *record, Slice text);

/* The same for one that is also held parsed, in `held`. Takes `value`, which may be NULL. */
void annals_put_parsed(Theatre *theatre, Turn *turn, const char *record, json_t **held,
                       json_t *value);

void annals_free(Theatre *theatre);
