/* The parser's behaviours that concern several players, undo or the bytes sent, and its fuzzing.
 * The others are the numbered tests of tests/stories/parser. */
#include <stdlib.h>

#include "base/files.h"
#include "base/rng.h"
#include "engines/story/parser/parser.h"
#include "support/story_scene.h"
#include "support/test.h"

/* The house of tests/stories/parser, with `more` declared after it. */
static Scene *house_with(const char *more, int players)
{
    Buffer source = { 0 };
    Error err;
    assert_true(files_load(ROOT "/tests/stories/parser/story.lua", INT32_MAX, &source, &err));
    buffer_add_text(&source, more);
    Scene *scene = story_scene(buffer_text(&source), players);
    buffer_free(&source);
    return scene;
}

static Scene *house(int players)
{
    return house_with("story.mode = 'free'", players);
}

static void expect_attribute(Scene *scene, const char *path, const char *value)
{
    assert_string_equal(story_attribute(scene, path), value);
}

/* Appends all that Ann reads. */
static void transcribe(Scene *scene, const char *const *lines, size_t count, Buffer *transcript)
{
    for (size_t i = 0; i < count; i++)
        buffer_printf(transcript, "> %s\n%s\n", lines[i], story_type(scene, ANN, lines[i]));
}

TEST(behaviour_21_an_unseen_thing_gets_the_reply_of_any_absent_one)
{
    Scene *s = house(1);
    story_type(s, ANN, "n. s. flurb");
    assert_string_equal(story_type(s, ANN, "x dragon"), "You can't see any “dragon” here.");
    assert_string_equal(story_type(s, ANN, "x unicorn"), "You can't see any “unicorn” here.");
    assert_string_equal(story_type(s, ANN, "x stove"), "You can't see any “stove” here.");
    story_scene_free(s);
}

TEST(behaviour_21_what_is_unseen_changes_no_byte_that_is_sent)
{
    static const char *const probes[] = {
        "x griffin",
        "x grifin",
        "take gold key",
        "take key",
        "gold",
        "take keys",
        "take all",
        "go to vault",
        "find griffin",
        "x silver griffin",
        "griffin, wait",
        "griffin",
        "x sacks",
        "x slack",
        "x griffin's key",
        "x key in box",
        "tell griffin to go north",
        "n. n",
        "bob, drop gold key",
        "bob, drop all",
    };
    Scene *scenes[] = {
        house_with("", 1),
        house_with("room 'vault' { creature 'griffin' {}, thing 'slack' {} }"
                   "thing 'boxed' { name = 'gold key', location = 'box' }"
                   "thing 'buried' { name = 'gold key', location = 'hall', hidden = true }"
                   "thing 'palmed' { name = 'gold key', location = 'bob',"
                   "  hidden = function(self, viewer) return viewer ~= the.bob end }",
                   1),
    };
    for (size_t i = 0; i < COUNT_OF(scenes); i++) {
        for (size_t probe = 0; probe < COUNT_OF(probes); probe++)
            story_type(scenes[i], ANN, probes[probe]);
    }
    assert_string_equal(buffer_text(&scenes[0]->heard[ANN]), buffer_text(&scenes[1]->heard[ANN]));
    story_scene_free(scenes[0]);
    story_scene_free(scenes[1]);
}

TEST(behaviour_27_undo_steps_back_through_death_and_restores_the_dice)
{
    Scene *s = house(1);
    story_type(s, ANN, "n. n. n");
    char *rolled = memory_copy_text(story_type(s, ANN, "roll die"));
    assert_contains(story_type(s, ANN, "eat toadstool"), "unwise");
    story_type(s, ANN, "undo");
    expect_attribute(s, "story.outcome", "nil");
    story_type(s, ANN, "undo");
    assert_string_equal(story_type(s, ANN, "roll die"), rolled);
    assert_string_not_equal(story_type(s, ANN, "roll die"), rolled);
    story_type(s, ANN, "undo");
    story_type(s, ANN, "undo");
    assert_int_equal(story_ticks(s), 3);
    story_type(s, ANN, "undo");
    expect_attribute(s, "player.location", "hall");
    assert_contains(story_type(s, ANN, "undo"), "nothing to undo");
    free(rolled);
    story_scene_free(s);
}

TEST(behaviour_28_errors_and_free_commands_take_no_time_and_make_no_undo_step)
{
    static const char *const lines[] = {
        "flurb", "", "save", "score", "help", "inventory", "x key"
    };
    Scene *s = house(1);
    story_type(s, ANN, "take lamp");
    for (size_t i = 0; i < COUNT_OF(lines); i++)
        story_type(s, ANN, lines[i]);
    assert_int_equal(story_ticks(s), 1);
    story_type(s, ANN, "undo");
    expect_attribute(s, "brass_lamp.location", "hall");
    story_scene_free(s);
}

TEST(behaviour_31_what_the_prose_names_can_be_examined)
{
    Scene *s = house_with("extend 'kitchen' { description = 'Copper pans hang by a [sink].',"
                          "  details = { sink = 'Chipped.' } }",
                          1);
    story_type(s, ANN, "n. flurb");
    assert_string_equal(story_type(s, ANN, "x sink"), "Chipped.");
    assert_string_equal(story_type(s, ANN, "x copper pans"),
                        "You needn't worry about the “copper pans” just now.");
    assert_contains(story_type(s, ANN, "x floor"), "underfoot");
    assert_true(story_understood(s, ANN));
    assert_contains(story_type(s, ANN, "look at the sky"), "You look up");
    assert_contains(story_type(s, ANN, "take floor"), "needn't worry");
    assert_int_equal(story_ticks(s), 2);
    story_scene_free(s);
}

/* Each line is undone, so that the next meets the same things. */
static void expect_reply(Scene *scene, const char *pattern, const char *thing)
{
    const char *blank = strchr(pattern, '_');
    Buffer line = { 0 };
    buffer_add(&line, pattern, blank ? (size_t)(blank - pattern) : strlen(pattern));
    if (blank)
        buffer_printf(&line, "%s%s", thing, blank + 1);
    int64_t ticks = story_ticks(scene);
    const char *reply = story_type(scene, ANN, buffer_text(&line));
    if (!*reply || strpbrk(reply, "{}") || !story_understood(scene, ANN))
        test_fail("> %s\n%s", buffer_text(&line), story_told(scene, ANN));
    if (story_ticks(scene) > ticks)
        story_type(scene, ANN, "undo");
    buffer_free(&line);
}

static void expect_replies(Scene *scene, const char *patterns, const char *thing)
{
    char *copy = memory_copy_text(patterns);
    char *rest = copy;
    for (const char *pattern = strsep(&rest, ","); pattern; pattern = strsep(&rest, ","))
        expect_reply(scene, pattern, thing);
    free(copy);
}

TEST(behaviour_31_every_verb_has_a_reply_for_every_kind_of_thing)
{
    static const char *const things[] = { "cup", "table", "oak door", "ruby", "cat", "me" };
    Scene *s = house_with("thing 'mug' { name = 'cup', location = 'player' }"
                          "creature 'cat' { location = 'hall' }",
                          1);
    for (size_t i = 0; i < COUNT_OF(things); i++)
        expect_replies(
            s,
            "enter _,climb _,examine _,read _,search _,look under _,look up cats in _,listen to _,"
            "smell _,taste _,touch _,take _,remove _ from sack,drop _,put _ in sack,put _ on peg,"
            "throw _ at peg,empty _,fill _,wear _,take off _,eat _,drink _,open _,close _,"
            "lock _ with lamp,unlock _ with lamp,pry _,switch on _,switch off _,set _ to 3,push _,"
            "pull _,turn _,tie _ to peg,rub _,squeeze _,wave _,swing _,blow _,attack _,cut _,"
            "burn _,dig _,ask _ about cats,ask _ for milk,tell _ about cats,give _ to cat,"
            "show _ to cat,kiss _,wake _,buy _,use _,shoot _,play _,pour _,kick _,point at _,"
            "knock on _,shake _,ride _,pet _,follow _,count _,untie _",
            things[i]);
    story_scene_free(s);
}

TEST(behaviour_31_every_standard_synonym_is_known)
{
    Scene *s = house(1);
    expect_replies(
        s,
        "n,s,e,w,ne,nw,se,sw,u,d,in,out,north east,walk n,run n,get on _,sit on _,lie on _,"
        "cross _,exit,leave,get out,get off,stand,scale _,jump,hop,skip,swim,dive,l,look at _,"
        "check _,describe _,watch _,look in _,consult _ about cats,i,inv,listen,hear _,sniff _,"
        "feel _,get _,carry _,hold _,discard _,put down _,insert _ in sack,don _,put on _,"
        "remove _,doff _,shed _,sip _,swallow _,uncover _,unwrap _,shut _,cover _,force _,"
        "lever _,turn on _,turn off _,adjust _ to 3,press _,move _,shift _,drag _,rotate _,"
        "twist _,screw _,unscrew _,attach _,fasten _,connect _,fix _,clean _,polish _,dust _,"
        "scrub _,squash _,hit _,kill _,fight _,punch _,break _,smash _,destroy _,chop _,slice _,"
        "light _,say boo,answer boo,speak boo,shout boo,offer _ to me,feed _ to me,pay _ to me,"
        "display _ to me,present _ to me,hug _,embrace _,awaken _,purchase _,yes,y,no,sorry,z,"
        "sleep,nap,think,sing,pray,score,verbose,brief,transcript,script,pronouns,version,xyzzy,"
        "exits,about,remember,dance,hide,call,help,lick _,topics,hint,grab _,hang _ on peg,"
        "talk to _",
        "lamp");
    story_scene_free(s);
}

TEST(behaviour_32_pronouns_again_oops_and_questions_are_each_players_own)
{
    Scene *s = house(2);
    assert_contains(story_type(s, BOB, "take key"), "Which do you mean");
    story_type(s, ANN, "iron");
    assert_false(story_understood(s, ANN));
    expect_attribute(s, "iron_key.location", "hall");
    assert_contains(story_type(s, BOB, "silver"), "You take the silver key");

    assert_contains(story_type(s, ANN, "g"), "nothing to repeat");
    story_type(s, ANN, "x lamp");
    story_type(s, BOB, "x table");
    assert_contains(story_type(s, ANN, "x it"), "Dented");
    assert_contains(story_type(s, BOB, "g"), "Scratched");

    story_type(s, ANN, "take flurb");
    assert_contains(story_type(s, BOB, "oops sack"), "nothing to correct");
    assert_contains(story_type(s, ANN, "oops sack"), "You take the sack");
    story_scene_free(s);
}

TEST(behaviour_33_each_sees_an_action_from_their_own_side)
{
    Scene *s = house(3);
    story_type(s, CAT, "north");
    assert_string_equal(story_type(s, ANN, "take lamp"), "You take the brass lamp.");
    assert_string_equal(story_told(s, BOB), "Ann takes the brass lamp.");
    assert_string_equal(story_told(s, CAT), "");
    assert_contains(story_type(s, BOB, "take lamp"), "Ann");
    expect_attribute(s, "brass_lamp.location", "player");
    story_scene_free(s);
}

TEST(behaviour_34_a_seed_and_commands_give_one_transcript_across_a_save)
{
    static const char *const before[] = { "take lamp", "x key", "iron", "n. n. n", "roll die" };
    static const char *const after[] = {
        "g", "roll it", "s", "x it", "drop lamp", "bob, take all"
    };
    Buffer transcripts[2] = { 0 };
    for (size_t i = 0; i < COUNT_OF(transcripts); i++) {
        Scene *s = house(1);
        transcribe(s, before, COUNT_OF(before), &transcripts[i]);
        if (i == 1) {
            play(s, ANN, "'verb':'save'");
            story_type(s, ANN, "roll die. x toadstool. s. s. take cup");
            play(s, ANN, "'verb':'load'");
        }
        transcribe(s, after, COUNT_OF(after), &transcripts[i]);
        story_scene_free(s);
    }
    assert_string_equal(buffer_text(&transcripts[0]), buffer_text(&transcripts[1]));
    buffer_free(&transcripts[0]);
    buffer_free(&transcripts[1]);
}

TEST(a_question_is_answered_by_place_by_ownership_or_with_a_slip)
{
    static const struct {
        const char *answer;
        const char *meant;
    } cases[] = { { "2", "silver key" },
                  { "the first", "iron key" },
                  { "last", "silver key" },
                  { "mine", "iron key" },
                  { "silvr", "silver key" } };
    Scene *s = house(1);
    story_type(s, ANN, "take iron key");
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_contains(story_type(s, ANN, "x key"), "Which do you mean");
        assert_contains(story_type(s, ANN, cases[i].answer), cases[i].meant);
        assert_true(story_understood(s, ANN));
    }
    story_scene_free(s);
}

TEST(answering_both_for_a_verb_of_one_thing_says_so_and_does_not_ask_again)
{
    Scene *s = house(1);
    story_type(s, ANN, "x key");
    assert_contains(story_type(s, ANN, "both"), "one thing at a time");
    assert_contains(story_type(s, ANN, "x keys"), "Which do you mean");
    story_scene_free(s);
}

TEST(what_an_ordered_person_has_or_lacks_is_said_of_them)
{
    Scene *s = house(1);
    story_type(s, ANN, "n. n");
    assert_contains(story_type(s, ANN, "bob, drop axe"), "Bob hasn't got the axe.");
    story_type(s, ANN, "bob, take axe");
    assert_contains(story_type(s, ANN, "bob, take axe"), "Bob already has the axe.");
    assert_contains(story_type(s, ANN, "drop scope"), "You haven't got the telescope.");
    story_scene_free(s);
}

TEST(late_exceptions_counts_floors_and_talk_are_understood)
{
    Scene *s = house(1);
    story_type(s, ANN, "n. take all. s. put cup, pen and map in sack");
    story_type(s, ANN, "take all from sack except pen");
    expect_attribute(s, "pen.location", "sack");
    expect_attribute(s, "map.location", "player");
    story_type(s, ANN, "put cup on the floor");
    expect_attribute(s, "cup.location", "hall");
    assert_contains(story_type(s, ANN, "drop five coins"), "only 3 of those");
    assert_contains(story_type(s, ANN, "drop zero coins"), "none at all");
    assert_contains(story_type(s, ANN, "x hall"), "under a peg");
    int64_t before = story_ticks(s);
    story_type(s, ANN, "wait twenty five");
    assert_int_equal(story_ticks(s), before + 25);

    story_type(s, ANN, "n. n");
    assert_contains(story_type(s, ANN, "bob, tell me about the map"), "upside down");
    assert_contains(story_type(s, ANN, "bob, where is the map"), "upside down");
    assert_contains(story_type(s, ANN, "x axe and scope"), "telescope");
    assert_int_equal(story_ticks(s), before + 25 + 6);
    story_type(s, ANN, "tell bob to take axe then drop axe then take scope");
    expect_attribute(s, "axe.location", "yard");
    expect_attribute(s, "scope.location", "bob");
    story_scene_free(s);
}

TEST(what_was_spawned_or_renamed_in_play_can_be_gone_to)
{
    Scene *s = house_with("verb 'zap' { 'zap', run = function() the.kitchen.name = 'scullery'"
                          "  spawn('thing', { name = 'imp', location = 'hall' }) end }",
                          1);
    story_type(s, ANN, "zap. n. n. go to scullery");
    expect_attribute(s, "player.location", "kitchen");
    story_type(s, ANN, "go to imp");
    expect_attribute(s, "player.location", "hall");
    story_scene_free(s);
}

TEST(a_far_name_is_found_when_mistyped_or_given_by_a_function)
{
    Scene *s =
        house_with("thing 'imp' { location = 'hall', name = function() return 'sprite' end }", 1);
    story_type(s, ANN, "n. n. go to sprite");
    expect_attribute(s, "player.location", "hall");
    assert_contains(story_type(s, ANN, "go to kitchn"), "reading “kitchn” as “kitchen”");
    assert_contains(story_type(s, ANN, "go to zorp"), "You don't know of any “zorp”.");
    story_scene_free(s);
}

TEST(a_mistake_in_a_grammar_line_is_explained)
{
    static const char *const mistakes[][2] = {
        { "zap [thing]", "a slot is noun" },       { "zap [noun", "brackets" },
        { "zap [noun] [noun]", "[noun] twice" },   { "zap [second many]", "only [noun]" },
        { "zap [topic held]", "only [noun] and" }, { " ", "empty line" },
    };
    for (size_t i = 0; i < COUNT_OF(mistakes); i++) {
        Grammar *grammar = grammar_new();
        Error err;
        assert_false(grammar_add_line(grammar, "zap", mistakes[i][0], &err));
        assert_contains(err.message, mistakes[i][1]);
        grammar_free(grammar);
    }
}

/* One of `list`, which has bars between. */
static Slice any_of(Rng *rng, const char *list)
{
    uint32_t count = 1;
    for (const char *at = list; *at; at++)
        count += *at == '|';
    for (uint32_t skipped = rng_below(rng, count); skipped > 0; skipped--)
        list = strchr(list, '|') + 1;
    return (Slice){ list, strcspn(list, "|") };
}

static void add_garbage(Rng *rng, Buffer *line)
{
    buffer_add_slice(line,
                     any_of(rng, " | | |.|,|\"|“|'|’v|-|?|{|}|{the @dragon}|[|](|)|*|\\|%sz|%nz|#|"
                                 "zq|ж|語|🙂|ع|v\u0301|\u200b|\ufdfa|。|\t|\n|7|-1|3.5|"
                                 "99999999999999999999"));
}

static void add_near_miss(Rng *rng, Buffer *line)
{
    if (line->size == 0 && rng_below(rng, 4) > 0)
        buffer_add_slice(line,
                         any_of(rng, "take|drop|put|give|x|look|ask|tell|say|unlock|go|oops|pick|"
                                     "bob,|tell bob to|open|find|push|please|turn|tkae"));
    else
        buffer_add_slice(
            line,
            any_of(rng, "lamp|key|keys|iron|silver|coin|coins|box|sack|door|bob|bob's|lmap|"
                        "me|it|them|him|her|all|but|except|and|and|,|.|then|the|my|other|any|"
                        "two|one|0|second|both|of|in|on|from|to|with|about|up|off|n|s|g|hall"));
    buffer_add_char(line, ' ');
}

TEST(any_line_gets_a_reply_and_one_that_is_not_understood_takes_no_time)
{
    enum { ROUNDS = 500 };
    Scene *s = house_with(
        "the.bob.location = 'hall' for i = 1, 3 do the['coin_' .. i].location = 'hall' end", 1);
    Rng rng = rng_from_seed(6);
    Buffer line = { 0 };
    const char *times = getenv("STORY_TRIALS");
    long rounds = ROUNDS * (times ? strtol(times, NULL, 10) : 1);
    for (long round = 0; round < rounds; round++) {
        buffer_clear(&line);
        uint32_t garbage = round % 4 == 0 ? 10 : rng_below(&rng, 2);
        for (uint32_t parts = 1 + rng_below(&rng, round % 50 ? 6 : 400); parts > 0; parts--)
            (rng_below(&rng, 10) < garbage ? add_garbage : add_near_miss)(&rng, &line);
        if (garbage == 10) /* anything at all would do for a topic */
            story_type(s, ANN, "never mind");
        int64_t ticks = story_ticks(s);
        const char *reply = story_type(s, ANN, buffer_text(&line));
        if (!*reply || strstr(reply, "the dragon"))
            test_fail("> %s\n%s", line.data, reply);
        if (garbage == 10 && story_ticks(s) != ticks)
            test_fail("time passed for: %s", line.data);

        if (round % 20 == 0)
            story_type(s, ANN, "go to hall");
    }
    buffer_free(&line);
    story_scene_free(s);
}
