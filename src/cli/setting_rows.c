#include "cli/setting_rows.h"

#include <strings.h>

#include "base/buffer.h"
#include "base/text.h"
#include "net/ip.h"
#include "store/db.h"

#define FIELD(name) .offset = offsetof(Settings, name)

void *setting_field(const SettingRow *row, Settings *settings)
{
    return (char *)settings + row->offset;
}

static bool parse_text(const SettingRow *row, const char *value, Settings *settings, Error *err)
{
    *(const char **)setting_field(row, settings) = value;
    return true;
}

/* The value's place among the row's choices, or -1. */
static int choose(const SettingRow *row, const char *value, Error *err)
{
    const char *choice = row->value;
    for (int place = 0; *choice; place++) {
        size_t length = strcspn(choice, "|");
        if (strlen(value) == length && strncasecmp(choice, value, length) == 0)
            return place;
        choice += length + (choice[length] == '|');
    }
    error_set(err, ERR_INVALID, "must be one of %s, not '%s'", row->value, value);
    return -1;
}

/* For a field that is true for the first of two choices. */
static bool parse_is_first(const SettingRow *row, const char *value, Settings *settings, Error *err)
{
    int place = choose(row, value, err);
    *(bool *)setting_field(row, settings) = place == 0;
    return place >= 0;
}

static bool parse_is_second(const SettingRow *row, const char *value, Settings *settings,
                            Error *err)
{
    int place = choose(row, value, err);
    *(bool *)setting_field(row, settings) = place == 1;
    return place >= 0;
}

static bool parse_guests(const SettingRow *row, const char *value, Settings *settings, Error *err)
{
    int place = choose(row, value, err);
    if (place >= 0)
        settings->guests = (Guests)place;
    return place >= 0;
}

static bool parse_fetch(const SettingRow *row, const char *value, Settings *settings, Error *err)
{
    int place = choose(row, value, err);
    if (place >= 0)
        settings->fetching = (Fetching)place;
    return place >= 0;
}

static bool parse_database(const SettingRow *row, const char *value, Settings *settings, Error *err)
{
    if (db_is_postgres_url(value)) {
        settings->database = value;
        return true;
    }
    const char *scheme = text_starts_with(value, "sqlite://") ? "sqlite://" : "sqlite:";
    if (!text_starts_with(value, scheme) || !value[strlen(scheme)])
        return fail(err, ERR_INVALID, "must be sqlite:FILE or postgresql://USER@HOST/NAME");
    settings->database = value + strlen(scheme);
    return true;
}

static bool parse_pg_dump(const SettingRow *row, const char *value, Settings *settings, Error *err)
{
    settings->pg_dump = strcasecmp(value, "off") == 0 ? NULL : value;
    return true;
}

static bool parse_bus(const SettingRow *row, const char *value, Settings *settings, Error *err)
{
    settings->bus = value;
    return text_starts_with(value, "nats://") || text_starts_with(value, "tls://") ||
           fail(err, ERR_INVALID, "must be nats://HOST:PORT or tls://HOST:PORT");
}

/* An address of STUN or TURN, whose scheme is the row's name, with an `s` for TLS. */
static bool parse_ice_server(const SettingRow *row, const char *value, Settings *settings,
                             Error *err)
{
    const char *rest = text_starts_with(value, row->name) ? value + strlen(row->name) : "";
    rest += *rest == 's';
    if (rest[0] != ':' || !rest[1] || !text_is_word(rest + 1, ".-_:[]?="))
        return fail(err, ERR_INVALID, "must be an address such as %s:example.org:3478", row->name);
    SettingList *list = setting_field(row, settings);
    array_push(list, value);
    return true;
}

static bool parse_proxy(const SettingRow *row, const char *value, Settings *settings, Error *err)
{
    if (!ip_range_read(value, &(IpRange){ 0 }))
        return fail(err, ERR_INVALID,
                    "must be an address such as 127.0.0.1 or a range such as 10.0.0.0/8, not '%s'",
                    value);
    array_push(&settings->trusted_proxies, value);
    return true;
}

static bool parse_limit(const SettingRow *row, const char *value, Settings *settings, Error *err)
{
    return limits_set(&settings->limits, value, err) ||
           fail(err, ERR_INVALID, "is refused: %s", err->message);
}

const SettingRow setting_rows[] = {
    { "listen", "HOST:PORT", "127.0.0.1:8080", "Where to listen; 0.0.0.0 lets other machines in",
      parse_text, FIELD(listen) },
    { "trusted-proxy", "ADDRESS", NULL, "A proxy, or a range, whose X-Forwarded headers count",
      parse_proxy, FIELD(trusted_proxies), .is_list = true },
    { "data", "DIR", "data", "Where everything is kept", parse_text, FIELD(data), .is_path = true,
      .finds_site = true },
    { "games", "DIR", NULL, "The games to offer, in place of those that ship", parse_text,
      FIELD(games), .is_path = true },
    { "database", "URL", NULL, "postgresql://… or sqlite:FILE, in place of DATA/toybox.sqlite",
      parse_database, .finds_site = true },
    { "pg-dump", "PROGRAM", "pg_dump", "What backs PostgreSQL up before a migration, or off",
      parse_pg_dump },
    { "bus", "URL", NULL, "nats://HOST:PORT, which joins the nodes of a cluster", parse_bus,
      FIELD(bus) },
    { "registration", "open|closed", "open", "The first account can always register",
      parse_is_first, FIELD(registration_open) },
    { "guests", "on|invited|off", "on", "Whether people may play without an account",
      parse_guests },
    { "fetch", "public|any|off", "public", "Where to fetch from; any allows private addresses",
      parse_fetch },
    { "packs", "admin|accounts", "admin", "Who may add games as a zip or from git", parse_is_second,
      FIELD(accounts_add_packs) },
    { "remotes", "FILE", NULL, "Lists repositories, and where drafts of each may be pushed",
      parse_text, FIELD(remotes_file), .is_path = true },
    { "stun", "URL", NULL, "A STUN server for voice", parse_ice_server, FIELD(stun),
      .is_list = true },
    { "turn", "URL", NULL, "A TURN server for voice", parse_ice_server, FIELD(turn),
      .is_list = true },
    { "turn-secret", "TEXT", NULL, "The secret shared with the TURN servers", parse_text,
      FIELD(turn_secret) },
    { "log-format", "text|json", "text", "How the log is written", parse_is_second,
      FIELD(log_json) },
    { "limit", "NAME=VALUE", NULL, "Changes one of the limits below", parse_limit },
    { 0 },
};

const SettingRow *setting_named(const char *name)
{
    for (const SettingRow *row = setting_rows; row->name; row++) {
        if (strcmp(row->name, name) == 0)
            return row;
    }
    return NULL;
}
