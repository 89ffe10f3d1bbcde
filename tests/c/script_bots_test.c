/* How the bots of a scripted game think, and what they can know. */
#include <stdlib.h>

#include "support/script.h"
#include "support/test.h"

/* What the bot would do for Ann, with single quotes, or why it cannot. */
static const char *thought(Scene *scene, const char *bot, const char *seed)
{
    Outcome *outcome = &scene->outcome;
    game_handle(scene->game,
                &(Request){ REQUEST_THINK, ANN, .data = slice_of(seed), .person = bot }, outcome);
    return outcome->verdict == VERDICT_REFUSED ? outcome->error.message
                                               : buffer_text(&outcome->text);
}

TEST(search_finds_the_winning_line_of_a_game_without_secrets)
{
    Scene *s = script_match(RACE, 2);
    assert_contains(thought(s, "search", "a"), "\"args\":[1]");
    expect_state(s, "public", "{'total':0}");
    scene_free(s);
}

static int64_t ticking(void)
{
    static int64_t now;
    return now++;
}

TEST(a_search_stops_when_its_time_is_up)
{
    Scene *s = script_match(RACE, 2);
    Request request = { REQUEST_THINK, ANN, .person = "search", .think_ms = 5, .used_ms = ticking };
    game_handle(s->game, &request, &s->outcome);
    assert_contains(buffer_text(&s->outcome.text), "\"move\":\"add\"");
    assert_int_equal(ticking(), 6);
    scene_free(s);
}

static void expect_thought_tells(const char *code, const char *bot, const char *line)
{
    char server[400];
    snprintf(server, sizeof server,
             "function Moves.a() Game.wait_for({}) end Moves.b = Moves.a\n%s", code);
    Scene *s = script_match((ScriptFiles){ server }, 2);
    thought(s, bot, "a");
    assert_contains(script_console(s), line);
    assert_null(strstr(strstr(script_console(s), line) + 1, line));
    scene_free(s);
}

TEST(the_author_hears_once_of_what_goes_wrong_as_a_bot_thinks)
{
    expect_thought_tells("function Bots.own() error('oops') end", "own", "server.lua:2: oops");
    expect_thought_tells("function Bots.own() print('hm') return 'a' end", "own", "\"hm\"");
    expect_thought_tells("function Bots.own() return 'c' end", "own", "Bots.own must return");
    expect_thought_tells("function Imagine() error('oops') end", "search", "server.lua:2: oops");
    expect_thought_tells("function Judge() error('oops') end", "search", "server.lua:2: oops");
}

#define GUESSING                                                                                   \
    "function Init() State.n = 7; State.private[2].n = 7; Game.turn = 1 end\n"                     \
    "Moves.guess = { args = { Arg.number('n', 1, 9) },\n"                                          \
    "  play = function(p, n) Game.win(n == State.n and p or 2) end }\n"

TEST(no_bot_can_see_a_secret)
{
    Scene *s = script_match(
        (ScriptFiles){
            GUESSING "function Imagine() State.n = State.n or State.private[2].n or 3 end\n"
                     "function Bots.spy() return 'guess', State.n or State.private[2].n or 1 end" },
        2);
    assert_contains(thought(s, "spy", "a"), "\"args\":[1]");
    assert_contains(thought(s, "search", "a"), "\"args\":[3]");
    scene_free(s);

    s = script_match((ScriptFiles){ GUESSING }, 2);
    char *random = memory_copy_text(thought(s, "random", "b"));
    assert_string_equal(thought(s, "search", "b"), random);
    free(random);
    scene_free(s);
}
