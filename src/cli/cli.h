/* The subcommands, one to a file, and what they share. */
#pragma once

#include <getopt.h>

#include "base/buffer.h"
#include "base/error.h"
#include "host/catalog.h"

enum {
    EXIT_OK = 0,
    EXIT_BAD_INPUT = 1,
    EXIT_WRONG_CALL = 2,
};

/* `argv[0]` is the subcommand's name. Returns the exit status. */
typedef int Subcommand(int argc, char **argv);
Subcommand cli_serve, cli_roll, cli_check, cli_import, cli_print_pack, cli_new, cli_test, cli_play,
    cli_simulate, cli_train, cli_backup, cli_restore, cli_move, cli_user;

/* getopt_long, which has said what is wrong when it returns '?'. */
int cli_next_option(int argc, char **argv, const struct option *options);

/* Each prints to standard error and returns its exit status. */
int cli_wrong_call(const char *command, const char *format, ...)
    __attribute__((format(printf, 2, 3)));
int cli_bad_input(const Error *err);

/* Writes to standard output. A failure, such as a full disk, is bad input. */
int cli_print(Slice text);

/* The folder of the client, standard pieces and games, which is found from the program's own place.
 */
bool cli_find_share(Buffer *folder, Error *err);

/* A catalog with the standard pieces and no games. On failure returns NULL and fills `err`. */
Catalog *cli_open_catalog(Error *err);
