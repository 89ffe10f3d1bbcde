#include <unistd.h>

#include "cli/site.h"

typedef struct {
    bool only_checks;
    bool displaces;
} Order;

static bool take_option(void *context, int option, const char *value, Error *err)
{
    Order *order = context;
    *(option == 'c' ? &order->only_checks : &order->displaces) = true;
    return true;
}

static int check(const char *file)
{
    BackupSummary summary;
    Error err;
    if (!backup_check(file, site_watch_progress(), &summary, &err))
        return cli_bad_input(&err);
    site_tell_summary("Checked", file, &summary);
    return EXIT_OK;
}

static void tell_restored(const char *file, const char *data, const BackupSummary *summary)
{
    site_tell_summary("Restored", file, summary);
    if (summary->set_aside[0])
        fprintf(stderr, "What was in the way now ends in %s.\n", summary->set_aside);
    if (summary->game_files > 0)
        fprintf(stderr, "To offer its games, serve with --games %s/" BACKUP_GAMES ".\n", data);
    if (geteuid() == 0)
        fprintf(stderr, "%s belongs to root. If the server runs as another user, chown -R it.\n",
                data);
}

static int restore(void *context, Settings *settings, int count, char **arguments)
{
    const Order *order = context;
    if (count != 1)
        return cli_wrong_call("restore", "name one backup");
    const char *file = arguments[0];
    if (order->only_checks)
        return check(file);
    Buffer database = { 0 };
    SiteFiles site;
    BackupSummary summary;
    Error err;
    bool ok = site_find_files(settings, "pg_restore", &site, &database, &err) &&
              backup_restore(file, &site, order->displaces, site_watch_progress(), &summary, &err);
    if (ok)
        tell_restored(file, settings->data, &summary);
    buffer_free(&database);
    return ok ? EXIT_OK : cli_bad_input(&err);
}

int cli_restore(int argc, char **argv)
{
    static const struct option options[] = {
        { "check", no_argument, NULL, 'c' },
        { "force", no_argument, NULL, 'f' },
        { 0 },
    };
    ConfiguredCommand command = {
        .usage = "Usage: toybox restore [OPTION]... FILE\n"
                 "Checks a backup, and brings its site back in an empty data folder. Stop the\n"
                 "server first.\n\n"
                 "  --check                          Only check the backup\n"
                 "  --force                          Rename whatever is in the way\n",
        .finds_site_only = true,
        .options = options,
        .take_option = take_option,
        .context = &(Order){ 0 },
        .run = restore,
    };
    return cli_run_configured(argc, argv, &command);
}
