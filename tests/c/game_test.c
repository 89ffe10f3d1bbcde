/* The core's rules, played through the tally engine. */
#include "support/rulesets.h"
#include "support/scene.h"
#include "support/tally.h"
#include "support/test.h"

static Scene *tally_for(int players)
{
    return scene_new(bare_ruleset(&tally_engine), 1, players);
}

static int64_t shown(const Scene *scene, Viewer viewer, const char *key)
{
    return json_int_at(json_object_get(scene->views[viewer], key), "is");
}

static int64_t total(const Scene *scene)
{
    return shown(scene, OBSERVER, "total");
}

TEST(a_fault_rolls_back_the_records_and_the_dice)
{
    Scene *crashed = tally_for(1);
    Scene *calm = tally_for(1);
    expect_refused(crashed, ERR_FAULT, ANN, "'verb':'crash'");
    play(crashed, ANN, "'verb':'roll'");
    play(calm, ANN, "'verb':'roll'");
    assert_int_equal(total(crashed), total(calm));
    scene_free(crashed);
    scene_free(calm);
}

TEST(only_a_taken_seat_may_act)
{
    Scene *s = tally_for(1);
    expect_refused(s, ERR_FORBIDDEN, BOB, "'verb':'add'");
    expect_refused(s, ERR_FORBIDDEN, OBSERVER, "'verb':'add'");
    expect_refused(s, ERR_CONFLICT, ANN, "'verb':'join'");
    scene_free(s);
}

TEST(a_change_of_visibility_sends_and_withdraws_unchanged_records)
{
    Scene *s = tally_for(2);
    assert_null(json_object_get(s->views[BOB], "s0"));
    play(s, ANN, "'verb':'switch'");
    assert_int_equal(shown(s, BOB, "s0"), shown(s, ANN, "s0"));
    assert_int_equal(s->outcome.sets.list.count,
                     4); /* the lamp and the secrets, and nothing else */
    play(s, ANN, "'verb':'switch'");
    assert_null(json_object_get(s->views[BOB], "s0"));
    assert_non_null(json_object_get(s->views[ANN], "s0"));
    scene_free(s);
}

TEST(alone_undo_is_free_and_restores_the_dice)
{
    Scene *s = tally_for(1);
    play(s, ANN, "'verb':'roll'");
    int64_t rolled = total(s);
    play(s, ANN, "'verb':'undo'");
    assert_int_equal(total(s), 0);
    play(s, ANN, "'verb':'roll'");
    assert_int_equal(total(s), rolled);
    scene_free(s);
}

TEST(in_company_a_roll_is_the_hosts_to_take_back_and_the_dice_are_fresh)
{
    Scene *s = tally_for(2);
    play(s, BOB, "'verb':'roll'");
    int64_t rolled = total(s);
    expect_refused(s, ERR_NEEDS_HOST, BOB, "'verb':'undo'");
    play(s, ANN, "'verb':'rewind'");
    assert_string_equal(scene_told(s, BOB), "rewound the table past “roll”");
    assert_int_equal(total(s), 0);
    play(s, BOB, "'verb':'roll'");
    assert_int_not_equal(total(s), rolled);
    scene_free(s);
}

TEST(dice_learnt_alone_are_no_use_once_somebody_joins)
{
    Scene *s = tally_for(1);
    play(s, ANN, "'verb':'roll'");
    int64_t foreseen = total(s);
    play(s, ANN, "'verb':'undo'");
    play(s, BOB, "'verb':'join'");
    expect_refused(s, ERR_ILLEGAL, ANN, "'verb':'redo'");
    play(s, ANN, "'verb':'roll'");
    assert_int_not_equal(total(s), foreseen);
    scene_free(s);
}

TEST(in_company_i_undo_only_my_own_and_only_until_it_is_built_on)
{
    Scene *s = tally_for(2);
    play(s, ANN, "'verb':'add'");
    expect_refused(s, ERR_ILLEGAL, BOB, "'verb':'undo'");
    play(s, BOB, "'verb':'add'");
    expect_refused(s, ERR_CONFLICT, ANN, "'verb':'undo'");
    play(s, BOB, "'verb':'undo'");
    play(s, ANN, "'verb':'undo'");
    assert_int_equal(total(s), 0);
    scene_free(s);
}

TEST(redoing_a_rewound_roll_does_not_make_it_mine_to_undo)
{
    Scene *s = tally_for(2);
    play(s, BOB, "'verb':'roll'");
    play(s, ANN, "'verb':'rewind'");
    play(s, ANN, "'verb':'redo'");
    expect_refused(s, ERR_NEEDS_HOST, ANN, "'verb':'undo'");
    scene_free(s);
}

TEST(undo_and_redo_go_to_any_depth)
{
    enum { DEPTH = 1000 };
    Scene *s = tally_for(1);
    for (int i = 0; i < DEPTH; i++)
        play(s, ANN, "'verb':'add'");
    for (int i = 0; i < DEPTH; i++)
        play(s, ANN, "'verb':'undo'");
    assert_int_equal(total(s), 0);
    expect_refused(s, ERR_ILLEGAL, ANN, "'verb':'undo'");
    for (int i = 0; i < DEPTH; i++)
        play(s, ANN, "'verb':'redo'");
    assert_int_equal(total(s), DEPTH);
    expect_refused(s, ERR_ILLEGAL, ANN, "'verb':'redo'");
    scene_free(s);
}

TEST(a_new_step_ends_what_could_be_redone)
{
    Scene *s = tally_for(1);
    play(s, ANN, "'verb':'add'");
    play(s, ANN, "'verb':'undo'");
    play(s, ANN, "'verb':'switch'");
    expect_refused(s, ERR_ILLEGAL, ANN, "'verb':'redo'");
    scene_free(s);
}

TEST(what_is_no_step_is_undone_with_the_step_before_it)
{
    Scene *s = tally_for(1);
    play(s, ANN, "'verb':'add'");
    play(s, ANN, "'verb':'add'");
    play(s, ANN, "'verb':'mumble'");
    play(s, ANN, "'verb':'mumble'");
    play(s, ANN, "'verb':'undo'");
    assert_int_equal(total(s), 1);
    assert_int_equal(shown(s, ANN, "cat"), 0);
    scene_free(s);
}

TEST(what_is_no_step_can_be_undone_when_nothing_came_before_it)
{
    Scene *s = tally_for(1);
    play(s, ANN, "'verb':'mumble'");
    play(s, ANN, "'verb':'undo'");
    assert_int_equal(shown(s, ANN, "cat"), 0);
    scene_free(s);
}

TEST(a_long_run_of_what_is_no_step_is_undone_a_part_at_a_time)
{
    Scene *s = tally_for(1);
    play(s, ANN, "'verb':'add'");
    for (int i = 0; i < 300; i++)
        play(s, ANN, "'verb':'mumble'");
    play(s, ANN, "'verb':'undo'");
    assert_int_equal(shown(s, ANN, "cat"), 300 - 256);
    play(s, ANN, "'verb':'undo'");
    assert_int_equal(total(s), 0);
    scene_free(s);
}

TEST(an_engine_can_ask_for_an_undo_and_remember_that_it_did)
{
    Scene *s = tally_for(1);
    play(s, ANN, "'verb':'add'");
    play(s, ANN, "'verb':'regret'");
    assert_int_equal(total(s), 0);
    assert_int_equal(shown(s, ANN, "regrets"), 1);
    expect_refused(s, ERR_ILLEGAL, ANN, "'verb':'regret'");
    play(s, ANN, "'verb':'redo'");
    assert_int_equal(total(s), 1);
    assert_int_equal(shown(s, ANN, "regrets"), 1);
    scene_free(s);
}

TEST(a_save_holds_what_differs_from_the_pack_and_the_seed_only_when_alone)
{
    Scene *s = tally_for(1);
    play(s, ANN, "'verb':'add'");
    play(s, ANN, "'verb':'save'");
    assert_contains(buffer_text(&s->save), "\"total\":1");
    assert_contains(buffer_text(&s->save), "$dice");
    assert_null(strstr(buffer_text(&s->save), "lamp"));

    play(s, BOB, "'verb':'join'");
    play(s, ANN, "'verb':'save'");
    assert_null(strstr(buffer_text(&s->save), "$dice"));
    scene_free(s);
}

TEST(a_bad_save_is_refused_with_the_reason_and_loses_nothing)
{
    static const char *const saves[][2] = {
        { "{\"format\":1,\"engine\":\"tally\",\"rec", "damaged" },
        { "{\"format\":2,\"engine\":\"tally\",\"records\":{}}", "newer release" },
        { "{\"format\":1,\"engine\":\"story\",\"records\":{}}", "another kind of game" },
        { "{\"format\":1,\"engine\":\"tally\",\"records\":{\"total\":7,\"dog\":1}}", "no tally" },
    };
    Scene *s = tally_for(1);
    play(s, ANN, "'verb':'add'");
    json_t *before = scene_snapshot(s);
    for (size_t i = 0; i < COUNT_OF(saves); i++) {
        buffer_clear(&s->save);
        buffer_add_text(&s->save, saves[i][0]);
        expect_refused(s, ERR_INVALID, ANN, "'verb':'load'");
        assert_contains(s->outcome.error.message, saves[i][1]);
    }
    json_t *after = scene_snapshot(s);
    assert_true(json_equal(before, after));
    json_decref(before);
    json_decref(after);
    scene_free(s);
}

TEST(recovery_notices_a_missing_entry)
{
    Scene *s = tally_for(1);
    play(s, ANN, "'verb':'add'");
    Entry with_gap[] = { s->log.items[0], s->log.items[2] };
    Game *game = game_new(s->ruleset, &s->limits);
    Error err;
    assert_false(game_restore(game, slice_of(""), with_gap, COUNT_OF(with_gap), &err));
    assert_string_equal(err.message, "Entry 2 is missing from the log.");
    game_free(game);
    scene_free(s);
}
