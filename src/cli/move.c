#include <inttypes.h>
#include <unistd.h>

#include "cli/site.h"
#include "store/data_folder.h"
#include "store/db.h"
#include "store/site_move.h"

static int tell_moved(const SiteMoved *moved)
{
    Buffer text = { 0 };
    buffer_printf(&text,
                  "The site is now in PostgreSQL: serve it with that URL as --database.\n"
                  "  Accounts     %" PRId64 "\n  Tables       %" PRId64 "\n"
                  "  Log entries  %" PRId64 "\n  Pictures     %" PRId64 "\n",
                  moved->accounts, moved->tables, moved->entries, moved->pictures);
    int status = cli_print(buffer_slice(&text));
    buffer_free(&text);
    return status;
}

static bool move_stopped_site(const char *file, const char *data, const char *url, SiteMoved *moved,
                              Error *err)
{
    if (access(file, F_OK) != 0)
        return fail(err, ERR_NOT_FOUND, "there is no site at %s; name its folder with --data",
                    file);
    int lock = data_folder_become_owner(data, err) ? data_folder_claim(data, err) : -1;
    if (lock < 0)
        return false;
    bool ok = site_move(file, data, url, moved, err);
    close(lock);
    return ok;
}

/* No argument is quoted, since any may be a URL with a password. */
static int move(void *context, Settings *settings, int count, char **arguments)
{
    if (count != 1 || !db_is_postgres_url(arguments[0]))
        return cli_wrong_call("move", "name one database, as postgresql://USER@HOST/NAME");
    if (site_is_on_postgres(settings))
        return cli_wrong_call("move",
                              "the database setting must name the site that is to be moved, "
                              "and it names PostgreSQL; give --database sqlite:FILE");
    Buffer file = { 0 };
    SiteMoved moved;
    Error err;
    bool ok = move_stopped_site(site_database(settings, &file), settings->data, arguments[0],
                                &moved, &err);
    buffer_free(&file);
    return ok ? tell_moved(&moved) : cli_bad_input(&err);
}

int cli_move(int argc, char **argv)
{
    ConfiguredCommand command = {
        .usage = "Usage: toybox move [OPTION]... URL\n"
                 "Copies an SQLite site, with its pictures, into the empty PostgreSQL database at\n"
                 "URL: all of it or none. Stop the server first. The old site is kept.\n\n",
        .finds_site_only = true,
        .run = move,
    };
    return cli_run_configured(argc, argv, &command);
}
