#include <inttypes.h>
#include <stdlib.h>
#include <unistd.h>
#include <uv.h>

#include "base/files.h"
#include "base/text.h"
#include "cli/opening.h"
#include "trial/report.h"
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
    "  --report FILE.html  Also writes the results as a page\n"
    "  --json              Prints {\"games\",\"finished\",\"draws\",\"faults\",\"actions\",\n"
    "                      \"seconds\",\"wins_by_seat\",\"wins_by_bot\",\"seed\"}\n";

typedef struct {
    Opening opening;
    int64_t games;
    int64_t turn_limit;
    int64_t workers;
    const char *report;
} Order;

static void show_progress(const Tally *tally, int64_t games)
{
    bool is_last = tally->games == games;
    if ((!is_last && tally->games % (games / PROGRESS_STEPS + 1) != 0) || !isatty(STDERR_FILENO))
        return;
    fprintf(stderr, is_last ? "\r\033[K" : "\r%" PRId64 " of %" PRId64 " games", tally->games,
            games);
}

static bool write_report(const Order *order, Tally *tally, Error *err)
{
    Buffer page = { 0 };
    report_write(order->opening.ruleset->name, tally, &page);
    bool ok = files_save(order->report, buffer_slice(&page), err);
    buffer_free(&page);
    return ok;
}

static int print_tally(const Order *order, const Tally *tally, double seconds)
{
    Buffer text = { 0 };
    if (order->opening.json) {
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

static int simulate(const Order *order, const json_t *series)
{
    const Opening *opening = &order->opening;
    Simulation simulation = { opening->ruleset, &opening->catalog->limits, order->games,
                              order->workers, show_progress };
    Tally tally = tally_new(series);
    Error err;
    uint64_t started = uv_hrtime();
    bool ran = simulation_run(&simulation, &tally, &err);
    int status = ran ? print_tally(order, &tally, (double)(uv_hrtime() - started) / 1e9) : 0;
    if (!ran || (order->report && !write_report(order, &tally, &err)))
        status = cli_bad_input(&err);
    tally_free(&tally);
    return status;
}

static int run(Order *order, const char *path)
{
    Opening *opening = &order->opening;
    Error err;
    bool ok = opening_load(opening, path, 0, &err) &&
              (json_object_get(opening->ruleset->description, "bots") ||
               fail(&err, ERR_INVALID, "%s has no bots to play it", opening->ruleset->name));
    if (!ok)
        return cli_bad_input(&err);
    if (json_array_size(opening->bots) == 0)
        json_array_append_new(opening->bots, json_string("random"));
    json_t *series =
        json_pack("{sI sO sI ss* sO sI}", "seed", (json_int_t)opening->seed, "bots", opening->bots,
                  "players", (json_int_t)opening->players, "entry", opening->entry, "options",
                  opening->options, "turn_limit", (json_int_t)order->turn_limit);
    int status = simulate(order, series);
    json_decref(series);
    return status;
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
        return read_count("games", GAMES_MAX, &order->games);
    case 't':
        return read_count("turn-limit", GAMES_MAX, &order->turn_limit);
    case 'w':
        return read_count("workers", WORKERS_MAX, &order->workers);
    case 'r':
        order->report = optarg;
        return true;
    default:
        return opening_read_flag(&order->opening, option);
    }
}

static int read_and_run(Order *order, int argc, char **argv)
{
    static const struct option options[] = {
        { "games", required_argument, NULL, 'g' },
        { "turn-limit", required_argument, NULL, 't' },
        { "workers", required_argument, NULL, 'w' },
        { "report", required_argument, NULL, 'r' },
        OPENING_OPTIONS,
        { 0 },
    };
    for (int option; (option = cli_next_option(argc, argv, options)) != -1;) {
        if (option == 'h')
            return cli_print(slice_of(usage));
        if (!read_flag(order, option))
            return EXIT_WRONG_CALL;
    }
    return optind + 1 == argc ? run(order, argv[optind])
                              : cli_wrong_call("simulate", "give one pack");
}

int cli_simulate(int argc, char **argv)
{
    Order order = { opening_new("simulate"), .games = 100, .turn_limit = 10000,
                    .workers = uv_available_parallelism() };
    int status = read_and_run(&order, argc, argv);
    opening_free(&order.opening);
    return status;
}
