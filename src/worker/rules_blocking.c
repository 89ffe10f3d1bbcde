/* The ways to a game's rules that wait for the answer. */
#include <stdlib.h>

#include "worker/link.h"
#include "worker/rules.h"
#include "worker/worker.h"

enum {
    SWEEP_MS = 1000,
    EXAMINE_SECONDS = 60,
    REPORT_BYTES_MAX = 16 * 1024 * 1024,
};

typedef struct {
    Runner runner;
    uv_loop_t loop;
    uv_timer_t sweeper;
    RulesPool *pool;
    Runner *remote;
    const Outcome *answer;
} Blocking;

static void note_answer(void *blocking, const Outcome *outcome)
{
    ((Blocking *)blocking)->answer = outcome;
}

static void submit(Runner *runner, const Request *request, RunnerDone *done, void *context)
{
    Blocking *blocking = OWNER_OF(runner, Blocking, runner);
    blocking->answer = NULL;
    uv_update_time(&blocking->loop);
    blocking->remote->submit(blocking->remote, request, note_answer, blocking);
    while (!blocking->answer)
        uv_run(&blocking->loop, UV_RUN_ONCE);
    done(context, blocking->answer);
}

static void release(Runner *runner)
{
    Blocking *blocking = OWNER_OF(runner, Blocking, runner);
    blocking->remote->free(blocking->remote);
    uv_close((uv_handle_t *)&blocking->sweeper, NULL);
    uv_run(&blocking->loop, UV_RUN_DEFAULT);
    uv_loop_close(&blocking->loop);
    rules_pool_free(blocking->pool);
    free(blocking);
}

static void sweep(uv_timer_t *sweeper)
{
    rules_pool_sweep(sweeper->data);
}

Runner *rules_runner_blocking(const Ruleset *ruleset, const Limits *limits)
{
    if (ruleset->rules)
        return runner_local(game_new(ruleset, limits));
    Blocking *blocking = memory_new(sizeof *blocking);
    blocking->runner = (Runner){ submit, release };
    /* It fails only for want of descriptors, and nothing works then. */
    if (uv_loop_init(&blocking->loop) != 0)
        abort();
    blocking->pool = rules_pool_new(&blocking->loop, limits);
    blocking->remote = rules_runner_new(blocking->pool, ruleset);
    uv_timer_init(&blocking->loop, &blocking->sweeper);
    blocking->sweeper.data = blocking->pool;
    uv_timer_start(&blocking->sweeper, sweep, SWEEP_MS, SWEEP_MS);
    return &blocking->runner;
}

static bool read_report(Slice text, Ruleset *ruleset, Diagnostics *diagnostics)
{
    json_t *report = json_parse_stored(text);
    size_t index = 0;
    const json_t *found = NULL;
    json_array_foreach(json_object_get(report, "diagnostics"), index, found) {
        (json_bool_at(found, "warning") ? diagnostics_warn : diagnostics_add)(
            diagnostics, json_text_at(found, "file"), (int)json_int_at(found, "line"),
            (int)json_int_at(found, "column"), json_text_at(found, "message"));
    }
    json_t *description = json_object_get(report, "description");
    bool playable = json_is_object(description);
    if (playable)
        ruleset_set_description(ruleset, json_incref(description));
    json_decref(report);
    return playable;
}

/* Starts a worker for one question. False, having filled `stop`, when no report comes. */
static bool ask_once(const Ruleset *ruleset, const Limits *limits, WireType kind, Slice question,
                     Buffer *report, WireStop *stop)
{
    static const atomic_bool never;
    Buffer input = { 0 };
    Buffer output = { 0 };
    wire_write_open(&input, ruleset, limits);
    wire_add(&input, kind, question);
    WorkerJob job = { (const char *[]){ RULES_PROGRAM, NULL }, buffer_slice(&input),
                      REPORT_BYTES_MAX, EXAMINE_SECONDS, &never };
    worker_run(&job, &output);

    Slice rest = buffer_slice(&output);
    Slice body = { 0 };
    WireType type = 0;
    wire_take(&rest, &type, &body);
    *stop = (WireStop){ .message = RULES_PROGRAM " could not read it" };
    if (type == WIRE_STOPPED)
        wire_read_stop(body, stop);
    buffer_add_slice(report, body);
    buffer_free(&input);
    buffer_free(&output);
    return type == WIRE_REPORT;
}

json_t *rules_run_own_tests(const Ruleset *ruleset, const Limits *limits, Error *err)
{
    if (ruleset->rules)
        return json_array();
    Buffer text = { 0 };
    WireStop stop;
    json_t *report = ask_once(ruleset, limits, WIRE_TEST, slice_of(""), &text, &stop)
                         ? json_parse_stored(buffer_slice(&text))
                         : NULL;
    json_t *tests = report ? json_array() : NULL;
    json_array_extend(tests, json_object_get(report, "tests"));
    if (!tests)
        error_set(err, ERR_FAULT, "The tests inside the game's files could not be run: %s.",
                  stop.message);
    json_decref(report);
    buffer_free(&text);
    return tests;
}

json_t *rules_outline(const Ruleset *ruleset, const Limits *limits, const json_t *question,
                      Error *err)
{
    Buffer asked = { 0 };
    Buffer text = { 0 };
    WireStop stop;
    json_write(&asked, question);
    json_t *report = ask_once(ruleset, limits, WIRE_OUTLINE, buffer_slice(&asked), &text, &stop)
                         ? json_parse_stored(buffer_slice(&text))
                         : NULL;
    json_t *answer = json_object_get(report, "answer");
    answer = json_is_object(answer) ? json_incref(answer) : NULL;
    if (!report)
        error_set(err, ERR_FAULT, "The game could not be outlined: %s.", stop.message);
    else if (!answer)
        error_set(err, json_bool_at(report, "missing") ? ERR_NOT_FOUND : ERR_INVALID, "%s",
                  json_text_at(report, "refusal"));
    json_decref(report);
    buffer_free(&asked);
    buffer_free(&text);
    return answer;
}

bool rules_examine(Ruleset *ruleset, const Limits *limits, Diagnostics *diagnostics)
{
    if (ruleset->rules) {
        if (ruleset->engine->check)
            ruleset->engine->check(ruleset->rules, diagnostics);
        return true;
    }
    Buffer report = { 0 };
    WireStop stop;
    size_t errors = diagnostics_count_errors(diagnostics);
    bool has_answered = ask_once(ruleset, limits, WIRE_EXAMINE, slice_of(""), &report, &stop);
    bool playable = has_answered && read_report(buffer_slice(&report), ruleset, diagnostics);
    if (!playable && diagnostics_count_errors(diagnostics) == errors)
        diagnostics_add(diagnostics, stop.file[0] ? stop.file : MANIFEST,
                        stop.line > 0 ? stop.line : 1, 1, stop.message);
    buffer_free(&report);
    return playable;
}
