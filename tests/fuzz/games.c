#include "games.h"

#include "exchange/pack_open.h"
#include "fuzz.h"
#include "trial/terminal.h"
#include "worker/confined/rules_engines.h"
#include "worker/wire.h"

static Catalog *catalog;

const Catalog *games_catalog(void)
{
    Error err;
    if (!catalog)
        catalog = catalog_new(ROOT "/build/share/toybox", &err);
    if (!catalog)
        fuzz_fail(__FILE__, __LINE__, err.message);
    return catalog;
}

Ruleset *games_compile(Pack *pack, Diagnostics *diagnostics)
{
    return ruleset_new(pack, games_catalog()->standard, rules_engines, fuzz_limits(), diagnostics);
}

const Ruleset *games_ruleset(const char *folder)
{
    for (size_t i = 0; i < games_catalog()->held.count; i++) {
        if (strcmp(catalog->held.items[i].ruleset->pack->id, folder) == 0)
            return catalog->held.items[i].ruleset;
    }
    Buffer path = { 0 };
    Diagnostics diagnostics = { 0 };
    Error err;
    buffer_printf(&path, ROOT "/%s", folder);
    Pack *pack = pack_open(folder, buffer_text(&path), &err);
    Ruleset *ruleset = pack ? games_compile(pack, &diagnostics) : NULL;
    REQUIRE(ruleset);
    diagnostics_free(&diagnostics);
    buffer_free(&path);
    return catalog_adopt(catalog, ruleset);
}

Sitting *games_begin(const Ruleset *ruleset, int64_t players, SittingListener *listener,
                     void *context)
{
    static const char *const names[] = { "Ann", "Bob", "Cy", "Di" };
    Runner *runner = runner_local(game_new(ruleset, fuzz_limits()));
    Sitting *sitting = sitting_new((SittingPlan){ runner, 1, listener, .context = context });
    Error err;
    bool ok = sitting_set_up(sitting, ruleset_first_entry(ruleset), NULL, &err);
    int64_t least = terminal_least_players(ruleset);
    for (size_t i = 0; ok && i < COUNT_OF(names) && ((int64_t)i < players || (int64_t)i < least);
         i++)
        ok = sitting_join(sitting, names[i], false, &err);
    if (ok && sitting_start(sitting, &err))
        return sitting;
    require_reason(&err);
    sitting_free(sitting);
    return NULL;
}

void games_play_at_random(const Ruleset *ruleset, Sitting *sitting, int moves)
{
    Viewer seat = 0;
    Error err;
    for (int i = 0; ruleset->engine->bots && i < moves; i++) {
        Audience waiting = sitting_outcome(sitting)->standing.waiting;
        seat = waiting ? sitting_next_seat(waiting, seat) : seat;
        if (!waiting || !sitting_let_bot_act(sitting, seat, "random", &err))
            return;
    }
}

/* The server would take a worker that failed this for a broken one. */
void games_check_outcome(void *context, const Request *request, const Outcome *outcome)
{
    Buffer wire = { 0 };
    Outcome received = { 0 };
    wire_write_outcome(&wire, outcome);
    Slice rest = buffer_slice(&wire);
    WireType type = 0;
    Slice body;
    REQUIRE(wire_take(&rest, &type, &body) && wire_read_outcome(body, &received));
    if (outcome->verdict == VERDICT_REFUSED)
        require_reason(&outcome->error);
    outcome_free(&received);
    buffer_free(&wire);
}

void games_take_snapshot(Sitting *sitting, Buffer *snapshot)
{
    const Outcome *outcome = sitting_ask(sitting, (Request){ REQUEST_SNAPSHOT });
    REQUIRE(outcome->verdict == VERDICT_ANSWERED);
    buffer_clear(snapshot);
    buffer_add_slice(snapshot, buffer_slice(&outcome->text));
}

void games_require_recovery(const Ruleset *ruleset, Sitting *sitting)
{
    Buffer snapshot = { 0 };
    Outcome again = { 0 };
    Error err;
    games_take_snapshot(sitting, &snapshot);
    Game *game = game_new(ruleset, fuzz_limits());
    if (!game_restore(game, buffer_slice(&snapshot), NULL, 0, &err))
        fuzz_fail(__FILE__, __LINE__, err.message);
    game_handle(game, &(Request){ REQUEST_SNAPSHOT }, &again);
    require_same(buffer_slice(&snapshot), buffer_slice(&again.text));
    outcome_free(&again);
    game_free(game);
    buffer_free(&snapshot);
}
