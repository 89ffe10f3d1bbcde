/* Several players in one story. */
#include "support/story_scene.h"
#include "support/test.h"

#define BASE                                                                                       \
    "room 'hall' { thing 'ball' {} } room 'yard' {}\n"                                             \
    "verb 'zap' { 'zap', report = '{Actor} zap{s}.' }\n"                                           \
    "verb 'ponder' { 'ponder', ticks = false, run = 'Hm.' }\n"                                     \
    "verb 'flit' { 'flit', run = function(a) a.actor:move 'yard' end }\n"                          \
    "verb 'grab' { 'snaffle [noun]', run = function(a) a.noun:move(a.actor) end }\n"

static void wake(Scene *s, int time)
{
    assert_int_equal(s->outcome.standing.wake_at, time);
    play(s, OBSERVER, "'verb':'timeout','time':%d", time);
}

TEST(players_in_one_room_take_turns_and_the_world_ticks_once_a_round)
{
    Scene *s = story_scene(BASE, 2);
    assert_string_equal(story_type(s, ANN, "zap"), "You zap.");
    assert_string_equal(story_type(s, ANN, "zap"), "Waiting for Bob…");
    assert_int_equal(s->outcome.standing.waiting, audience_of(BOB));
    assert_string_equal(json_text_at(json_object_get(s->views[ANN], "company"), "held"), "zap");
    assert_string_equal(story_type(s, ANN, "ponder"), "Hm.");
    assert_int_equal(story_ticks(s), 0);
    assert_string_equal(story_type(s, BOB, "zap"), "You zap.\n\nAnn zaps.");
    assert_string_equal(story_told(s, ANN), "Bob zaps.\n\nYou zap.");
    assert_int_equal(story_ticks(s), 1);
    assert_int_equal(s->outcome.standing.wake_at, 0);
    story_scene_free(s);
}

TEST(an_idle_player_is_passed_over_until_they_type)
{
    Scene *s = story_scene(BASE "story { idle_seconds = 5 }", 2);
    story_type(s, ANN, "zap. zap. zap");
    wake(s, 5000);
    assert_string_equal(story_told(s, ANN), "You zap.\n\nYou zap.");
    assert_contains(story_told(s, BOB), "without waiting");
    story_type(s, BOB, "ponder");
    assert_string_equal(story_type(s, ANN, "zap. zap"), "You zap.\n\nWaiting for Bob…");
    play(s, BOB, "'verb':'away'");
    assert_string_equal(story_told(s, ANN), "You zap.");
    story_scene_free(s);
}

TEST(nobody_waits_for_a_player_who_is_elsewhere_or_in_a_dialogue)
{
    Scene *s = story_scene(BASE "interrupt 'chat' { answer = function() return 'Indeed.' end }"
                                "verb 'chat' { 'natter', ticks = false, run = function()"
                                "  player:ask('chat', { choices = { 'Secret' } }) end }",
                           3);
    story_type(s, BOB, "flit");
    story_type(s, CAT, "natter");
    assert_string_equal(story_type(s, ANN, "zap. zap"), "You zap.\n\nYou zap.");
    assert_string_equal(story_told(s, BOB), "");
    story_type(s, ANN, "1");
    assert_false(story_understood(s, ANN));
    expect_never_sent(s, ANN, "Secret");
    expect_never_sent(s, OBSERVER, "Secret");
    story_scene_free(s);
}

TEST(what_is_with_a_player_does_not_act_on_the_time_of_one_elsewhere)
{
    Scene *s =
        story_scene(BASE "thing 'wolf' { location = 'yard', active = true, tick = 'Snap.' }", 2);
    assert_string_equal(story_type(s, BOB, "flit"), "Snap.");
    story_type(s, ANN, "zap");
    assert_string_equal(story_told(s, BOB), "");
    story_scene_free(s);
}

TEST(in_a_free_section_nobody_waits)
{
    Scene *s = story_scene(BASE "extend 'hall' { mode = 'free' }", 2);
    assert_string_equal(story_type(s, ANN, "zap. zap"), "You zap.\n\nYou zap.");
    story_scene_free(s);
}

TEST(in_a_guided_section_the_others_follow_until_the_guide_is_idle)
{
    Scene *s = story_scene(BASE "story { mode = 'guided' }", 2);
    assert_contains(story_type(s, BOB, "zap"), "You are following Ann");
    assert_string_equal(story_type(s, BOB, "ponder"), "Hm.");
    story_type(s, ANN, "flit");
    assert_contains(story_told(s, BOB), "You follow Ann.");
    assert_string_equal(story_attribute(s, "player2.location"), "yard");
    story_type(s, BOB, "zap");
    wake(s, 20000);
    assert_string_equal(story_type(s, BOB, "zap"), "You zap.");
    story_scene_free(s);
}

TEST(a_late_comer_chooses_a_role_with_its_own_senses_and_rules)
{
    Scene *s = story_scene(BASE "role 'hero' { title = 'Hero' }"
                                "role 'dog' { title = 'Dog', about = 'all nose', limit = 1, before "
                                "= { actor_zap = 'Woof.' } }"
                                "thing 'scent' { location = 'yard', hidden = function(_, viewer) "
                                "return not viewer.dog end }",
                           1);
    story_type(s, ANN, "flit");
    play(s, BOB, "'verb':'join'");
    assert_string_equal(story_told(s, BOB), "Who will you be?\n1. Hero\n2. Dog: all nose");
    story_type(s, BOB, "dog");
    assert_string_equal(story_told(s, ANN), "Bob joins the story.");
    assert_string_equal(story_type(s, BOB, "zap"), "Woof.");
    assert_contains(buffer_text(&s->heard[BOB]), "scent");
    expect_never_sent(s, ANN, "scent");
    play(s, CAT, "'verb':'join'");
    assert_string_equal(story_attribute(s, "player3.kind"), "hero");
    assert_string_equal(story_attribute(s, "player3.location"), "yard");
    story_scene_free(s);
}

TEST(who_leaves_puts_down_what_they_carry_unless_they_are_the_last)
{
    Scene *s = story_scene(BASE, 2);
    story_type(s, BOB, "snaffle ball");
    play(s, BOB, "'verb':'leave'");
    assert_string_equal(story_told(s, ANN), "Bob leaves the story.");
    assert_string_equal(story_attribute(s, "ball.location"), "hall");
    story_type(s, ANN, "snaffle ball");
    play(s, ANN, "'verb':'leave'");
    play(s, CAT, "'verb':'join'");
    assert_string_equal(story_attribute(s, "player.name"), "Cat");
    assert_string_equal(story_attribute(s, "ball.location"), "player");
    story_scene_free(s);
}

TEST(a_shared_save_can_be_played_on_alone)
{
    Scene *s = story_scene(BASE, 2);
    Scene *alone = scene_new(s->ruleset, 2, 1);
    story_type(s, BOB, "snaffle ball");
    play(s, ANN, "'verb':'save'");
    buffer_add_slice(&alone->save, buffer_slice(&s->save));
    play(alone, ANN, "'verb':'load'");
    story_type(alone, ANN, "zap");
    assert_string_equal(story_attribute(alone, "ball.location"), "hall");
    scene_free(alone);
    story_scene_free(s);
}

TEST(a_story_can_open_into_a_shared_world_after_its_ending)
{
    Scene *s = story_scene(BASE "story { open_world = true }"
                                "verb 'win' { 'triumph', run = function() finish 'won' end }",
                           2);
    story_type(s, ANN, "triumph");
    assert_contains(story_told(s, BOB), "You have won");
    assert_string_equal(story_type(s, BOB, "zap. zap"), "You zap.\n\nYou zap.");
    assert_string_equal(story_attribute(s, "story.outcome"), "won");
    assert_contains(story_type(s, BOB, "restart"), "Only the host");
    story_scene_free(s);
}

TEST(in_company_one_can_undo_only_what_nobody_has_built_on)
{
    Scene *s = story_scene(BASE, 2);
    story_type(s, ANN, "snaffle ball");
    assert_contains(story_type(s, ANN, "undo"), "Undone.");
    story_type(s, ANN, "snaffle ball");
    story_type(s, BOB, "zap");
    assert_string_equal(story_type(s, ANN, "undo"), "That has been built on since.");
    story_type(s, BOB, "flit");
    assert_contains(story_type(s, BOB, "undo"), "only the host");
    story_scene_free(s);
}

TEST(observers_follow_the_first_character_unless_the_story_is_private)
{
    Scene *s = story_scene(BASE, 1);
    story_type(s, ANN, "ponder");
    assert_string_equal(story_told(s, OBSERVER), "Hm.");
    story_scene_free(s);
    s = story_scene(BASE "story { private = true }", 1);
    story_type(s, ANN, "ponder");
    assert_int_equal(json_object_size(s->views[OBSERVER]), 1);
    expect_never_sent(s, OBSERVER, "Hm.");
    story_scene_free(s);
}

TEST(a_fault_on_joining_does_not_keep_anybody_from_their_seat)
{
    Scene *s = story_scene(BASE "on('join', function(who) assert(who.id == 'player') end)", 1);
    play(s, BOB, "'verb':'join'");
    assert_contains(story_told(s, BOB), "failed at story.lua:6");
    assert_string_equal(story_type(s, ANN, "zap. zap"), "You zap.\n\nYou zap.");
    story_scene_free(s);
}
