/* Threads the undo stacks through the log's entries. */
#include "base/writer.h"
#include "game/core.h"

void history_note_step(Marks *marks, int64_t seq, Viewer seat, bool minor)
{
    marks->top = seq;
    marks->own[seat] = seq;
    if (!minor)
        marks->redo[seat] = 0;
}

static bool changed_anything_undoable(const Turn *turn, bool counting_dice)
{
    for (size_t i = 0; i < turn->changes.count; i++) {
        const char *id = turn->changes.items[i].record->id;
        if (!records_is_kept(turn->game, id) && (counting_dice || id[0] != '$'))
            return true;
    }
    return false;
}

/* What the server did to the game, as when somebody came or went, is a step that only the host can
 * rewind. */
static void push_for_the_host(Turn *turn, Buffer *entry)
{
    Marks *marks = &turn->game->marks;
    bool sets_up = turn->no_step && turn->request->kind == REQUEST_JOIN && marks->top == 0;
    if (!sets_up && changed_anything_undoable(turn, false)) {
        writer_int(entry, "under", marks->top);
        marks->top = turn->game->seq + 1;
    }
    history_write_marks(marks, entry);
}

/* A seat's next holder must not inherit its steps, and what a lone player could freely redo may
 * reveal something to company. */
static void push_change_of_seats(Turn *turn, Viewer seat, Buffer *entry)
{
    Marks *marks = &turn->game->marks;
    marks->own[seat] = 0;
    memset(marks->redo, 0, sizeof marks->redo);
    push_for_the_host(turn, entry);
}

void history_push(Turn *turn, const Request *request, Buffer *entry)
{
    if (request->kind == REQUEST_JOIN || request->kind == REQUEST_LEAVE) {
        push_change_of_seats(turn, request->seat, entry);
        return;
    }
    if (request->kind == REQUEST_AWAY || request->kind == REQUEST_BACK ||
        request->kind == REQUEST_REVISE) {
        push_for_the_host(turn, entry);
        return;
    }
    if (request->kind == REQUEST_SET_UP || request->kind == REQUEST_MOVE ||
        (turn->no_step && !changed_anything_undoable(turn, true)))
        return;

    Marks *marks = &turn->game->marks;
    writer_int(entry, "under", marks->top);
    writer_int(entry, "own", marks->own[request->seat]);
    if (turn->no_step)
        writer_bool(entry, "minor", true);
    history_note_step(marks, turn->game->seq + 1, request->seat, turn->no_step);
}

static void write_heads(const int64_t *heads, const char *key, Buffer *out)
{
    writer_list(out, key);
    for (Viewer viewer = 0; viewer < VIEWERS_MAX; viewer++)
        writer_int(out, NULL, heads[viewer]);
    writer_end_list(out);
}

void history_write_marks(const Marks *marks, Buffer *out)
{
    writer_object(out, "marks");
    writer_int(out, "top", marks->top);
    write_heads(marks->own, "own", out);
    write_heads(marks->redo, "redo", out);
    writer_end(out);
}

void history_read_marks(Marks *marks, const json_t *holder)
{
    const json_t *stored = json_object_get(holder, "marks");
    const json_t *own = json_object_get(stored, "own");
    const json_t *redo = json_object_get(stored, "redo");
    marks->top = json_int_at(stored, "top");
    for (size_t viewer = 0; viewer < VIEWERS_MAX; viewer++) {
        marks->own[viewer] = json_integer_value(json_array_get(own, viewer));
        marks->redo[viewer] = json_integer_value(json_array_get(redo, viewer));
    }
}

void history_replay(Marks *marks, const json_t *entry)
{
    if (json_object_get(entry, "marks"))
        history_read_marks(marks, entry);
    else if (json_object_get(entry, "under"))
        history_note_step(marks, json_int_at(entry, "seq"), (Viewer)json_int_at(entry, "seat"),
                          json_bool_at(entry, "minor"));
}
