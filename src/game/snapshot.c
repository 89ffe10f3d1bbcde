/* Snapshots and saves: the records that differ from what the pack's files declare. */
#include <inttypes.h>
#include <stdlib.h>

#include "base/frames.h"
#include "base/writer.h"
#include "game/core.h"

typedef ARRAY(char *) Ids;

static void add_id(void *ids, const char *id)
{
    array_push((Ids *)ids, memory_copy_text(id));
}

static int by_text(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

/* The ids of the records in the game or in its `declared` state, in order and once each. */
static Ids ids_of_either(const Game *game, const void *declared)
{
    Ids ids = { 0 };
    game->engine->list_records(game->state, add_id, &ids);
    game->engine->list_records(declared, add_id, &ids);
    array_sort(&ids, by_text);
    size_t kept = 0;
    for (size_t i = 0; i < ids.count; i++) {
        if (kept > 0 && strcmp(ids.items[kept - 1], ids.items[i]) == 0)
            free(ids.items[i]);
        else
            ids.items[kept++] = ids.items[i];
    }
    ids.count = kept;
    return ids;
}

/* Takes a record as it is now and as it is declared. Either is empty when there is none. */
typedef bool DifferenceVisitor(Game *game, const char *id, Slice now, Slice declared,
                               void *context);

static bool each_difference(Game *game, DifferenceVisitor *visit, void *context)
{
    void *declared_state = game->engine->open(game->ruleset->rules, game->limits);
    Ids ids = ids_of_either(game, declared_state);
    Buffer now = { 0 };
    Buffer declared = { 0 };
    bool ok = true;
    for (size_t i = 0; i < ids.count; i++) {
        buffer_clear(&now);
        buffer_clear(&declared);
        game->engine->write_record(game->state, ids.items[i], &now);
        game->engine->write_record(declared_state, ids.items[i], &declared);
        if (ok && !slice_equal(buffer_slice(&now), buffer_slice(&declared)))
            ok = visit(game, ids.items[i], buffer_slice(&now), buffer_slice(&declared), context);
        free(ids.items[i]);
    }
    free(ids.items);
    buffer_free(&now);
    buffer_free(&declared);
    game->engine->close(declared_state);
    return ok;
}

static bool write_difference(Game *game, const char *id, Slice now, Slice declared, void *out)
{
    writer_entry(out, id, now);
    return true;
}

static void write_core_record(const Game *game, const char *id, Buffer *out)
{
    writer_key(out, id);
    records_write(game, id, out);
}

void snapshot_write(Game *game, bool as_save, Buffer *out)
{
    writer_begin(out);
    writer_int(out, "format", GAME_FORMAT);
    writer_text(out, "engine", game->engine->name);
    writer_text(out, "pack", game->ruleset->pack->id);
    writer_text(out, "version", game->ruleset->pack->version);
    if (!as_save) {
        writer_int(out, "seq", game->seq);
        history_write_marks(&game->marks, out);
    }
    writer_object(out, "records");
    if (!as_save)
        write_core_record(game, SEATS_RECORD, out);
    if (!as_save && game->match.running)
        write_core_record(game, MATCH_RECORD, out);
    if (!as_save || __builtin_popcountll(game->seats) <= 1)
        write_core_record(game, DICE_RECORD, out);
    each_difference(game, write_difference, out);
    writer_end(out);
    writer_end(out);
}

void turn_save_first(Turn *turn, const char *name)
{
    snapshot_write(turn->game, true, &turn->outcome->backup);
    buffer_add_text(&turn->outcome->backup_name, name);
}

static bool check_format(const json_t *stored, const char *what, Error *err)
{
    if (!stored)
        return fail(err, ERR_INVALID, "The %s is damaged: it is cut short, or is not JSON.", what);
    int64_t format = json_int_at(stored, "format");
    if (format < 1)
        return fail(err, ERR_INVALID, "The %s is damaged: it has no \"format\" number.", what);
    return format <= GAME_FORMAT ||
           fail(err, ERR_INVALID, "The %s is from a newer release of Toybox.", what);
}

static bool check_header(const Game *game, const json_t *stored, const char *what, Error *err)
{
    if (!check_format(stored, what, err))
        return false;
    if (!json_is_object(json_object_get(stored, "records")))
        return fail(err, ERR_INVALID, "The %s is damaged: it has no \"records\".", what);
    return strcmp(json_text_at(stored, "engine"), game->engine->name) == 0 ||
           fail(err, ERR_INVALID, "The %s is of another kind of game.", what);
}

static bool reset_difference(Game *game, const char *id, Slice now, Slice declared, void *err)
{
    if (records_is_kept(game, id))
        return true;
    json_t *value = json_parse_stored(declared);
    bool ok = journal_set(&game->turn, id, value, err);
    json_decref(value);
    return ok;
}

static bool load_records(Turn *turn, json_t *records, bool with_dice, Error *err)
{
    Game *game = turn->game;
    if (!each_difference(game, reset_difference, err))
        return false;
    const char *id = NULL;
    json_t *value = NULL;
    json_object_foreach(records, id, value) {
        bool wanted = strcmp(id, DICE_RECORD) == 0 ? with_dice : !records_is_kept(game, id);
        if (wanted && !journal_set(turn, id, value, err))
            return false;
    }
    return game->engine->restored(game->state, RESTORED_SAVE, turn, err);
}

/* A save without a name is one that a replay has made. */
static void announce_load(Turn *turn, Slice name)
{
    Buffer text = { 0 };
    if (name.size == 0)
        buffer_add_text(&text, "took the game back to an earlier point");
    else
        buffer_printf(&text, "loaded the save “%.*s”", (int)name.size, name.data);
    turn_begin_event(turn, EVERYONE, name.size == 0 ? "continue" : "load", buffer_text(&text));
    turn_end_event(turn);
    turn_reveal(turn);
    buffer_free(&text);
}

static bool load_save(Turn *turn, const Request *request, Slice text, Error *err)
{
    json_t *save = json_parse_stored(text);
    bool ok = check_header(turn->game, save, "save", err) &&
              load_records(turn, json_object_get(save, "records"),
                           game_is_alone(turn->game, request), err);
    json_decref(save);
    return ok;
}

bool snapshot_load(Turn *turn, const Request *request, Error *err)
{
    bool continues = request->kind == REQUEST_CONTINUE;
    turn_save_first(turn, continues ? "Before going back" : "Before loading");
    if (!load_save(turn, request, request->data, err))
        return false;
    announce_load(turn, continues ? (Slice){ 0 } : request->text);
    return true;
}

/* Sets the snapshot's records, or only those that loading a save would leave alone. */
static bool carry_over(Turn *turn, Slice text, bool only_kept, Error *err)
{
    json_t *snapshot = json_parse_stored(text);
    bool ok = check_header(turn->game, snapshot, "table", err);
    const char *id = NULL;
    json_t *value = NULL;
    json_object_foreach(json_object_get(snapshot, "records"), id, value) {
        if (ok && (!only_kept || id[0] == '$' || records_is_kept(turn->game, id)))
            ok = journal_set(turn, id, value, err);
    }
    json_decref(snapshot);
    return ok;
}

static bool take_over(Turn *turn, Error *err)
{
    const Engine *engine = turn->game->engine;
    return (!engine->refit || engine->refit(turn->game->state, turn, err)) &&
           engine->restored(turn->game->state, RESTORED_SAVE, turn, err);
}

/* What the table had not changed is as the new version declares it. */
bool snapshot_move(Turn *turn, const Request *request, Error *err)
{
    Slice rest = request->data;
    Slice snapshot = { 0 };
    Slice save = { 0 };
    bool loads = frames_take(&rest, &snapshot) && frames_take(&rest, &save);
    if (!carry_over(turn, snapshot, loads, err) ||
        !(loads ? load_save(turn, request, save, err) : take_over(turn, err)))
        return false;
    match_unrate(turn, loads ? "a save was loaded" : "the rules were changed");
    turn_reveal(turn);
    if (loads)
        announce_load(turn, request->text);
    turn_begin_event(turn, EVERYONE, "move-version",
                     loads ? "moved the table to the version of the game that this needs"
                           : "moved the table to the newest version of the game");
    turn_end_event(turn);
    return true;
}

void game_write_blank(const Ruleset *ruleset, int64_t seq, Buffer *snapshot)
{
    writer_begin(snapshot);
    writer_int(snapshot, "format", GAME_FORMAT);
    writer_text(snapshot, "engine", ruleset->engine->name);
    writer_int(snapshot, "seq", seq);
    writer_raw(snapshot, "records", slice_of("{}"));
    writer_end(snapshot);
}

/* It comes before the records, which may be too many to parse for this. */
bool game_read_version(Slice save, char version[PACK_VERSION_SIZE])
{
    enum { HEAD_BYTES = 2048 };
    const Slice key = slice_of("\"version\":\"");
    const size_t digits = PACK_VERSION_SIZE - 1;
    size_t head = save.size < HEAD_BYTES ? save.size : HEAD_BYTES;
    const char *found = memmem(save.data, head, key.data, key.size);
    if (!found || found + key.size + digits > save.data + save.size)
        return false;
    memcpy(version, found + key.size, digits);
    version[digits] = '\0';
    return strspn(version, "0123456789abcdef") == digits;
}

static bool restore_snapshot(Game *game, const json_t *snapshot, Error *err)
{
    if (!check_header(game, snapshot, "snapshot", err) ||
        !json_may_int(snapshot, "seq", 0, JSON_SAFE_INT, &game->seq, err))
        return false;
    history_read_marks(&game->marks, snapshot);
    const char *id = NULL;
    json_t *value = NULL;
    json_object_foreach(json_object_get(snapshot, "records"), id, value) {
        if (!records_read(game, id, value, err))
            return false;
    }
    return true;
}

static bool restore_entry(Game *game, const json_t *entry, Error *err)
{
    int64_t seat = 0;
    if (!check_format(entry, "log", err) || !json_need_int(entry, "seat", 0, OBSERVER, &seat, err))
        return false;
    if (json_int_at(entry, "seq") != ++game->seq)
        return fail(err, ERR_INVALID, "Entry %" PRId64 " is missing from the log.", game->seq);
    history_replay(&game->marks, entry);
    size_t index = 0;
    const json_t *change = NULL;
    json_array_foreach(json_object_get(entry, "changes"), index, change) {
        const char *id = json_string_value(json_array_get(change, 0));
        if (!records_read(game, id ? id : "$", json_array_get(change, 2), err))
            return false;
    }
    return true;
}

static bool restore_text(Game *game, Slice text, bool (*restore)(Game *, const json_t *, Error *),
                         Error *err)
{
    json_t *stored = json_parse_stored(text);
    bool ok = restore(game, stored, err);
    json_decref(stored);
    return ok;
}

bool game_restore(Game *game, Slice snapshot, const Entry *entries, size_t count, Error *err)
{
    if (snapshot.size > 0 && !restore_text(game, snapshot, restore_snapshot, err))
        return false;
    for (size_t i = 0; i < count; i++) {
        if (!restore_text(game, entries[i].body, restore_entry, err))
            return false;
    }
    return game_survey(game, err);
}

bool snapshot_restore(Game *game, const Request *request, Error *err)
{
    ARRAY(Entry) entries = { 0 };
    Slice rest = request->text;
    for (Slice body; frames_take(&rest, &body);)
        array_push(&entries, (Entry){ .body = body });
    bool ok = game_restore(game, request->data, entries.items, entries.count, err);
    free(entries.items);
    return ok;
}
