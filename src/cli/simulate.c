#include <inttypes.h>
#include <stdlib.h>
#include <unistd.h>
#include <uv.h>

#include "base/text.h"
#include "cli/simulate_report.h"
#include "trial/transcript.h"
#include "worker/rules.h"
#include "worker/simulation.h"

enum {
    GAMES_MAX = 100000000,
    WORKERS_MAX = 1024,
    PROGRESS_STEPS = 100,
};

static const char usage[] =
    "Usage: toybox simulate PACK [OPTION]...\n"
    "Bots play every seat of the game PACK, changing seats from game to game. They are `random`\n"
    "unless --bots says otherwise.\n\n"
    "  --games N           100 unless given\n" OPENING_USAGE
    "  --turn-limit N      A game is stopped, unfinished, after so many actions (10000)\n"
    "  --workers N         How many games are played at once; by default one for each core\n"
    "  --report FILE.html  Also writes the playtest lab's report as a page\n"
    "  --csv FILE.csv      Also writes its figures for a spreadsheet\n"
    "  --compare OTHER     Those two set another version of the pack beside this one\n"
    "  --replay N          Prints the moves of game N of the series, and plays no other\n"
    "  --json              Prints {\"games\",\"finished\",\"draws\",\"faults\",\"actions\",\n"
    "                      \"seconds\",\"wins_by_seat\",\"wins_by_bot\",\"seed\"}\n";

typedef struct {
    Subject subjects[SIDES_MAX]; /* flags are read into the first */
    ReportOrder report;
    int64_t turn_limit;
    int64_t workers;
    int64_t replay; /* from 1, or 0 */
} Order;

static void show_progress(const Tally *tally, int64_t games)
{
    bool is_last = tally->games == games;
    if ((!is_last && tally->games % (games / PROGRESS_STEPS + 1) != 0) || !isatty(STDERR_FILENO))
        return;
    fprintf(stderr, is_last ? "\r\033[K" : "\r%" PRId64 " of %" PRId64 " games", tally->games,
            games);
}

static int print_tally(const Order *order, const Tally *tally, double seconds)
{
    Buffer text = { 0 };
    if (order->subjects[0].opening.json) {
        json_t *figures = tally_figures(tally, seconds);
        char *line = json_dumps(figures, JSON_COMPACT | JSON_REAL_PRECISION(6));
        buffer_printf(&text, "%s\n", line);
        free(line);
        json_decref(figures);
    } else {
        tally_write_text(tally, seconds, &text);
    }
    int status = cli_print(buffer_slice(&text));
    buffer_free(&text);
    if (tally->faults == 0)
        return status;
    fprintf(stderr, "toybox: the first fault was in game %" PRId64 ": %s\n",
            tally->first_faulty + 1, tally->first_fault.message);
    return EXIT_BAD_INPUT;
}

static bool play(const Order *order, Subject *subject, Error *err)
{
    const Opening *opening = &subject->opening;
    Simulation simulation = { opening->ruleset, &opening->catalog->limits, order->report.games,
                              order->workers, show_progress };
    subject->tally = tally_new(subject->series);
    return simulation_run(&simulation, &subject->tally, err);
}

static int simulate(Order *order, size_t count)
{
    Subject *subjects = order->subjects;
    Error err;
    uint64_t started = uv_hrtime();
    if (!play(order, &subjects[0], &err))
        return cli_bad_input(&err);
    int status = print_tally(order, &subjects[0].tally, (double)(uv_hrtime() - started) / 1e9);
    bool ok = (count == 1 || play(order, &subjects[1], &err)) &&
              simulate_report_save(&order->report, subjects, count, &err);
    if (!ok)
        return cli_bad_input(&err);
    const Tally *other = &subjects[1].tally;
    if (other->faults == 0)
        return status;
    fprintf(stderr, "toybox: the first fault of %s was in game %" PRId64 ": %s\n", subjects[1].path,
            other->first_faulty + 1, other->first_fault.message);
    return EXIT_BAD_INPUT;
}

static int replay(const Subject *subject, int64_t game)
{
    const Opening *opening = &subject->opening;
    Buffer moves = { 0 };
    bool ok = transcript_write(rules_runner_blocking(opening->ruleset, &opening->catalog->limits),
                               subject->series, game, SIZE_MAX, &moves);
    int status = cli_print(buffer_slice(&moves));
    buffer_free(&moves);
    return ok ? status : EXIT_BAD_INPUT;
}

static bool load(const Order *order, Subject *subject, Error *err)
{
    Opening *opening = &subject->opening;
    if (!opening_load(opening, subject->path, 0, err))
        return false;
    if (!json_object_get(opening->ruleset->description, "bots"))
        return fail(err, ERR_INVALID, "%s has no bots to play it", opening->ruleset->name);
    if (json_array_size(opening->bots) == 0)
        json_array_append_new(opening->bots, json_string("random"));
    subject->series =
        json_pack("{sI sO sI ss* sO sI sb}", "seed", (json_int_t)opening->seed, "bots",
                  opening->bots, "players", (json_int_t)opening->players, "entry", opening->entry,
                  "options", opening->options, "turn_limit", (json_int_t)order->turn_limit,
                  "counts", order->report.page || order->report.csv);
    return true;
}

static int run(Order *order)
{
    Subject *subject = &order->subjects[0];
    Subject *other = &order->subjects[1];
    if (other->path && !order->report.page && !order->report.csv)
        return cli_wrong_call("simulate", "--compare needs --report or --csv");
    if (order->replay && (order->report.page || order->report.csv || subject->opening.json))
        return cli_wrong_call("simulate", "--replay prints moves, and no report, CSV or JSON");
    other->opening = subject->opening;
    other->opening.bots = json_deep_copy(subject->opening.bots);
    other->opening.options = json_deep_copy(subject->opening.options);
    Error err;
    if (!load(order, subject, &err) || (other->path && !load(order, other, &err)))
        return cli_bad_input(&err);
    return order->replay ? replay(subject, order->replay - 1)
                         : simulate(order, other->path ? 2 : 1);
}

static bool read_count(const char *flag, int64_t most, int64_t *count)
{
    bool ok = text_to_int(optarg, count) && *count >= 1 && *count <= most;
    if (!ok)
        cli_wrong_call("simulate", "--%s must be from 1 to %" PRId64, flag, most);
    return ok;
}

static bool read_flag(Order *order, int option)
{
    switch (option) {
    case 'g':
        return read_count("games", GAMES_MAX, &order->report.games);
    case 't':
        return read_count("turn-limit", GAMES_MAX, &order->turn_limit);
    case 'w':
        return read_count("workers", WORKERS_MAX, &order->workers);
    case 'r':
        order->report.page = optarg;
        return true;
    case 'c':
        order->report.csv = optarg;
        return true;
    case 'C':
        order->subjects[1].path = optarg;
        return true;
    case 'R':
        return read_count("replay", GAMES_MAX, &order->replay);
    default:
        return opening_read_flag(&order->subjects[0].opening, option);
    }
}

/* Notes the flags that decide how a game goes, but for the seed, which may not have been given. */
static void note_for_replays(Buffer *flags, const struct option *options, int option)
{
    for (; options->name; options++) {
        if (options->val != option || !strchr("tmbpo", option))
            continue;
        buffer_printf(flags, " --%s", options->name);
        simulate_report_quote(flags, optarg);
    }
}

static int read_and_run(Order *order, int argc, char **argv)
{
    static const struct option options[] = {
        { "games", required_argument, NULL, 'g' },
        { "turn-limit", required_argument, NULL, 't' },
        { "workers", required_argument, NULL, 'w' },
        { "report", required_argument, NULL, 'r' },
        { "csv", required_argument, NULL, 'c' },
        { "compare", required_argument, NULL, 'C' },
        { "replay", required_argument, NULL, 'R' },
        OPENING_OPTIONS,
        { 0 },
    };
    for (int option; (option = cli_next_option(argc, argv, options)) != -1;) {
        if (option == 'h')
            return cli_print(slice_of(usage));
        note_for_replays(&order->report.flags, options, option);
        if (!read_flag(order, option))
            return EXIT_WRONG_CALL;
    }
    order->subjects[0].path = argv[optind];
    return optind + 1 == argc ? run(order) : cli_wrong_call("simulate", "give one pack");
}

int cli_simulate(int argc, char **argv)
{
    Order order = { .subjects[0].opening = opening_new("simulate"),
                    .report.games = 100,
                    .turn_limit = 10000,
                    .workers = uv_available_parallelism() };
    int status = read_and_run(&order, argc, argv);
    for (size_t i = 0; i < SIDES_MAX; i++) {
        tally_free(&order.subjects[i].tally);
        json_decref(order.subjects[i].series);
        opening_free(&order.subjects[i].opening);
    }
    buffer_free(&order.report.flags);
    return status;
}
