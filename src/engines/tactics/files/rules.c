#include "engines/tactics/files/rules.h"

#include "base/text.h"
#include "engines/tactics/files/compiling.h"
#include "engines/tactics/files/merging.h"
#include "engines/tactics/files/paths.h"
#include "engines/tactics/files/spelling.h"

enum { MODES_MAX = 200 };

/* In the order of their settings below. */
enum { TYPES, TAGS, DEFAULTS, AI, AI_DEFAULTS, CONFIG, OVERRIDE, PARTS };

static const char *const part_keys[PARTS] = {
    "ENTITY_TYPE_CONFIG_FOLDER", "ENTITY_TAG_CONFIG_FOLDER",
    "ENTITY_DEFAULTS_FILE",      "AI_CONFIG_FILE",
    "AI_CONFIG_DEFAULTS_FILE",   "GAME_CONFIG_FILE",
    "GAME_CONFIG_FILE_OVERRIDE",
};

static const char *const part_schemas[PARTS] = {
    [TYPES] = "type.schema.json",
    [TAGS] = "tag.schema.json",
    [DEFAULTS] = "entity-defaults.schema.json",
    [AI] = "ai.schema.json",
    [AI_DEFAULTS] = "ai-defaults.schema.json",
    [CONFIG] = "game-config.schema.json",
    [OVERRIDE] = "game-config.schema.json",
};

static void warn_unknown(Shelf *shelf, const Spot *spot, const char *kind, const char *name,
                         const json_t *known)
{
    if (!shelf_is_swamped(shelf, spot))
        shelf_report(shelf, PROBLEM_WARNING, spot, "There is no %s \"%.80s\".%s", kind, name,
                     spelling_hint(known, name).text);
}

void rules_warn_of_type(const Rules *rules, Shelf *shelf, const char *name, const Spot *spot)
{
    warn_unknown(shelf, spot, "type", name, rules->type_names);
}

static void check_mention(const Rules *rules, Shelf *shelf, const Mention *mention)
{
    const Mode *mode = &rules->mode;
    const char *kind = mention->kind;
    const char *name = mention->name;
    const json_t *known = NULL;
    if (strcmp(kind, "type") == 0 && mode_find_type(mode, name) == NO_TYPE)
        rules_warn_of_type(rules, shelf, name, mention->spot);
    if (strcmp(kind, "tag") == 0 && !mode_find_tag(mode, name))
        warn_unknown(shelf, mention->spot, kind, name, rules->tag_names);
    if (strcmp(kind, "profile") == 0 && !spelling_same(name, "Standard")) {
        known = json_object_get(mode->ai_config, "Profiles");
    } else if (strcmp(kind, "feature") == 0) {
        Schema feature = schema_named(shelf->schemas, "ai-defaults.schema.json#/$defs/feature");
        known = schema_word(feature, "enum");
        name = shelf_printf(shelf, "%.*s", (int)strcspn(name, "_"), name);
    }
    if (known && !spelling_find(known, name))
        warn_unknown(shelf, mention->spot, kind, name, known);
}

void rules_check_mentions(const Rules *rules, Shelf *shelf, const Document *document)
{
    for (const Mention *at = document ? document->mentions : NULL; at; at = at->next)
        check_mention(rules, shelf, at);
}

static void check_listed(const Rules *rules, Shelf *shelf, const json_t *paths, int part)
{
    for (size_t i = 0; i < json_array_size(paths); i++) {
        const char *path = json_string_value(json_array_get(paths, i));
        rules_check_mentions(rules, shelf, document_open(shelf, path, part_schemas[part]));
    }
}

static json_t *root_of(const Document *document)
{
    return document ? document->root.json : NULL;
}

static void set_path(json_t *object, const char *key, const char *path)
{
    if (path)
        json_object_set_new(object, key, json_string(path));
    else
        json_object_del(object, key);
}

/* Makes icons and sounds paths in the pack, and drops those that are missing. */
static void find_media(const Rules *rules, Tree *tree, Field written, json_t *config)
{
    Shelf *shelf = &tree->shelf;
    Field resources = field_at(written, "Resources");
    for (size_t i = 0; i < field_count(resources); i++) {
        const json_t *icon = field_at(field_item(resources, i), "Icon").json;
        set_path(json_array_get(json_object_get(config, "Resources"), i), "Icon",
                 path_need_file(shelf, rules->types_folder, icon, PROBLEM_WARNING));
    }
    const char *event = NULL;
    json_t *sound = NULL;
    json_object_foreach(field_at(written, "Sounds").json, event, sound) {
        const char *path = path_find_file(shelf, rules->types_folder, json_string_value(sound));
        path = path ? path : path_need_file(shelf, "", sound, PROBLEM_WARNING);
        set_path(json_object_get(config, "Sounds"), event, path);
    }
}

static void read_config(Rules *rules, Tree *tree, json_t *merged)
{
    Field written = shelf_field(&tree->shelf, merged, part_schemas[CONFIG]);
    json_t *config = shelf_keep(&tree->shelf, merged ? json_deep_copy(merged) : json_object());
    find_media(rules, tree, written, config);
    Field entity = field_at(written, "Entity");
    rules->mode.game_config = config;
    rules->mode.max_health = field_int(entity, "MaxHealth");
    rules->mode.base_randomness = field_fixed(entity, "AttackBaseRandomness");
    rules->mode.absolute_randomness = field_fixed(entity, "AttackAbsoluteRandomness");
}

static Rules *build(Tree *tree, const char *id, const char *const paths[PARTS])
{
    Shelf *shelf = &tree->shelf;
    Rules *rules = shelf_new(shelf, 1, sizeof *rules);
    rules->mode.id = shelf_printf(shelf, "%s", id);
    rules->types_folder = shelf_printf(shelf, "%s", paths[TYPES]);
    const Document *files[PARTS] = { 0 };
    for (int part = DEFAULTS; part < PARTS; part++)
        files[part] = paths[part] ? document_open(shelf, paths[part], part_schemas[part]) : NULL;
    Sources sources = {
        .defaults = files[DEFAULTS],
        .tag_files = paths[TAGS] ? tree_listed(tree, paths[TAGS]) : NULL,
        .type_files = tree_listed(tree, paths[TYPES]),
    };
    Type *types = merging_build(rules, shelf, &sources);
    if (!types)
        return rules;
    rules->mode.ai_config = root_of(files[AI]);
    rules->mode.ai_defaults = root_of(files[AI_DEFAULTS]);
    read_config(rules, tree,
                document_merge(shelf, root_of(files[CONFIG]), root_of(files[OVERRIDE])));
    compile_types(rules, shelf, types);

    check_listed(rules, shelf, sources.type_files, TYPES);
    check_listed(rules, shelf, sources.tag_files, TAGS);
    for (int part = DEFAULTS; part < PARTS; part++)
        rules_check_mentions(rules, shelf, files[part]);
    return rules;
}

static const char *find_part(Shelf *shelf, const json_t *settings, int part)
{
    const json_t *named = json_object_get(settings, part_keys[part]);
    if (!named || part == OVERRIDE)
        return tree_optional_file(shelf, settings, part_keys[part]);
    if (!text_ends_with(part_keys[part], "_FOLDER"))
        return path_need_file(shelf, "", named, PROBLEM_ERROR);
    const char *found = path_find_folder(shelf, "", json_string_value(named));
    if (!found)
        path_report_missing(shelf, "", json_string_value(named), shelf_spot(shelf, named),
                            PROBLEM_ERROR);
    return found;
}

const Rules *rules_find(Tree *tree, Shelf *shelf, const json_t *settings, const Spot *asker,
                        Error *refusal)
{
    const char *id = json_text_at(settings, "MAP_SET_KEY");
    const char *key = id;
    const char *paths[PARTS];
    for (int part = PARTS; part-- > 0;) { /* the types last, so that theirs is the error blamed */
        paths[part] = find_part(shelf, settings, part);
        key = shelf_printf(shelf, "%s\n%s", key, paths[part] ? paths[part] : "/");
    }
    Rules *rules = map_get(&tree->rules, slice_of(key));
    bool is_full = !rules && tree->rules.count >= MODES_MAX;
    if (!json_object_get(settings, part_keys[TYPES]))
        shelf_report(shelf, PROBLEM_ERROR, asker,
                     "This has no rules: neither its Environment nor an env file above it sets %s.",
                     part_keys[TYPES]);
    else if (is_full)
        shelf_report(shelf, PROBLEM_ERROR, asker, "A pack can have at most %d modes.", MODES_MAX);
    if (!paths[TYPES] || is_full) {
        shelf_blame(shelf, refusal);
        return NULL;
    }
    if (!rules) {
        rules = build(tree, *id ? id : paths[TYPES], paths);
        map_put(&tree->rules, slice_of(shelf_printf(&tree->shelf, "%s", key)), rules);
    }
    if (refusal->code == ERR_NONE)
        *refusal = rules->refusal;
    return rules->refusal.code == ERR_NONE ? rules : NULL;
}
