#include "engines/tactics/rehearsal/rehearsal.h"
#include "support/battles.h"
#include "support/test.h"

#define TAP(x) "{'Type':'SELECT_POSITION','X':" #x ",'Y':0},"
#define CHOOSE(option) "{'Type':'CHECK_ACTIONS','SelectOptionName':'" option "'},"
#define HEALTH(x, health) "{'Type':'ENTITY_HEALTH','X':" #x ",'Y':0,'Health':" #health "},"
#define STATE "{'Type':'CHECK_STATE','State':'INITIAL_STATE'},"
#define SCRIPT(steps)                                                                              \
    "[{'Steps':[{'Type':'SUPPRESS_RANDOMNESS'}," steps "{'Type':'TEST_COMPLETE'}]}]"

static void expect_report(const char *script, const char *part)
{
    Buffer text = { 0 };
    buffer_printf(&text, "'Test':{'TestSteps':%s}", script);
    Skirmish *s = skirmish_new(
        "{'S':{'Tags':['Unit'],'Attack':{'DirectAttacks':[{'Detail':{'BasePower':0.25}}]}}}",
        "S . . s . s", buffer_text(&text));
    json_t *reports = rehearsal_run_all(s->realm, s->pack);
    buffer_clear(&text);
    json_write(&text, reports);
    assert_contains(buffer_text(&text), part);
    json_decref(reports);
    buffer_free(&text);
    skirmish_free(s);
}

TEST(taps_become_orders_and_steps_about_the_interface_are_skipped_not_passed)
{
    expect_report(SCRIPT(TAP(0) TAP(2) CHOOSE("Attack") TAP(3) STATE HEALTH(3, 0.75)),
                  "\"checks\":1,\"skipped\":{\"the original's interface\":1}}");
}

TEST(a_wrong_expectation_or_an_action_not_on_offer_fails_and_names_its_step)
{
    expect_report(SCRIPT(TAP(0) TAP(2) CHOOSE("Attack") TAP(3) HEALTH(3, 0.5)),
                  "Step 6, ENTITY_HEALTH: The health there is 0.75");
    expect_report(SCRIPT(TAP(0) TAP(1) CHOOSE("Attack")), "is not on offer");
    expect_report(SCRIPT("{'Type':'DANCE'},"), "no kind of step");
}

TEST(expecting_damage_beyond_the_attacks_range_is_a_slip)
{
    expect_report(SCRIPT(TAP(0) TAP(2) CHOOSE("Attack") TAP(5) HEALTH(5, 0.75)),
                  "\"checks\":0,\"skipped\":{\"a slip in the script\":2}}");
}

TEST(numbered_steps_run_in_numeric_order)
{
    expect_report("{'10':{'Type':'CHECK_HIGHLIGHT','Config':{'X':2,'Y':0,'Type':'MOVEMENT'}},"
                  " '9':{'Type':'SELECT_POSITION','Config':{'X':0,'Y':0}}}",
                  "\"checks\":1,\"skipped\":{}}");
}
