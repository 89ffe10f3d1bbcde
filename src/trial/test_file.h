/* A pack's test, read from its file. docs/commands.md gives the format. */
#pragma once

#include "base/json.h"
#include "pack/diagnostics.h"
#include "pack/pack.h"

#define TEST_ENDING ".test"

/* After a player's name. */
#define BOT_MARK " (bot)"
#define HOST_MARK " (host)"

#define START_BY_HAND "by hand"

typedef enum {
    /* These say how the game begins, and come before the rest. */
    STEP_FORMAT,
    STEP_SEED,
    STEP_PLAYERS,
    STEP_OPTION,
    STEP_ENTRY,
    STEP_START,
    STEP_SAVE,

    STEP_TYPE,
    STEP_PLAYS,
    STEP_WAIT,
    STEP_JOIN,
    STEP_RANDOM,

    STEP_SEES,
    STEP_DOES_NOT_SEE,
    STEP_REFUSED,
    STEP_EXPECT,

    STEP_INCLUDE, /* never in a test that has been read */
} StepKind;

typedef struct {
    StepKind kind;
    const char *file;
    int line;
    const char *who; /* a player's name, or empty */
    const char *text;
} Step;

/* Zero is empty. */
typedef struct {
    ARRAY(char *) texts; /* that the steps point into */
    ARRAY(Step) steps;
} TestFile;

/* On false the mistake is in `diagnostics`. Either way the caller releases `test`. */
bool test_file_read(TestFile *test, const Pack *pack, const PackFile *file,
                    Diagnostics *diagnostics);
void test_file_free(TestFile *test);

/* The file that a step names: beside the step's own, or else from the top of the pack. NULL, with
 * `err` filled, if there is none. */
const PackFile *test_file_named_by(const Pack *pack, const Step *step, Error *err);
