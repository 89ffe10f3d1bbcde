/* The tactics bots' speed and strength, for bench/tactics.js. Each command prints JSON. */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <uv.h>

#include "base/files.h"
#include "engines/tactics/ai/roster.h"
#include "engines/tactics/opening.h"
#include "engines/tactics/realm.h"
#include "engines/tactics/tactics.h"
#include "game/game.h"
#include "trial/sitting.h"
#include "worker/sparring.h"

enum { MAP_BYTES_MAX = 1 << 20, PAIR = 2 };

static const char usage[] = "Usage: bench_tactics turns PACK MAP_FILE BOT TURNS\n"
                            "       bench_tactics match PACK BOT RIVAL GAMES WORKERS [MAP]\n";

static const char large_map[] = "maps/measured.json";
static Limits limits;
static Error err;

static void need(bool ok)
{
    if (ok)
        return;
    fprintf(stderr, "%s\n", err.message);
    exit(EXIT_FAILURE);
}

static double cpu_milliseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static const Ruleset *compile(Pack *pack)
{
    static const Engine *const engines[] = { &tactics_engine, NULL };
    Diagnostics diagnostics = { 0 };
    Pack *standard = pack_new("standard");
    pack_seal(standard);
    const Ruleset *ruleset = ruleset_new(pack, standard, engines, &limits, &diagnostics);
    if (!ruleset)
        diagnostics_print(&diagnostics, stderr);
    need(ruleset);
    return ruleset;
}

/* Each turn has a new bot, which knows nothing of the map yet. */
static json_t *time_turns(const Pack *pack, const char *name, int64_t turns)
{
    Diagnostics diagnostics = { 0 };
    const Scenario *scenario = realm_map(realm_new(pack, &diagnostics), large_map, &err);
    Skill skill;
    json_t *profile;
    need(scenario && roster_find(pack, name, &skill, &profile, &err));
    Battle battle = { 0 };
    const Ground *ground = opening_make(scenario, 1, &battle, NULL, &err);
    need(ground);
    Rng dice = rng_from_seed(1);
    json_t *times = json_array();
    for (int64_t turn = 0; turn < turns && !battle.progress.is_over; turn++) {
        double start = cpu_milliseconds();
        Bot *bot = bot_new(ground, skill, profile);
        need(bot_play_turn(bot, &battle, (uint64_t)turn, &dice, NULL, &err));
        bot_free(bot);
        json_array_append_new(times, json_real(cpu_milliseconds() - start));
    }
    return times;
}

/* An action at a time, with the log's entries and every seat's view, as in a table's worker. */
static json_t *time_table_turns(const Ruleset *ruleset, const char *bot, int64_t turns)
{
    Sitting *sitting = sitting_new((SittingPlan){ runner_local(game_new(ruleset, &limits)), 1 });
    need(sitting_set_up(sitting, large_map, json_object(), &err) &&
         sitting_join(sitting, "One", true, &err) && sitting_join(sitting, "Two", true, &err) &&
         sitting_start(sitting, &err));
    json_t *times = json_array();
    Audience waiting = sitting_outcome(sitting)->standing.waiting;
    for (int64_t turn = 0; turn < turns && waiting; turn++) {
        double start = cpu_milliseconds();
        do
            need(sitting_let_bot_act(sitting, sitting_next_seat(waiting, -1), bot, &err));
        while (sitting_outcome(sitting)->standing.waiting == waiting);
        waiting = sitting_outcome(sitting)->standing.waiting;
        json_array_append_new(times, json_real(cpu_milliseconds() - start));
    }
    return times;
}

static json_t *measure_turns(Pack *pack, const char *map_file, const char *bot, int64_t turns)
{
    Buffer map = { 0 };
    need(files_load(map_file, MAP_BYTES_MAX, &map, &err));
    pack_add(pack, large_map, buffer_slice(&map));
    pack_seal(pack);
    buffer_free(&map);
    json_t *direct = time_turns(pack, bot, turns);
    return json_pack("{so so}", "direct", direct, "table",
                     time_table_turns(compile(pack), bot, turns));
}

static json_t *playable_maps(const Gym *gym)
{
    json_t *modes = sparring_survey(gym, &err);
    need(modes);
    json_t *maps = json_array();
    const char *id;
    json_t *mode;
    json_object_foreach(modes, id, mode) {
        for (size_t i = 0; i < json_array_size(json_object_get(mode, "maps")); i++)
            json_array_append_new(maps,
                                  json_pack("{ss sO}", "mode", id, "map",
                                            json_array_get(json_object_get(mode, "maps"), i)));
    }
    return maps;
}

/* The games are shared among a few bouts, so that every worker has some. */
static void play_map(const Gym *gym, char **bots, int64_t games, json_t *row)
{
    enum { BOUTS_MAX = 40, SEED = 2027 };
    int64_t count = games / PAIR < BOUTS_MAX ? games / PAIR : BOUTS_MAX;
    Card card = { json_pack("[s]", bots[0]), json_string(bots[1]), json_array(),
                  games / PAIR / count * PAIR, SEED };
    for (int64_t i = 0; i < count; i++)
        json_array_append(card.maps, json_object_get(row, "map"));
    Bout bouts[BOUTS_MAX];
    uint64_t start = uv_hrtime();
    need(sparring_run(gym, &card, bouts, &err));
    Bout sum = sparring_sum(bouts, (size_t)count);
    json_object_update_new(row, json_pack("{sI sI sI sI sf}", "won", (json_int_t)sum.won, "lost",
                                          (json_int_t)sum.lost, "drawn", (json_int_t)sum.drawn,
                                          "turns", (json_int_t)sum.turns, "seconds",
                                          (double)(uv_hrtime() - start) / 1e9));
}

static json_t *play_match(Pack *pack, char **arguments)
{
    Gym gym = { compile(pack), &limits, strtol(arguments[3], NULL, 10) };
    json_t *rows = arguments[4] ? json_pack("[{ss}]", "map", arguments[4]) : playable_maps(&gym);
    for (size_t i = 0; i < json_array_size(rows); i++)
        play_map(&gym, arguments, strtol(arguments[2], NULL, 10), json_array_get(rows, i));
    return rows;
}

int main(int argc, char **argv)
{
    bool is_turns = argc == 6 && strcmp(argv[1], "turns") == 0;
    bool is_match = (argc == 7 || argc == 8) && strcmp(argv[1], "match") == 0 &&
                    strtol(argv[5], NULL, 10) >= PAIR && strtol(argv[6], NULL, 10) >= 1;
    if (!is_turns && !is_match) {
        fputs(usage, stderr);
        return EXIT_FAILURE;
    }
    signal(SIGPIPE, SIG_IGN);
    limits = limits_standard();
    Pack *pack = pack_from_folder("bench", argv[2], "", &err);
    need(pack);
    json_t *figures = is_turns ? measure_turns(pack, argv[3], argv[4], strtol(argv[5], NULL, 10))
                               : play_match(pack, argv + 3);
    return json_dumpf(figures, stdout, JSON_COMPACT) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
