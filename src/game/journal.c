/* The journal holds each touched record as it was before the turn. */
#include <assert.h>
#include <stdlib.h>

#include "base/writer.h"
#include "game/core.h"

enum { MOST_KEPT = 32 };

Turn *journal_begin(Game *game, Outcome *outcome)
{
    Turn *turn = &game->turn;
    turn->game = game;
    turn->serial++;
    turn->outcome = outcome;
    turn->request = NULL;
    turn->reveals = false;
    turn->no_step = false;
    turn->asks_undo = false;
    return turn;
}

static Span capture(Turn *turn, const Record *record)
{
    size_t start = turn->values.size;
    records_write(turn->game, record->id, &turn->values);
    return (Span){ start, turn->values.size - start };
}

static Slice value_at(const Turn *turn, Span span)
{
    return buffer_part(&turn->values, span.start, span.size);
}

static void mark_stale(Turn *turn, Record *record)
{
    if (record->stale_in == turn->serial)
        return;
    record->stale_in = turn->serial;
    array_push(&turn->stale, record);
}

void turn_touch(Turn *turn, const char *record)
{
    Record *found = records_find_or_add(turn->game, record);
    if (found->touched_in == turn->serial)
        return;
    found->touched_in = turn->serial;
    Change change = { .record = found, .before = capture(turn, found) };
    found->exists = change.before.size > 0;
    array_push(&turn->changes, change);
    mark_stale(turn, found);
}

void turn_refresh(Turn *turn, const char *record)
{
    mark_stale(turn, records_find_or_add(turn->game, record));
}

void turn_refresh_all(Turn *turn)
{
    size_t cursor = 0;
    for (Record *record; (record = map_next(&turn->game->records, &cursor));)
        mark_stale(turn, record);
}

Rng *turn_dice(Turn *turn)
{
    turn_touch(turn, DICE_RECORD);
    return &turn->game->dice;
}

uint32_t turn_roll(Turn *turn, uint32_t sides)
{
    return rng_below(turn_dice(turn), sides);
}

Audience turn_seats(const Turn *turn)
{
    return turn->game->seats;
}

Buffer *turn_begin_event(Turn *turn, Audience audience, const char *kind, const char *text)
{
    Buffer *event = parts_begin(&turn->outcome->events, audience, "");
    writer_text(event, "kind", kind);
    if (text)
        writer_text(event, "text", text);
    return event;
}

void turn_end_event(Turn *turn)
{
    parts_end(&turn->outcome->events);
}

void turn_reveal(Turn *turn)
{
    turn->reveals = true;
}

void turn_no_step(Turn *turn)
{
    turn->no_step = true;
}

void turn_ask_undo(Turn *turn)
{
    turn->asks_undo = true;
}

bool journal_set(Turn *turn, const char *id, const json_t *value, Error *err)
{
    if (!id || strlen(id) >= KEY_SIZE)
        return fail(err, ERR_INVALID, "A record's id is missing or too long.");
    turn_touch(turn, id);
    return records_read(turn->game, id, value, err);
}

static void put_back(Turn *turn, const Change *change)
{
    /* An id that names nothing was refused when it was set, and would be again. */
    if (change->before.size == 0 && capture(turn, change->record).size == 0)
        return;
    json_t *before = json_parse_stored(value_at(turn, change->before));
    Error err;
    bool restored = records_read(turn->game, change->record->id, before, &err);
    assert(restored);
    (void)restored;
    json_decref(before);
}

void turn_put_back(Turn *turn)
{
    /* A join has stirred the dice, so that whoever was alone no longer knows them. */
    bool with_dice = turn->request->kind != REQUEST_JOIN;
    for (size_t i = turn->changes.count; i-- > 0;) {
        const char *id = turn->changes.items[i].record->id;
        if (strcmp(id, DICE_RECORD) == 0 ? with_dice : !records_is_kept(turn->game, id))
            put_back(turn, &turn->changes.items[i]);
    }
    buffer_clear(&turn->outcome->counts);
}

bool turn_goes_back(const Turn *turn, Viewer *seat)
{
    if (!turn->request || turn->request->kind == REQUEST_REDO)
        return false;
    *seat = turn->request->seat;
    return true;
}

void journal_roll_back(Turn *turn)
{
    for (size_t i = turn->changes.count; i-- > 0;)
        put_back(turn, &turn->changes.items[i]);
    parts_clear(&turn->outcome->events);
    buffer_clear(&turn->outcome->result);
    buffer_clear(&turn->outcome->counts);
}

void journal_settle(Turn *turn)
{
    size_t kept = 0;
    for (size_t i = 0; i < turn->changes.count; i++) {
        Change change = turn->changes.items[i];
        change.after = capture(turn, change.record);
        change.record->exists = change.after.size > 0;
        if (!slice_equal(value_at(turn, change.before), value_at(turn, change.after)))
            turn->changes.items[kept++] = change;
    }
    turn->changes.count = kept;
}

void journal_write(const Turn *turn, Buffer *entry)
{
    writer_list(entry, "changes");
    for (size_t i = 0; i < turn->changes.count; i++) {
        const Change *change = &turn->changes.items[i];
        writer_list(entry, NULL);
        writer_text(entry, NULL, change->record->id);
        writer_raw(entry, NULL, value_at(turn, change->before));
        writer_raw(entry, NULL, value_at(turn, change->after));
        writer_end_list(entry);
    }
    writer_end_list(entry);
}

void journal_end(Turn *turn)
{
    for (size_t i = 0; i < turn->stale.count; i++) {
        if (!turn->stale.items[i]->exists)
            records_forget(turn->game, turn->stale.items[i]);
    }
    if (turn->stale.capacity > MOST_KEPT)
        journal_free(turn);
    turn->stale.count = 0;
    turn->changes.count = 0;
    buffer_clear(&turn->values);
}

void journal_free(Turn *turn)
{
    free(turn->stale.items);
    free(turn->changes.items);
    buffer_free(&turn->values);
    *turn = (Turn){ .game = turn->game, .serial = turn->serial };
}
