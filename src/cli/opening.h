/* What `play` and `simulate` share: the game, and the flags that say how it begins. */
#pragma once

#include "cli/cli.h"

/* For the commands' own tables of options. */
#define OPENING_OPTIONS                                                                            \
    { "seed", required_argument, NULL, 's' }, { "map", required_argument, NULL, 'm' },             \
        { "bots", required_argument, NULL, 'b' }, { "players", required_argument, NULL, 'p' },     \
        { "option", required_argument, NULL, 'o' }, { "json", no_argument, NULL, 'j' },            \
    {                                                                                              \
        "help", no_argument, NULL, 'h'                                                             \
    }

#define OPENING_USAGE                                                                              \
    "  --seed N            The same seed gives the same result\n"                                  \
    "  --map FILE          Which of the pack's maps or modes\n"                                    \
    "  --bots A,B          The bots, given to the seats in turn; or FILE.json, a profile\n"        \
    "  --players N         How many seats; by default the fewest that will do\n"                   \
    "  --option KEY=VALUE  Sets one of the game's options; may be repeated\n"

typedef struct {
    const char *command;
    int64_t seed;
    const char *entry; /* or NULL */
    json_t *bots;      /* names */
    int64_t players;   /* 0 until it is said, or settled by opening_load */
    json_t *options;
    bool json;

    Catalog *catalog;
    Ruleset *ruleset;
} Opening;

Opening opening_new(const char *command);
void opening_free(Opening *opening);

/* Takes one of OPENING_OPTIONS but --help. False once it has said what is wrong with the call. */
bool opening_read_flag(Opening *opening, int option);

/* Reads the pack, and settles the players, of whom `people` are not bots, and checks the bots. */
bool opening_load(Opening *opening, const char *path, int64_t people, Error *err);

/* A map may also be given as the shell completes it, with `path`, its pack's, before it. */
const char *opening_trim_entry(const Opening *opening, const char *path, const char *entry);

/* Takes `pack`, and prints its errors as being in `path`. NULL when it cannot be played. */
Ruleset *opening_compile(const Catalog *catalog, Pack *pack, const char *path);
