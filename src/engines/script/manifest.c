#include "engines/script/manifest.h"

#include <inttypes.h>
#include <strings.h>

#include "base/text.h"
#include "engines/tabletop/rules.h"
#include "game/ruleset.h"
#include "pack/pack_json.h"

enum {
    FORMAT = 1,
    SEATS_USUAL_MAX = 8,
    OPTIONS_MAX = 32,
    CHOICES_MAX = 64,
};

const json_t *manifest_option(const Manifest *manifest, const char *key)
{
    size_t index = 0;
    const json_t *option = NULL;
    json_array_foreach(manifest->options, index, option) {
        if (strcmp(json_text_at(option, "key"), key) == 0)
            return option;
    }
    return NULL;
}

static bool can_be(const json_t *option, const json_t *value)
{
    const json_t *choices = json_object_get(option, "choices");
    for (size_t i = 0; i < json_array_size(choices); i++) {
        if (json_equal(json_array_get(choices, i), value))
            return true;
    }
    if (choices || !json_object_get(option, "min"))
        return !choices && json_is_boolean(value);
    return json_is_integer(value) && json_integer_value(value) >= json_int_at(option, "min") &&
           json_integer_value(value) <= json_int_at(option, "max");
}

const json_t *manifest_value(const json_t *option, const json_t *chosen)
{
    const json_t *value = json_object_get(chosen, json_text_at(option, "key"));
    return value && can_be(option, value) ? value : json_object_get(option, "default");
}

const json_t *manifest_values(Manifest *manifest, json_t *chosen)
{
    if (manifest->values && manifest->values_for == chosen)
        return manifest->values;
    json_decref(manifest->values);
    json_decref(manifest->values_for);
    manifest->values = json_object();
    manifest->values_for = json_incref(chosen);
    size_t index = 0;
    const json_t *option = NULL;
    json_array_foreach(manifest->options, index, option) {
        json_object_set(manifest->values, json_text_at(option, "key"),
                        (json_t *)manifest_value(option, chosen));
    }
    return manifest->values;
}

/* What a typed word stands for, or NULL. The caller releases it. */
static json_t *read_word(const char *word)
{
    static const char *const switches[] = { "true", "false", "on", "off", "yes", "no" };
    for (size_t i = 0; i < COUNT_OF(switches); i++) {
        if (strcasecmp(word, switches[i]) == 0)
            return json_boolean(i % 2 == 0);
    }
    int64_t number = 0;
    return text_to_int(word, &number) ? json_integer(number) : NULL;
}

static bool explain(const json_t *option, Error *err)
{
    const char *key = json_text_at(option, "key");
    const json_t *choices = json_object_get(option, "choices");
    if (!choices && json_object_get(option, "min"))
        return fail(err, ERR_INVALID,
                    "The option \"%s\" must be a whole number from %" PRId64 " to %" PRId64 ".",
                    key, json_int_at(option, "min"), json_int_at(option, "max"));
    if (!choices)
        return fail(err, ERR_INVALID, "The option \"%s\" must be true or false.", key);
    Buffer list = { 0 };
    json_write(&list, choices);
    error_set(err, ERR_INVALID, "The option \"%s\" must be one of %s.", key, buffer_text(&list));
    buffer_free(&list);
    return false;
}

bool manifest_choose(const Manifest *manifest, json_t *chosen, const char *key, const json_t *value,
                     Error *err)
{
    const json_t *option = manifest_option(manifest, key);
    if (!option)
        return fail(err, ERR_INVALID, "This game has no option called \"%.60s\".", key);
    json_t *meant = json_is_string(value) && !can_be(option, value)
                        ? read_word(json_string_value(value))
                        : json_incref((json_t *)value);
    bool ok = can_be(option, meant) || explain(option, err);
    if (ok)
        json_object_set(chosen, key, meant);
    json_decref(meant);
    return ok;
}

static bool read_choices(json_t *option, json_t *choices, Error *err)
{
    bool ok = json_array_size(choices) > 0 && json_array_size(choices) <= CHOICES_MAX;
    for (size_t i = 0; ok && i < json_array_size(choices); i++) {
        const json_t *choice = json_array_get(choices, i);
        ok = json_is_string(choice) || json_is_integer(choice);
    }
    json_object_set(option, "choices", choices);
    json_object_set(option, "default", json_array_get(choices, 0));
    return ok || fail(err, ERR_INVALID, "\"choices\" must list 1 to %d texts or whole numbers.",
                      CHOICES_MAX);
}

static bool read_range(json_t *option, const json_t *source, Error *err)
{
    int64_t min = 0;
    int64_t max = 0;
    if (!json_need_int(source, "min", -JSON_SAFE_INT, JSON_SAFE_INT, &min, err) ||
        !json_need_int(source, "max", min, JSON_SAFE_INT, &max, err))
        return false;
    json_object_set_new(option, "min", json_integer(min));
    json_object_set_new(option, "max", json_integer(max));
    json_object_set_new(option, "default", json_integer(min));
    return true;
}

static bool read_values(json_t *option, const json_t *source, Error *err)
{
    json_t *choices = json_object_get(source, "choices");
    json_t *standard = json_object_get(source, "default");
    bool is_number = json_object_get(source, "min") || json_object_get(source, "max") ||
                     json_is_number(standard);
    if (choices ? !read_choices(option, choices, err)
                : is_number && !read_range(option, source, err))
        return false;
    if (!standard)
        return true;
    json_object_set(option, "default", standard);
    return can_be(option, standard) || explain(option, err);
}

static bool read_option(Manifest *manifest, const json_t *source, Error *err)
{
    const char *key = NULL;
    if (!json_need_text(source, "key", &key, err))
        return false;
    if (!key[0] || strlen(key) >= WORD_SIZE || !text_is_word(key, "_-"))
        return fail(err, ERR_INVALID, "An option's \"key\" must be one short word.");
    if (manifest_option(manifest, key))
        return fail(err, ERR_INVALID, "Two options are called \"%s\".", key);
    const char *label = key;
    if (!json_may_text(source, "label", &label, err))
        return false;
    json_t *option = json_pack("{ss ss sb}", "key", key, "label", label, "default", false);
    json_array_append_new(manifest->options, option);
    return read_values(option, source, err);
}

static bool read_seats(Manifest *manifest, const json_t *root, Error *err)
{
    const json_t *seats = json_object_get(root, "seats");
    if (seats && !json_is_object(seats)) {
        bool ok = json_need_int(root, "seats", 1, SEATS_MAX, &manifest->seats_min, err);
        manifest->seats_max = manifest->seats_min;
        return ok;
    }
    manifest->seats_min = 1;
    if (!json_may_int(seats, "min", 1, SEATS_MAX, &manifest->seats_min, err))
        return false;
    bool is_large = manifest->is_free || manifest->seats_min > SEATS_USUAL_MAX;
    manifest->seats_max = is_large ? SEATS_MAX : SEATS_USUAL_MAX;
    return json_may_int(seats, "max", manifest->seats_min, SEATS_MAX, &manifest->seats_max, err);
}

/* A tabletop game that has gained a script stays what it was, unless it says otherwise. */
static bool read_table(Manifest *manifest, const Pack *pack, const json_t *root, Error *err)
{
    static const char *const uses[] = { "free", "refereed", NULL };
    char *engine = text_key(json_text_at(root, "engine"));
    bool was_tabletop = manifest->is_free = strcmp(engine, "tabletop") == 0;
    free(engine);
    if (!json_may_bool(root, "free", &manifest->is_free, err))
        return false;
    int use = PIECES_NONE;
    if (was_tabletop || pack_file(pack, SET_UP_FILE))
        use = manifest->is_free ? PIECES_FREE : PIECES_REFEREED;
    bool ok = json_may_choice(root, "pieces", uses, &use, err);
    manifest->pieces = (PiecesUse)use;
    return ok;
}

static bool read_root(Manifest *manifest, const Pack *pack, const json_t *root, Error *err)
{
    const json_t *options = json_object_get(root, "options");
    manifest->is_rated = true;
    if (!read_table(manifest, pack, root, err) ||
        !json_may_bool(root, "rated", &manifest->is_rated, err) || !read_seats(manifest, root, err))
        return false;
    manifest->is_rated &= !manifest->is_free && manifest->seats_max > 1;
    return !options || (json_is_array(options) && json_array_size(options) <= OPTIONS_MAX) ||
           fail(err, ERR_INVALID, "\"options\" must be a list of at most %d.", OPTIONS_MAX);
}

static bool read_file(Manifest *manifest, const Pack *pack, const PackJson *file)
{
    Error err;
    if (!read_root(manifest, pack, file->root, &err)) {
        pack_json_report(file, file->root, &err);
        return false;
    }
    bool ok = true;
    size_t index = 0;
    const json_t *source = NULL;
    json_array_foreach(json_object_get(file->root, "options"), index, source) {
        if (read_option(manifest, source, &err))
            continue;
        pack_json_report(file, json_is_object(source) ? source : file->root, &err);
        ok = false;
    }
    return ok;
}

bool manifest_read(Manifest *manifest, const Pack *pack, Diagnostics *diagnostics)
{
    Error impossible;
    manifest->options = json_array();
    if (!pack_file(pack, MANIFEST))
        return read_root(manifest, pack, NULL, &impossible);
    PackJson file;
    bool ok = pack_json_open(&file, pack, MANIFEST, FORMAT, diagnostics) &&
              read_file(manifest, pack, &file);
    manifest->root = json_incref(file.root);
    pack_json_close(&file);
    return ok;
}

void manifest_free(Manifest *manifest)
{
    json_decref(manifest->options);
    json_decref(manifest->root);
    json_decref(manifest->values);
    json_decref(manifest->values_for);
}
