#include "host/people/news.h"
#include "host/publishing/publishing.h"

static Listing *mirror(Host *host, json_t *publication)
{
    const char *id = json_text_at(publication, "game");
    Listing *listing = listing_by_id(host, id);
    if (!listing)
        listing = listing_add(host, id, ORIGIN_PUBLISHED, "");
    listing->owner = json_int_at(json_object_get(publication, "by"), "id");
    json_decref(listing->publication);
    listing->publication = json_deep_copy(publication);
    listing_set_version(listing, listing->editions.items[0], json_text_at(publication, "version"));
    return listing;
}

void publishing_recall(Host *host, Db *db)
{
    json_t *all = publications_in_lobbies(db);
    for (size_t i = 0; i < json_array_size(all); i++)
        mirror(host, json_array_get(all, i));
    json_decref(all);
}

bool publishing_is_of_kind(const Listing *listing, PublishedKind kind)
{
    return strcmp(json_text_at(listing->publication, "kind"), published_kind_names[kind]) == 0;
}

bool publishing_is_for(const Listing *listing, const Account *account)
{
    if (account->id == listing->owner || publishing_is_of_kind(listing, PUBLISHED_PUBLIC))
        return true;
    if (publishing_is_of_kind(listing, PUBLISHED_SUBMITTED))
        return account->moderates;
    const json_t *people = json_object_get(listing->publication, "people");
    for (size_t i = 0; i < json_array_size(people); i++) {
        if (json_int_at(json_array_get(people, i), "id") == account->id)
            return true;
    }
    return false;
}

json_t *publishing_describe(const Listing *listing, const Account *reader)
{
    const json_t *publication = listing->publication;
    return json_pack("{sI ss ss sb}", "id", (json_int_t)json_int_at(publication, "id"), "kind",
                     json_text_at(publication, "kind"), "by",
                     json_text_at(json_object_get(publication, "by"), "name"), "mine",
                     reader->id == listing->owner);
}

static json_t *find_live(const json_t *publications, const char *id)
{
    for (size_t i = 0; i < json_array_size(publications); i++) {
        json_t *each = json_array_get(publications, i);
        if (strcmp(json_text_at(each, "game"), id) == 0 && json_text_at(each, "version")[0])
            return each;
    }
    return NULL;
}

void publishing_follow(Host *host, const json_t *all)
{
    for (size_t i = host->games->listings.count; i-- > 0;) {
        Listing *listing = host->games->listings.items[i];
        if (listing->publication && !find_live(all, listing->id))
            listing_forget(listing);
    }
    for (size_t i = 0; i < json_array_size(all); i++) {
        json_t *stored = json_array_get(all, i);
        Listing *listing = listing_by_id(host, json_text_at(stored, "game"));
        if (listing && json_equal(listing->publication, stored))
            continue;
        listing = mirror(host, stored);
        listing_note_change(listing);
        updating_go_on(listing);
    }
}

/* Jobs finish in the order that they ran, so the last to be mirrored is what the store has. */
static bool mirror_draft(Call *call)
{
    Host *host = call->host;
    for (PublishedKind kind = 0; kind < PUBLISHED_KINDS; kind++) {
        char id[PUBLICATION_PACK_SIZE];
        publications_name_pack(json_int_at(call->answer, "draft"), kind, id);
        json_t *live = find_live(json_object_get(call->answer, "publications"), id);
        Listing *listing = live ? mirror(host, live) : listing_by_id(host, id);
        if (live) {
            listing_note_change(listing);
            updating_go_on(listing);
        } else if (listing) {
            listing_remove(listing);
        }
    }
    host->games->may_have_garbage = true;
    games_wake_waiters(host);
    json_object_clear(call->answer);
    return true;
}

bool publishing_store(Call *call, CallWork *work)
{
    return news_store_then(call, work, mirror_draft);
}

bool publishing_changed(Call *call, Db *db, int64_t draft)
{
    call->answer = json_pack("{sI so}", "draft", (json_int_t)draft, "publications",
                             publications_of_draft(db, draft));
    return true;
}

void publishing_tell(Call *call, Db *db, int64_t account, const char *who, const char *verb,
                     const Publication *publication)
{
    Buffer text = { 0 };
    buffer_printf(&text, "%s %s “%s”.", who, verb, publication->name);
    news_add(call, db, account, buffer_text(&text));
    buffer_free(&text);
}
