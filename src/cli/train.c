#include <inttypes.h>
#include <stdlib.h>
#include <unistd.h>
#include <uv.h>

#include "base/files.h"
#include "base/text.h"
#include "cli/opening.h"
#include "trial/chance.h"
#include "worker/training.h"

enum { GENERATIONS_MAX = 1000000, WORKERS_MAX = 1024, FILE_BYTES_MAX = 16 << 20, DEPTH_MAX = 32 };

static const char usage[] =
    "Usage: toybox train PACK --out FILE [OPTION]...\n"
    "Tunes the weights of the tactics game PACK's bot by self-play, and writes them to FILE as "
    "the\n"
    "profile \"Trained\". Other profiles in FILE are kept.\n\n"
    "  --map FILE          Trains on this map, and may be repeated; by default on all of a mode's\n"
    "  --mode ID           Which mode; by default the one with the most maps\n"
    "  --generations N     30 unless given\n"
    "  --population N      Candidates in a generation (24)\n"
    "  --games N           Games for each candidate (16)\n"
    "  --test-games N      Games against the untrained bot at the end, on other seeds (400)\n"
    "  --seed N            The same seed gives the same result\n"
    "  --workers N         How many games are played at once; by default one for each core\n"
    "  --resume            Carries on from FILE.state, which is saved after every generation\n"
    "  --json              Prints "
    "{\"mode\",\"generations\",\"won\",\"lost\",\"drawn\",\"win_rate\",\n"
    "                      \"low\",\"high\",\"seed\"}\n";

typedef struct {
    Opening opening;
    const char *pack;
    const char *out;
    const char *mode;
    json_t *maps;
    int64_t generations;
    int64_t test_games;
    bool resumes;

    Buffer state_path;
    json_t *modes;
    json_t *profiles; /* all of the file that is written */
    Training training;
} Order;

static bool has_map(const json_t *mode, const json_t *map)
{
    const json_t *maps = json_object_get(mode, "maps");
    for (size_t i = 0; i < json_array_size(maps); i++) {
        if (json_equal(json_array_get(maps, i), map))
            return true;
    }
    return false;
}

static size_t count_maps(const json_t *mode)
{
    return json_array_size(json_object_get(mode, "maps"));
}

/* The first map's, or else the one with the most. */
static const char *likeliest_mode(const Order *order)
{
    const char *best = NULL;
    const char *id = NULL;
    json_t *mode = NULL;
    json_object_foreach(order->modes, id, mode) {
        if (has_map(mode, json_array_get(order->maps, 0)))
            return id;
        if (!best || count_maps(mode) > count_maps(json_object_get(order->modes, best)))
            best = id;
    }
    return best;
}

static bool refuse_mode(const Order *order, Error *err)
{
    Buffer all = { 0 };
    const char *id = NULL;
    json_t *mode = NULL;
    json_object_foreach(order->modes, id, mode) {
        buffer_printf(&all, all.size ? ", %s" : "%s", id);
    }
    error_set(err, ERR_NOT_FOUND, "%s has no mode \"%s\" to train. It has: %s", order->pack,
              order->mode, buffer_text(&all));
    buffer_free(&all);
    return false;
}

static bool choose_maps(Order *order, Error *err)
{
    if (json_object_size(order->modes) == 0)
        return fail(err, ERR_INVALID, "%s has no map on which two sides can fight to a victory",
                    order->pack);
    for (size_t i = 0; i < json_array_size(order->maps); i++) {
        const char *path = json_string_value(json_array_get(order->maps, i));
        json_array_set_new(order->maps, i,
                           json_string(opening_trim_entry(&order->opening, order->pack, path)));
    }
    order->mode = order->mode ? order->mode : likeliest_mode(order);
    const json_t *mode = json_object_get(order->modes, order->mode);
    if (!mode)
        return refuse_mode(order, err);
    for (size_t i = 0; i < json_array_size(order->maps); i++) {
        if (!has_map(mode, json_array_get(order->maps, i)))
            return fail(err, ERR_NOT_FOUND,
                        "%s is not a map of %s on which two sides can fight to a victory",
                        json_string_value(json_array_get(order->maps, i)), order->mode);
    }
    order->training.mode = mode;
    order->training.maps =
        json_array_size(order->maps) ? order->maps : json_object_get(mode, "maps");
    return true;
}

static json_t *load_json(const char *path, Error *err)
{
    Buffer text = { 0 };
    json_t *value = NULL;
    if (files_load(path, FILE_BYTES_MAX, &text, err))
        value = json_parse_object(buffer_slice(&text), DEPTH_MAX, err);
    buffer_free(&text);
    return value;
}

static bool save_json(const char *path, const json_t *value, size_t flags, Error *err)
{
    char *dumped = json_dumps(value, flags);
    Buffer text = { 0 };
    buffer_printf(&text, "%s\n", dumped);
    bool ok = files_save(path, buffer_slice(&text), err);
    buffer_free(&text);
    free(dumped);
    return ok;
}

static bool open_profiles(Order *order, Error *err)
{
    struct stat facts;
    bool is_new = stat(order->out, &facts) != 0 || (S_ISREG(facts.st_mode) && facts.st_size == 0);
    order->profiles = is_new ? json_pack("{s{}}", "Profiles") : load_json(order->out, err);
    return json_is_object(json_object_get(order->profiles, "Profiles")) ||
           fail(err, ERR_CONFLICT, "%s is there already, and is not plain JSON with \"Profiles\"",
                order->out);
}

static bool resume(Order *order, Error *err)
{
    json_t *stored = load_json(buffer_text(&order->state_path), err);
    bool ok = stored && training_read(&order->training, stored, err);
    json_decref(stored);
    return ok || fail(err, ERR_INVALID, "Cannot resume from %s: %s",
                      buffer_text(&order->state_path), err->message);
}

static bool prepare(Order *order, Error *err)
{
    Opening *opening = &order->opening;
    if (!open_profiles(order, err) || !opening_load(opening, order->pack, 0, err))
        return false;
    if (strcmp(opening->ruleset->engine->name, "tactics") != 0)
        return fail(err, ERR_INVALID, "%s is not a tactics game, so it has no weights to train",
                    opening->ruleset->name);
    Training *training = &order->training;
    training->gym.ruleset = opening->ruleset;
    training->gym.limits = &opening->catalog->limits;
    training->seed = opening->seed;
    order->modes = sparring_survey(&training->gym, err);
    if (!order->modes || !choose_maps(order, err))
        return false;
    training_begin(training);
    buffer_printf(&order->state_path, "%s.state", order->out);
    return !order->resumes || resume(order, err);
}

static bool save(Order *order, Error *err)
{
    enum { DIGITS = 6 };
    json_t *profile = json_pack("{so}", "Description",
                                json_sprintf("Tuned by self-play for %" PRId64 " generations.",
                                             order->training.evolution.generation));
    json_object_update_new(profile, training_profile(&order->training));
    json_object_set_new(json_object_get(order->profiles, "Profiles"), "Trained", profile);
    json_t *state = training_write(&order->training);
    bool ok =
        save_json(order->out, order->profiles, JSON_INDENT(2) | JSON_REAL_PRECISION(DIGITS), err) &&
        save_json(buffer_text(&order->state_path), state, JSON_COMPACT, err);
    json_decref(state);
    return ok;
}

static bool evolve(Order *order, Error *err)
{
    Training *training = &order->training;
    fprintf(stderr, "Training %zu weights of %s on %zu of its maps, from seed %" PRId64 "\n",
            training->genes.count, order->mode, json_array_size(training->maps), training->seed);
    uint64_t started = uv_hrtime();
    for (int64_t done = 1; training->evolution.generation < order->generations; done++) {
        double share = 0;
        if (!training_step(training, &share, err) || !save(order, err))
            return false;
        int64_t generation = training->evolution.generation;
        double each = (double)(uv_hrtime() - started) / 1e9 / (double)done;
        fprintf(stderr,
                "Generation %" PRId64 " of %" PRId64
                ": candidates scored %.0f%% against %s; %.0f s to go\n",
                generation, order->generations, 100 * share,
                generation % 2 ? "the untrained bot" : "the best so far",
                each * (double)(order->generations - generation));
    }
    return save(order, err);
}

static int report(const Order *order, Bout result)
{
    Estimate rate = chance_share(result.won, result.won + result.lost);
    Buffer text = { 0 };
    if (order->opening.json) {
        json_t *figures = json_pack(
            "{ss sI sI sI sI sf sf sf sI}", "mode", order->mode, "generations",
            (json_int_t)order->training.evolution.generation, "won", (json_int_t)result.won, "lost",
            (json_int_t)result.lost, "drawn", (json_int_t)result.drawn, "win_rate", rate.value,
            "low", rate.low, "high", rate.high, "seed", (json_int_t)order->training.seed);
        json_write(&text, figures);
        json_decref(figures);
    } else {
        buffer_printf(
            &text,
            "Wrote %s.\nAgainst the untrained bot, on seeds that it did not train on, it won "
            "%" PRId64 ", lost %" PRId64 " and drew %" PRId64 ".",
            order->out, result.won, result.lost, result.drawn);
        if (rate.games > 0)
            buffer_printf(&text, "\nThat is %.1f%% of decided games (95%% interval: %.1f to %.1f).",
                          100 * rate.value, 100 * rate.low, 100 * rate.high);
    }
    buffer_printf(&text, "\n");
    int status = cli_print(buffer_slice(&text));
    buffer_free(&text);
    return status;
}

static bool read_count(const char *flag, int64_t least, int64_t most, int64_t *count)
{
    bool must_be_even = least > 1;
    bool ok = text_to_int(optarg, count) && *count >= least && *count <= most &&
              (!must_be_even || *count % 2 == 0);
    if (!ok)
        cli_wrong_call("train", "--%s must be %sfrom %" PRId64 " to %" PRId64, flag,
                       must_be_even ? "even, and " : "", least, most);
    return ok;
}

static bool read_flag(Order *order, int option)
{
    switch (option) {
    case 'O':
        order->out = optarg;
        return true;
    case 'm':
        text_repair(optarg);
        json_array_append_new(order->maps, json_string(optarg));
        return true;
    case 'M':
        order->mode = optarg;
        return true;
    case 'G':
        return read_count("generations", 1, GENERATIONS_MAX, &order->generations);
    case 'P':
        return read_count("population", 4, TRAINING_POPULATION_MAX, &order->training.population);
    case 'g':
        return read_count("games", 2, TRAINING_GAMES_MAX, &order->training.games);
    case 't':
        return read_count("test-games", 1, TRAINING_GAMES_MAX, &order->test_games);
    case 'w':
        return read_count("workers", 1, WORKERS_MAX, &order->training.gym.workers);
    case 'r':
        order->resumes = true;
        return true;
    default:
        return opening_read_flag(&order->opening, option);
    }
}

static int read_and_run(Order *order, int argc, char **argv)
{
    static const struct option options[] = {
        { "out", required_argument, NULL, 'O' },
        { "map", required_argument, NULL, 'm' },
        { "mode", required_argument, NULL, 'M' },
        { "generations", required_argument, NULL, 'G' },
        { "population", required_argument, NULL, 'P' },
        { "games", required_argument, NULL, 'g' },
        { "test-games", required_argument, NULL, 't' },
        { "seed", required_argument, NULL, 's' },
        { "workers", required_argument, NULL, 'w' },
        { "resume", no_argument, NULL, 'r' },
        { "json", no_argument, NULL, 'j' },
        { "help", no_argument, NULL, 'h' },
        { 0 },
    };
    for (int option; (option = cli_next_option(argc, argv, options)) != -1;) {
        if (option == 'h')
            return cli_print(slice_of(usage));
        if (!read_flag(order, option))
            return EXIT_WRONG_CALL;
    }
    if (optind != argc - 1 || !order->out)
        return cli_wrong_call("train", "name one pack, and with --out a file to write");
    order->pack = argv[optind];
    Error err;
    Bout result;
    if (!prepare(order, &err) || !evolve(order, &err) ||
        !training_test(&order->training, order->test_games, &result, &err))
        return cli_bad_input(&err);
    return report(order, result);
}

int cli_train(int argc, char **argv)
{
    Order order = {
        .opening = opening_new("train"),
        .maps = json_array(),
        .generations = 30,
        .test_games = 400,
        .training = { .gym.workers = uv_available_parallelism(), .population = 24, .games = 16 }
    };
    int status = read_and_run(&order, argc, argv);
    training_free(&order.training);
    json_decref(order.profiles);
    json_decref(order.modes);
    json_decref(order.maps);
    buffer_free(&order.state_path);
    opening_free(&order.opening);
    return status;
}
