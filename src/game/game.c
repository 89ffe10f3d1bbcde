#include <stdlib.h>

#include "base/writer.h"
#include "game/core.h"

static const char *const kind_names[] = {
    [REQUEST_SET_UP] = "set-up",   [REQUEST_JOIN] = "join",     [REQUEST_LEAVE] = "leave",
    [REQUEST_TIMEOUT] = "timeout", [REQUEST_PLAY] = "play",     [REQUEST_UNDO] = "undo",
    [REQUEST_REDO] = "redo",       [REQUEST_REWIND] = "rewind", [REQUEST_LOAD] = "load",
    [REQUEST_AWAY] = "away",       [REQUEST_BACK] = "back",     [REQUEST_CONTINUE] = "continue",
    [REQUEST_REVISE] = "revise",   [REQUEST_DEBUG] = "debug",   [REQUEST_MOVE] = "move",
};

static void note_record(void *game, const char *id)
{
    records_find_or_add(game, id)->exists = true;
}

bool game_survey(Game *game, Error *err)
{
    Outcome unheard = { 0 };
    Turn *turn = journal_begin(game, &unheard);
    bool ok = game->engine->restored(game->state, RESTORED_TABLE, turn, err);
    if (ok) {
        turn->stale.count = 0;
        records_free(game);
        game->engine->list_records(game->state, note_record, game);
    }
    if (ok && !game->unwatched) {
        turn_refresh_all(turn);
        views_publish(turn);
    }
    journal_end(turn);
    outcome_free(&unheard);
    return ok;
}

static Game *make(const Ruleset *ruleset, const Limits *limits, bool unwatched)
{
    Game *game = memory_new(sizeof *game);
    game->unwatched = unwatched;
    game->ruleset = ruleset;
    game->engine = ruleset->engine;
    game->limits = limits;
    game->state = game->engine->open(ruleset->rules, limits);
    Error impossible;
    game_survey(game, &impossible);
    return game;
}

Game *game_new(const Ruleset *ruleset, const Limits *limits)
{
    return make(ruleset, limits, false);
}

Game *game_new_unwatched(const Ruleset *ruleset, const Limits *limits)
{
    return make(ruleset, limits, true);
}

void game_free(Game *game)
{
    if (!game)
        return;
    game->engine->close(game->state);
    undo_forget(game);
    records_free(game);
    journal_free(&game->turn);
    free(game->recalled.items);
    free(game->was_shown.items);
    free(game);
}

static bool ask_engine(Turn *turn, const Request *request, ActionKind kind)
{
    Game *game = turn->game;
    Action action = {
        .kind = kind,
        .seat = request->seat,
        .time = request->time,
        .body = request->body,
        .by_host = request->by_host,
        .for_good = request->for_good,
        .is_bot = request->is_bot,
        .person = request->person,
    };
    return game->engine->act(game->state, &action, turn, &turn->outcome->error);
}

static void stir_dice(Turn *turn, Slice entropy)
{
    rng_mix(turn_dice(turn), entropy);
}

static bool set_up(Turn *turn, const Request *request)
{
    stir_dice(turn, request->data);
    json_t *expanded = modes_expand(&turn->game->ruleset->modes, request->body);
    Request asked = *request;
    asked.body = expanded ? expanded : request->body;
    bool ok = ask_engine(turn, &asked, ACTION_SET_UP);
    json_decref(expanded);
    return ok;
}

static bool change_seat(Turn *turn, const Request *request, bool joining)
{
    Game *game = turn->game;
    bool taken = game->seats & audience_of(request->seat);
    if (request->seat == OBSERVER || taken == joining)
        return fail(&turn->outcome->error, ERR_CONFLICT, "That seat is %s.",
                    taken ? "taken" : "empty");
    turn_touch(turn, SEATS_RECORD);
    game->seats ^= audience_of(request->seat);
    if (joining)
        stir_dice(turn, request->data);
    return ask_engine(turn, request, joining ? ACTION_JOIN : ACTION_LEAVE);
}

static bool play(Turn *turn, const Request *request, Buffer *entry)
{
    if (!(turn->game->seats & audience_of(request->seat)) && !request->by_host)
        return fail(&turn->outcome->error, ERR_FORBIDDEN, "Only players can do that.");
    writer_raw(entry, "action", request->text);
    return ask_engine(turn, request, ACTION_PLAY) &&
           (!turn->asks_undo || undo_back(turn, request, entry));
}

static bool debug(Turn *turn, const Request *request)
{
    turn_begin_event(turn, EVERYONE, "debug", "opened the debug console, which shows every secret");
    turn_end_event(turn);
    turn_no_step(turn);
    return ask_engine(turn, request, ACTION_DEBUG);
}

static const char *why_unrated(const Turn *turn, const Request *request)
{
    switch (request->kind) {
    case REQUEST_DEBUG:
        return "the debug console was opened";
    case REQUEST_LOAD:
    case REQUEST_CONTINUE:
        return "a save was loaded";
    default:
        return turn->game->recalled.count > 0 ? "a move was undone" : request->unrated;
    }
}

/* Undoing a bot's move or a timeout by itself would only have it made again. */
static void begin_move(Turn *turn, const Request *request)
{
    if (request->is_bot || request->kind == REQUEST_TIMEOUT)
        turn_no_step(turn);
    if (request->data.size > 0)
        stir_dice(turn, request->data);
}

static bool perform(Turn *turn, const Request *request, Buffer *entry)
{
    match_unrate(turn, why_unrated(turn, request));
    if (request->kind == REQUEST_PLAY || request->kind == REQUEST_TIMEOUT)
        begin_move(turn, request);
    switch (request->kind) {
    case REQUEST_SET_UP:
        return set_up(turn, request);
    case REQUEST_JOIN:
    case REQUEST_LEAVE:
        return change_seat(turn, request, request->kind == REQUEST_JOIN);
    case REQUEST_TIMEOUT:
        return ask_engine(turn, request, ACTION_TIMEOUT);
    case REQUEST_AWAY:
        return ask_engine(turn, request, ACTION_AWAY);
    case REQUEST_BACK:
        return ask_engine(turn, request, ACTION_BACK);
    case REQUEST_REVISE:
        return ask_engine(turn, request, ACTION_REVISE);
    case REQUEST_DEBUG:
        return debug(turn, request);
    case REQUEST_UNDO:
    case REQUEST_REWIND:
        return undo_back(turn, request, entry);
    case REQUEST_REDO:
        return undo_forward(turn, request, entry);
    case REQUEST_LOAD:
    case REQUEST_CONTINUE:
        return snapshot_load(turn, request, &turn->outcome->error);
    case REQUEST_MOVE:
        return snapshot_move(turn, request, &turn->outcome->error);
    default:
        return play(turn, request, entry);
    }
}

static void write_events(const Parts *events, Buffer *out)
{
    buffer_add_char(out, '[');
    for (size_t i = 0; i < events->list.count; i++) {
        const Part *event = &events->list.items[i];
        writer_list(out, NULL);
        writer_int(out, NULL, (int64_t)event->audience);
        writer_raw(out, NULL, parts_json(events, event));
        writer_end_list(out);
    }
    writer_end_list(out);
}

static void commit(Turn *turn, const Request *request, Buffer *entry)
{
    Game *game = turn->game;
    journal_settle(turn);
    /* Whatever reversed recalled entries has placed itself in the history already. */
    if (game->recalled.count == 0)
        history_push(turn, request, entry);
    if (turn->reveals)
        writer_bool(entry, "reveals", true);
    counting_settle(turn, entry);
    journal_write(turn, entry);
    writer_end(entry);
    write_events(&turn->outcome->events, &turn->outcome->events_text);
    if (!game->unwatched)
        views_publish(turn);
    if (!game->unwatched && game->engine->projected)
        game->engine->projected(game->state, turn);
    game->seq++;
}

static Verdict take_turn(Game *game, const Request *request, Outcome *outcome)
{
    Buffer *entry = &outcome->text;
    writer_begin(entry);
    writer_int(entry, "format", GAME_FORMAT);
    writer_int(entry, "seq", game->seq + 1);
    writer_text(entry, "kind", kind_names[request->kind]);
    writer_int(entry, "seat", request->seat);

    Turn *turn = journal_begin(game, outcome);
    turn->request = request;
    bool accepted = undo_recall(game, request, &outcome->error) && perform(turn, request, entry);
    if (accepted)
        commit(turn, request, entry);
    else
        journal_roll_back(turn);
    outcome->records = turn->stale.count;
    lasting_end_turn(turn, accepted);
    journal_end(turn);

    if (outcome->wanted > 0)
        return VERDICT_WANTS_ENTRY;
    undo_forget(game);
    return accepted ? VERDICT_ACCEPTED : VERDICT_REFUSED;
}

static Verdict dispatch(Game *game, const Request *request, Outcome *outcome)
{
    if (request->kind < REQUEST_VIEW)
        return take_turn(game, request, outcome);
    if (request->kind == REQUEST_STEP)
        return replay_step(game, request->data, outcome);
    if (request->kind != REQUEST_RESTORE)
        return asking_answer(game, request, outcome);
    return snapshot_restore(game, request, &outcome->error) ? VERDICT_ANSWERED : VERDICT_REFUSED;
}

void game_handle(Game *game, const Request *request, Outcome *outcome)
{
    outcome_clear(outcome);
    outcome->verdict = dispatch(game, request, outcome);
    if (request->kind == REQUEST_RESTORE && outcome->verdict == VERDICT_REFUSED)
        return;
    outcome->seq = game->seq;
    outcome->seats = game->seats;
    outcome->in_match = game->match.running;
    outcome->rateable = game->match.running && !game->match.unrated[0];
    outcome->guarded = game->engine->is_guarded && game->engine->is_guarded(game->state);
    outcome->standing = (Standing){ 0 };
    if (game->engine->standing)
        game->engine->standing(game->state, &outcome->standing);
}
