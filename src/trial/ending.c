#include "trial/ending.h"

#include <stdlib.h>

#include "base/memory.h"
#include "trial/expectation.h"

enum {
    EXPECTATIONS_MAX = 12,
    LINE_BYTES_MAX = 100,
    DEPTH_MAX = 8,
};

/* In milliseconds this was 2001, and a test's clock starts there. */
static const double EARLIEST_TIME = 1e12;

static bool is_time(const json_t *value)
{
    return json_number_value(value) >= EARLIEST_TIME;
}

/* The members of an object or the items of a list, by the names that a path gives them. */
static json_t *parts_of(json_t *value)
{
    if (json_is_object(value))
        return json_incref(value);
    json_t *parts = json_object();
    for (size_t i = 0; i < json_array_size(value); i++) {
        char name[INT_TEXT_SIZE];
        int_to_text(name, (int64_t)i + 1);
        json_object_set(parts, name, json_array_get(value, i));
    }
    return parts;
}

static bool has_parts(const json_t *value)
{
    return json_is_object(value) || json_is_array(value);
}

/* Returns the size to cut the path back to. */
static size_t descend(Buffer *path, const char *name)
{
    size_t size = path->size;
    buffer_printf(path, "%s%s", size > 0 ? "." : "", name);
    return size;
}

static bool find_in_parts(json_t *parts, json_t *others, bool with_texts, Buffer *path)
{
    const char *name = NULL;
    json_t *part = NULL;
    json_object_foreach(parts, name, part) {
        size_t size = descend(path, name);
        if (ending_find_difference(part, json_object_get(others, name), with_texts, path))
            return true;
        path->size = size;
    }
    json_object_foreach(others, name, part) {
        if (!json_object_get(parts, name)) {
            descend(path, name);
            return true;
        }
    }
    return false;
}

bool ending_find_difference(json_t *state, json_t *other, bool with_texts, Buffer *path)
{
    if (!has_parts(state) || !has_parts(other))
        return !json_equal(state, other) && !(is_time(state) && is_time(other)) &&
               (with_texts || !json_is_string(state) || !json_is_string(other));
    json_t *parts = parts_of(state);
    json_t *others = parts_of(other);
    bool found = find_in_parts(parts, others, with_texts, path);
    json_decref(parts);
    json_decref(others);
    return found;
}

typedef struct {
    const json_t *whole;
    Buffer *out;
    Buffer path;
    int count;
} Writing;

/* Not every key can be written in a path, nor every text in a line. */
static void write_expectation(Writing *writing, const json_t *value)
{
    Buffer line = { 0 };
    buffer_printf(&line, "%s = ", buffer_text(&writing->path));
    json_write(&line, value);
    Error err;
    if (line.size <= LINE_BYTES_MAX && !strpbrk(buffer_text(&line), "\r\n") &&
        expectation_check(buffer_text(&line), writing->whole, NULL, &err)) {
        buffer_printf(writing->out, "expect: %s\n", buffer_text(&line));
        writing->count++;
    }
    buffer_free(&line);
}

static void write_at_depth(Writing *writing, json_t *start, json_t *end, json_t *other, int depth)
{
    if (writing->count == EXPECTATIONS_MAX || json_equal(start, end))
        return;
    if (depth == 0) {
        if (!has_parts(end) && !is_time(end) && json_equal(end, other))
            write_expectation(writing, end);
        return;
    }
    json_t *starts = parts_of(start);
    json_t *ends = parts_of(end);
    json_t *others = parts_of(other);
    const char *name = NULL;
    json_t *part = NULL;
    json_object_foreach(ends, name, part) {
        size_t size = descend(&writing->path, name);
        write_at_depth(writing, json_object_get(starts, name), part, json_object_get(others, name),
                       depth - 1);
        writing->path.size = size;
    }
    json_decref(starts);
    json_decref(ends);
    json_decref(others);
}

int ending_write_expectations(json_t *start, json_t *end, json_t *other, Buffer *out)
{
    Writing writing = { end, out };
    for (int depth = 1; depth <= DEPTH_MAX; depth++)
        write_at_depth(&writing, start, end, other, depth);
    buffer_free(&writing.path);
    return writing.count;
}
