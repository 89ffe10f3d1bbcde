/* The lab's routes, but for those of starting.c and replaying.c. docs/lab.md lists them. */
#include "host/routes.h"

#include "host/lab/lab.h"

static json_t *describe_run(const LabRun *run)
{
    if (!run)
        return json_null();
    const char *state = run->is_done ? "done" : run->has_begun ? "running" : "waiting";
    bool has_failed = run->is_done && run->error.code != ERR_NONE;
    return json_pack("{sI ss sI sI sb ss*}", "id", (json_int_t)run->id, "state", state, "played",
                     (json_int_t)run->played, "games",
                     (json_int_t)run->games * (json_int_t)run->side_count, "cancelled",
                     (bool)run->cancelled, "problem", has_failed ? run->error.message : NULL);
}

static bool read_versions(Call *call, Db *db)
{
    call->answer = json_pack("{so}", "versions", lab_versions_list(db, call->table.pack));
    return true;
}

static bool describe_bench(Call *call)
{
    const Listing *listing = lab_find_listing(call, call->table.pack);
    if (!listing)
        return false;
    json_object_update_new(
        call->answer,
        json_pack("{so ss sI sb so}", "game", describing_game(listing, &call->me), "main",
                  listing->editions.items[0]->version, "gamesMax",
                  (json_int_t)call->host->limits->lab_games, "mayRun", !call->me.guest, "run",
                  describe_run(lab_latest_run(call, listing->id))));
    return true;
}

static bool find_versions(Call *call)
{
    return call_store(call, read_versions, describe_bench);
}

bool route_lab(Call *call)
{
    return routes_read_game(call) && host_count_read(call->host, call->me.id, &call->error) &&
           games_await(call, call->table.pack, find_versions);
}

/* The lab holds a branch as one more chooser would, under the negative of the caller's id. */
bool route_lab_branch(Call *call)
{
    const char *game = NULL;
    const char *branch = NULL;
    Error *err = &call->error;
    if (!json_need_text(call->body, "game", &game, err) ||
        !json_need_text(call->body, "branch", &branch, err) ||
        !lab_has_room(call->host, &call->me, err))
        return false;
    Listing *listing = lab_find_listing(call, game);
    if (!listing || !routes_check_branch(call, listing, branch))
        return false;
    if (!listing_edition(listing, branch)) {
        if (!routes_count_check(call))
            return false;
        listing_choose(listing, -call->me.id, branch);
        listing_edition(listing, branch)->is_stale = true;
        listing->wants_branches = true;
        updating_go_on(listing);
    }
    const Edition *edition = listing_edition(listing, branch);
    if (listing->busy || !edition)
        return true;
    const Diagnostic *first = diagnostics_first_error(&edition->found);
    if (!edition->ruleset)
        return fail(err, ERR_CONFLICT, "That branch cannot be played. %s",
                    first ? first->error.message : "It could not be fetched.");
    call->answer = json_pack("{ss}", "version", edition->version);
    return true;
}

bool route_lab_run(Call *call)
{
    const LabRun *run = lab_find_run(call);
    call->answer = run ? describe_run(run) : NULL;
    return run;
}

bool route_lab_cancel(Call *call)
{
    LabRun *run = lab_find_run(call);
    if (run)
        lab_cancel(run);
    return route_lab_run(call);
}

bool route_lab_report(Call *call)
{
    static const char *const forms[FORMS][2] = {
        [FORM_REPORT] = { "report.json", "application/json" },
        [FORM_HTML] = { "part.html", "text/html; charset=utf-8" },
        [FORM_PAGE] = { "report.html", "text/html; charset=utf-8" },
        [FORM_CSV] = { "report.csv", "text/csv; charset=utf-8" },
    };
    const LabRun *run = lab_find_run(call);
    if (!run || !host_count_read(call->host, call->me.id, &call->error))
        return false;
    if (!run->is_done || run->error.code != ERR_NONE)
        return fail(&call->error, ERR_CONFLICT, "That playtest has no report.");
    const char *name = strrchr(http_path(call->request), '/') + 1;
    for (ReportForm form = 0; form < FORMS; form++) {
        if (strcmp(name, forms[form][0]) != 0)
            continue;
        http_add_header(call->request, "Cache-Control", "no-store");
        http_add_header(call->request, "Content-Disposition", "attachment");
        http_answer(call->request, 200, forms[form][1], buffer_slice(&run->forms[form]));
        return call_answered(call);
    }
    return fail(&call->error, ERR_NOT_FOUND, "A report has no such form.");
}
