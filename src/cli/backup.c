#include <sys/stat.h>
#include <time.h>

#include "cli/site.h"

static bool take_option(void *games, int option, const char *value, Error *err)
{
    *(const char **)games = value;
    return true;
}

/* `wanted` is a file, a folder or NULL. */
static const char *choose_file(const char *wanted, Buffer *room)
{
    struct stat facts;
    if (wanted && (stat(wanted, &facts) != 0 || !S_ISDIR(facts.st_mode)))
        return wanted;
    char name[64];
    strftime(name, sizeof name, "toybox-%Y%m%d-%H%M%S.backup", gmtime(&(time_t){ time(NULL) }));
    if (wanted)
        buffer_printf(room, wanted[strlen(wanted) - 1] == '/' ? "%s" : "%s/", wanted);
    buffer_add_text(room, name);
    return buffer_text(room);
}

static int tell_made(const char *file, const BackupSummary *summary)
{
    site_tell_summary("Wrote", file, summary);
    Buffer line = { 0 };
    buffer_printf(&line, "%s\n", file);
    int status = cli_print(buffer_slice(&line));
    buffer_free(&line);
    return status;
}

static int back_up(void *context, Settings *settings, int count, char **arguments)
{
    if (count > 1)
        return cli_wrong_call("backup", "unexpected argument '%s'", arguments[1]);
    const char *const *games = context;
    settings->games = *games ? *games : settings->games;
    Buffer database = { 0 };
    Buffer name = { 0 };
    const char *file = choose_file(count ? arguments[0] : NULL, &name);
    SiteFiles site;
    BackupSummary summary;
    Error err;
    bool ok = site_find_files(settings, "pg_dump --format=custom", &site, &database, &err) &&
              backup_make(&site, file, site_watch_progress(), &summary, &err);
    int status = ok ? tell_made(file, &summary) : cli_bad_input(&err);
    buffer_free(&database);
    buffer_free(&name);
    return status;
}

int cli_backup(int argc, char **argv)
{
    static const struct option options[] = { { "games", required_argument, NULL, 'g' }, { 0 } };
    const char *games = NULL;
    ConfiguredCommand command = {
        .usage =
            "Usage: toybox backup [OPTION]... [FILE]\n"
            "Writes a site's accounts, tables, packs and pictures to one file, and prints its\n"
            "name. The server may be running. If FILE is a folder, or is left out, the backup\n"
            "is named after the time.\n\n"
            "  --games DIR                      Your own folder of games, to keep as well\n",
        .finds_site_only = true,
        .options = options,
        .take_option = take_option,
        .context = (void *)&games,
        .run = back_up,
    };
    return cli_run_configured(argc, argv, &command);
}
