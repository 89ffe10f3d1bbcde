/* Reading JSON that cannot be trusted, on top of Jansson. */
#pragma once

#include <jansson.h>
#include <stdint.h>

#include "base/buffer.h"
#include "base/error.h"

/* The largest whole number that JavaScript holds exactly. */
#define JSON_SAFE_INT 9007199254740991

/* Parses an object nested at most `max_depth` deep, with no repeated keys. The caller releases it
 * with json_decref. On failure returns NULL and fills `err`. */
json_t *json_parse_object(Slice text, int64_t max_depth, Error *err);

/* For checking before parsing, since Jansson's own limit is fixed when it is compiled. */
bool json_nests_within(Slice text, int64_t max_depth);

/* Parses any value that this program wrote; NULL if it has been damaged. */
json_t *json_parse_stored(Slice text);

/* Appends `value` as compact JSON. */
void json_write(Buffer *out, const json_t *value);

/* Each `need` refuses a missing key. Each `may` leaves `*value`, the default, alone for one.
 * Both refuse a wrong type or range with a message that names the key. Texts are borrowed. */
bool json_need_int(const json_t *object, const char *key, int64_t min, int64_t max, int64_t *value,
                   Error *err);
bool json_may_int(const json_t *object, const char *key, int64_t min, int64_t max, int64_t *value,
                  Error *err);
bool json_need_text(const json_t *object, const char *key, const char **value, Error *err);
bool json_may_text(const json_t *object, const char *key, const char **value, Error *err);
bool json_may_bool(const json_t *object, const char *key, bool *value, Error *err);

/* Replaces `*value`, which the caller frees, with the text tidied into one line; with NULL if that
 * is empty. */
bool json_may_line(const json_t *object, const char *key, size_t max_chars, char **value,
                   Error *err);

/* Reads one of the NULL-terminated `choices` as its index. */
bool json_need_choice(const json_t *object, const char *key, const char *const *choices, int *value,
                      Error *err);
bool json_may_choice(const json_t *object, const char *key, const char *const *choices, int *value,
                     Error *err);

/* For values already trusted: zero, "" or false when the key is absent or of another type. */
int64_t json_int_at(const json_t *object, const char *key);
double json_real_at(const json_t *object, const char *key); /* of any number */
const char *json_text_at(const json_t *object, const char *key);
bool json_bool_at(const json_t *object, const char *key);
