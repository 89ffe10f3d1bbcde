/* The JSON Schemas in schemas/tactics/, which are the one description of the format's keys, and a
 * way to read values that takes its defaults from them. */
#pragma once

#include "base/json.h"
#include "engines/tactics/fixed.h"

typedef struct {
    const char *name;
    const char *text;
} SchemaFile;

/* Made by the build. Ends with a row that has no name. */
extern const SchemaFile schema_files[];

/* Every schema and definition, under the `$ref` that names it. The caller releases it. */
json_t *schemas_new(void);

typedef struct {
    const json_t *all;
    json_t *own; /* NULL allows anything */
} Schema;

Schema schema_named(const json_t *all, const char *ref);

/* A keyword of the schema or of what it refers to; or NULL. */
json_t *schema_word(Schema schema, const char *keyword);
Schema schema_part(Schema schema, const char *keyword);

/* The branch of an `anyOf` that has this type, else its first; or `schema`, if it has none. */
Schema schema_branch(Schema schema, const char *type);

/* A checked value, or the place where one could be. */
typedef struct {
    json_t *json; /* NULL when it is absent */
    Schema schema;
} Field;

/* The schema must know `key`, unless it allows any. */
Field field_at(Field object, const char *key);
Field field_item(Field list, size_t index);
size_t field_count(Field list);

/* The value at `key`, else the schema's default, else zero or NULL. */
int field_int(Field object, const char *key);
Fixed field_fixed(Field object, const char *key);
bool field_bool(Field object, const char *key);
const char *field_text(Field object, const char *key);
bool field_is(Field object, const char *key, const char *text);
bool field_has(Field object, const char *key);

/* The index of the value in its `enum`, or -1. */
int field_choice(Field field);
