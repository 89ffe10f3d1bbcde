/* What authors are told of their mistakes. */
#include "support/story_scene.h"
#include "support/test.h"

/* `place` is "line:column", or NULL when the story should be found sound. */
static void expect_problem(const char *source, const char *place, const char *words)
{
    Diagnostics found = { 0 };
    Ruleset *ruleset = story_ruleset(source, &found);
    if (ruleset)
        ruleset->engine->check(ruleset->rules, &found);
    if (found.count != (place != NULL))
        test_fail("%zu problems: %s", found.count, found.count ? found.items[0].error.message : "");
    if (place) {
        char where[32];
        snprintf(where, sizeof where, "%d:%d", found.items[0].line, found.items[0].column);
        assert_contains(found.items[0].error.message, words);
        assert_string_equal(where, place);
        assert_string_equal(found.items[0].file, "story.lua");
    }
    ruleset_free(ruleset);
    diagnostics_free(&found);
}

#define HALL "room 'hall' { description = 'Bare.' }\n"

TEST(a_sound_story_has_no_problems)
{
    expect_problem("room 'hall' { description = 'Bare.', up = 'Too high.', north = 'gap' }\n"
                   "thing 'gap' { description = 'Bare.', between = { 'hall', 'yard' } }\n"
                   "room 'yard' { description = 'Bare.', south = 'gap' } -- the.nothing\n"
                   "room 'dream' { description = 'Bare.', reachable = true }",
                   NULL, NULL);
}

TEST(an_exit_to_nowhere_is_reported_on_its_own_line)
{
    expect_problem("room 'hall' {\n description = 'Bare.',\n north = 'yrad',\n}", "3:10",
                   "the exit north from 'hall' leads to 'yrad'");
}

TEST(unknown_ids_are_reported)
{
    expect_problem(HALL "thing 'cup' {\n location = 'hal' }", "3:13", "'hal'");
    expect_problem(HALL "thing 'sky' { found_in = 'hall moon' }", "2:1", "'moon'");
    expect_problem(HALL "on('start', function()\n return the.cup end)", "3:1", "the.cup");
    expect_problem(HALL "extend 'hall' {\n before = { tkae = 'No.' } }", "3:13", "no such verb");
    expect_problem(HALL "story { start_in = 'attic' }", "2:9", "'attic'");
}

TEST(slips_in_a_declaration_are_reported)
{
    expect_problem(HALL "thing 'cup'", "2:7", "needs a table");
    expect_problem(HALL "thing { name = 'cup' }", "2:1", "needs an id");
    expect_problem(HALL "thing 'cup' { words = { 'mug' } }", "2:1", "`words` must be text");
    expect_problem(HALL "thing 'cup' {\n descripton = 'Blue.' }", "3:2", "slip for 'description'");
    expect_problem(HALL "thing 'cup' { details = { 'rim' } }", "1:1",
                   "details of 'cup' needs a name");
}

TEST(an_unreachable_room_is_reported)
{
    expect_problem(HALL "\nroom 'attic' { description = 'Bare.', down = 'hall' }", "3:1",
                   "'attic' is unreachable");
}

TEST(a_component_can_add_checks)
{
    expect_problem(HALL
                   "component 'odd' { check = function(self, problem) problem(self, 'Odd!') end }\n"
                   "entity 'three' { is = 'odd' }",
                   "3:1", "Odd!");
}

TEST(what_stops_a_story_from_loading_is_reported_where_it_is)
{
    expect_problem(HALL HALL, "2:1", "'hall' is taken");
    expect_problem(HALL "thing 'a b' {}", "2:1", "cannot be an id");
    expect_problem(HALL "thing 'cup' { is = 'shiny' }", "2:1", "no component called 'shiny'");
    expect_problem(HALL "verb 'zap' { 'zap [nuon]' }", "2:1", "grammar line");
    expect_problem(HALL "story { saved = { a_name_that_is_far_too_long = 1 } }", "2:1",
                   "at most 19");
    expect_problem(HALL "thing 'cup' {", "2:1", "expected");
    expect_problem("", "1:1", "no room");
}
