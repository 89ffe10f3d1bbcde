#include "support/realm_tree.h"

#include <stdlib.h>

#include "support/test.h"

static const char *const usual[][2] = {
    { "env", "version | key | value\n"
             "1 | ENTITY_TYPE_CONFIG_FOLDER | types\n"
             "1 | ENTITY_TAG_CONFIG_FOLDER | tags\n"
             "1 | ENTITY_DEFAULTS_FILE | defaults.json\n"
             "1 | MAP_CONFIG_DEFAULTS_FILE | maps/map_defaults.json\n" },
    { "defaults.json", "{'EntityAbility': {'AbilityPoints': 2}}" },
    { "tags/unit.json", "{'Name': 'Unit', 'Defaults': {'Layer': 5, 'Movement': {'Movement': 3}}}" },
    { "types/grass.json", "{'Name': 'Grass', 'Layer': 1}" },
    { "types/scout.json", "{'Name': 'Scout', 'Tags': ['Unit']}" },
    { "maps/map_defaults.json",
      "{'EntityConfig': [{'Type': 'Grass', 'AllPositions': true}], 'Triggers': [{'Conditions': "
      "[{'Type': 'TEAM_REMAINING_ENTITIES', 'TeamId': 'TEAM_2', 'EntityTagFilter': 'Unit'}],"
      "'Actions': [{'Type': 'TEAM_VICTORY', 'TeamId': 'TEAM_1'}]}]}" },
    { "maps/duel.json", "{'Width': 3, 'Height': 2, 'EntityConfig': "
                        "[{'EntityStrings': ['TEAM_1|Scout|0,0', 'TEAM_2|Scout|2,1']}]}" },
};

static char *with_quotes(const char *text)
{
    char *copy = memory_copy_text(text);
    for (char *at = strchr(copy, '\''); at; at = strchr(at, '\''))
        *at = '"';
    return copy;
}

static void add_file(Pack *pack, const char *path, const char *text)
{
    char *quoted = with_quotes(text);
    pack_add(pack, path, slice_of(quoted));
    free(quoted);
}

static bool has_path(const Pack *pack, const char *path)
{
    for (size_t i = 0; i < pack->files.count; i++) {
        if (strcmp(pack->files.items[i].path, path) == 0)
            return true;
    }
    return false;
}

RealmTree *realm_tree_of(const char *path, ...)
{
    RealmTree *tree = memory_new(sizeof *tree);
    tree->pack = pack_new("tree");
    va_list rest;
    va_start(rest, path);
    for (; path; path = va_arg(rest, const char *))
        add_file(tree->pack, path, va_arg(rest, const char *));
    va_end(rest);
    for (size_t i = 0; i < COUNT_OF(usual); i++) {
        if (!has_path(tree->pack, usual[i][0]))
            add_file(tree->pack, usual[i][0], usual[i][1]);
    }
    pack_seal(tree->pack);
    tree->realm = realm_new(tree->pack, &tree->problems);
    assert_non_null(tree->realm);
    realm_check(tree->realm, &tree->problems);
    for (size_t i = 0; i < tree->problems.count; i++) {
        const Diagnostic *found = &tree->problems.items[i];
        buffer_printf(&tree->report, "%s:%d:%d: %s: %s\n", found->file, found->line, found->column,
                      found->warning ? "warning" : "error", found->error.message);
    }
    return tree;
}

void realm_tree_free(RealmTree *tree)
{
    realm_free(tree->realm);
    pack_free(tree->pack);
    diagnostics_free(&tree->problems);
    buffer_free(&tree->report);
    free(tree);
}

const Scenario *realm_tree_map(RealmTree *tree, const char *path)
{
    Error err;
    const Scenario *scenario = realm_map(tree->realm, path, &err);
    if (!scenario)
        test_fail("%s", err.message);
    return scenario;
}

TypeId realm_tree_id(RealmTree *tree, const char *name)
{
    TypeId type = mode_find_type(realm_tree_map(tree, "maps/duel.json")->mode, name);
    if (type == NO_TYPE)
        test_fail("There is no type %s:\n%s", name, buffer_text(&tree->report));
    return type;
}

const Type *realm_tree_type(RealmTree *tree, const char *name)
{
    return &realm_tree_map(tree, "maps/duel.json")->mode->types[realm_tree_id(tree, name)];
}

void expect_problem(RealmTree *tree, const char *part)
{
    char *quoted = with_quotes(part);
    assert_contains(buffer_text(&tree->report), quoted);
    free(quoted);
}

void expect_problem_count(RealmTree *tree, size_t count)
{
    if (tree->problems.count != count)
        test_fail("Expected %zu problems, not:\n%s", count, buffer_text(&tree->report));
}

void expect_map_refused(RealmTree *tree, const char *path, const char *part)
{
    Error err;
    assert_null(realm_map(tree->realm, path, &err));
    assert_contains(err.message, part);
    assert_contains(buffer_text(&tree->report), part);
}

void expect_same_json(const json_t *value, const char *text)
{
    char *quoted = with_quotes(text);
    json_t *expected = json_parse_stored(slice_of(quoted));
    assert_non_null(expected);
    if (!json_equal(value, expected))
        test_fail("Expected %s, not %s", quoted, json_dumps(value, JSON_ENCODE_ANY));
    json_decref(expected);
    free(quoted);
}
