/* What the fuzz targets share. Each is run by libFuzzer (explore.c) and, on its seeds and past
 * findings, as an ordinary test (replay.c). */
#pragma once

#include "base/json.h"
#include "base/limits.h"
#include "base/memory.h"

/* Takes a seed, which it borrows. */
typedef void SeedSink(Slice seed);

typedef struct {
    const char *name;

    /* Ends the process if the product mishandles `input`, which has no NUL after it. */
    void (*run)(Slice input);

    /* Optional: seeds made from the games that ship, besides those in seeds/NAME.txt. */
    void (*make_seeds)(SeedSink *sink);

    bool has_json; /* and so gains from being changed a value at a time */
} Target;

/* Ends with NULL. */
extern const Target *const fuzz_targets[];

/* Ends the process, with a list of the names, if there is no such target. */
const Target *fuzz_find(const char *name);

/* Gives `sink` the written seeds, the made ones, and the inputs in findings/NAME/. */
void fuzz_each_seed(const Target *target, SeedSink *sink);

/* The standard ones. */
const Limits *fuzz_limits(void);

/* Moves `rest` past the next `separator`, or to its end, and returns what came before. */
Slice fuzz_take_until(Slice *rest, const char *separator);

/* A copy as valid UTF-8, which is all that JSON lets through. The caller frees it. */
char *fuzz_text(Slice bytes);

#define REQUIRE(condition) ((condition) ? (void)0 : fuzz_fail(__FILE__, __LINE__, #condition))
_Noreturn void fuzz_fail(const char *file, int line, const char *what);

void require_text(Slice text);
void require_json(Slice text);
void require_writable(json_t *value); /* as JSON; takes it */
void require_same(Slice a, Slice b);

/* That it has a code, and words that can be sent. */
void require_reason(const Error *err);
