/* Runs a draft's tests, as `toybox test` would. */
#include "base/text.h"
#include "host/workshop/allowance.h"
#include "host/workshop/workshop.h"
#include "trial/test_file.h"
#include "trial/test_run.h"

enum { TESTING_MS = 90 * 1000 };

static json_t *run_test(const Ruleset *ruleset, const PackFile *file, const TestPlan *plan)
{
    Diagnostics found = { 0 };
    Buffer seen = { 0 };
    bool passed = test_run(ruleset, plan, file, &found, &seen);
    json_t *result =
        json_pack("{ss ss}", "file", file->path, "verdict", passed ? "passed" : "failed");
    const Diagnostic *first = diagnostics_first_error(&found);
    if (first && strcmp(first->file, file->path) == 0)
        json_object_update_new(
            result, json_pack("{si ss}", "line", first->line, "message", first->error.message));
    else if (first)
        json_object_set_new(
            result, "message",
            json_sprintf("%s:%d: %s", first->file, first->line, first->error.message));
    if (seen.size > 0)
        json_object_set_new(result, "seen", json_string(buffer_text(&seen)));
    diagnostics_free(&found);
    buffer_free(&seen);
    return result;
}

static json_t *describe_own_test(const json_t *test)
{
    const char *failure = json_string_value(json_object_get(test, "failure"));
    bool is_skipped = json_int_at(test, "checks") == 0 || json_bool_at(test, "inconclusive");
    const char *verdict = is_skipped ? "skipped" : "passed";
    const char *excuse = is_skipped ? "It proved nothing of the rules." : NULL;
    return json_pack("{ss ss ss*}", "file", json_text_at(test, "file"), "verdict",
                     failure ? "failed" : verdict, "message", failure ? failure : excuse);
}

static void run_own_tests(const Ruleset *ruleset, json_t *results)
{
    Error err;
    json_t *tests = rules_run_own_tests(ruleset, ruleset->limits, &err);
    if (!tests)
        json_array_append_new(results, json_pack("{ss ss ss}", "file", MANIFEST, "verdict",
                                                 "failed", "message", err.message));
    for (size_t i = 0; i < json_array_size(tests); i++)
        json_array_append_new(results, describe_own_test(json_array_get(tests, i)));
    json_decref(tests);
}

static bool run_tests(Call *call)
{
    const Pack *pack = call->ruleset->pack;
    Allowance allowance = workshop_allow(call, TESTING_MS);
    TestPlan plan = { workshop_new_runner, &allowance };
    json_t *results = json_array();
    for (size_t i = 0; i < pack->files.count; i++) {
        const PackFile *file = &pack->files.items[i];
        if (!text_ends_with(file->path, TEST_ENDING))
            continue;
        json_array_append_new(results, workshop_is_spent(&allowance)
                                           ? json_pack("{ss ss ss}", "file", file->path, "verdict",
                                                       "skipped", "message", OUT_OF_TIME)
                                           : run_test(call->ruleset, file, &plan));
    }
    if (!atomic_load(allowance.cancelled))
        run_own_tests(call->ruleset, results);
    call->answer = json_pack("{so}", "results", results);
    return true;
}

static bool start_tests(Call *call)
{
    return workshop_hold_rules(call) && workshop_run_errand(call, ERRAND_SLOW, run_tests, NULL);
}

bool route_test_draft(Call *call)
{
    return host_count_read(call->host, call->me.id, &call->error) &&
           workshop_await(call, call->id, start_tests);
}
