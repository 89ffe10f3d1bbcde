/* The command line of a command that takes settings. */
#pragma once

#include "cli/cli.h"
#include "cli/setting_sources.h"

typedef struct {
    const char *usage; /* the start of --help, which the settings' lines follow */

    /* For a command that works on a site's data. Its only flags for settings are those that find
     * the site, and when nothing says where that is, a packaged program reads the service's file.
     */
    bool finds_site_only;

    /* The command's other flags, ending with a zero row, or NULL. Each `val` is a letter but h. */
    const struct option *options;

    /* Called with the `val` of each of them and its value, if any. A refusal is a wrong call. */
    bool (*take_option)(void *context, int option, const char *value, Error *err);
    void *context;

    /* `arguments` are those that are no flags. Returns the exit status. */
    int (*run)(void *context, Settings *settings, int count, char **arguments);
} ConfiguredCommand;

/* Gathers the settings and runs the command, or prints its help, or says what is wrong. Takes and
 * returns what a Subcommand does. */
int cli_run_configured(int argc, char **argv, const ConfiguredCommand *command);
