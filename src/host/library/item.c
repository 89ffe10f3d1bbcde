#include "host/library/item.h"

#include <strings.h>

#include "base/text.h"
#include "host/people/profile.h"

#define LOWER_CASE "abcdefghijklmnopqrstuvwxyz"
#define ADDRESS_CHARS LOWER_CASE "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_./"

enum {
    LINE_CHARS_MAX = 200,
    KIND_BYTES_MAX = 32,
    ADDRESS_BYTES_MAX = 200,
    TAGS_MAX = 20,
    TAG_CHARS_MAX = 40,
    SIDE_MAX = 200000,
};

static bool is_short_run_of(const char *text, const char *allowed, size_t most)
{
    size_t length = strspn(text, allowed);
    return length > 0 && length <= most && !text[length];
}

static bool check_address(const json_t *value, Error *err)
{
    const char *address = json_is_string(value) ? json_string_value(value) : "";
    bool ours = text_starts_with(address, "/standard/") || text_starts_with(address, "/pictures/");
    return (ours && is_short_run_of(address, ADDRESS_CHARS, ADDRESS_BYTES_MAX) &&
            !strstr(address, "/.")) ||
           fail(err, ERR_INVALID,
                "An image must be the address of a picture on this server, under /standard/ or "
                "/pictures/.");
}

/* The rest of a placement is for the engine to judge, when it is put on a table. */
static bool check_images(json_t *value, Error *err)
{
    json_t *image = json_object_get(value, "image");
    if (image && !check_address(image, err))
        return false;
    size_t index = 0;
    json_t *part = NULL;
    json_array_foreach(json_object_get(value, "images"), index, part) {
        if (!check_address(part, err))
            return false;
    }
    json_array_foreach(value, index, part) {
        if (!check_images(part, err))
            return false;
    }
    const char *key = NULL;
    json_object_foreach(value, key, part) {
        if (!check_images(part, err))
            return false;
    }
    return true;
}

static bool tidy_line(json_t *item, const char *key, const char *what, Error *err)
{
    const char *typed = NULL;
    char line[LINE_CHARS_MAX * 4 + 1];
    if (!json_need_text(item, key, &typed, err) ||
        !profile_read_line(typed, what, LINE_CHARS_MAX, line, err))
        return false;
    json_object_set_new(item, key, json_string(line));
    return true;
}

static bool check_kind(const json_t *item, Error *err)
{
    return is_short_run_of(json_text_at(item, "kind"), LOWER_CASE, KIND_BYTES_MAX) ||
           fail(err, ERR_INVALID, "\"kind\" must be a kind of piece, such as card or token.");
}

static bool check_ink(const json_t *item, Error *err)
{
    const char *ink = json_text_at(item, "ink");
    return !json_object_get(item, "ink") ||
           (ink[0] == '#' && strlen(ink) == strlen("#rrggbb") &&
            is_short_run_of(ink + 1, "0123456789abcdefABCDEF", strlen("rrggbb"))) ||
           fail(err, ERR_INVALID, "\"ink\" must be a colour such as #3b74d9.");
}

static bool has_tag(const json_t *tags, const char *tag)
{
    for (size_t i = 0; i < json_array_size(tags); i++) {
        if (strcasecmp(json_string_value(json_array_get(tags, i)), tag) == 0)
            return true;
    }
    return false;
}

static bool add_tag(json_t *tags, const json_t *typed, Error *err)
{
    char tag[TAG_CHARS_MAX * 4 + 1];
    if (!json_is_string(typed))
        return fail(err, ERR_INVALID, "Each of \"tags\" must be text.");
    if (!profile_read_line(json_string_value(typed), "A tag", TAG_CHARS_MAX, tag, err))
        return false;
    if (!has_tag(tags, tag))
        json_array_append_new(tags, json_string(tag));
    return true;
}

/* Drops repeats, and the key itself if there are no tags. */
static bool tidy_tags(json_t *item, Error *err)
{
    const json_t *typed = json_object_get(item, "tags");
    if (typed && (!json_is_array(typed) || json_array_size(typed) > TAGS_MAX))
        return fail(err, ERR_INVALID, "An item can have a list of up to %d tags.", TAGS_MAX);
    json_t *tags = json_array();
    bool ok = true;
    for (size_t i = 0; ok && i < json_array_size(typed); i++)
        ok = add_tag(tags, json_array_get(typed, i), err);
    if (json_array_size(tags) > 0)
        json_object_set(item, "tags", tags);
    else
        json_object_del(item, "tags");
    json_decref(tags);
    return ok;
}

bool item_apply(json_t *item, const json_t *changes, Error *err)
{
    static const char *const keys[] = { "name", "kind", "w",    "h",   "image",
                                        "text", "ink",  "tags", "deck" };
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        json_t *value = json_object_get(changes, keys[i]);
        if (json_is_null(value))
            json_object_del(item, keys[i]);
        else if (value)
            json_object_set(item, keys[i], value);
    }
    int64_t side = 0;
    return tidy_line(item, "name", "An item's name", err) && check_kind(item, err) &&
           json_need_int(item, "w", 1, SIDE_MAX, &side, err) &&
           json_need_int(item, "h", 1, SIDE_MAX, &side, err) &&
           (!json_object_get(item, "text") || tidy_line(item, "text", "An item's text", err)) &&
           check_ink(item, err) && tidy_tags(item, err) && check_images(item, err);
}

bool item_check_placement(json_t *placement, Error *err)
{
    return json_is_object(placement) ? check_images(placement, err)
                                     : fail(err, ERR_INVALID, "\"placement\" must be an object.");
}
