/* toybox-rules: holds one pack's rules, and answers the messages of worker/wire.h until its input
 * ends. */
#include <signal.h>
#include <sodium.h>
#include <sys/time.h>
#include <unistd.h>

#include "base/files.h"
#include "base/text.h"
#include "game/runner.h"
#include "lua/watchdog.h"
#include "trial/series.h"
#include "worker/confined/confine.h"
#include "worker/confined/rules_engines.h"
#include "worker/wire.h"

enum {
    TICK_MS = 20,
    READ_SIZE = 64 * 1024,
    REPORT_BYTES = 16 * 1024,
    REPORT_TICKS = 10,

    /* In the time that one call of a script may take. An action makes many, for rules and views. */
    ACTION_ALLOWANCE = 3,
    THINKING_ALLOWANCE = 20,
    READING_ALLOWANCE = 80,
};

/* Far above a script's own limit: this is for the engine's memory, and for a script that has got
 * out of its sandbox. */
static const uint64_t ADDRESS_SPACE = (uint64_t)2 << 30;

static Limits limits;
static Ruleset *ruleset;
static Diagnostics diagnostics;
static Runner *table;
static Buffer answers; /* whole messages, except while one is being added and no script runs */
static volatile sig_atomic_t ticks;

static void send_answers(void)
{
    if (!files_write(STDOUT_FILENO, buffer_slice(&answers)))
        _exit(1);
    buffer_clear(&answers);
    ticks = 0;
}

/* It allocates nothing, since the signal may have come inside malloc. */
static _Noreturn void report_stop(const Fault *fault)
{
    static WireStop stop;
    static char room[sizeof stop + 16];
    text_copy(stop.file, sizeof stop.file, fault->file);
    text_copy(stop.message, sizeof stop.message, fault->message);
    text_copy(stop.traceback, sizeof stop.traceback, fault->traceback);
    stop.line = fault->line;
    Buffer last = { room, 0, sizeof room };
    wire_add(&last, WIRE_STOPPED, (Slice){ (const char *)&stop, sizeof stop });
    files_write(STDOUT_FILENO, buffer_slice(&answers));
    files_write(STDOUT_FILENO, buffer_slice(&last));
    _exit(1);
}

static void on_tick(int number)
{
    ticks = ticks + 1;
    watchdog_tick(TICK_MS);
}

/* It counts only while the process works, so an idle one is never woken. */
static void start_clock(void)
{
    struct sigaction action = { .sa_handler = on_tick, .sa_flags = SA_RESTART };
    struct timeval tick = { 0, (long)TICK_MS * 1000 };
    sigaction(SIGPROF, &action, NULL);
    setitimer(ITIMER_PROF, &(struct itimerval){ tick, tick }, NULL);
}

static void allow(int64_t allowance)
{
    int64_t ms = allowance * limits.script_ms;
    int64_t least = ms > 0 && ruleset ? ruleset->engine->action_ms : 0;
    watchdog_allow(ms > least ? ms : least);
}

static int64_t allowance_for(RequestKind kind)
{
    if (kind == REQUEST_THINK)
        return THINKING_ALLOWANCE;
    return kind <= REQUEST_PLAY ? ACTION_ALLOWANCE : READING_ALLOWANCE;
}

static void open_rules(Slice body)
{
    Pack *pack = NULL;
    Pack *standard = NULL;
    wire_read_open(body, &pack, &standard, &limits);
    watchdog_start(limits.script_ms, report_stop);
    allow(READING_ALLOWANCE);
    ruleset = ruleset_new(pack, standard, rules_engines, &limits, &diagnostics);
}

/* Takes `report`. */
static void add_report(json_t *report)
{
    allow(0);
    size_t start = wire_begin(&answers, WIRE_REPORT);
    json_write(&answers, report);
    wire_end(&answers, start);
    json_decref(report);
}

static void examine(void)
{
    if (ruleset && ruleset->engine->check)
        ruleset->engine->check(ruleset->rules, &diagnostics);
    if (ruleset && ruleset->engine->survey)
        ruleset->engine->survey(ruleset->rules, ruleset->description);
    json_t *list = json_array();
    for (size_t i = 0; i < diagnostics.count; i++) {
        const Diagnostic *found = &diagnostics.items[i];
        text_repair(found->file);
        json_array_append_new(list, json_pack("{ss si si sb ss}", "file", found->file, "line",
                                              found->line, "column", found->column, "warning",
                                              found->warning, "message", found->error.message));
    }
    add_report(json_pack("{sO* so}", "description", ruleset ? ruleset->description : NULL,
                         "diagnostics", list));
}

static void run_own_tests(void)
{
    bool has_any = ruleset && ruleset->engine->run_own_tests;
    add_report(json_pack("{so*}", "tests",
                         has_any ? ruleset->engine->run_own_tests(ruleset->rules) : NULL));
}

static void outline(Slice body)
{
    json_t *question = json_parse_stored(body);
    Error err = { ERR_INVALID, "This kind of game has no outline." };
    bool has_any = ruleset && ruleset->engine->outline;
    json_t *found = has_any ? ruleset->engine->outline(ruleset->rules, question, &err) : NULL;
    text_repair(err.message);
    add_report(
        found ? json_pack("{so}", "answer", found)
              : json_pack("{ss sb}", "refusal", err.message, "missing", err.code == ERR_NOT_FOUND));
    json_decref(question);
}

static void add_outcome(void *context, const Outcome *outcome)
{
    allow(0);
    wire_write_outcome(&answers, outcome);
}

static void refuse_for_want_of_rules(void)
{
    Outcome outcome = { .verdict = VERDICT_REFUSED };
    const Diagnostic *found = diagnostics.items;
    while (found->warning)
        found++;
    error_set(&outcome.error, ERR_FAULT, "%s:%d: %s", found->file, found->line,
              found->error.message);
    add_outcome(NULL, &outcome);
}

static void handle(Slice body)
{
    if (!ruleset) {
        refuse_for_want_of_rules();
        return;
    }
    Request request;
    wire_read_request(body, &request);
    allow(allowance_for(request.kind));
    request.used_ms = watchdog_used;
    if (!table)
        table = runner_local((request.unwatched ? game_new_unwatched : game_new)(ruleset, &limits));
    table->submit(table, &request, add_outcome, NULL);
    json_decref((json_t *)request.body);
}

static void before_request(RequestKind kind)
{
    allow(allowance_for(kind));
}

static void simulate(Slice body)
{
    json_t *series = json_parse_stored(body);
    int64_t end = json_int_at(series, "end");
    const json_t *sparring =
        ruleset && ruleset->engine->spar ? json_object_get(series, "sparring") : NULL;
    for (int64_t game = json_int_at(series, "first"); ruleset && game < end; game++) {
        /* Sparring runs no script, and ends at the turn limit. */
        allow(sparring ? 0 : READING_ALLOWANCE);
        add_report(sparring ? ruleset->engine->spar(ruleset->rules, sparring, game)
                            : series_play(ruleset, &limits, series, game, before_request));
        if (answers.size > REPORT_BYTES || ticks > REPORT_TICKS)
            send_answers();
    }
    json_decref(series);
}

static void answer(WireType type, Slice body)
{
    if (type == WIRE_OPEN)
        open_rules(body);
    else if (type == WIRE_EXAMINE)
        examine();
    else if (type == WIRE_TEST)
        run_own_tests();
    else if (type == WIRE_OUTLINE)
        outline(body);
    else if (type == WIRE_SIMULATE)
        simulate(body);
    else
        handle(body);
}

static void serve(void)
{
    Buffer input = { 0 };
    for (ssize_t size;
         (size = read(STDIN_FILENO, buffer_room(&input, READ_SIZE), READ_SIZE)) > 0;) {
        input.size += (size_t)size;
        Slice rest = buffer_slice(&input);
        WireType type = 0;
        for (Slice body; wire_take(&rest, &type, &body);)
            answer(type, body);
        allow(0);
        send_answers();
        if (rest.size < input.size)
            memmove(input.data, rest.data, rest.size);
        input.size = rest.size;
    }
    buffer_free(&input);
}

int main(int argc, char **argv)
{
    if (argc > 1 || isatty(STDIN_FILENO)) {
        fprintf(stderr, "%s runs games' rules for toybox, which starts it when it is needed.\n",
                argv[0]);
        return argc == 2 && strcmp(argv[1], "--help") == 0 ? 0 : 2;
    }
    confine_begin();
    json_object_seed(0);
    start_clock();
    if (sodium_init() < 0 || !confine((Confinement){ ADDRESS_SPACE, UINT32_MAX }))
        report_stop(&(Fault){ .message = "the server's system does not allow seccomp" });
    serve();
    _exit(0);
}
