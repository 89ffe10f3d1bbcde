#include "base/text.h"
#include "engines/tabletop/design.h"
#include "support/rulesets.h"
#include "support/tabletop_player.h"
#include "support/tally.h"
#include "support/test.h"

enum { STEPS = 120 };

TEST(every_shipped_game_conforms)
{
    Trial trial = { .player = &tabletop_player, .steps = STEPS / 2 };
    assert_non_null(shipped_tabletop(0));
    for (size_t i = 0; (trial.ruleset = shipped_tabletop(i)); i++)
        expect_conforms(&trial, (conformance_seeds() + 2) / 3);
}

static void expect_played(const Trial *trial, const char *verb_or_kind)
{
    if (json_int_at(trial->accepted, verb_or_kind) < 5)
        test_fail("random play hardly ever gets to %s", verb_or_kind);
}

TEST(the_tabletop_conforms_under_play_that_uses_every_verb_and_kind_of_piece)
{
    static const char *const core_verbs[] = { "undo",  "redo", "rewind", "load",
                                              "leave", "away", "back" };
    const Ruleset *toybox = tabletop_with(
        "{'design':'deck/empty','x':0,'y':0,'shuffle':true,'holds':[{'design':'card/as'},"
        "{'design':'card/2h'},{'design':'card/3c'},{'design':'card/4d'},{'design':'card/ks'},"
        "{'design':'card/qh'},{'design':'card/jc'},{'design':'card/9d'}]},"
        "{'design':'bag/red','x':200,'y':0,'holds':[{'design':'chip/red','count':3},"
        "{'design':'bag/blue','holds':[{'design':'standee/red-spy'}]}]},"
        "{'design':'standee/red-spy','x':-300,'y':300,'count':2},{'design':'chip/"
        "red','x':0,'y':300},"
        "{'design':'glueball','x':300,'y':300},{'design':'counter/red','x':500,'y':0},"
        "{'design':'calculator','x':-500,'y':0},{'design':'die/d6-red','x':-200,'y':100},"
        "{'design':'board/chess','x':0,'y':200},{'design':'totaller','x':600,'y':300}");
    Trial trial = { toybox, &tabletop_player, .steps = 2 * STEPS, .accepted = json_object() };
    expect_conforms(&trial, 3 * conformance_seeds());
    for (const TabletopVerb *verb = tabletop_verbs; verb->name; verb++)
        expect_played(&trial, verb->name);
    for (size_t i = 0; i < COUNT_OF(core_verbs); i++)
        expect_played(&trial, core_verbs[i]);
    for (const char *const *kind = kind_names; *kind; kind++)
        expect_played(&trial, *kind);
    assert_true(trial.secrets_compared > 500);
    json_decref(trial.accepted);
}

static json_t *random_tally_action(const json_t *view, Rng *rng)
{
    static const char *const verbs[] = { "add",    "add",    "roll",  "switch",
                                         "mumble", "regret", "crash", "timeout" };
    return json_pack("{ss}", "verb", verbs[rng_below(rng, COUNT_OF(verbs))]);
}

static bool may_know_tally(const json_t *records, const char *id, Viewer viewer)
{
    return json_int_at(records, "lamp") || id[1] - '0' == viewer;
}

static bool alter_tally(json_t *records, Viewer viewer, Rng *rng, Secret *secret)
{
    const char *id = viewer == ANN ? "s1" : "s0";
    text_copy(secret->ids[0], KEY_SIZE, id);
    text_copy(secret->ids[1], KEY_SIZE, id);
    return !may_know_tally(records, id, viewer) &&
           json_object_set_new(records, id, json_integer(json_int_at(records, id) + 1)) == 0;
}

static const Player tally_player = { random_tally_action, alter_tally, may_know_tally };

TEST(an_engine_that_uses_the_rest_of_the_core_conforms)
{
    expect_conforms(&(Trial){ bare_ruleset(&tally_engine), &tally_player, .steps = 4 * STEPS },
                    conformance_seeds());
}

/* The suite is worth only as much as the faults that it finds. */
static void expect_caught(const Engine *engine, Promise *promise)
{
    assert_non_null(
        promise(&(Trial){ bare_ruleset(engine), &tally_player, .seed = 2, .steps = STEPS }));
}

static bool act_and_blab(void *state, const Action *action, Turn *turn, Error *err)
{
    Buffer secret = { 0 };
    tally_engine.write_record(state, "s0", &secret);
    turn_begin_event(turn, EVERYONE, "blab", buffer_text(&secret) + secret.size - 1);
    turn_end_event(turn);
    buffer_free(&secret);
    return tally_engine.act(state, action, turn, err);
}

TEST(the_suite_catches_a_secret_in_an_event)
{
    static Engine leaky;
    leaky = tally_engine;
    leaky.act = act_and_blab;
    expect_caught(&leaky, secrets_do_not_change_what_others_are_sent);
}

static bool act_behind_the_journal(void *state, const Action *action, Turn *turn, Error *err)
{
    ++*(int64_t *)state;
    return tally_engine.act(state, action, turn, err);
}

TEST(the_suite_catches_a_change_that_the_journal_was_not_told_of)
{
    static Engine careless;
    careless = tally_engine;
    careless.act = act_behind_the_journal;
    expect_caught(&careless, refusal_changes_nothing);
    expect_caught(&careless, recovered_game_plays_on_identically);
    expect_caught(&careless, undoing_everything_restores_the_start);
    expect_caught(&careless, updates_add_up_to_the_view);
}
