#include "support/script.h"
#include "support/test.h"

/* It uses secrets, dice, every kind of argument, phases, waits, timers, elimination and scores. */
static const char RULES[] =
    "function Init() State.public.pot = 0; State.deck = Shuffle({ 1, 2, 3, 4 })\n"
    "  for _, p in ipairs(Game.playing) do Join(p) end\n"
    "  Game.phase = 'wager'; Game.turn = Game.playing[1] end\n"
    "function Join(p) State.private[p].cup = Dice.new(2):roll() end\n"
    "Moves.wager = { phase = 'wager', undo = true, args = { Arg.number('n', 1, 3) },\n"
    "  play = function(p, n) State.public.pot = State.public.pot + n; Game.next_turn() end }\n"
    "Moves.note = { anytime = true, args = { Arg.text('text') },\n"
    "  play = function(p, text) State[text:rep(60)] = not State[text:rep(60)] or nil end }\n"
    "Moves.reroll = { phase = 'roll', args = { Arg.several('dice', { 1, 2 }, 0) },\n"
    "  play = function(p, which) Tell(p, tostring(State.private[p].cup:roll(which))) end }\n"
    "Moves.fumble = { phase = 'roll', play = function() math.random(6); error('fumbled') end }\n"
    "function Update() if Game.phase == 'wager' and State.public.pot > 3 then\n"
    "  Game.phase = 'roll'; Game.wait_for(); After(5, 'show', { last = true }) end end\n"
    "function Timers.show() local scores = {}\n"
    "  for _, p in ipairs(Game.playing) do scores[p] = State.private[p].cup:sum() end\n"
    "  Game.finish(scores) end";

TEST(the_script_engine_conforms)
{
    static const char *const verbs[] = { "play",   "start", "option", "timeout", "type", "undo",
                                         "rewind", "redo",  "load",   "leave",   "join" };
    const Ruleset *ruleset = script_with((ScriptFiles){
        RULES, .manifest = "'options':[{'key':'pace','choices':['calm','quick']}]" });
    Trial trial = { ruleset, &script_player, .steps = 120, .accepted = json_object() };
    expect_conforms(&trial, conformance_seeds());
    for (size_t i = 0; i < COUNT_OF(verbs); i++) {
        if (json_int_at(trial.accepted, verbs[i]) == 0)
            test_fail("random play never gets to %s", verbs[i]);
    }
    assert_true(trial.secrets_compared > 20);
    json_decref(trial.accepted);
}

TEST(a_free_table_conforms)
{
    const Ruleset *ruleset = script_with((ScriptFiles){
        "function Moves.deal() Game.next_turn()\n"
        "  for _, p in ipairs(Game.playing) do State.private[p].cup = Dice.new(1):roll() end end",
        .manifest = "'free':true" });
    expect_conforms(&(Trial){ ruleset, &script_player, .steps = 60 }, conformance_seeds());
}

/* The suite seats one, two and then three, as its seeds go. */
TEST(every_shipped_script_conforms)
{
    Trial trial = { .player = &script_player, .steps = 50 };
    for (size_t i = 0; (trial.ruleset = shipped_script(i)); i++)
        expect_conforms(&trial, conformance_seeds());
    assert_true(trial.secrets_compared > 0);
}
