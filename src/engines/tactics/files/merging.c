#include "engines/tactics/files/merging.h"

#include "engines/tactics/files/paths.h"
#include "engines/tactics/files/spelling.h"

enum { TAGS_MAX = 1000 };

typedef struct {
    Rules *rules;
    Shelf *shelf;
    json_t *presets;       /* the defaults as written, or NULL */
    json_t *default_layer; /* or NULL */
    json_t *tag_layers;    /* an index */
    json_t *declared;      /* the names of the tags that have files */
    json_t *type_index;
    json_t *tag_index;
    Type *types;
    Tag *tags;
    bool *members[TAGS_MAX];
} Merging;

static json_t *expand_section(Merging *merging, const char *key, json_t *written)
{
    Shelf *shelf = merging->shelf;
    json_t *presets = json_object_get(json_object_get(merging->presets, key), "Subtype");
    const json_t *named = json_object_get(written, "Default");
    const char *name = json_string_value(named);
    const char *found = name && *name ? spelling_find(presets, name) : NULL;
    if (name && *name && !found)
        shelf_warn(shelf, named, "The defaults file has no preset \"%.60s\" for %s.%s", name, key,
                   spelling_hint(presets, name).text);
    json_t *section = found ? document_merge(shelf, json_object_get(presets, found), written)
                            : shelf_keep(shelf, json_copy(written));
    json_object_del(section, "Subtype");
    return strcmp(key, "Modifications") == 0 ? json_object_get(section, "Values") : section;
}

/* What one file gives a type: {file, values}, with presets pulled in. */
static json_t *make_layer(Merging *merging, const char *file, json_t *written)
{
    json_t *values = json_object();
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach(written, key, value) {
        json_t *used = json_is_object(value) ? expand_section(merging, key, value) : value;
        if (used && strcmp(key, "$schema") != 0)
            json_object_set(values, key, used);
    }
    return shelf_keep(merging->shelf, json_pack("{ss so}", "file", file, "values", values));
}

static const char *name_of(Shelf *shelf, const Document *document)
{
    const char *name = field_text(document->root, "Name");
    if (name && *name)
        return name;
    name = path_stem(shelf, document->path);
    shelf_warn(shelf, document->root.json, "This has no Name, so it is called \"%.60s\".", name);
    return name;
}

static void warn_of_twin(Shelf *shelf, const Document *document, const char *name,
                         const char *other)
{
    const json_t *at = field_at(document->root, "Name").json;
    shelf_warn(shelf, at ? at : document->root.json,
               "\"%.60s\" is already the name in \"%s\", so this file is ignored.", name, other);
}

static void refuse(Merging *merging, const json_t *at, const char *what, int most)
{
    shelf_error(merging->shelf, at, "A mode can have at most %d %s.", most, what);
    shelf_blame(merging->shelf, &merging->rules->refusal);
}

/* Its members, or NULL when there are too many tags. */
static bool *add_tag(Merging *merging, const char *name, const json_t *at)
{
    Mode *mode = &merging->rules->mode;
    const json_t *known = index_get(merging->tag_index, name);
    if (known)
        return merging->members[json_integer_value(known)];
    if (mode->tag_count == TAGS_MAX) {
        refuse(merging, at, "tags", TAGS_MAX);
        return NULL;
    }
    size_t index = mode->tag_count++;
    merging->members[index] = shelf_new(merging->shelf, TYPES_MAX, sizeof(bool));
    merging->tags[index] = (Tag){ name, merging->members[index] };
    index_put(merging->tag_index, name, json_integer((json_int_t)index));
    json_array_append_new(merging->rules->tag_names, json_string(name));
    return merging->members[index];
}

static void read_tag(Merging *merging, const char *path)
{
    const Document *document = document_open(merging->shelf, path, "tag.schema.json");
    if (!document->root.json)
        return;
    const char *name = name_of(merging->shelf, document);
    const json_t *twin = index_get(merging->tag_layers, name);
    if (twin) {
        warn_of_twin(merging->shelf, document, name, json_text_at(twin, "file"));
        return;
    }
    json_t *layer = make_layer(merging, path, field_at(document->root, "Defaults").json);
    index_put(merging->tag_layers, name, json_incref(layer));
    json_array_append_new(merging->declared, json_string(name));
    add_tag(merging, name, document->root.json);
}

/* A tag needs no file, but one that is nearly a file's is probably a slip. */
static void add_tag_layer(Merging *merging, json_t *layers, const json_t *tag)
{
    const char *name = json_string_value(tag);
    json_t *layer = index_get(merging->tag_layers, name);
    if (layer) {
        json_array_append(layers, layer);
        return;
    }
    Hint hint = spelling_hint(merging->declared, name);
    if (*hint.text)
        shelf_warn(merging->shelf, tag, "The tag \"%.60s\" has no file.%s", name, hint.text);
}

static json_t *stack_layers(Merging *merging, const Document *document)
{
    json_t *layers = shelf_keep(merging->shelf, json_array());
    if (merging->default_layer)
        json_array_append(layers, merging->default_layer);
    const json_t *tags = field_at(document->root, "Tags").json;
    tags = tags ? tags : json_object_get(merging->presets, "Tags");
    for (size_t i = 0; i < json_array_size(tags); i++)
        add_tag_layer(merging, layers, json_array_get(tags, i));
    json_array_append(layers, make_layer(merging, document->path, document->root.json));
    return layers;
}

static void add_type(Merging *merging, const Document *document, const char *name)
{
    json_t *layers = stack_layers(merging, document);
    json_t *source = shelf_keep(merging->shelf, json_object());
    for (size_t i = 0; i < json_array_size(layers); i++)
        source = document_merge(merging->shelf, source,
                                json_object_get(json_array_get(layers, i), "values"));
    json_object_set_new(source, "Name", json_string(name));

    size_t id = merging->rules->mode.type_count++;
    merging->types[id] =
        (Type){ .name = name, .source = source, .file = document->path, .layers = layers };
    index_put(merging->type_index, name, json_integer((json_int_t)id));
    json_array_append_new(merging->rules->type_names, json_string(name));
    const json_t *tags = json_object_get(source, "Tags");
    for (size_t i = 0; i < json_array_size(tags); i++) {
        const json_t *tag = json_array_get(tags, i);
        bool *members = add_tag(merging, json_string_value(tag), tag);
        if (members)
            members[id] = true;
    }
}

static void read_type(Merging *merging, const char *path)
{
    const Document *document = document_open(merging->shelf, path, "type.schema.json");
    if (!document->root.json && merging->rules->unreadable.code == ERR_NONE)
        merging->rules->unreadable = document->first_error;
    if (!document->root.json)
        return;
    const char *name = name_of(merging->shelf, document);
    const json_t *twin = index_get(merging->type_index, name);
    if (twin)
        warn_of_twin(merging->shelf, document, name, merging->types[json_integer_value(twin)].file);
    else if (merging->rules->mode.type_count == TYPES_MAX)
        refuse(merging, document->root.json, "types", TYPES_MAX);
    else
        add_type(merging, document, name);
}

static void read_each(Merging *merging, const json_t *paths, void (*read)(Merging *, const char *))
{
    for (size_t i = 0; i < json_array_size(paths) && merging->rules->refusal.code == ERR_NONE; i++)
        read(merging, json_string_value(json_array_get(paths, i)));
}

Type *merging_build(Rules *rules, Shelf *shelf, const Sources *sources)
{
    Merging merging = {
        .rules = rules,
        .shelf = shelf,
        .tag_layers = shelf_keep(shelf, json_object()),
        .declared = shelf_keep(shelf, json_array()),
        .type_index = shelf_keep(shelf, json_object()),
        .tag_index = shelf_keep(shelf, json_object()),
        .types = shelf_new(shelf, json_array_size(sources->type_files), sizeof(Type)),
        .tags = shelf_new(shelf, TAGS_MAX, sizeof(Tag)),
    };
    rules->type_names = shelf_keep(shelf, json_array());
    rules->tag_names = shelf_keep(shelf, json_array());
    rules->mode.types = merging.types;
    rules->mode.tags = merging.tags;
    rules->mode.type_index = merging.type_index;
    rules->mode.tag_index = merging.tag_index;
    if (sources->defaults) {
        merging.presets = sources->defaults->root.json;
        merging.default_layer = make_layer(&merging, sources->defaults->path, merging.presets);
    }
    read_each(&merging, sources->tag_files, read_tag);
    read_each(&merging, sources->type_files, read_type);
    return rules->refusal.code == ERR_NONE ? merging.types : NULL;
}
