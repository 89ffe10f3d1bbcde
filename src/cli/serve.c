#include "base/logbook.h"
#include "cli/configure.h"
#include "host/server.h"
#include "store/db.h"

static int serve(void *context, Settings *settings, int count, char **arguments)
{
    if (count > 0)
        return cli_wrong_call("serve", "unexpected argument '%s'", arguments[0]);
    if (settings->turn.count > 0 && !(settings->turn_secret && settings->turn_secret[0]))
        return cli_wrong_call("serve", "turn needs turn-secret, which the TURN server shares");
    if (settings->bus && !(settings->database && db_is_postgres_url(settings->database)))
        return cli_wrong_call("serve", "the bus needs a database that is postgresql://…");
    logbook_set_format(settings->log_json ? LOGBOOK_JSON : LOGBOOK_TEXT);
    Buffer share = { 0 };
    Buffer games = { 0 };
    Error err;
    const char *remotes = settings->remotes_file;
    bool ok = cli_find_share(&share, &err) &&
              (!remotes || git_remotes_read(remotes, &settings->remotes, &err));
    if (ok) {
        settings->share = buffer_text(&share);
        buffer_printf(&games, "%s/games", settings->share);
        if (!settings->games)
            settings->games = buffer_text(&games);
        ok = server_run(settings, &err);
    }
    git_remotes_free(&settings->remotes);
    buffer_free(&share);
    buffer_free(&games);
    if (ok || !settings->log_json)
        return ok ? EXIT_OK : cli_bad_input(&err);
    logbook_note(LEVEL_ERROR, "not_started", NOTE_TEXT("cause", err.message));
    return EXIT_BAD_INPUT;
}

int cli_serve(int argc, char **argv)
{
    static const ConfiguredCommand command = {
        .usage = "Usage: toybox serve [OPTION]...\n"
                 "Runs the server until it is interrupted.\n\n",
        .run = serve,
    };
    return cli_run_configured(argc, argv, &command);
}
