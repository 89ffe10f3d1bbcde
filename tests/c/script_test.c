/* Matches, moves, state and screens, as seats meet them. */
#include "support/script.h"

#include "support/test.h"

#define FIRST_TO_MOVE "function Init() Game.turn = 1 end\n"

TEST(people_gather_and_only_the_host_sets_options_and_starts)
{
    Scene *s = scene_new(script_with(RACE), 1, 1);
    assert_true(s->outcome.standing.gathering);
    expect_line_refused(s, ANN, "start", "at least 2 players");
    play(s, CAT, "'verb':'join'");
    expect_line_refused(s, CAT, "add 1", "has not begun");
    expect_refused(s, ERR_NEEDS_HOST, CAT, "'verb':'start'");
    expect_refused(s, ERR_NEEDS_HOST, CAT, "'verb':'option','key':'goal','value':2");
    expect_line_refused(s, ANN, "option goal 10", "from 1 to 9");
    type(s, ANN, "option goal 2");
    expect_seen(s, CAT, "game.options.1.value", "2");
    type(s, ANN, "start");
    expect_seen(s, OBSERVER, "game.players", "[{'name':'Ann','seat':0},{'name':'Cat','seat':2}]");
    expect_line_refused(s, ANN, "option goal 3", "being played");
    expect_line_refused(s, CAT, "add 1", "not your turn");
    type(s, ANN, "add 1");
    assert_int_equal(s->outcome.standing.waiting, audience_of(CAT));
    type(s, CAT, "add 1");
    assert_string_equal(buffer_text(&s->outcome.result),
                        "{\"placings\":[{\"seat\":0,\"place\":2,\"score\":0},"
                        "{\"seat\":2,\"place\":1,\"score\":0}]}");
    expect_state(s, "public.closed", "2");
    scene_free(s);
}

TEST(a_late_joiner_watches_until_all_but_the_bots_want_a_rematch)
{
    Scene *s = script_match(RACE, 2);
    play(s, CAT, "'verb':'join','is_bot':true");
    expect_line_refused(s, CAT, "add 1", "not playing");
    expect_line_refused(s, ANN, "rematch", "after a match");
    type(s, ANN, "add 3");
    type(s, BOB, "add 3");
    type(s, BOB, "rematch");
    expect_seen(s, ANN, "game.stage", "'over'");
    type(s, ANN, "rematch");
    expect_seen(s, ANN, "game.match", "2");
    expect_seen(s, ANN, "game.players.3.name", "'Cat'");
    expect_state(s, "public", "{'total':0}");
    scene_free(s);
}

TEST(leaving_or_staying_away_forfeits_even_when_the_script_fails_at_it)
{
    Scene *s = script_match(
        (ScriptFiles){ FIRST_TO_MOVE "function Leave() State.public.x = 1; error('oops') end" }, 3);
    assert_false(scene_try(s, ANN, "'verb':'away'"));
    play(s, ANN, "'verb':'away','for_good':true");
    assert_contains(script_console(s), "server.lua:2: oops");
    expect_state(s, "public", "[]");
    expect_seen(s, BOB, "game.turn", "2");
    play(s, BOB, "'verb':'leave'");
    expect_seen(s, CAT, "game.result",
                "[{'player':3,'place':1},{'player':2,'place':2},{'player':1,'place':3}]");
    assert_true(s->outcome.result.size > 0);
    scene_free(s);
}

static void expect_ending(const char *ending, const char *result, const char *told)
{
    char server[200];
    snprintf(server, sizeof server, "function Moves.stop() %s end", ending);
    Scene *s = script_match((ScriptFiles){ server }, 3);
    type(s, BOB, "stop");
    expect_seen(s, ANN, "game.result", result);
    assert_contains(buffer_text(&s->heard[OBSERVER]), told);
    scene_free(s);
}

TEST(each_way_of_ending_gives_everybody_a_place)
{
    expect_ending("Game.win(3, 1)",
                  "[{'player':1,'place':1},{'player':3,'place':1},{'player':2,'place':3}]",
                  "Ann and Cat win.");
    expect_ending("Game.finish({ 4, 9, 4 })",
                  "[{'player':2,'place':1,'score':9},{'player':1,'place':2,'score':4},"
                  "{'player':3,'place':2,'score':4}]",
                  "Bob wins.");
    expect_ending("for p = 1, 3 do Game.eliminate(p) end",
                  "[{'player':1,'place':1},{'player':2,'place':1},{'player':3,'place':1}]",
                  "It is a draw.");
    expect_ending("Game.eliminate(1); Game.finish({ nil, -4, -9 })",
                  "[{'player':2,'place':1,'score':-4},{'player':3,'place':2,'score':-9},"
                  "{'player':1,'place':3,'score':0}]",
                  "Bob wins.");
    expect_ending("Game.lose()",
                  "[{'player':1,'place':2},{'player':2,'place':2},{'player':3,'place':2}]",
                  "The game is lost.");
}

TEST(arguments_are_checked_and_offered_from_one_declaration)
{
    Scene *s = script_match(
        (ScriptFiles){
            "Moves.order = { args = { Arg.choice('dish', { 'pie', 'pie and mash' }),\n"
            "  Arg.number('count', 1, function(_, d) return d == 'pie' and 3 or 1 end) },\n"
            "  allow = function(_, _, n) return n ~= 2, 'Never two.' end,\n"
            "  play = function(_, d, n) State.got = { d, n } end }\n"
            "Moves.send_off = { args = { Arg.several('cards', { 'a', 'a', 'b' }, 1, 2),\n"
            "  Arg.number('sum', 0, 1000000), Arg.text('note', 5) },\n"
            "  play = function(_, ...) State.got = { ... } end }" },
        1);
    expect_seen(
        s, ANN, "offers.moves.1.legal",
        "[[{'values':['pie']},{'values':[1,3]}],[{'values':['pie and mash']},{'values':[1]}]]");
    expect_seen(s, ANN, "offers.moves.2.legal",
                "[[{'from':['a','a','b'],'max':2,'min':1},{'max':1000000,'min':0},{'length':5}]]");
    type(s, ANN, "ORDER Pie and mash 1");
    expect_state(s, "got", "['pie and mash',1]");
    play(s, ANN, "'verb':'play','move':'order','args':['pie',3.0]");
    expect_state(s, "got", "['pie',3]");
    type(s, ANN, "send off a, a 70000 é  é");
    expect_state(s, "got.1", "['a','a']");
    expect_line_refused(s, ANN, "order pie 2", "Never two.");
    expect_line_refused(s, ANN, "order pie 4", "The count must be from 1 to 3.");
    expect_line_refused(s, ANN, "order soup 1", "The dish must be one of pie, pie and mash.");
    expect_line_refused(s, ANN, "order pie 1 now", "more than that move takes");
    expect_line_refused(s, ANN, "send off b b 1 x", "The cards must be");
    expect_line_refused(s, ANN, "send off b 1 sixsix", "1 to 5 characters");
    static const char *const bad[] = { "7",          "{}",          "[{}]",          "[[[]]]",
                                       "[null,1]",   "['pie','1']", "['pie',1e300]", "['pie',1,1]",
                                       "[['pie'],1]" };
    for (size_t i = 0; i < COUNT_OF(bad); i++) {
        assert_false(scene_try(s, ANN, "'verb':'play','move':'order','args':%s", bad[i]));
        assert_int_not_equal(s->outcome.error.code, ERR_FAULT);
    }
    scene_free(s);
}

TEST(every_offer_to_a_bot_is_legal_and_open_arguments_are_sampled)
{
    Scene *s = script_match(
        (ScriptFiles){
            "local function play() end\n"
            "Moves.flag = { args = { Arg.choice('on', { false, true }), Arg.number('n', 1, 4) },\n"
            "  allow = function(_, on, n) return on or n > 3 end, play = play }\n"
            "Moves.meld = { args = { Arg.several('cards', { 'a', 'a', 'b' }, 0) }, play = play }\n"
            "Moves.bet = { args = { Arg.number('sum', -7, 1000000) }, play = play }\n"
            "Moves.greet = { args = { Arg.text('word', 9, { 'hi', 'ho' }) }, play = play }\n"
            "Moves.never = { allow = function() return false end, play = play }\n"
            "Moves.count = { anytime = true, play = function(p)\n"
            "  for _, offer in ipairs(Game.offers(p)) do\n"
            "    Game.play(p, table.unpack(offer))\n"
            "    State.public[offer[1]] = (State.public[offer[1]] or 0) + 1 end end }" },
        1);
    type(s, ANN, "count");
    expect_state(s, "public", "{'bet':17,'flag':5,'greet':2,'meld':6}");
    scene_free(s);
}

TEST(simultaneous_choices_stay_secret_until_all_are_made)
{
    Scene *s = script_match(
        (ScriptFiles){
            "function Init() Game.phase = 'choose'; Game.wait_for() end\n"
            "Moves.pick = { phase = 'choose', args = { Arg.text('word') },\n"
            "  play = function(p, w) State.private[p].word = w; Tell(p, 'Psst ' .. w) end }\n"
            "function Update() if Game.phase == 'choose' and #Game.waiting == 0 then\n"
            "  State.public.words = State.private; Game.phase = 'done' end end" },
        2);
    type(s, BOB, "pick walrus");
    assert_int_equal(s->outcome.standing.waiting, audience_of(ANN));
    expect_line_refused(s, BOB, "pick again", "not your turn");
    assert_contains(buffer_text(&s->heard[BOB]), "Psst walrus");
    assert_contains(script_seen(s, BOB, "screen"), "Word: walrus");
    expect_never_sent(s, ANN, "walrus");
    expect_never_sent(s, OBSERVER, "walrus");
    type(s, ANN, "pick otter");
    assert_contains(script_seen(s, OBSERVER, "screen"), "Word: walrus");
    scene_free(s);
}

TEST(a_timer_keeps_its_data_through_a_restart_and_can_be_cancelled)
{
    Scene *first = script_match(
        (ScriptFiles){ "function Init() After(9, 'ring', { n = 0.1 }); After(2, 'never') end\n"
                       "function Timers.ring(data) State.rang = data.n == 0.1 end\n"
                       "function Timers.never() error('no') end\n"
                       "function Moves.hush() Cancel('never') end" },
        1);
    assert_int_equal(first->outcome.standing.wake_at, 2000);
    type(first, ANN, "hush");
    Scene *s = scene_recover(first, slice_of(""), 0);
    assert_false(scene_try(s, OBSERVER, "'verb':'timeout','time':8999"));
    play(s, OBSERVER, "'verb':'timeout','time':9000");
    assert_int_equal(s->outcome.standing.wake_at, 0);
    expect_state(s, "rang", "true");
    scene_free(s);
    scene_free(first);
}

TEST(dice_have_any_faces_and_are_still_dice_in_the_next_action)
{
    Scene *s = script_match(
        (ScriptFiles){ "function Init() State.public.cup = Dice.new(40, { 'x', 'o' }) end\n"
                       "function Moves.some() State.public.cup:roll({ 2 }) end\n"
                       "function Moves.all() local cup = State.public.cup:roll()\n"
                       "  State.mixed = cup:count('x') > 5 and cup:count('x', 'o') == 40\n"
                       "  State.sum = Dice.new(3, 1):roll():sum() + Dice.total('2d1+1') end",
                       "function Draw() UI.dice(State.public.cup) end" },
        1);
    type(s, ANN, "some");
    expect_seen(s, ANN, "screen.widgets.1.children.1.dice.1", "{'face':'x','still':true}");
    expect_seen(s, ANN, "screen.widgets.1.children.1.rolled", "2");
    type(s, ANN, "all");
    expect_state(s, "mixed", "true");
    expect_state(s, "sum", "6");
    scene_free(s);
}

TEST(state_comes_back_as_it_was_and_a_table_in_two_places_becomes_two)
{
    Scene *s = script_match(
        (ScriptFiles){
            "local ODD = { 1.5, -7, 1e100, 'q\"\\\\\\n\\b\\f\\r\\t\\27/',"
            " { [0] = true, ['#1'] = false } }\n"
            "function Init() State[('k'):rep(99)] = ODD; State['#kind'] = {}\n"
            "  for i = 1, 70 do State['#kind'][i * 2] = i end\n"
            "  State.a = {}; State.b = State.a end\n"
            "function Moves.look_again() local odd = State[('k'):rep(99)]\n"
            "  for i = 1, 4 do assert(odd[i] == ODD[i]) end\n"
            "  assert(odd[5][0] and odd[5]['#1'] == false and State['#kind'][140] == 70)\n"
            "  State.a.x = 1 end" },
        1);
    Scene *later = scene_recover(s, slice_of(""), 0);
    type(later, ANN, "look again");
    type(s, ANN, "look again");
    expect_state(s, "b", "[]");
    scene_free(later);
    scene_free(s);
}

TEST(options_are_typed_as_people_say_them_and_can_be_looped_over)
{
    ScriptFiles files = {
        "function Init() for key, value in pairs(Game.options) do State[key] = value end end",
        .manifest = "'options':[{'key':'hints','default':true},{'key':'pace','choices':['a','b']}]",
    };
    Scene *s = scene_new(script_with(files), 1, 1);
    expect_line_refused(s, ANN, "option hints maybe", "true or false");
    expect_line_refused(s, ANN, "option speed 2", "no option called");
    type(s, ANN, "option hints OFF");
    type(s, ANN, "option pace=b");
    type(s, ANN, "start");
    expect_state(s, "hints", "false");
    expect_state(s, "pace", "'b'");
    scene_free(s);
}

TEST(a_copy_of_dice_is_rolled_by_itself)
{
    ScriptFiles files = { "function Init()\n"
                          "  local cup = Dice.new(40):roll()\n"
                          "  local before, copy = table.concat(cup), cup:copy()\n"
                          "  State.alike = table.concat(copy) == before\n"
                          "  State.parted = table.concat(copy:roll()) ~= before\n"
                          "  State.kept = table.concat(cup) == before\n"
                          "end" };
    Scene *s = script_match(files, 1);
    expect_state(s, "alike", "true");
    expect_state(s, "parted", "true");
    expect_state(s, "kept", "true");
    scene_free(s);
}

static void expect_fault(const char *body, const char *message)
{
    char server[400];
    snprintf(server, sizeof server,
             "function Moves.go()\nState.x = math.random(9); Say('hi')\n%s end", body);
    Scene *s = script_match((ScriptFiles){ server }, 2);
    expect_refused(s, ERR_FAULT, BOB, "'verb':'play','move':'go'");
    assert_contains(script_console(s), message);
    expect_state(s, "x", "");
    scene_free(s);
}

TEST(a_mistake_rolls_the_action_back_and_tells_the_author_where)
{
    expect_fault("score = 1", "server.lua:3: the global 'score'");
    expect_fault("local t; t.x = 1", "server.lua:3: attempt to index");
    expect_fault("State.public.f = { print }", "State.public.f[1] is a function");
    expect_fault("State.loop = {}; State.loop[1] = State.loop", "holds itself");
    expect_fault("State.public = 1", "State.public must be a table");
    expect_fault("State.big = ('x'):rep(2000000)", "at most 1 MB");
    expect_fault("Game.turn = 3", "server.lua:3: there is no player 3");
    expect_fault("Game.score = 3", "keep it in State");
    expect_fault("local _ = Game.options.speed", "no option called 'speed'");
    expect_fault("After(1, 'nothing')", "no function Timers.nothing");
    expect_fault("for _ = 1, 300 do Say('x') end", "at most 200 messages");
    expect_fault("Dice.new(2).roll()", "with a colon");
    expect_fault("Game:finish({ 1, 2 })", "with a dot");
    expect_fault("Game:wait_for()", "with a dot");
    expect_fault("State = {}", "State cannot be replaced");
    expect_fault("State[1] = 1", "must be texts");
    expect_fault("Game.turn = 'Ann'", "a player is a whole number from 1 to 2");
    expect_fault("Game.phase = ('x'):rep(41)", "1 to 40 bytes");
    expect_fault("Game.options.speed = 1", "only the host");
    expect_fault("local _ = Game.colour", "nothing called 'colour'");
    expect_fault("Game.win()", "needs a winner");
    expect_fault("Game.finish({ 1, 2.5 })", "score of player 2");
    expect_fault("Say(('x'):rep(4001))", "at most 4000 bytes");
    expect_fault("Dice.new(1, 0)", "number of sides");
    expect_fault("Dice.new(1, { true })", "a face must be");
    expect_fault("Dice.new(2):roll({ 3 })", "places from 1 to 2");
    expect_fault("Dice.total('2d')", "'2d' cannot be rolled");
    expect_fault("for _ = 1, 101 do After(1, 'ring') end end function Timers.ring()",
                 "at most 100 timers");
}

TEST(checking_a_pack_finds_its_mistakes_with_their_lines)
{
    static const struct {
        ScriptFiles files;
        const char *mistake;
    } cases[] = {
        { { "\nMoves.a = { plays = print }" }, "server.lua:2: Moves.a has 'plays'" },
        { { "Moves.a = { args = { Arg.number('n', 1) } }" }, "server.lua:1: the limits of 'n'" },
        { { "State.x = 1" }, "fill it in the function Init" },
        { { "\nlocal n = Game.players" }, "server.lua:2: there is no game yet" },
        { { "function Init()\nerror('early') end" }, "server.lua:2: early" },
        { { "", "x = = 1" }, "run.lua:1:" },
        { { "", "function draw() end" }, "must define the function Draw" },
        { { "", "function Draw()\nUI.text('a', { colour = 1 }) end" },
          "run.lua:2: UI.text has no" },
        { { "", "function Draw() UI.image('card/zz') end" }, "run.lua:1: 'card/zz' is neither" },
        { { "", "function Draw() UI.button('Go', 'og') end" }, "run.lua:1: this button is for" },
        { { "", "function Draw() Game.turn = 1 end" }, "run.lua:1: the game can only be read" },
        { { "", NULL, "'seats':{'min':3,'max':2}" }, "game.json:1:" },
        { { "", NULL, "'options':[{'key':'a','choices':['x'],'default':'y'}]" }, "one of [\"x\"]" },
        { { "", NULL, "'options':[{'key':'two words','default':true}]" }, "one short word" },
        { { "", NULL, "'options':[{'key':'a','default':true},{'key':'a','default':true}]" },
          "Two options are called" },
        { { "", NULL, "'options':[{'key':'a','min':3,'max':2}]" }, "\"max\"" },
        { { "", NULL, "'options':{}" }, "must be a list" },
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_contains(script_mistake(cases[i].files), cases[i].mistake);
    assert_string_equal(script_mistake(RACE), "");
}

static void expect_audit_finds(ScriptFiles files, const char *found)
{
    Scene *s = script_match(files, 1);
    type(s, ANN, "go");
    game_handle(s->game, &(Request){ .kind = REQUEST_AUDIT }, &s->outcome);
    assert_contains(s->outcome.verdict == VERDICT_REFUSED ? s->outcome.error.message : "nothing",
                    found);
    scene_free(s);
}

TEST(the_audit_finds_state_that_is_kept_outside_of_state)
{
    expect_audit_finds((ScriptFiles){ "local n = 0\nfunction Moves.go() n = n + 1 end" },
                       "server.lua:2: the top-level local 'n'");
    expect_audit_finds(
        (ScriptFiles){ "Moves.go = { play = function() end,\n"
                       "when = function() State.n = (State.n or 0) + 1 return true end }" },
        "State.n was changed");
    expect_audit_finds(
        (ScriptFiles){ "function Moves.go() end", "local n = 0\nfunction Draw() n = n + 1 end" },
        "run.lua:2: the top-level local 'n'");
    expect_audit_finds((ScriptFiles){ "local T = { 1 }\nfunction Moves.go() State.t = T end" },
                       "nothing");
}

#define SECRETS                                                                                    \
    "function Init() State.hidden = 'walrus'; State.private[1].word = 'otter' end\n"               \
    "function Moves.go() State.public.gone = true end\n"

TEST(a_screen_can_reach_no_secret_even_by_hoarding_or_failing)
{
    Scene *s = script_match(
        (ScriptFiles){
            SECRETS,
            "local hoard = ''\n"
            "function Draw(me)\n"
            "  hoard = hoard .. (State.hidden or '') .. ((State.private[1] or {}).word or '')\n"
            "  UI.text(hoard)\n"
            "  if State.public.gone and me == 1 then error(hoard) end\n"
            "end" },
        2);
    assert_contains(script_seen(s, ANN, "screen"), "otter");
    type(s, BOB, "go");
    assert_contains(script_seen(s, ANN, "screen.error"), "run.lua:5: otter");
    assert_contains(script_seen(s, ANN, "screen.widgets"), "Gone: yes");
    expect_never_sent(s, ANN, "walrus");
    expect_never_sent(s, BOB, "otter");
    expect_never_sent(s, OBSERVER, "otter");
    scene_free(s);
}

TEST(an_endless_loop_in_a_screen_loses_no_move)
{
    Scene *s =
        script_match((ScriptFiles){ SECRETS, "function Draw(me) while me and State.public.gone do\n"
                                             "pcall(function() while true do end end) end end" },
                     1);
    type(s, ANN, "go");
    assert_contains(script_console(s), "too long to draw");
    expect_state(s, "public.gone", "true");
    scene_free(s);
}

TEST(widgets_reach_the_browser_with_their_fields_and_pictures)
{
    Scene *s = script_match(
        (ScriptFiles){ "Moves.go = { args = { Arg.number('n', 1, 2) }, play = print }",
                       "function Draw() UI.window('W', function() UI.row(function()\n"
                       "  local n = UI.number('n', { min = 1 })\n"
                       "  UI.button({ 'Go ', n }, { 'go', n }, { disabled = Game.can('go', 3) })\n"
                       "  UI.image('card/as') end) end) end" },
        1);
    expect_seen(
        s, ANN, "screen.widgets.1.children.1.children.2",
        "{'args':[{'field':'n'}],'label':['Go ',{'field':'n'}],'move':'go','type':'button'}");
    expect_seen(s, ANN, "screen.widgets.1.children.1.children.3.picture.image",
                "'/standard/cards/as.svg'");
    scene_free(s);
}

TEST(a_player_can_undo_only_what_cannot_have_shown_anything)
{
    Scene *s = script_match(
        (ScriptFiles){ SECRETS
                       "Moves.safe = { undo = true, play = function() State.public.a = 1 end }\n"
                       "Moves.roll = { undo = true, play = function() math.random(6) end }" },
        2);
    type(s, BOB, "safe");
    type(s, BOB, "undo");
    expect_state(s, "public", "[]");
    type(s, BOB, "safe");
    type(s, ANN, "safe");
    expect_line_refused(s, BOB, "undo", "built on");
    type(s, BOB, "go");
    expect_line_refused(s, BOB, "undo", "only the host");
    type(s, BOB, "roll");
    expect_line_refused(s, BOB, "undo", "only the host");
    scene_free(s);
}

TEST(a_free_table_has_no_match_and_people_come_and_go)
{
    Scene *s = scene_new(
        script_with((ScriptFiles){ "function Join(p) Say(p, 'is here') end\n"
                                   "function Leave(p) Say(p, 'has gone') end\n"
                                   "function Moves.deal() for _, p in ipairs(Game.playing) do\n"
                                   "  State.private[p].card = 'card' .. p end end",
                                   .manifest = "'free':true" }),
        1, 3);
    assert_false(s->outcome.in_match || s->outcome.standing.gathering);
    type(s, CAT, "deal");
    play(s, BOB, "'verb':'leave'");
    assert_contains(buffer_text(&s->heard[ANN]), "Bob has gone");
    expect_state(s, "private", "{'1':{'card':'card1'},'3':{'card':'card3'}}");
    expect_line_refused(s, ANN, "start", "no matches");
    scene_free(s);
}

TEST(the_store_takes_values_and_debug_runs_for_the_host)
{
    Scene *s = script_match(
        (ScriptFiles){
            "function Moves.go(p) Store.set('wins', (Store.get('wins', p) or 0) + 1, p)\n"
            "  Store.set('last', { Game.names[p] }) end\n"
            "function Debug(p) print('hello', p); State.public.cheat = true end" },
        2);
    type(s, BOB, "go");
    assert_string_equal(buffer_text(&s->outcome.lasting),
                        "{\"1\":{\"wins\":1},\"32\":{\"last\":[\"Bob\"]}}");
    play(s, ANN, "'verb':'debug'");
    assert_contains(script_console(s), "hello");
    expect_state(s, "public.cheat", "true");
    scene_free(s);
}

TEST(a_save_gives_its_players_places_to_whoever_is_there)
{
    Scene *s = script_match(RACE, 3);
    type(s, ANN, "add 2");
    play(s, ANN, "'verb':'save'");
    Scene *other = scene_new(s->ruleset, 2, 1);
    play(other, 5, "'verb':'join'");
    buffer_add_slice(&other->save, buffer_slice(&s->save));
    play(other, ANN, "'verb':'load'");
    expect_seen(other, ANN, "game.players.2.seat", "5");
    expect_seen(other, ANN, "game.players.3", "{'name':'Cat','vacant':true}");
    play(other, BOB, "'verb':'join'");
    type(other, 5, "add 1");
    type(other, BOB, "add 2");
    assert_contains(buffer_text(&other->outcome.result), "unrated");
    scene_free(other);
    scene_free(s);
}

TEST(a_hostile_save_is_refused_and_changes_nothing)
{
    static const char *const records[] = {
        "'@flow':{'turn':3}",
        "'@flow':{'step':9007199254740991}",
        "'@flow':{'timers':[{'name':'x','at':-1}]}",
        "'@match':{'stage':'playing','players':[]}",
        "'@match':{'stage':'playing','players':[{'seat':0,'name':''}]}",
        "'@match':{'stage':'over','players':[{'seat':1,'name':''},{'seat':1,'name':''}]}",
        "'@match':{'format':2}",
        "'@.public':{'public':7}",
        "'@.public':{'private':[]}",
        "'@.a':[]",
        "'@.a':{'a':[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]}",
        "'r1':{}",
    };
    Scene *s = script_match(RACE, 2);
    for (size_t i = 0; i < COUNT_OF(records); i++) {
        buffer_clear(&s->save);
        buffer_printf(&s->save, "{'format':1,'engine':'script','records':{%s}}", records[i]);
        for (char *quote = s->save.data; (quote = strchr(quote, '\''));)
            *quote = '"';
        expect_refused(s, ERR_INVALID, ANN, "'verb':'load'");
    }
    type(s, ANN, "add 1");
    expect_state(s, "public", "{'total':1}");
    scene_free(s);
}
