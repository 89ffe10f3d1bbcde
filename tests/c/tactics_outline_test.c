/* What the workshop's editors are told of a tactics pack. */
#include "engines/tactics/outline.h"

#include <stdlib.h>

#include "support/realm_tree.h"
#include "support/test.h"

/* In `text`, ' stands for ". */
static json_t *ask(RealmTree *tree, const char *text, Error *err)
{
    char *written = memory_copy_text(text);
    for (char *quote = strchr(written, '\''); quote; quote = strchr(quote, '\''))
        *quote = '"';
    json_t *question = json_parse_stored(slice_of(written));
    json_t *answer = outline_answer(tree->realm, question, err);
    json_decref(question);
    free(written);
    return answer;
}

static RealmTree *archery(void)
{
    return realm_tree(
        "other/tags/soft.json",
        "{'name': 'Soft', 'defaults': {'layer': '5', 'Attack': {'CanBeAttacked': true}}}",
        "other/types/a.json",
        "{'Name': 'Archer', 'Tags': ['Soft'], 'Attack': {"
        " 'DirectAttacks': [{'Detail': {'BasePower': 0.2}}],"
        " 'RangeAttacks': [{'MinRange': 2, 'MaxRange': 3, 'Detail': {'BasePower': 0.8,"
        "  'RangePowerFactor': 0.5, 'Selector': {'AllowEntities': ['Knight']}}}]}}",
        "other/types/k.json",
        "{'Name': 'Knight', 'Tags': ['Soft'], 'Defence': {'SelfSpecificDefence': [{'Defence': "
        "0.25}]},"
        " 'Attack': {'DirectAttacks': [{'Detail': {'BasePower': 0.5}},"
        "  {'Detail': {'BasePower': 1, 'IsHeal': true}}]}}",
        "other/types/w.json", "{'Name': 'Wood', 'Layer': 1}");
}

#define SETTINGS                                                                                   \
    "'settings': {'ENTITY_TYPE_CONFIG_FOLDER': 'other/types', "                                    \
    "'ENTITY_TAG_CONFIG_FOLDER': 'other/tags'}"

TEST(a_mode_with_no_map_gives_its_types_and_what_they_inherit)
{
    RealmTree *t = archery();
    Error err;
    json_t *answer = ask(t, "{'about': 'mode', " SETTINGS "}", &err);
    const json_t *knight = json_array_get(json_object_get(answer, "types"), 1);
    assert_string_equal(json_text_at(knight, "name"), "Knight");
    assert_string_equal(json_text_at(knight, "file"), "other/types/k.json");
    assert_int_equal(json_int_at(knight, "layer"), 5);
    assert_int_equal(json_int_at(json_object_get(answer, "mode"), "maxHealth"), 100);
    expect_same_json(json_object_get(json_object_get(answer, "layers"), "other/tags/soft.json"),
                     "{'Layer': 5, 'Attack': {'CanBeAttacked': true}}");
    json_decref(answer);
    realm_tree_free(t);
}

TEST(damage_is_of_the_best_attack_with_range_armour_and_the_answer)
{
    RealmTree *t = archery();
    Error err;
    json_t *answer = ask(t, "{'about': 'damage', " SETTINGS "}", &err);
    expect_same_json(answer, "{'rows': [[[0, 0, 200000, 160000], [1, 1, 300000, 0]],"
                             " [[0, 0, 500000, 75000], [1, 0, 375000, 234375]], []]}");
    json_decref(answer);
    realm_tree_free(t);
}

TEST(a_map_in_no_file_is_placed_or_generated_though_nobody_could_win_it)
{
    RealmTree *t = archery();
    Error err;
    json_t *placed =
        ask(t,
            "{'about': 'map', " SETTINGS ", 'map': {'Width': 2, 'Height': 2,"
            " 'ImportedDefaults': true, 'EntityConfig': [{'EntityString': 'Wood|1,1'}]}}",
            &err);
    expect_same_json(placed, "{'entities': [['Wood', 0, 3, 1]]}");
    const char *seeded =
        "{'about': 'map', " SETTINGS ", 'map': {'Width': 10, 'Height': 10,"
        " 'Generate': {'Seed': 7, 'Generator': [{'EntityRatio': {'Wood': 0.3}}]}}}";
    json_t *first = ask(t, seeded, &err);
    json_t *second = ask(t, seeded, &err);
    assert_int_equal(json_array_size(json_object_get(first, "entities")), 30);
    assert_true(json_equal(first, second));
    json_decref(placed);
    json_decref(first);
    json_decref(second);
    realm_tree_free(t);
}

TEST(a_bad_question_is_refused_with_its_cause)
{
    static const char *const cases[][2] = {
        { "{}", "about" },
        { "{'about': 'mode'}", "settings" },
        { "{'about': 'map', 'settings': {}, 'map': []}", "map" },
        { "{'about': 'map', 'settings': {}, 'map': {'Width': 999, 'Height': 1}}", "Width" },
        { "{'about': 'damage', 'settings': {'ENTITY_TYPE_CONFIG_FOLDER': 'gone'}}", "gone" },
    };
    RealmTree *t = archery();
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Error err;
        assert_null(ask(t, cases[i][0], &err));
        assert_non_null(strstr(err.message, cases[i][1]));
    }
    realm_tree_free(t);
}
