#include <assert.h>
#include <sodium.h>
#include <stdlib.h>

#include "base/writer.h"
#include "game/core.h"

Record *records_find_or_add(Game *game, const char *id)
{
    Slice key = slice_of(id);
    Record *record = map_get(&game->records, key);
    if (record)
        return record;
    assert(key.size < KEY_SIZE);
    record = memory_new(sizeof *record + key.size + 1);
    record->shown = &record->only_shown;
    memcpy(record->id, id, key.size + 1);
    map_put(&game->records, (Slice){ record->id, key.size }, record);
    return record;
}

void records_resize_shown(Record *record, size_t count)
{
    if (record->shown != &record->only_shown)
        free(record->shown);
    record->shown = count > 1 ? memory_new(count * sizeof(Shown)) : &record->only_shown;
    record->shown_count = count;
}

static void free_record(void *record)
{
    records_resize_shown(record, 0);
    free(record);
}

void records_forget(Game *game, Record *record)
{
    map_remove(&game->records, slice_of(record->id));
    free_record(record);
}

void records_free(Game *game)
{
    map_free(&game->records, free_record);
}

static void write_dice(const Rng *dice, Buffer *out)
{
    char key[RNG_KEY_SIZE * 2 + 1];
    writer_begin(out);
    writer_text(out, "key", sodium_bin2hex(key, sizeof key, dice->key, sizeof dice->key));
    writer_int(out, "position", dice->position);
    writer_end(out);
}

static bool read_dice(Rng *dice, const json_t *value, Error *err)
{
    Rng read = { 0 };
    size_t size = 0;
    const char *key = json_text_at(value, "key");
    if (sodium_hex2bin(read.key, sizeof read.key, key, strlen(key), NULL, &size, NULL) != 0 ||
        size != sizeof read.key)
        return fail(err, ERR_INVALID, "The dice have no key.");
    if (!json_need_int(value, "position", 0, JSON_SAFE_INT, &read.position, err))
        return false;
    *dice = read;
    return true;
}

void records_write(const Game *game, const char *id, Buffer *out)
{
    if (id[0] != '$')
        game->engine->write_record(game->state, id, out);
    else if (strcmp(id, DICE_RECORD) == 0)
        write_dice(&game->dice, out);
    else if (strcmp(id, SEATS_RECORD) == 0)
        buffer_add_int(out, (int64_t)game->seats);
    else if (strcmp(id, MATCH_RECORD) == 0)
        match_write(&game->match, out);
}

bool records_read(Game *game, const char *id, const json_t *value, Error *err)
{
    if (id[0] != '$')
        return game->engine->read_record(game->state, id, json_is_null(value) ? NULL : value, err);
    if (strcmp(id, DICE_RECORD) == 0)
        return read_dice(&game->dice, value, err);
    if (strcmp(id, MATCH_RECORD) == 0) {
        match_read(&game->match, value);
        return true;
    }
    if (strcmp(id, SEATS_RECORD) != 0 || !json_is_integer(value))
        return fail(err, ERR_INVALID, "There is no such record as \"%s\".", id);
    game->seats = (Audience)json_integer_value(value) & (audience_of(SEATS_MAX) - 1);
    return true;
}

bool records_is_kept(const Game *game, const char *id)
{
    return id[0] == '$' ? strcmp(id, DICE_RECORD) != 0 : game->engine->is_kept(id);
}
