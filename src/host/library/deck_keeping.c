#include "host/library/deck_keeping.h"

#include <inttypes.h>

#include "cards/version.h"
#include "host/library/library.h"

static void write_and_free(Buffer *out, json_t *value)
{
    json_write(out, value);
    json_decref(value);
}

static json_t *summarise(const json_t *version, const json_t *changes)
{
    static const char *const copied[] = { "code", "name", "version", "time", "cards", "thumbnail" };
    static const char *const counted[] = { "added", "removed", "changed" };
    json_t *summary = json_object();
    for (size_t i = 0; i < COUNT_OF(copied); i++)
        json_object_set(summary, copied[i], json_object_get(version, copied[i]));
    for (size_t i = 0; i < COUNT_OF(counted); i++)
        json_object_set_new(
            summary, counted[i],
            json_integer((json_int_t)json_array_size(json_object_get(changes, counted[i]))));
    return summary;
}

void deck_keeping_prepare(DeckKeeping *keeping, int64_t owner, const json_t *version,
                          const json_t *notes, const json_t *changes)
{
    const json_t *template = json_object_get(version, "template");
    keeping->version = json_int_at(version, "version");
    keeping->is_renamed = json_bool_at(changes, "name");
    keeping->item =
        json_pack("{ss sO sO sO sO sO so}", "kind", "deck", "name",
                  json_object_get(version, "name"), "deck", json_object_get(version, "code"), "w",
                  json_object_get(template, "w"), "h", json_object_get(template, "h"), "image",
                  json_object_get(version, "thumbnail"), "placement", version_placement(version));
    write_and_free(&keeping->summary, summarise(version, changes));
    write_and_free(&keeping->revision, version_revision(version, owner));
    json_write(&keeping->body, version);
    json_write(&keeping->notes, notes);
}

void deck_keeping_free(DeckKeeping *keeping)
{
    json_decref(keeping->item);
    buffer_free(&keeping->summary);
    buffer_free(&keeping->revision);
    buffer_free(&keeping->body);
    buffer_free(&keeping->notes);
}

static int64_t bytes_of(const DeckKeeping *keeping)
{
    return (int64_t)(keeping->summary.size + keeping->revision.size + keeping->body.size);
}

static bool check_room(const DeckKeeping *keeping, Call *call, Db *db)
{
    const Limits *limits = call->host->limits;
    return decks_total_bytes(db, call->me.id) + bytes_of(keeping) <= limits->deck_bytes ||
           fail(&call->error, ERR_LIMIT,
                "The versions of your decks may take at most %" PRId64
                " bytes besides their pictures. Delete a deck first.",
                limits->deck_bytes);
}

bool deck_keeping_find(Call *call, Db *db, DeckRow *deck)
{
    *deck = (DeckRow){ call->table_code, call->me.id };
    return decks_find(db, deck) || fail(&call->error, ERR_NOT_FOUND, "You have no such deck.");
}

/* A name that the item was given in the library stays until the deck's own changes. */
static bool keep_item(const DeckKeeping *keeping, Call *call, Db *db, int64_t *item)
{
    json_t *changes = json_copy(keeping->item);
    if (*item && !keeping->is_renamed)
        json_object_del(changes, "name");
    Library library = { db, call->host->limits, call->me.id };
    bool kept = library_keep_item(&library, item, changes, &call->error);
    json_decref(changes);
    return kept;
}

bool deck_keeping_store(const DeckKeeping *keeping, Call *call, Db *db, int64_t *item)
{
    DeckRow deck = { call->table_code, call->me.id };
    if (keeping->version > 1 && !deck_keeping_find(call, db, &deck))
        return false;
    if (deck.version != keeping->version - 1)
        return fail(&call->error, ERR_CONFLICT, DECK_HAS_MOVED_ON);
    if (!check_room(keeping, call, db) || !keep_item(keeping, call, db, &deck.item))
        return false;
    deck.version = keeping->version;
    decks_add_version(db, &deck,
                      &(DeckVersion){ call->now, bytes_of(keeping), buffer_slice(&keeping->summary),
                                      buffer_slice(&keeping->revision),
                                      buffer_slice(&keeping->body),
                                      buffer_slice(&keeping->notes) });
    *item = deck.item;
    return true;
}
