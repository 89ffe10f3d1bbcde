#include <inttypes.h>

#include "base/text.h"
#include "cli/cli.h"
#include "host/server.h"

static const char usage[] =
    "Usage: toybox serve [OPTION]...\n"
    "Runs the server until it is interrupted.\n\n"
    "  --listen HOST:PORT    Where to listen (127.0.0.1:8080); 0.0.0.0 lets other machines in\n"
    "  --data DIR            Where to keep everything (data)\n"
    "  --games DIR           The games to offer (those that ship)\n"
    "  --database URL        sqlite:FILE, in place of toybox.sqlite in the data folder\n"
    "  --registration WHO    open (the default) or closed; the first account is always allowed\n"
    "  --guests WHO          on (the default), invited or off\n"
    "  --fetch FROM          public (the default), any (private addresses too) or off\n"
    "  --packs WHO           admin (the default) or accounts may add games as a zip or from git\n"
    "  --remotes FILE        Lists repositories, and where drafts of each may be pushed (nowhere)\n"
    "  --limit NAME=VALUE    Changes one of these limits:\n\n";

static int print_help(void)
{
    Buffer text = { 0 };
    buffer_add_text(&text, usage);
    for (const LimitRow *row = limit_rows; row->name; row++)
        buffer_printf(&text, "    %-22s%11" PRId64 "  %s\n", row->name, row->standard, row->about);
    int status = cli_print(buffer_slice(&text));
    buffer_free(&text);
    return status;
}

static bool choose(const char *const *choices, const char *flag, int *choice, Error *err)
{
    for (*choice = 0; choices[*choice]; ++*choice) {
        if (strcmp(choices[*choice], optarg) == 0)
            return true;
    }
    return fail(err, ERR_INVALID, "'%s' is not a choice for %s", optarg, flag);
}

static bool set_database(Settings *settings, Error *err)
{
    const char *scheme = text_starts_with(optarg, "sqlite://") ? "sqlite://" : "sqlite:";
    if (!text_starts_with(optarg, scheme) || !optarg[strlen(scheme)])
        return fail(err, ERR_INVALID,
                    "--database must be sqlite:FILE; this release has no other store");
    settings->database = optarg + strlen(scheme);
    return true;
}

static bool apply_option(Settings *settings, int option, Error *err)
{
    static const char *const registrations[] = { "closed", "open", NULL };
    static const char *const adders[] = { "admin", "accounts", NULL };
    int choice = 0;
    bool ok = *optarg || fail(err, ERR_INVALID, "an option's value cannot be empty");
    switch (option) {
    case 'l':
        settings->listen = optarg;
        return ok;
    case 'd':
        settings->data = optarg;
        return ok;
    case 'g':
        settings->games = optarg;
        return ok;
    case 'D':
        return set_database(settings, err);
    case 'B':
        return fail(err, ERR_INVALID, "--bus cannot be used: this release runs as one server");
    case 'r':
        ok = choose(registrations, "--registration", &choice, err);
        settings->registration_open = choice;
        return ok;
    case 'p':
        ok = choose(adders, "--packs", &choice, err);
        settings->accounts_add_packs = choice;
        return ok;
    case 'G':
        ok = choose(guests_names, "--guests", &choice, err);
        settings->guests = (Guests)choice;
        return ok;
    case 'f':
        ok = choose(fetching_names, "--fetch", &choice, err);
        settings->fetching = (Fetching)choice;
        return ok;
    case 'R':
        return ok;
    default:
        return limits_set(&settings->limits, optarg, err);
    }
}

static int run(Settings *settings, const char *remotes)
{
    Buffer share = { 0 };
    Buffer games = { 0 };
    Error err;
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
    return ok ? EXIT_OK : cli_bad_input(&err);
}

int cli_serve(int argc, char **argv)
{
    static const struct option options[] = {
        { "listen", required_argument, NULL, 'l' },
        { "data", required_argument, NULL, 'd' },
        { "games", required_argument, NULL, 'g' },
        { "database", required_argument, NULL, 'D' },
        { "bus", required_argument, NULL, 'B' },
        { "registration", required_argument, NULL, 'r' },
        { "guests", required_argument, NULL, 'G' },
        { "fetch", required_argument, NULL, 'f' },
        { "packs", required_argument, NULL, 'p' },
        { "remotes", required_argument, NULL, 'R' },
        { "limit", required_argument, NULL, 'L' },
        { "help", no_argument, NULL, 'h' },
        { 0 },
    };
    Settings settings = {
        .listen = "127.0.0.1:8080",
        .data = "data",
        .registration_open = true,
        .limits = limits_standard(),
    };
    const char *remotes = NULL;
    for (int option; (option = cli_next_option(argc, argv, options)) != -1;) {
        Error err;
        if (option == 'h')
            return print_help();
        if (option == '?')
            return EXIT_WRONG_CALL;
        if (option == 'R')
            remotes = optarg;
        if (!apply_option(&settings, option, &err))
            return cli_wrong_call("serve", "%s", err.message);
    }
    if (optind < argc)
        return cli_wrong_call("serve", "unexpected argument '%s'", argv[optind]);
    return run(&settings, remotes);
}
