/* Ticks, the input queue, interrupts, undo, saves and bad input. */
#include <stdlib.h>

#include "base/text.h"
#include "support/story_scene.h"
#include "support/test.h"

#define BASE                                                                                       \
    "room 'hall' { thing 'ball' {} } room 'yard' {}\n"                                             \
    "verb 'zap' { 'zap', 'zap [noun]', run = 'Zap.' }\n"                                           \
    "verb 'ponder' { 'ponder', ticks = false, run = 'Hm.' }\n"                                     \
    "verb 'gamble' { 'gamble', run = function() return tostring(roll '1d1000000') end }\n"         \
    "verb 'grab' { 'snaffle [noun]', run = function(a) a.noun:move(a.actor) return 'Mine.' end "   \
    "}\n"

static int64_t ticks_of(Scene *s, const char *line)
{
    int64_t before = story_ticks(s);
    story_type(s, ANN, line);
    return story_ticks(s) - before;
}

TEST(each_layer_overrides_the_last_on_whether_a_command_ticks)
{
    Scene *s = story_scene(BASE "verb 'fumble' { 'fumble [noun]', ticks = true }"
                                "verb 'dither' { 'dither', 'dither [noun]', ticks = false,"
                                "  timing = function(act) return act.noun and true end }",
                           1);
    assert_int_equal(ticks_of(s, "zap"), 1);
    assert_int_equal(ticks_of(s, "zap unicorn"), 0);
    assert_int_equal(ticks_of(s, "ponder"), 0);
    assert_int_equal(ticks_of(s, "fumble unicorn"), 1);
    assert_int_equal(ticks_of(s, "dither"), 0);
    assert_int_equal(ticks_of(s, "dither ball"), 1);
    story_scene_free(s);
}

TEST(what_is_near_or_active_ticks_in_the_order_declared)
{
    Scene *s =
        story_scene(BASE "local function loud(self) announce(self.id) end "
                         "thing 'far' { location = 'yard', tick = loud, active = true }"
                         "thing 'asleep' { location = 'yard', tick = loud }"
                         "thing 'near' { location = 'ball', tick = loud }"
                         "verb 'rouse' { 'rouse', run = function() the.asleep.active = true end }",
                    1);
    assert_string_equal(story_type(s, ANN, "zap"), "Zap.\n\nfar\n\nnear");
    assert_string_equal(story_type(s, ANN, "rouse"), "far\n\nasleep\n\nnear");
    story_type(s, ANN, "undo");
    assert_string_equal(story_type(s, ANN, "zap"), "Zap.\n\nfar\n\nnear");
    story_scene_free(s);
}

TEST(time_can_be_scaled_and_a_creature_can_be_exempt)
{
    Scene *s = story_scene(
        BASE
        "local bug = component 'bug' { is = 'thing', saved = { n = 0 },"
        "  tick = function(self) self.n = self.n + 1 end }"
        "extend 'hall' { bug 'ant' {}, bug 'slug' { speed = 0.5 }, bug 'imp' { exempt = true } }"
        "verb 'pace' { 'pace [number]', ticks = false,"
        "  run = function(act) story.time_rate = act.number / 2 end }",
        1);
    story_type(s, ANN, "pace 4. zap");
    assert_int_equal(story_ticks(s), 2);
    story_type(s, ANN, "pace 1. zap. zap. zap. zap");
    assert_int_equal(story_ticks(s), 4);
    story_type(s, ANN, "pace 0. zap");
    story_type(s, ANN, "flurb");
    assert_string_equal(story_attribute(s, "ant.n"), "4");
    assert_string_equal(story_attribute(s, "slug.n"), "2");
    assert_string_equal(story_attribute(s, "imp.n"), "10");
    story_scene_free(s);
}

TEST(a_timer_fires_once_with_its_data)
{
    Scene *s = story_scene(
        BASE "extend 'ball' { pop = function(self, who) return who.name .. ': pop.' end,"
             "  start = function(self) self:later(2, 'pop', player) end }",
        1);
    assert_string_equal(story_type(s, ANN, "zap. zap. zap"), "Zap.\n\nZap.\n\nAnn: pop.\n\nZap.");
    story_scene_free(s);
}

TEST(queued_commands_run_before_the_rest_of_the_line_and_cannot_run_for_ever)
{
    Scene *s = story_scene(BASE "verb 'twice' { 'twice', run = function()"
                                "  player:queue 'ponder' player:queue { verb = 'zap' } end }"
                                "verb 'loop' { 'loop', run = function() player:queue 'loop' end }",
                           1);
    assert_string_equal(story_type(s, ANN, "twice. snaffle ball"), "Hm.\n\nZap.\n\nMine.");
    assert_contains(story_type(s, ANN, "loop"), "200 commands");
    story_scene_free(s);
}

#define QUIZ(modal)                                                                                \
    BASE "interrupt 'quiz' { answer = function(who, reply)"                                        \
         "  return reply.choice ~= nil and reply.data .. reply.choice end }"                       \
         "verb 'quiz' { 'quiz', run = function()"                                                  \
         "  player:ask('quiz', { prompt = 'Tea?', choices = { 'Milk', 'Lemon' }, data = 'tea' })"  \
         "  player:ask('quiz', { prompt = 'Cake?', choices = { 'Plum tart' }, data = 'cake',"      \
         "    modal = " modal " }) end }"

TEST(interrupts_stack_and_see_a_line_before_the_parser)
{
    Scene *s = story_scene(QUIZ("false"), 1);
    assert_string_equal(story_type(s, ANN, "quiz"), "Cake?\n1. Plum tart");
    assert_string_equal(story_type(s, ANN, "zap"), "Zap.");
    assert_string_equal(story_type(s, ANN, "1"), "cake1\n\nTea?\n1. Milk\n2. Lemon");
    assert_string_equal(json_text_at(json_object_get(s->views[ANN], "choices"), "prompt"), "Tea?");
    assert_string_equal(story_type(s, ANN, "LEMON"), "tea2");
    assert_null(json_object_get(s->views[ANN], "choices"));
    assert_contains(story_type(s, ANN, "undo"), "Tea?");
    story_scene_free(s);
}

TEST(a_choice_is_picked_whatever_its_punctuation)
{
    Scene *s = story_scene(QUIZ("false"), 1);
    story_type(s, ANN, "quiz");
    assert_contains(story_type(s, ANN, "…“plum—tart”"), "cake1");
    story_scene_free(s);
}

TEST(a_modal_interrupt_lets_only_meta_verbs_by)
{
    Scene *s = story_scene(QUIZ("true"), 1);
    story_type(s, ANN, "quiz");
    assert_string_equal(story_type(s, ANN, "zap"),
                        "This needs an answer first.\n\nCake?\n1. Plum tart");
    story_type(s, ANN, "save here");
    assert_contains(buffer_text(&s->outcome.events_text), "\"do\":\"save\",\"name\":\"here\"");
    assert_contains(story_type(s, ANN, "tart"), "cake1");
    story_scene_free(s);
}

TEST(undo_passes_over_what_took_no_time_and_restores_the_dice)
{
    Scene *s = story_scene(BASE, 1);
    story_type(s, ANN, "flurb");
    story_type(s, ANN, "ponder");
    assert_string_equal(story_type(s, ANN, "undo"), "There is nothing to undo.");
    char first[16];
    text_copy(first, sizeof first, story_type(s, ANN, "gamble"));
    story_type(s, ANN, "save");
    story_type(s, ANN, "");
    assert_string_equal(story_type(s, ANN, "undo"), "Undone. (Hall)");
    assert_int_equal(story_ticks(s), 0);
    assert_string_equal(story_type(s, ANN, "gamble"), first);
    assert_contains(story_type(s, ANN, "zap. undo"), "by itself");
    story_scene_free(s);
}

TEST(a_story_notices_undo_and_remembers_through_it_even_after_death)
{
    Scene *s = story_scene(
        BASE "story { kept = { undos = 0 }, saved = { n = 0 },"
             "  before = { undo = function() story.n = story.n + 1"
             "    return story.undos == 2 and 'Enough.' end } }"
             "on('undo', function() story.undos = story.undos + 1 say 'Again?' end)"
             "verb 'die' { 'expire', run = function() finish('lost', 'Alas.') return 'Oh.' end }",
        1);
    assert_contains(story_type(s, ANN, "expire. zap"), "Oh.\n\nAlas.\n\nYou have lost");
    assert_contains(story_type(s, ANN, "zap"), "The story is over.");
    assert_contains(story_type(s, ANN, "undo"), "Again?");
    assert_string_equal(story_attribute(s, "story.outcome"), "nil");
    assert_string_equal(story_attribute(s, "story.n"), "0");
    story_type(s, ANN, "zap");
    play(s, ANN, "'verb':'undo'");
    story_type(s, ANN, "zap");
    assert_string_equal(story_type(s, ANN, "undo"), "Enough.");
    story_scene_free(s);
}

TEST(restart_begins_again_and_can_be_undone)
{
    Scene *s =
        story_scene(BASE "story { intro = 'Once.' } on('start', function() say 'Upon.' end)", 1);
    assert_contains(story_told(s, ANN), "Once.\n\nUpon.");
    story_type(s, ANN, "snaffle ball");
    assert_contains(story_type(s, ANN, "restart"), "Once.\n\nUpon.");
    assert_string_equal(story_attribute(s, "ball.location"), "hall");
    assert_int_equal(story_ticks(s), 0);
    story_type(s, ANN, "undo");
    assert_string_equal(story_attribute(s, "ball.location"), "player");
    story_scene_free(s);
}

TEST(a_save_holds_only_what_differs_and_plays_on_the_same_elsewhere)
{
    Scene *s = story_scene(BASE "thing 'moon' { location = 'yard' }", 1);
    Scene *elsewhere = scene_new(s->ruleset, 2, 1);
    story_type(s, ANN, "gamble. zap ball");
    play(s, ANN, "'verb':'save'");
    assert_null(strstr(buffer_text(&s->save), "moon"));
    buffer_add_slice(&elsewhere->save, buffer_slice(&s->save));
    play(elsewhere, ANN, "'verb':'load'");
    char played[200];
    text_copy(played, sizeof played, story_type(s, ANN, "snaffle it. gamble"));
    assert_contains(played, "Mine.");
    assert_string_equal(story_type(elsewhere, ANN, "snaffle it. gamble"), played);
    scene_free(elsewhere);
    story_scene_free(s);
}

/* Loads a save with one record replaced, which must be refused with the reason. */
static void expect_damage(Scene *s, const char *record, const char *value, const char *reason)
{
    play(s, ANN, "'verb':'save'");
    json_t *save = json_parse_stored(buffer_slice(&s->save));
    json_object_set_new(json_object_get(save, "records"), record,
                        json_parse_stored(slice_of(value)));
    buffer_clear(&s->save);
    json_write(&s->save, save);
    json_decref(save);
    expect_refused(s, ERR_INVALID, ANN, "'verb':'load'");
    assert_contains(s->outcome.error.message, reason);
    assert_string_equal(story_type(s, ANN, "zap ball"), "Zap.");
}

TEST(a_damaged_save_or_another_storys_is_refused_and_the_game_goes_on)
{
    Scene *s = story_scene(BASE, 1);
    buffer_add_text(&s->save, "{\"format\":1,\"rec");
    expect_refused(s, ERR_INVALID, ANN, "'verb':'load'");
    assert_contains(s->outcome.error.message, "cut short");
    expect_damage(s, "#story", "{\"format\":1,\"pack\":\"x\",\"title\":\"Zork\"}",
                  "another story, “Zork”");
    expect_damage(s, "#story", "{\"format\":99}", "newer release");
    expect_damage(s, "#story", "null", "does not say");
    expect_damage(s, "unicorn", "{}", "\"unicorn\", which is not in this story");
    expect_damage(s, "ball", "7", "damaged at \"ball\"");
    expect_damage(s, "ball", "{\"in\":\"ball\"}", "inside itself");
    expect_damage(s, "hall", "{\"in\":\"player\"}", "inside itself");
    expect_damage(s, "ball", "{\"in\":\"imp#4\"}", "never made");
    expect_damage(s, "imp#4", "{\"kind\":\"imp\"}", "kind that this story does not have");
    expect_damage(s, "player", "{\"kind\":\"room\"}", "kind that this story does not have");
    expect_damage(s, "ball.instead", "1", "does not save ball.instead");
    expect_damage(s, "story.clock", "\"noon\"", "story.clock makes no sense");
    expect_damage(s, "story.timers", "[4]", "story.timers makes no sense");
    expect_damage(s, "player.interrupts", "[{\"handler\":\"no\"}]", "makes no sense");
    expect_damage(s, "player.interrupts", "[{\"handler\":\"role\",\"choices\":[1]}]", "no sense");
    expect_damage(s, "hall.visitors", "3", "hall.visitors makes no sense");
    expect_damage(s, "ball.speed", "\"fast\"", "ball.speed makes no sense");
    expect_damage(s, "hall.mapped", "{\"player\":3}", "makes no sense");
    story_scene_free(s);
}

TEST(any_line_gets_a_reply_and_costs_no_turn)
{
    enum { LONG = 200 * 1000 };
    Scene *s = story_scene(BASE, 1);
    char *endless = memory_new(LONG + 1);
    const char *lines[] = { memset(endless, 'a', LONG),
                            "",
                            " \t\n",
                            "{nope} [a](b) **",
                            "взять 灯 🙂",
                            "\x1b[2J\xe2\x80\xae",
                            "zap \\x{",
                            "%s%n",
                            "....",
                            "\"" };
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        assert_true(story_type(s, ANN, lines[i])[0]);
        assert_false(story_understood(s, ANN));
    }
    assert_int_equal(story_ticks(s), 0);
    assert_string_equal(story_type(s, ANN, "undo"), "There is nothing to undo.");
    expect_refused(s, ERR_INVALID, ANN, "'verb':'type','text':7");
    expect_refused(s, ERR_INVALID, ANN, "'verb':'flip'");
    free(endless);
    story_scene_free(s);
}

TEST(the_audit_finds_state_that_no_save_would_have)
{
    const char *sources[] = {
        BASE "local n = 0 verb 'zap' { run = function() n = n + 1 end }",
        BASE
        "extend 'ball' { marks = {} } verb 'zap' { run = function() the.ball.marks[1] = 1 end }",
    };
    for (size_t i = 0; i < COUNT_OF(sources); i++) {
        Scene *s = story_scene(sources[i], 1);
        story_type(s, ANN, "snaffle ball");
        game_handle(s->game, &(Request){ .kind = REQUEST_AUDIT }, &s->outcome);
        assert_int_equal(s->outcome.verdict, VERDICT_ANSWERED);
        story_type(s, ANN, "zap");
        game_handle(s->game, &(Request){ .kind = REQUEST_AUDIT }, &s->outcome);
        assert_contains(s->outcome.error.message, "would be lost");
        story_scene_free(s);
    }
}
