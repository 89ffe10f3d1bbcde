/* From a request to a run: finds each side's version, and reads the games that people played. */
#include <inttypes.h>
#include <stdlib.h>

#include "base/text.h"
#include "host/lab/lab.h"
#include "host/packs/versions.h"
#include "host/routes.h"

enum {
    USUAL_GAMES = 1000,
    PEOPLES_GAMES_MAX = 5000,
    PEOPLES_BYTES_MAX = 16 * 1024 * 1024,
};

typedef enum {
    SOURCE_BOTS,
    SOURCE_PEOPLE,
    SOURCE_BOTH,
} Source;

typedef struct {
    LabRun *run; /* until the lab has it */
    const char *game;
    const char *versions[SIDES_MAX]; /* the first may be NULL, for the caller's own */
    int source;
    size_t side; /* that is being seen to */
    size_t bytes;
    size_t page_bytes;
} Starting;

static void free_state(Call *call)
{
    Starting *starting = call->state;
    lab_run_free(starting->run);
    free(starting);
}

static bool hand_over(Call *call)
{
    Starting *starting = call->state;
    LabRun *run = starting->run;
    if (!lab_has_room(call->host, &call->me, &call->error) ||
        !lab_find_listing(call, starting->game))
        return false;
    for (size_t i = 0; i < run->side_count; i++)
        lab_versions_note(call->host->store, starting->game, run->sides[i].ruleset->pack->version,
                          call->now);
    starting->run = NULL;
    lab_add(run);
    json_decref(call->answer);
    call->answer = json_pack("{sI}", "run", (json_int_t)run->id);
    return true;
}

/* If the batch is retried this reads further on, which does no harm. */
static bool read_page(Call *call, Db *db)
{
    Starting *starting = call->state;
    RunSide *side = &starting->run->sides[starting->side];
    LabSubject subject = { starting->game, side->ruleset->pack->version,
                           json_text_at(starting->run->series, "entry") };
    starting->page_bytes = lab_games_read_more(db, subject, call->me.id, &side->of_people);
    starting->bytes += starting->page_bytes;
    return true;
}

static bool read_on(Call *call)
{
    Starting *starting = call->state;
    if (starting->page_bytes == 0 || starting->bytes >= PEOPLES_BYTES_MAX ||
        starting->run->sides[starting->side].of_people.count >= PEOPLES_GAMES_MAX) {
        starting->side++;
        starting->bytes = 0;
    }
    return starting->side < starting->run->side_count ? call_store(call, read_page, read_on)
                                                      : hand_over(call);
}

static bool check_series(Call *call)
{
    Starting *starting = call->state;
    LabRun *run = starting->run;
    run->series = lab_read_series(call, run->sides[0].ruleset);
    bool ok = run->series;
    for (size_t i = 0; ok && i < run->side_count; i++)
        ok = lab_series_fits(run->series, &run->sides[i], &call->error);
    starting->side = 0;
    return ok && (starting->source == SOURCE_BOTS ? hand_over(call)
                                                  : call_store(call, read_page, read_on));
}

static void version_opened(void *context, const Ruleset *ruleset, const Error *err)
{
    Call *call = context;
    Starting *starting = call->state;
    starting->run->sides[starting->side++].ruleset = ruleset;
    if (!ruleset)
        call->error = *err;
    call_resume(call, ruleset != NULL);
}

static const Edition *edition_with(const Listing *listing, const char *version)
{
    for (size_t i = 0; i < listing->editions.count; i++) {
        if (strcmp(listing->editions.items[i]->version, version) == 0)
            return listing->editions.items[i];
    }
    return NULL;
}

static bool is_listed(const json_t *versions, const char *version)
{
    for (size_t i = 0; i < json_array_size(versions); i++) {
        if (strcmp(json_text_at(json_array_get(versions, i), "version"), version) == 0)
            return true;
    }
    return false;
}

/* The call's `answer` lists the versions that are kept. */
static bool open_next_side(Call *call)
{
    Starting *starting = call->state;
    if (starting->side == starting->run->side_count)
        return check_series(call);
    const Listing *listing = lab_find_listing(call, starting->game);
    if (!listing)
        return false;
    const char *version = starting->versions[starting->side];
    const Edition *edition =
        version ? edition_with(listing, version) : listing_chosen(listing, call->me.id);
    if (edition && !edition->version[0])
        return fail(&call->error, ERR_CONFLICT, "That game has no version that can be played.");
    if (version && !edition && !is_listed(call->answer, version))
        return fail(&call->error, ERR_NOT_FOUND, "That game has no version \"%.80s\".", version);
    RunSide *side = &starting->run->sides[starting->side];
    if (edition && edition->branch[0])
        snprintf(side->label, sizeof side->label, "Branch %s", edition->branch);
    else
        text_copy(side->label, sizeof side->label,
                  edition ? "The current version" : "An earlier version");
    versions_open_later(call->host, (Version){ listing->id, edition ? edition->version : version },
                        version_opened, call);
    return call_wait(call, open_next_side);
}

static bool read_versions(Call *call, Db *db)
{
    call->answer = lab_versions_list(db, ((const Starting *)call->state)->game);
    return true;
}

static bool find_versions(Call *call)
{
    return call_store(call, read_versions, open_next_side);
}

static bool read_order(Call *call, Starting *starting)
{
    static const char *const sources[] = { "bots", "people", "both", NULL };
    LabRun *run = starting->run;
    Error *err = &call->error;
    int64_t most = call->host->limits->lab_games;
    run->games = USUAL_GAMES < most ? USUAL_GAMES : most;
    if (!json_need_text(call->body, "game", &starting->game, err) ||
        !json_may_text(call->body, "version", &starting->versions[0], err) ||
        !json_may_text(call->body, "compare", &starting->versions[1], err) ||
        !json_may_choice(call->body, "source", sources, &starting->source, err) ||
        !json_may_int(call->body, "games", 1, JSON_SAFE_INT, &run->games, err))
        return false;
    run->side_count = starting->versions[1] ? 2 : 1;
    run->games = starting->source == SOURCE_PEOPLE ? 0 : run->games;
    return run->games <= most ||
           fail(err, ERR_LIMIT, "A playtest here may have at most %" PRId64 " games.", most);
}

bool route_lab_start(Call *call)
{
    Starting *starting = call->state = memory_new(sizeof *starting);
    call->release = free_state;
    starting->run = memory_new(sizeof *starting->run);
    starting->run->host = call->host;
    starting->run->chore.owner = call->me.id;
    return lab_has_room(call->host, &call->me, &call->error) && read_order(call, starting) &&
           host_count_read(call->host, call->me.id, &call->error) &&
           games_await(call, starting->game, find_versions);
}
