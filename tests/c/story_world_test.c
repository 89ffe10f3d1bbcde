/* Entities, scope, rules and messages. The stories bring their own verbs, so that these tests do
 * not depend on the standard modules' words. */
#include "support/story_scene.h"
#include "support/test.h"

#define HALL                                                                                       \
    "room 'hall' { description = 'Bare.', north = 'yard' } room 'yard' { south = 'hall' }\n"

/* `zap` runs `code`, with `act` at hand. */
#define ZAP(code) "verb 'zap' { 'zap', 'zap [noun many]', run = function(act) " code " end }\n"

static void expect_zap(const char *source, const char *line, const char *told)
{
    Scene *s = story_scene(source, 1);
    assert_string_equal(story_type(s, ANN, line), told);
    story_scene_free(s);
}

TEST(an_attribute_comes_from_the_entity_and_then_its_last_component)
{
    expect_zap(HALL
               "component 'red' { colour = 'red', size = 1 } component 'big' { size = 9 }"
               "thing 'ball' { is = 'red big', weight = 2 }"
               "extend 'red' { colour = 'crimson', weight = 7 }" ZAP(
                   "local b = the.ball return b.colour .. b.size .. b.weight .. tostring(b.big)"),
               "zap", "crimson92true");
}

TEST(a_table_in_a_saved_attribute_is_changed_in_place_and_is_each_entitys_own)
{
    Scene *s =
        story_scene(HALL "local jar = component 'jar' { is = 'thing', saved = { notes = {} } }"
                         "jar 'one' {} jar 'two' {}" ZAP("table.insert(the.one.notes, player)"),
                    1);
    story_type(s, ANN, "zap");
    story_type(s, ANN, "zap");
    assert_string_equal(story_attribute(s, "one.notes"), "[\"player\",\"player\"]");
    assert_string_equal(story_attribute(s, "two.notes"), "[]");
    story_type(s, ANN, "undo");
    assert_string_equal(story_attribute(s, "one.notes"), "[\"player\"]");
    story_scene_free(s);
}

TEST(setting_what_is_not_saved_is_a_fault_that_changes_nothing)
{
    Scene *s =
        story_scene(HALL "thing 'ball' {}\n" ZAP("the.ball:move(player) the.ball.colour = 1"), 1);
    expect_refused(s, ERR_FAULT, ANN, "'verb':'type','text':'zap'");
    assert_contains(s->outcome.error.message, "story.lua:3");
    assert_contains(buffer_text(&s->outcome.console), "ball.colour cannot be set");
    assert_string_equal(story_attribute(s, "ball.location"), "nil");
    story_scene_free(s);
}

TEST(spawned_entities_have_lasting_ids_and_come_back_with_undo)
{
    Scene *s = story_scene(
        HALL
        "component 'imp' { is = 'thing', saved = { 'boss' }, start = function(e) e.boss = player "
        "end }"
        "verb 'banish' { 'banish [noun]', run = function(act) act.noun:destroy() end,"
        "  report = '{Noun} {is} gone.' }" ZAP("return spawn('imp', { location = 'hall' }).id"),
        1);
    assert_string_equal(story_type(s, ANN, "zap"), "imp#1");
    assert_string_equal(story_type(s, ANN, "banish imp"), "The imp is gone.");
    assert_string_equal(story_attribute(s, "imp#1"), "nil");
    story_type(s, ANN, "undo");
    assert_string_equal(story_attribute(s, "imp#1.boss"), "player");
    story_type(s, ANN, "banish imp");
    assert_string_equal(story_type(s, ANN, "zap"), "imp#2");
    story_scene_free(s);
}

TEST(nothing_can_be_moved_into_itself)
{
    Scene *s =
        story_scene(HALL "thing 'sack' { thing 'purse' {} }" ZAP("the.sack:move('purse')"), 1);
    expect_refused(s, ERR_FAULT, ANN, "'verb':'type','text':'zap'");
    story_scene_free(s);
}

#define SEEN                                                                                       \
    ZAP("local ids = {} for i, e in ipairs(player:scope()) do ids[i] = e.id end return "           \
        "table.concat(ids, ' ')")

TEST(scope_stops_at_what_is_shut_or_hidden_and_includes_what_is_found_here)
{
    expect_zap("region 'house' { room 'hall' {"
               "  thing 'crate' { open = false, thing 'gem' {} },"
               "  thing 'case' { open = false, transparent = true, thing 'ring' {} },"
               "  thing 'trap' { hidden = true, thing 'bait' {} } } }"
               "thing 'sky' { found_in = 'house' } thing 'hat' { location = 'player' }" SEEN,
               "zap", "player hat crate case sky ring");
}

TEST(a_lamp_lights_a_room_unless_it_is_shut_away)
{
#define CELLAR(box)                                                                                \
    "room 'cellar' { dark = true, thing 'jar' { " box ", thing 'glow' { lit = true } } }" SEEN
    expect_zap(CELLAR("open = true"), "zap", "player jar glow");
    expect_zap(CELLAR("open = false, transparent = true"), "zap", "player jar glow");
    expect_zap(CELLAR("open = false"), "zap", "player");
    expect_zap(CELLAR("open = false") "role 'cat' { sees_in_dark = true }", "zap", "player jar");
}

TEST(what_is_behind_glass_cannot_be_touched)
{
    expect_zap("room 'hall' { thing 'case' { open = false, transparent = true, thing 'ring' {} } }"
               "verb 'zap' { 'zap [noun]', touch = 'noun', run = 'Zap.' }",
               "zap ring", "You can't reach the ring while the case is shut.");
}

TEST(rules_run_inwards_before_and_outwards_instead_and_after)
{
    expect_zap("story { saved = { trail = '' } }"
               "local function noting(who) local rules = {}"
               "  for _, phase in ipairs { 'before', 'instead', 'after' } do rules[phase] = { zap ="
               "    function() story.trail = story.trail .. who end } end return rules end "
               "region 'land' { room 'hall' { thing 'ball' {} } }"
               "extend 'story' (noting 'S') extend 'land' (noting 'L') extend 'hall' (noting 'H')"
               "extend 'ball' (noting 'B') on('command', function() say(story.trail) end)" ZAP(
                   "story.trail = story.trail .. '!'"),
               "zap ball", "SLHBBHLS!BHLS");
}

TEST(a_rule_stops_replaces_or_rewords_an_action)
{
    Scene *s =
        story_scene("room 'hall' { thing 'ant' { before = { zap = 'Too small.' } },"
                    "  thing 'bee' { instead = { ['zap push'] = function() say 'Buzz.' end } },"
                    "  thing 'cow' { instead = { any = function() say 'Moo.' return false end } },"
                    "  thing 'dog' { after = { zap = '{Self} yelp{s}.' } } }"
                    "verb 'zap' { 'zap [noun many]', report = '{Actor} zap{s} {noun}.' }",
                    2);
    assert_string_equal(story_type(s, ANN, "zap ant, bee, cow and dog"),
                        "Ant: Too small.\n\nBee: Buzz.\n\nCow: Moo.\n\nYou zap the cow.\n\n"
                        "Dog: The dog yelps.");
    assert_string_equal(story_told(s, BOB), "Ann zaps the cow.\n\nAnn zaps the dog.");
    story_scene_free(s);
}

TEST(an_implicit_step_is_reported_and_its_failure_stops_the_command)
{
    Scene *s = story_scene(
        "room 'hall' { thing 'wand' {}, thing 'eel' { before = { take = 'It slips.' } } }"
        "verb 'take' { doing = 'taking {noun}', run = function(a) a.noun:move(a.actor) end }"
        "verb 'zap' { 'zap [noun]', hold = 'noun', run = 'Zap.' }",
        1);
    assert_string_equal(story_type(s, ANN, "zap wand"), "(first taking the wand)\n\nZap.");
    assert_string_equal(story_type(s, ANN, "zap wand"), "Zap.");
    assert_string_equal(story_type(s, ANN, "zap eel"), "(first taking the eel)\n\nIt slips.");
    story_scene_free(s);
}

TEST(an_order_is_obeyed_or_refused)
{
    Scene *s = story_scene(
        "room 'hall' { thing 'imp' { animate = true, obeys = true },"
        "  thing 'elf' { animate = true }, thing 'orc' { animate = true, obeys = 'No.' } }"
        "verb 'zap' { 'zap', report = '{Actor} zap{s}.' }",
        1);
    assert_string_equal(story_type(s, ANN, "imp, zap"), "The imp zaps.");
    assert_string_equal(story_type(s, ANN, "elf, zap"), "The elf has better things to do.");
    assert_string_equal(story_type(s, ANN, "orc, zap"), "No.");
    story_scene_free(s);
}

TEST(each_reader_gets_their_own_side_of_a_message)
{
    Scene *s = story_scene(
        "room 'hall' { thing 'egg' {}, thing 'oats' { plural = true } }"
        "verb 'zap' { 'zap [noun]', report = [[{Actor} {try|tries} {a egg} and push{es} {noun}"
        " off {actor's} knee, as {oats} {is} {their actor} own. {They actor} {has} {count}.]],"
        " run = function(act) act.count = '{2}' end }",
        2);
    assert_string_equal(story_type(s, ANN, "zap me"),
                        "You try an egg and push yourself off your knee, as the oats are your own. "
                        "You have {2}.");
    assert_string_equal(
        story_told(s, BOB),
        "Ann tries an egg and pushes themselves off Ann's knee, as the oats are their "
        "own. They have {2}.");
    story_scene_free(s);
}

TEST(markup_becomes_blocks_links_and_effects)
{
    Scene *s =
        story_scene(HALL "thing 'egg' {}" ZAP("return [[# Top\n  A *big*   {egg},\n[up](go up)"
                                              "{pause 5}\n\n{type}x{/type}{typo y}\\[z] 2 * 3]]"),
                    1);
    assert_string_equal(story_type(s, ANN, "zap"), "Top\n\nA big the egg, up\n\nx[z] 2 * 3");
    assert_contains(
        buffer_text(&s->outcome.events_text),
        "[{\"style\":\"heading\",\"spans\":[{\"text\":\"Top\"}]},{\"spans\":[{\"text\":\"A \"},"
        "{\"text\":\"big\",\"emphasis\":true},{\"text\":\" the \"},"
        "{\"text\":\"egg\",\"command\":\"look at egg\"},{\"text\":\", \"},"
        "{\"text\":\"up\",\"command\":\"go up\"},{\"pause\":5}]},"
        "{\"spans\":[{\"text\":\"x\",\"typed\":true},{\"typo\":\"y\"},{\"text\":\"[z] 2 * 3\"}]}]");
    story_scene_free(s);
}

TEST(a_list_counts_things_that_are_alike)
{
    expect_zap(
        HALL "local coin = component 'coin' { is = 'thing', name = 'coin', plural_name = 'coins' }"
             "thing 'bag' { coin 'a' {}, thing 'axe' {}, coin 'b' {}, coin 'c' {},"
             "  thing 'sand' { article = 'some' } }" ZAP("return list(the.bag:contents())"),
        "zap", "three coins, an axe and some sand");
}

TEST(the_map_and_the_panel_show_only_what_has_been_seen)
{
    Scene *s =
        story_scene(HALL "thing 'dragon' { location = 'yard' }" ZAP("player:move 'yard'"), 1);
    const json_t *exits = json_object_get(json_object_get(s->views[ANN], "room:hall"), "exits");
    assert_true(json_is_true(json_object_get(exits, "north")));
    expect_never_sent(s, ANN, "yard");
    expect_never_sent(s, ANN, "dragon");
    story_type(s, ANN, "zap");
    exits = json_object_get(json_object_get(s->views[ANN], "room:hall"), "exits");
    assert_string_equal(json_text_at(exits, "north"), "room:yard");
    assert_string_equal(json_text_at(json_object_get(s->views[ANN], "status"), "place"), "Yard");
    story_type(s, ANN, "undo");
    assert_null(json_object_get(s->views[ANN], "room:yard"));
    story_scene_free(s);
}
