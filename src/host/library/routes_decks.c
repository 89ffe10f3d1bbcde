/* Listing, reading, comparing and deleting a person's spreadsheet decks. */
#include <stdlib.h>

#include "base/text.h"
#include "base/writer.h"
#include "cards/changes.h"
#include "cards/sheet.h"
#include "host/library/deck_keeping.h"
#include "host/routes.h"
#include "host/transfer.h"
#include "net/attachment.h"
#include "store/items.h"
#include "store/pictures.h"

/* Versions are parsed in a chore, since they can be large. */
typedef struct {
    Transfer transfer;
    bool as_csv;
    int64_t since; /* 0 for none */
    int64_t item;
    Buffer body;
    Buffer earlier;
    char name[TITLE_SIZE];
} Perusal;

static Perusal *perusal_of(const Transfer *transfer)
{
    return OWNER_OF(transfer, Perusal, transfer);
}

static void free_perusal(Transfer *transfer)
{
    Perusal *perusal = perusal_of(transfer);
    buffer_free(&perusal->body);
    buffer_free(&perusal->earlier);
    free(perusal);
}

static bool read_decks(Call *call, Db *db)
{
    writer_begin(&call->written);
    decks_write_list(db, call->me.id, &call->written);
    writer_end(&call->written);
    return true;
}

bool route_list_decks(Call *call)
{
    return host_count_read(call->host, call->me.id, &call->error) &&
           call_store(call, read_decks, NULL);
}

static bool read_deck(Call *call, Db *db)
{
    DeckRow deck;
    if (!deck_keeping_find(call, db, &deck))
        return false;
    Buffer body = { 0 };
    decks_read_body(db, deck.code, deck.version, &body);
    writer_begin(&call->written);
    decks_write_with_item("deck", buffer_slice(&body), deck.item, &call->written);
    decks_write_versions(db, deck.code, &call->written);
    writer_end(&call->written);
    buffer_free(&body);
    return true;
}

bool route_deck(Call *call)
{
    return host_count_read(call->host, call->me.id, &call->error) &&
           call_store(call, read_deck, NULL);
}

static bool remove_deck(Call *call, Db *db)
{
    DeckRow deck;
    if (!deck_keeping_find(call, db, &deck))
        return false;
    items_remove(db, deck.account, deck.item);
    decks_remove(db, deck.code);
    pictures_release_unused(db, deck.account);
    return true;
}

bool route_delete_deck(Call *call)
{
    return call_store(call, remove_deck, NULL);
}

static bool read_versions(Call *call, Db *db)
{
    Perusal *perusal = perusal_of(transfer_of(call));
    DeckRow deck;
    if (!deck_keeping_find(call, db, &deck))
        return false;
    perusal->item = deck.item;
    return (decks_read_body(db, deck.code, call->id, &perusal->body) &&
            (!perusal->since ||
             decks_read_body(db, deck.code, perusal->since, &perusal->earlier))) ||
           fail(&call->error, ERR_NOT_FOUND, "The deck has no such version.");
}

static void write_comparison(const Perusal *perusal, const json_t *version, Buffer *out)
{
    json_t *earlier = perusal->since ? json_parse_stored(buffer_slice(&perusal->earlier)) : NULL;
    json_t *changes = changes_between(earlier, version);
    writer_begin(out);
    decks_write_with_item("deck", buffer_slice(&perusal->body), perusal->item, out);
    writer_key(out, "changes");
    json_write(out, changes);
    writer_end(out);
    json_decref(changes);
    json_decref(earlier);
}

static void write_csv(const json_t *version, Buffer *out)
{
    Sheet sheet;
    sheet_open(&sheet, json_object_get(version, "sheet"));
    sheet_write_csv(&sheet, out);
    sheet_close(&sheet);
}

static bool peruse(Transfer *transfer)
{
    Perusal *perusal = perusal_of(transfer);
    json_t *version = json_parse_stored(buffer_slice(&perusal->body));
    text_copy(perusal->name, sizeof perusal->name, json_text_at(version, "name"));
    if (perusal->as_csv)
        write_csv(version, &transfer->call->written);
    else
        write_comparison(perusal, version, &transfer->call->written);
    json_decref(version);
    return true;
}

static bool send_csv(Call *call)
{
    attachment_name(call->request, perusal_of(transfer_of(call))->name, ".csv");
    http_add_header(call->request, "Cache-Control", "no-store");
    http_answer(call->request, 200, "text/csv; charset=utf-8", buffer_slice(&call->written));
    return call_answered(call);
}

static bool start_perusing(Call *call)
{
    Transfer *transfer = transfer_of(call);
    return transfer_work(transfer, peruse, perusal_of(transfer)->as_csv ? send_csv : NULL);
}

static bool fetch_versions(Call *call)
{
    return host_count_read(call->host, call->me.id, &call->error) &&
           call_store(call, read_versions, start_perusing);
}

static bool begin(Call *call, bool as_csv, int64_t since)
{
    Perusal *perusal = memory_new(sizeof *perusal);
    perusal->as_csv = as_csv;
    perusal->since = since;
    return transfer_begin(call, &perusal->transfer, free_perusal, fetch_versions);
}

bool route_deck_version(Call *call)
{
    const char *asked = http_argument(call->request, "since");
    int64_t since = call->id - 1;
    if (asked && !text_to_int(asked, &since))
        return fail(&call->error, ERR_INVALID, "\"since\" must be the number of a version.");
    return begin(call, false, since);
}

bool route_deck_csv(Call *call)
{
    return begin(call, true, 0);
}
