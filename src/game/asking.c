/* The requests that change nothing. */
#include "base/writer.h"
#include "game/bots.h"
#include "game/core.h"

/* Takes `object`. */
static void write_object(Buffer *out, json_t *object)
{
    json_write(out, object);
    json_decref(object);
}

static void write_sources(const Game *game, Buffer *out)
{
    json_t *sources = json_object();
    if (game->engine->list_sources)
        game->engine->list_sources(game->state, sources);
    write_object(out, sources);
}

static void narrate(const Game *game, Viewer viewer, Buffer *out)
{
    json_t *report = json_object();
    if (game->engine->narrate)
        game->engine->narrate(game->state, viewer, report);
    write_object(out, report);
}

typedef struct {
    const Game *game;
    Buffer *out;
} Listing;

static void add_record(void *context, const char *id)
{
    const Listing *listing = context;
    writer_text(listing->out, NULL, id);
    buffer_add_char(listing->out, ':');
    records_write(listing->game, id, listing->out);
}

static void inspect(const Game *game, Slice wanted, Buffer *out)
{
    if (wanted.size > 0 && game->engine->inspect_member) {
        game->engine->inspect_member(game->state, wanted, out);
        return;
    }
    if (game->engine->inspect) {
        game->engine->inspect(game->state, out);
        return;
    }
    writer_begin(out);
    game->engine->list_records(game->state, add_record, &(Listing){ game, out });
    writer_end(out);
}

static void hear_console(Game *game, Outcome *outcome)
{
    if (!game->engine->projected)
        return;
    Turn *turn = journal_begin(game, outcome);
    game->engine->projected(game->state, turn);
    journal_end(turn);
}

static bool think(Game *game, const Request *request, Outcome *outcome)
{
    Rng rng = { 0 };
    rng_mix(&rng, request->data);
    Thinker thinker = { game->engine, game->state,       request->seat,
                        &rng,         request->think_ms, request->used_ms };
    const char *bot = request->person ? request->person : "";
    bool ok = bots_choose(&thinker, bot, &outcome->text, &outcome->error);
    hear_console(game, outcome);
    return ok;
}

Verdict asking_answer(Game *game, const Request *request, Outcome *outcome)
{
    bool ok = true;
    switch (request->kind) {
    case REQUEST_VIEW:
        views_whole(game, request->seat, &outcome->sets);
        break;
    case REQUEST_LOCATE:
        views_locate(game, request->seat, request->body, &outcome->sets);
        break;
    case REQUEST_SOURCES:
        write_sources(game, &outcome->text);
        break;
    case REQUEST_INSPECT:
        inspect(game, request->text, &outcome->text);
        break;
    case REQUEST_NARRATE:
        narrate(game, request->seat, &outcome->text);
        break;
    case REQUEST_AUDIT:
        ok = !game->engine->audit || game->engine->audit(game->state, &outcome->error);
        break;
    case REQUEST_EXPORT:
        ok = game->engine->export_map
                 ? game->engine->export_map(game->state, request->by_host, &outcome->text,
                                            &outcome->error)
                 : fail(&outcome->error, ERR_INVALID, "This kind of game has no maps.");
        break;
    case REQUEST_THINK:
        ok = think(game, request, outcome);
        break;
    default:
        snapshot_write(game, request->kind == REQUEST_SAVE, &outcome->text);
    }
    return ok ? VERDICT_ANSWERED : VERDICT_REFUSED;
}
