/* `State` as records: one for each top-level key. */
#include <sodium.h>
#include <stdlib.h>

#include "base/text.h"
#include "engines/script/data.h"
#include "lua/value.h"

#define NAMED "@."
#define HASHED "@#"

enum {
    KEYS_MAX = 1000,
    BYTES_MAX = 1024 * 1024,
    HASH_SIZE = 16,
};

static void make_id(const char *key, char id[KEY_SIZE])
{
    size_t length = strlen(key);
    if (length + sizeof NAMED <= KEY_SIZE) {
        memcpy(stpcpy(id, NAMED), key, length + 1);
        return;
    }
    uint8_t hash[HASH_SIZE];
    crypto_generichash(hash, sizeof hash, (const uint8_t *)key, length, NULL, 0);
    sodium_bin2hex(stpcpy(id, HASHED), KEY_SIZE - strlen(HASHED), hash, sizeof hash);
}

static int by_id(const void *a, const void *b)
{
    return strcmp(((const Datum *)a)->id, ((const Datum *)b)->id);
}

/* Where the record is, or would go. */
static size_t place_of(const Data *data, const char *record)
{
    size_t low = 0;
    for (size_t high = data->count; low < high;) {
        size_t middle = low + (high - low) / 2;
        if (strcmp(data->items[middle].id, record) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

const Datum *data_find(const Data *data, const char *record)
{
    size_t at = place_of(data, record);
    return at < data->count && strcmp(data->items[at].id, record) == 0 ? &data->items[at] : NULL;
}

static void clear(Data *data)
{
    for (size_t i = 0; i < data->count; i++)
        buffer_free(&data->items[i].text);
    data->count = 0;
}

void data_free(Data *data)
{
    clear(data);
    free(data->items);
}

static bool fits(size_t keys, size_t bytes, Error *err)
{
    if (keys > KEYS_MAX)
        return fail(err, ERR_LIMIT, "State can have at most %d keys at its top.", KEYS_MAX);
    return bytes <= BYTES_MAX || fail(err, ERR_LIMIT, "State can hold at most 1 MB.");
}

bool data_is_within_limits(const Data *data, Error *err)
{
    size_t bytes = 0;
    for (size_t i = 0; i < data->count; i++)
        bytes += data->items[i].text.size;
    return fits(data->count, bytes, err);
}

static void check_member(lua_State *lua)
{
    if (lua_type(lua, -2) != LUA_TSTRING)
        luaL_error(lua, "the keys at the top of State must be texts");
    const char *key = lua_tostring(lua, -2);
    if (!lua_istable(lua, -1) && (strcmp(key, "public") == 0 || strcmp(key, "private") == 0))
        luaL_error(lua, "State.%s must be a table", key);
}

void data_collect(lua_State *lua, ScriptRules *rules)
{
    Data *collected = &rules->collected;
    clear(collected);
    size_t bytes = 0;
    data_push(lua);
    for (lua_pushnil(lua); lua_next(lua, -2); lua_pop(lua, 1)) {
        check_member(lua);
        array_push(collected, (Datum){ 0 });
        Datum *datum = &collected->items[collected->count - 1];
        value_write_member(lua, "State", &datum->text);
        make_id(lua_tostring(lua, -2), datum->id);
        bytes += datum->text.size;
        Error err;
        if (!fits(collected->count, bytes, &err))
            luaL_error(lua, "%s", err.message);
    }
    lua_pop(lua, 1);
    array_sort(collected, by_id);
}

typedef void ChangeVisitor(void *context, const char *record);

static void each_change(const Data *old, const Data *fresh, ChangeVisitor *visit, void *context)
{
    for (size_t i = 0, j = 0; i < old->count || j < fresh->count;) {
        int order = i == old->count     ? 1
                    : j == fresh->count ? -1
                                        : by_id(&old->items[i], &fresh->items[j]);
        if (order != 0 ||
            !slice_equal(buffer_slice(&old->items[i].text), buffer_slice(&fresh->items[j].text)))
            visit(context, order < 0 ? old->items[i].id : fresh->items[j].id);
        i += order <= 0;
        j += order >= 0;
    }
}

static void touch(void *turn, const char *record)
{
    turn_touch(turn, record);
}

void data_commit(Script *script, Turn *turn)
{
    Data fresh = script->rules->collected;
    if (turn)
        each_change(&script->data, &fresh, touch, turn);
    script->rules->collected = script->data;
    script->data = fresh;
}

static void note_change(void *found, const char *record)
{
    *(const char **)found = record;
}

const char *data_find_change(const Data *old, const Data *fresh)
{
    const char *found = NULL;
    each_change(old, fresh, note_change, (void *)&found);
    return found;
}

void data_copy_visible(Data *to, const Data *from)
{
    static const char *const visible[] = { NAMED "private", NAMED "public" };
    for (size_t i = 0; i < COUNT_OF(visible); i++) {
        const Datum *datum = data_find(from, visible[i]);
        if (!datum)
            continue;
        Datum copy = *datum;
        copy.text = (Buffer){ 0 };
        buffer_add_slice(&copy.text, buffer_slice(&datum->text));
        array_push(to, copy);
    }
}

typedef struct {
    const json_t *value;
    Buffer *out;
    const char *key; /* for a top-level member */
} Normalising;

static void normalise(lua_State *lua, void *context)
{
    const Normalising *job = context;
    if (job->key)
        lua_pushstring(lua, job->key);
    value_push(lua, job->value);
    if (!job->key) {
        value_write(lua, -1, "the data", job->out);
        return;
    }
    check_member(lua);
    value_write_member(lua, "State", job->out);
}

static bool try_normalising(ScriptRules *rules, Normalising job, Error *err)
{
    Fault fault;
    return sandbox_protect(rules->sandbox, normalise, &job, &fault) ||
           fail(err, ERR_INVALID, "The game's state is damaged: %s.", fault.message);
}

bool data_normalise(ScriptRules *rules, const json_t *value, Buffer *out, Error *err)
{
    return try_normalising(rules, (Normalising){ value, out }, err);
}

static bool read_datum(ScriptRules *rules, const char *record, const json_t *value, Datum *datum,
                       Error *err)
{
    void *member = json_object_size(value) == 1 ? json_object_iter((json_t *)value) : NULL;
    const char *key = member ? json_object_iter_key(member) : "";
    key += text_starts_with(key, "##");
    make_id(key, datum->id);
    if (!member || strcmp(datum->id, record) != 0 || json_is_null(json_object_iter_value(member)))
        return fail(err, ERR_INVALID, "The record \"%s\" is damaged.", record);
    return try_normalising(rules,
                           (Normalising){ json_object_iter_value(member), &datum->text, key }, err);
}

static void remove_at(Data *data, size_t at)
{
    buffer_free(&data->items[at].text);
    data->count--;
    memmove(&data->items[at], &data->items[at + 1], (data->count - at) * sizeof *data->items);
}

static void insert_at(Data *data, size_t at, Datum datum)
{
    array_push(data, datum);
    memmove(&data->items[at + 1], &data->items[at], (data->count - 1 - at) * sizeof datum);
    data->items[at] = datum;
}

bool data_read_record(Script *script, const char *record, const json_t *value, Error *err)
{
    Data *data = &script->data;
    Datum datum = { 0 };
    /* On the way from one state to another there can be the keys of both. */
    if (value && (!fits(data->count / 3, 0, err) ||
                  !read_datum(script->rules, record, value, &datum, err))) {
        buffer_free(&datum.text);
        return false;
    }
    size_t at = place_of(data, record);
    if (data_find(data, record))
        remove_at(data, at);
    if (value)
        insert_at(data, at, datum);
    return true;
}
