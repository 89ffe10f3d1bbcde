/* Undo and redo apply the inverse of earlier entries' changes, as a new entry. */
#include <stdlib.h>

#include "base/writer.h"
#include "game/core.h"

/* One undo takes back no more than this of what is no step, however long the run of it. */
enum {
    RECALLED_MAX = 256,
    RECALLED_BYTES_MAX = 512 * 1024,
};

/* How the recalled entries are to be reversed. */
typedef struct {
    bool with_dice;
    bool only_if_untouched; /* for entries that may not be the latest */
} Reversal;

void undo_forget(Game *game)
{
    for (size_t i = 0; i < game->recalled.count; i++) {
        json_decref(game->recalled.items[i].body);
        json_decref(game->recalled.items[i].events);
    }
    game->recalled.count = 0;
    game->recalled_bytes = 0;
}

bool undo_recall(Game *game, const Request *request, Error *err)
{
    if (request->recalled.body.size == 0) {
        undo_forget(game);
        return true;
    }
    Recalled entry = { json_parse_stored(request->recalled.body),
                       json_parse_stored(request->recalled.events) };
    array_push(&game->recalled, entry);
    game->recalled_bytes += request->recalled.body.size;
    int64_t seat = 0;
    return json_need_int(entry.body, "seat", 0, OBSERVER, &seat, err) ||
           fail(err, ERR_FAULT, "The log is damaged there, so that cannot be undone.");
}

static const Recalled *last_recalled(const Game *game)
{
    return &game->recalled.items[game->recalled.count - 1];
}

/* True once the entries from `head` down to the first real step, or to the last there is, have all
 * been recalled. */
static bool have_chain(Turn *turn, int64_t head, const char *link, const char *if_none)
{
    const Game *game = turn->game;
    int64_t next = head;
    if (game->recalled.count > 0) {
        const json_t *last = last_recalled(game)->body;
        bool enough =
            game->recalled.count == RECALLED_MAX || game->recalled_bytes > RECALLED_BYTES_MAX;
        next = json_int_at(last, link);
        if (enough || next == 0 || !json_bool_at(last, "minor"))
            return true;
    }
    turn->outcome->wanted = next;
    return fail(&turn->outcome->error, ERR_ILLEGAL, "%s", if_none);
}

static bool record_equals(const Game *game, const char *id, const json_t *value)
{
    Buffer text = { 0 };
    records_write(game, id, &text);
    json_t *current = text.size ? json_parse_stored(buffer_slice(&text)) : json_null();
    bool equal = json_equal(current, value);
    json_decref(current);
    buffer_free(&text);
    return equal;
}

static const char *id_of(const json_t *change)
{
    const char *id = json_string_value(json_array_get(change, 0));
    return id ? id : "$damaged";
}

static bool is_untouched(const Game *game, const json_t *entry)
{
    size_t index = 0;
    const json_t *change = NULL;
    json_array_foreach(json_object_get(entry, "changes"), index, change) {
        const char *id = id_of(change);
        if (id[0] != '$' && !records_is_kept(game, id) &&
            !record_equals(game, id, json_array_get(change, 2)))
            return false;
    }
    return true;
}

static bool reverse_entry(Turn *turn, const json_t *entry, Reversal how, Error *err)
{
    /* What was no step, such as selecting a piece, does not stand in the way of the step before. */
    if (how.only_if_untouched && !is_untouched(turn->game, entry))
        return json_bool_at(entry, "minor") ||
               fail(err, ERR_CONFLICT, "That has been built on since.");

    size_t index = 0;
    const json_t *change = NULL;
    json_array_foreach(json_object_get(entry, "changes"), index, change) {
        const char *id = id_of(change);
        bool wanted =
            strcmp(id, DICE_RECORD) == 0 ? how.with_dice : !records_is_kept(turn->game, id);
        if (wanted && !journal_set(turn, id, json_array_get(change, 1), err))
            return false;
    }
    counting_reverse(turn, entry);
    return true;
}

static bool reverse_recalled(Turn *turn, Reversal how)
{
    Game *game = turn->game;
    Error *err = &turn->outcome->error;
    for (size_t i = 0; i < game->recalled.count; i++) {
        if (!reverse_entry(turn, game->recalled.items[i].body, how, err))
            return false;
    }
    return game->engine->restored(game->state, RESTORED_UNDO, turn, err);
}

/* What everybody was told of the step at the time, or NULL. */
static const char *public_account(const Recalled *step)
{
    size_t index = 0;
    const json_t *addressed = NULL;
    json_array_foreach(step->events, index, addressed) {
        Audience audience = (Audience)json_integer_value(json_array_get(addressed, 0));
        const json_t *event = json_array_get(addressed, 1);
        const json_t *about = json_object_get(event, "about");
        const char *text = json_string_value(about ? about : json_object_get(event, "text"));
        if (text && (audience & audience_of(OBSERVER)))
            return text;
    }
    return NULL;
}

static void announce(Turn *turn, const char *kind, const char *did)
{
    const char *about = public_account(last_recalled(turn->game));
    Buffer text = { 0 };
    buffer_printf(&text, about ? "%s “%s”" : "%s %s", did, about ? about : "an action");
    Buffer *event = turn_begin_event(turn, EVERYONE, kind, buffer_text(&text));
    if (about)
        writer_text(event, "about", about);
    turn_end_event(turn);
    buffer_free(&text);
}

/* Takes the recalled entries off the stacks. If they were not the latest of everybody's, they stay
 * where they are on that stack, and the undo goes on top as a step for the host to rewind. */
static void pop_recalled(Game *game, Viewer seat, Buffer *entry)
{
    Marks *marks = &game->marks;
    int64_t top = marks->top;
    bool from_the_top = true;
    for (size_t i = 0; i < game->recalled.count; i++) {
        const json_t *undone = game->recalled.items[i].body;
        int64_t seq = json_int_at(undone, "seq");
        int64_t *own = &marks->own[json_int_at(undone, "seat")];
        if (*own == seq)
            *own = json_int_at(undone, "own");
        from_the_top &= seq == top;
        top = json_int_at(undone, "under");
    }
    if (!from_the_top)
        writer_int(entry, "under", marks->top);
    marks->top = from_the_top ? top : game->seq + 1;
    writer_int(entry, "redo", marks->redo[seat]);
    marks->redo[seat] = game->seq + 1;
}

static bool recalled_are_harmless(const Game *game, Viewer seat)
{
    for (size_t i = 0; i < game->recalled.count; i++) {
        const json_t *entry = game->recalled.items[i].body;
        if (json_bool_at(entry, "reveals") || json_int_at(entry, "seat") != seat)
            return false;
    }
    return true;
}

bool undo_back(Turn *turn, const Request *request, Buffer *entry)
{
    Game *game = turn->game;
    bool alone = game_is_alone(game, request);
    bool own_only = !alone && request->kind != REQUEST_REWIND;
    if (own_only
            ? !have_chain(turn, game->marks.own[request->seat], "own", "You have nothing to undo.")
            : !have_chain(turn, game->marks.top, "under", "There is nothing to undo."))
        return false;

    bool harmless = recalled_are_harmless(game, request->seat);
    if (own_only && !harmless)
        return fail(&turn->outcome->error, ERR_NEEDS_HOST,
                    "That revealed something, so only the host can take it back.");
    if (!reverse_recalled(turn, (Reversal){ .with_dice = alone, .only_if_untouched = own_only }))
        return false;

    /* Redoing inherits this, so that it cannot make a step that a player may undo. */
    turn->reveals |= !harmless;
    bool rewinds = !alone && !own_only;
    announce(turn, rewinds ? "rewind" : "undo", rewinds ? "rewound the table past" : "undid");
    pop_recalled(game, request->seat, entry);
    history_write_marks(&game->marks, entry);
    return true;
}

bool undo_forward(Turn *turn, const Request *request, Buffer *entry)
{
    Game *game = turn->game;
    Marks *marks = &game->marks;
    Viewer seat = request->seat;
    Reversal how = { .with_dice = game_is_alone(game, request), .only_if_untouched = true };
    if (!have_chain(turn, marks->redo[seat], "redo", "There is nothing to redo.") ||
        !reverse_recalled(turn, how))
        return false;

    const json_t *undo = last_recalled(game)->body;
    turn->reveals = json_bool_at(undo, "reveals");
    announce(turn, "redo", "redid");
    writer_int(entry, "under", marks->top);
    writer_int(entry, "own", marks->own[seat]);
    history_note_step(marks, game->seq + 1, seat, false);
    marks->redo[seat] = json_int_at(undo, "redo");
    history_write_marks(marks, entry);
    return true;
}
