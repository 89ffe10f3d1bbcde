#include "fuzz.h"

#include <glob.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/files.h"
#include "base/text.h"

#define SEED_SEPARATOR "\n%%\n"

enum { FILE_BYTES_MAX = 1 << 20 };

const Target *fuzz_find(const char *name)
{
    for (const Target *const *target = fuzz_targets; name && *target; target++) {
        if (strcmp((*target)->name, name) == 0)
            return *target;
    }
    fputs("The targets are:", stderr);
    for (const Target *const *target = fuzz_targets; *target; target++)
        fprintf(stderr, " %s", (*target)->name);
    fputs("\n", stderr);
    exit(2);
}

static void give_file(const char *path, SeedSink *sink)
{
    Buffer file = { 0 };
    Error err;
    REQUIRE(files_load(path, FILE_BYTES_MAX, &file, &err));
    Slice rest = buffer_slice(&file);
    if (!strstr(path, "/fuzz/seeds/"))
        sink(rest);
    else
        while (rest.size > 0)
            sink(fuzz_take_until(&rest, SEED_SEPARATOR));
    buffer_free(&file);
}

static void give_files(const char *before, const char *name, const char *after, SeedSink *sink)
{
    Buffer pattern = { 0 };
    glob_t found = { 0 };
    buffer_printf(&pattern, ROOT "/tests/fuzz/%s%s%s", before, name, after);
    glob(buffer_text(&pattern), 0, NULL, &found);
    for (size_t i = 0; i < found.gl_pathc; i++)
        give_file(found.gl_pathv[i], sink);
    globfree(&found);
    buffer_free(&pattern);
}

void fuzz_each_seed(const Target *target, SeedSink *sink)
{
    give_files("seeds/", target->name, ".txt", sink);
    if (target->make_seeds)
        target->make_seeds(sink);
    give_files("findings/", target->name, "/*", sink);
}

const Limits *fuzz_limits(void)
{
    static Limits limits;
    if (!limits.pieces)
        limits = limits_standard();
    return &limits;
}

Slice fuzz_take_until(Slice *rest, const char *separator)
{
    if (rest->size == 0)
        return slice_of("");
    const char *found = memmem(rest->data, rest->size, separator, strlen(separator));
    Slice taken = { rest->data, found ? (size_t)(found - rest->data) : rest->size };
    size_t passed = taken.size + (found ? strlen(separator) : 0);
    *rest = (Slice){ rest->data + passed, rest->size - passed };
    return taken;
}

char *fuzz_text(Slice bytes)
{
    char *text = memory_copy(bytes.data, bytes.size);
    text_repair(text);
    return text;
}

void fuzz_fail(const char *file, int line, const char *what)
{
    fprintf(stderr, "%s:%d: not so: %s\n", file, line, what);
    abort();
}

static void show(Slice text)
{
    fprintf(stderr, "%.*s\n", (int)text.size, text.data);
}

void require_text(Slice text)
{
    if (text_is_valid(text.data, text.size))
        return;
    show(text);
    fuzz_fail(__FILE__, __LINE__, "that is UTF-8");
}

void require_json(Slice text)
{
    json_t *value = json_parse_stored(text);
    if (!value)
        show(text);
    REQUIRE(value);
    json_decref(value);
}

void require_same(Slice a, Slice b)
{
    if (slice_equal(a, b))
        return;
    show(a);
    show(b);
    fuzz_fail(__FILE__, __LINE__, "those are the same");
}

void require_reason(const Error *err)
{
    REQUIRE(err->code > ERR_NONE && err->code <= ERR_RATED);
    REQUIRE(memchr(err->message, '\0', sizeof err->message));
    require_text(slice_of(err->message));
}

void require_writable(json_t *value)
{
    Buffer text = { 0 };
    json_write(&text, value);
    require_json(buffer_slice(&text));
    buffer_free(&text);
    json_decref(value);
}
