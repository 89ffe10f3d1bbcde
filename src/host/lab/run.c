/* A run's own thread: it plays the games, adds those of people, and writes the report. */
#include <stdlib.h>
#include <sys/resource.h>
#include <unistd.h>

#include "host/lab/lab.h"
#include "host/lab/spreadsheet.h"
#include "worker/simulation.h"

enum { LOWEST_PRIORITY = 19 };

/* On Linux a priority is a thread's own. */
void lab_give_way(void)
{
    setpriority(PRIO_PROCESS, (id_t)gettid(), LOWEST_PRIORITY);
}

void lab_run_free(LabRun *run)
{
    if (!run)
        return;
    for (size_t i = 0; i < SIDES_MAX; i++) {
        catalog_release(run->host->catalog, run->sides[i].ruleset);
        lab_games_free(&run->sides[i].of_people);
    }
    for (ReportForm form = 0; form < FORMS; form++)
        buffer_free(&run->forms[form]);
    json_decref(run->series);
    free(run);
}

static void add_games_of_people(LabGames *games, Tally *tally)
{
    for (size_t i = 0; i < games->count; i++) {
        json_t *report = json_parse_stored(buffer_slice(&games->items[i].report));
        if (json_object_set_new(report, "game", json_integer(-games->items[i].id)) == 0)
            tally_add(tally, report);
        json_decref(report);
        buffer_free(&games->items[i].report);
    }
}

static bool play(LabRun *run, RunSide *side, Tally *tally)
{
    const Limits *limits = run->host->limits;
    Simulation simulation = {
        .ruleset = side->ruleset,
        .limits = limits,
        .games = run->cancelled ? 0 : run->games,
        .workers = uv_available_parallelism(),
        .cancelled = &run->cancelled,
        .limit_ms = limits->lab_seconds * 1000 / (int64_t)run->side_count,
        .played = &run->played,
    };
    add_games_of_people(&side->of_people, tally);
    return simulation_run(&simulation, tally, &run->error);
}

static void offer_replays(const RunSide *side, const json_t *odd_games)
{
    size_t index = 0;
    json_t *odd = NULL;
    json_array_foreach(odd_games, index, odd) {
        int64_t game = json_int_at(odd, "game");
        bool is_open = game >= 0;
        for (size_t i = 0; i < side->of_people.count; i++)
            is_open |= side->of_people.items[i].id == -game && side->of_people.items[i].table[0];
        json_object_set_new(odd, "replayable", json_boolean(is_open));
    }
}

static void write_forms(LabRun *run, const Side *sides)
{
    json_t *report = report_new(run->sides[0].ruleset->name, sides, run->side_count);
    report_write_page(report, &run->forms[FORM_PAGE]);
    spreadsheet_write(report, &run->forms[FORM_CSV]);
    for (size_t i = 0; i < run->side_count; i++)
        offer_replays(&run->sides[i],
                      json_object_get(json_array_get(json_object_get(report, "sides"), i), "odd"));
    report_write_html(report, &run->forms[FORM_HTML]);
    json_write(&run->forms[FORM_REPORT], report);
    json_decref(report);
}

void lab_run_work(Chore *chore)
{
    LabRun *run = OWNER_OF(chore, LabRun, chore);
    lab_give_way();
    run->has_begun = true;
    Tally tallies[SIDES_MAX];
    Side sides[SIDES_MAX] = { 0 };
    size_t count = run->side_count;
    bool ok = true;
    for (size_t i = 0; i < count; i++) {
        RunSide *side = &run->sides[i];
        tallies[i] = tally_new(run->series);
        sides[i] = (Side){ side->label, side->ruleset->pack->version, &tallies[i], run->games };
        ok = ok && play(run, side, &tallies[i]);
    }
    if (ok)
        write_forms(run, sides);
    for (size_t i = 0; i < count; i++)
        tally_free(&tallies[i]);
}
