#include "cli/site.h"

#include <inttypes.h>
#include <signal.h>
#include <unistd.h>
#include <uv.h>

#include "store/data_folder.h"
#include "store/db.h"

enum {
    TERMINAL_EVERY_MS = 200,
    OTHERWISE_EVERY_MS = 5000,
    MEGABYTE = 1000000,
};

const char *site_database(const Settings *settings, Buffer *room)
{
    if (settings->database)
        return settings->database;
    buffer_printf(room, "%s/" DATABASE_FILE, settings->data);
    return buffer_text(room);
}

bool site_is_on_postgres(const Settings *settings)
{
    return settings->database && db_is_postgres_url(settings->database);
}

bool site_find_files(const Settings *settings, const char *tool, SiteFiles *files, Buffer *room,
                     Error *err)
{
    *files = (SiteFiles){ settings->data, site_database(settings, room), settings->games };
    return !site_is_on_postgres(settings) ||
           fail(err, ERR_INVALID,
                "a site on PostgreSQL is all in its database, pictures and packs too: use %s",
                tool);
}

static volatile sig_atomic_t is_interrupted;
static uint64_t shown_at;

static void note_interruption(int number)
{
    is_interrupted = true;
}

static bool show_progress(const char *doing, int64_t done, int64_t total, Error *err)
{
    bool is_terminal = isatty(STDERR_FILENO);
    uint64_t now = uv_hrtime() / 1000000;
    if (now - shown_at >= (is_terminal ? TERMINAL_EVERY_MS : OTHERWISE_EVERY_MS)) {
        shown_at = now;
        fprintf(stderr, "%s: %" PRId64, doing, done / MEGABYTE);
        if (total > 0)
            fprintf(stderr, " of %" PRId64, total / MEGABYTE);
        fputs(is_terminal ? " MB\033[K\r" : " MB\n", stderr);
    }
    return !is_interrupted || fail(err, ERR_UNAVAILABLE, "interrupted; nothing has changed");
}

BackupProgress *site_watch_progress(void)
{
    static const int signals[] = { SIGINT, SIGTERM, SIGHUP };
    for (size_t i = 0; i < COUNT_OF(signals); i++) {
        if (signal(signals[i], note_interruption) == SIG_IGN) /* as under nohup */
            signal(signals[i], SIG_IGN);
    }
    signal(SIGXFSZ, SIG_IGN);
    shown_at = uv_hrtime() / 1000000;
    return show_progress;
}

void site_tell_summary(const char *done, const char *file, const BackupSummary *summary)
{
    fprintf(stderr, "%s %s: the database as at %s, %" PRId64 " picture%s", done, file,
            summary->label.made, summary->pictures, summary->pictures == 1 ? "" : "s");
    if (summary->game_files > 0)
        fputs(", the games folder", stderr);
    fprintf(stderr, "; %.1f MB.\n", (double)summary->bytes / MEGABYTE);
}
