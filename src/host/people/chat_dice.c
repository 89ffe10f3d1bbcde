#include "base/dice.h"
#include "host/people/chat.h"

/* Of one line's rolls. A thousand dice of any size fit, but not every explosion of them. */
enum { WORKING_BYTES_MAX = 20000 };

static void add_text(json_t *parts, const char *from, const char *to)
{
    if (to > from)
        json_array_append_new(parts, json_pack("{ss%}", "text", from, (size_t)(to - from)));
}

/* A footnote mark such as [1] is not a sum. */
static bool is_plain_number(Slice inside)
{
    return strspn(inside.data, "0123456789. ") >= inside.size;
}

/* Finds the next pair of square brackets with none between them. */
static bool next_brackets(const char *text, Slice *inside)
{
    for (const char *open = strchr(text, '['); open; open = strchr(open + 1, '[')) {
        *inside = (Slice){ open + 1, strcspn(open + 1, "[]") };
        if (inside->data[inside->size] == ']')
            return true;
    }
    return false;
}

static bool add_rolls(json_t *parts, const char *text, Roller *roller, Buffer *working, Error *err)
{
    const char *unwritten = text;
    for (Slice inside = { text, 0 }; next_brackets(inside.data + inside.size, &inside);) {
        Fraction total;
        size_t start = working->size;
        if (is_plain_number(inside))
            continue;
        if (!dice_roll(roller, inside, &total, working, err)) {
            working->size = start;
            if (err->code == ERR_INVALID)
                continue;
            int shown = inside.size < 60 ? (int)inside.size : 60;
            return fail(err, err->code, "Cannot roll [%.*s]. %s", shown, inside.data, err->message);
        }
        if (working->size > WORKING_BYTES_MAX)
            return fail(err, ERR_LIMIT, "Those rolls are too long to show in a line.");
        add_text(parts, unwritten, inside.data - 1);
        json_array_append_new(parts, json_pack("{ss% ss}", "roll", inside.data, inside.size,
                                               "working", buffer_text(working) + start));
        unwritten = inside.data + inside.size + 1;
    }
    add_text(parts, unwritten, unwritten + strlen(unwritten));
    return true;
}

json_t *chat_parts(const char *text, Rng *rng, const Limits *limits, Error *err)
{
    Roller roller = dice_roller(rng, limits);
    Buffer working = { 0 };
    json_t *parts = json_array();
    bool ok = add_rolls(parts, text, &roller, &working, err);
    buffer_free(&working);
    if (ok)
        return parts;
    json_decref(parts);
    return NULL;
}
