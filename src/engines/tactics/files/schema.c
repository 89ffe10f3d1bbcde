#include "engines/tactics/files/schema.h"

#include <assert.h>

json_t *schemas_new(void)
{
    json_t *all = json_object();
    Buffer ref = { 0 };
    for (const SchemaFile *file = schema_files; file->name; file++) {
        json_t *schema = json_parse_stored(slice_of(file->text));
        assert(schema);
        json_object_set_new(all, file->name, schema);
        const char *name = NULL;
        json_t *definition = NULL;
        json_object_foreach(json_object_get(schema, "$defs"), name, definition) {
            buffer_clear(&ref);
            buffer_printf(&ref, "%s#/$defs/%s", file->name, name);
            json_object_set(all, buffer_text(&ref), definition);
        }
    }
    buffer_free(&ref);
    return all;
}

Schema schema_named(const json_t *all, const char *ref)
{
    Schema schema = { all, json_object_get(all, ref) };
    assert(schema.own);
    return schema;
}

json_t *schema_word(Schema schema, const char *keyword)
{
    json_t *word = json_object_get(schema.own, keyword);
    const char *ref = word ? NULL : json_string_value(json_object_get(schema.own, "$ref"));
    return ref ? schema_word(schema_named(schema.all, ref), keyword) : word;
}

Schema schema_part(Schema schema, const char *keyword)
{
    return (Schema){ schema.all, schema_word(schema, keyword) };
}

Schema schema_branch(Schema schema, const char *type)
{
    json_t *branches = json_object_get(schema.own, "anyOf");
    for (size_t i = json_array_size(branches); i-- > 0;) {
        schema.own = json_array_get(branches, i);
        if (strcmp(json_string_value(schema_word(schema, "type")), type) == 0)
            break;
    }
    return schema;
}

Field field_at(Field object, const char *key)
{
    Schema parent = schema_branch(object.schema, "object");
    Schema schema = { parent.all, json_object_get(schema_word(parent, "properties"), key) };
    if (!schema.own)
        schema = schema_part(parent, "additionalProperties");
    assert(schema.own);
    return (Field){ json_object_get(object.json, key), schema };
}

Field field_item(Field list, size_t index)
{
    Schema items = schema_part(schema_branch(list.schema, "array"), "items");
    return (Field){ json_array_get(list.json, index), items };
}

size_t field_count(Field list)
{
    return json_array_size(list.json);
}

static const json_t *or_default(Field field)
{
    return field.json ? field.json : schema_word(field.schema, "default");
}

int field_int(Field object, const char *key)
{
    return (int)json_integer_value(or_default(field_at(object, key)));
}

Fixed field_fixed(Field object, const char *key)
{
    return fixed_from_real(json_number_value(or_default(field_at(object, key))));
}

bool field_bool(Field object, const char *key)
{
    const json_t *value = or_default(field_at(object, key));
    return json_is_true(value);
}

const char *field_text(Field object, const char *key)
{
    return json_string_value(or_default(field_at(object, key)));
}

bool field_is(Field object, const char *key, const char *text)
{
    const char *found = field_text(object, key);
    return found && strcmp(found, text) == 0;
}

bool field_has(Field object, const char *key)
{
    return field_at(object, key).json != NULL;
}

int field_choice(Field field)
{
    const json_t *choices = schema_word(field.schema, "enum");
    for (size_t i = 0; i < json_array_size(choices); i++) {
        if (json_equal(json_array_get(choices, i), or_default(field)))
            return (int)i;
    }
    return -1;
}
