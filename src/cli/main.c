#include <sodium.h>
#include <stdio.h>

#include "base/memory.h"
#include "cli/cli.h"

static const struct {
    const char *name;
    const char *about;
    Subcommand *run;
} commands[] = {
    { "serve", "Runs the server", cli_serve },
    { "roll", "Rolls dice", cli_roll },
    { "check", "Finds the mistakes in games' files", cli_check },
    { "new", "Starts a small working game", cli_new },
    { "test", "Runs games' own tests", cli_test },
    { "play", "Plays a game in the terminal", cli_play },
    { "simulate", "Has bots play a game many times", cli_simulate },
    { "train", "Tunes a tactics game's bot by self-play", cli_train },
    { "import", "Makes a pack of a picture, a card list, a save or a map", cli_import },
    { "print", "Makes print-and-play sheets of a game", cli_print_pack },
    { "backup", "Writes a site to one file, even while it is served", cli_backup },
    { "restore", "Brings a site back from a backup", cli_restore },
    { "move", "Copies an SQLite site into PostgreSQL", cli_move },
    { "user", "Lists, adds and changes accounts", cli_user },
};

static void print_usage(FILE *to)
{
    fputs("Usage: toybox COMMAND [OPTION]...\n\n", to);
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        fprintf(to, "  %-10s%s\n", commands[i].name, commands[i].about);
    fputs("\nEvery command has --help. --version prints the version.\n", to);
}

int main(int argc, char **argv)
{
    if (sodium_init() < 0) {
        fputs("toybox: libsodium cannot start\n", stderr);
        return EXIT_BAD_INPUT;
    }
    const char *name = argc > 1 ? argv[1] : "";
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        if (strcmp(name, commands[i].name) == 0)
            return commands[i].run(argc - 1, argv + 1);
    }
    if (strcmp(name, "--version") == 0)
        return cli_print(slice_of("toybox " TOYBOX_VERSION "\n"));
    if (strcmp(name, "--help") == 0 || strcmp(name, "-h") == 0 || strcmp(name, "help") == 0) {
        print_usage(stdout);
        return EXIT_OK;
    }
    if (*name)
        fprintf(stderr, "toybox: there is no command '%s'\n", name);
    print_usage(stderr);
    return EXIT_WRONG_CALL;
}
