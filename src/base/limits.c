#include "base/limits.h"

#include <inttypes.h>
#include <string.h>

#include "base/text.h"

#define FIELD(name) offsetof(Limits, name)

enum { BILLION = 1000000000 };

const LimitRow limit_rows[] = {
    { "pieces", FIELD(pieces), 20000, 1000000, "pieces on a table" },
    { "seats", FIELD(seats), 32, 32, "players at a table" },
    { "observers", FIELD(observers), 500, 100000, "observers at a table" },
    { "voices", FIELD(voices), 8, 32, "people in voice at a table" },
    { "saves", FIELD(saves), 200, 100000, "saves of a table" },
    { "tables-hosted", FIELD(tables_hosted), 200, BILLION, "open tables that one person hosts" },
    { "drawers", FIELD(drawers), 1000, 100000, "drawers of one person" },
    { "items", FIELD(items), 5000, 1000000, "items in one person's drawers" },
    { "drawer-bytes", FIELD(drawer_bytes), 16777216, BILLION,
      "bytes in one person's drawers, without the pictures" },
    { "parcels", FIELD(parcels), 30, 100000,
      "parcels that one person sends in an hour, or has waiting" },
    { "parcels-per-inbox", FIELD(parcels_per_inbox), 10, 100000,
      "those that wait in any one inbox" },
    { "inbox", FIELD(inbox), 200, 100000, "parcels in an inbox or the public box" },
    { "picture-bytes", FIELD(picture_bytes), 52428800, BILLION, "bytes in an uploaded picture" },
    { "picture-pixels", FIELD(picture_pixels), 100000000, BILLION,
      "pixels in an uploaded picture" },
    { "picture-seconds", FIELD(picture_seconds), 60, 3600, "time that reading a picture may take" },
    { "library-bytes", FIELD(library_bytes), 1073741824, (int64_t)BILLION *BILLION,
      "bytes of one person's pictures, as stored" },
    { "cards", FIELD(cards), 10000, 1000000,
      "cards in a deck from a spreadsheet, counting copies" },
    { "sheet-bytes", FIELD(sheet_bytes), 16777216, BILLION, "bytes in a card list" },
    { "deck-bytes", FIELD(deck_bytes), 268435456, (int64_t)BILLION *BILLION,
      "bytes in the versions of one person's decks, without the pictures" },
    { "save-bytes", FIELD(save_bytes), 33554432, BILLION,
      "bytes in an uploaded save, without its pictures" },
    { "save-file-bytes", FIELD(save_file_bytes), 314572800, (int64_t)4 * BILLION,
      "bytes in a save file, with its pictures" },
    { "save-load-ms", FIELD(save_load_ms), 2000, BILLION,
      "processor time that an uploaded save may take to load" },
    { "transfers", FIELD(transfers), 64, 10000,
      "pictures and save files on their way in or out at once" },
    { "transfers-per-person", FIELD(transfers_per_person), 8, 10000, "those of one person" },
    { "import-bytes", FIELD(import_bytes), 314572800, BILLION,
      "bytes in a file to import, and in all that it fetches" },
    { "imports", FIELD(imports), 4, 10000, "imports under way at once; half for one person" },
    { "fetches", FIELD(fetches), 1000, 100000, "pictures that one import fetches" },
    { "fetch-seconds", FIELD(fetch_seconds), 30, 3600,
      "time to fetch a picture; 20 times that for a whole import" },
    { "packs", FIELD(packs), 50, 10000, "packs added as a zip or from git" },
    { "git-seconds", FIELD(git_seconds), 300, 3600, "time to fetch one branch of a pack" },
    { "message-bytes", FIELD(message_bytes), 262144, BILLION, "bytes in a message from a client" },
    { "chat-chars", FIELD(chat_chars), 4000, 100000, "characters in a chat line" },
    { "chat-lines-per-minute", FIELD(chat_lines_per_minute), 120, BILLION,
      "lines from one person" },
    { "json-depth", FIELD(json_depth), 64, 1000, "nesting of JSON" },
    { "messages-per-second", FIELD(messages_per_second), 120, BILLION, "messages from a socket" },
    { "message-burst", FIELD(message_burst), 500, BILLION, "messages from a socket at once" },
    { "reads-per-second", FIELD(reads_per_second), 10, BILLION,
      "sockets opened, and lists and pages read, by one person" },
    { "change-bytes-per-second", FIELD(change_bytes_per_second), 1000000, BILLION,
      "bytes that one table adds to its log" },
    { "queue-bytes", FIELD(queue_bytes), 16777216, BILLION, "unsent bytes for a slow client" },
    { "dice", FIELD(dice), 1000, 100000, "dice in an expression or a chat line" },
    { "dice-depth", FIELD(dice_depth), 32, 200, "nesting of a dice expression" },
    { "connections", FIELD(connections), 20000, 1000000, "open connections" },
    { "sockets-per-person", FIELD(sockets_per_person), 64, 1000000, "sockets of one account" },
    { "attempts-per-minute", FIELD(attempts_per_minute), 10, BILLION,
      "password and passphrase attempts, by name and by address" },
    { "sign-ups-per-minute", FIELD(sign_ups_per_minute), 40, BILLION,
      "new accounts and guests from one address" },
    { "idle-seconds", FIELD(idle_seconds), 60, BILLION, "time an empty table stays in memory" },
    { "lease-ms", FIELD(lease_ms), 6000, BILLION, "time a silent node keeps its tables" },
    { "script-ms", FIELD(script_ms), 250, 60000, "CPU time that a script has for one action" },
    { "script-bytes", FIELD(script_bytes), 67108864, BILLION, "memory that a script may hold" },
    { "store-bytes", FIELD(store_bytes), 16384, 1000000,
      "bytes that a game keeps for everybody, or for one person" },
    { "workers", FIELD(workers), 64, 10000, "processes that run tables' rules at once" },
    { "bot-pause-ms", FIELD(bot_pause_ms), 1200, 60000, "time that a bot seems to think" },
    { "lab-games", FIELD(lab_games), 100000, 10000000, "games of each version in a playtest" },
    { "lab-seconds", FIELD(lab_seconds), 1800, 604800, "time that a playtest may take" },
    { "lab-runs", FIELD(lab_runs), 8, 1000, "playtests that run or wait at once" },
    { "drafts", FIELD(drafts), 50, 10000, "drafts of one person" },
    { "draft-files", FIELD(draft_files), 20000, 20000, "files in a draft" },
    { "draft-file-bytes", FIELD(draft_file_bytes), 16777216, 314572800,
      "bytes in a file that is saved to a draft" },
    { "draft-bytes", FIELD(draft_bytes), 268435456, (int64_t)BILLION *BILLION,
      "bytes in one person's drafts, without what they share with the games that they copy" },
    { "published", FIELD(published), 300, 10000, "games that are shared, submitted or public" },
    { "published-per-person", FIELD(published_per_person), 30, 10000, "those of one person" },
    { "published-bytes", FIELD(published_bytes), 1073741824, (int64_t)BILLION *BILLION,
      "bytes in all of them; a quarter for one person" },
    { "shared-with", FIELD(shared_with), 50, 1000, "people that one game is shared with" },
    { "publishes-per-minute", FIELD(publishes_per_minute), 20, BILLION,
      "times that one person publishes, downloads or pushes a draft" },
    { "branches-per-day", FIELD(branches_per_day), 20, BILLION,
      "new branches that one person pushes" },
    { 0 },
};

static int64_t *field_of(Limits *limits, const LimitRow *row)
{
    return (int64_t *)(void *)((char *)limits + row->offset);
}

Limits limits_standard(void)
{
    Limits limits = { 0 };
    for (const LimitRow *row = limit_rows; row->name; row++)
        *field_of(&limits, row) = row->standard;
    return limits;
}

bool limits_set(Limits *limits, const char *assignment, Error *err)
{
    for (const LimitRow *row = limit_rows; row->name; row++) {
        size_t length = strlen(row->name);
        if (!text_starts_with(assignment, row->name) || assignment[length] != '=')
            continue;
        int64_t value = 0;
        if (!text_to_int(assignment + length + 1, &value) || value < 1 || value > row->max)
            return fail(err, ERR_INVALID, "the limit %s must be a whole number from 1 to %" PRId64,
                        row->name, row->max);
        *field_of(limits, row) = value;
        return true;
    }
    return fail(err, ERR_INVALID, "'%s' is not NAME=VALUE for a known limit", assignment);
}
