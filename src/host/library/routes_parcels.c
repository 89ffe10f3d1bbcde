/* Sending things to a person or to the public box, and answering what has come. A parcel that is
 * not my business gets the same answer as an absent one. */
#include <inttypes.h>

#include "base/writer.h"
#include "host/library/library.h"
#include "host/people/news.h"
#include "host/people/profile.h"
#include "host/routes.h"
#include "store/moderators.h"
#include "store/parcels.h"
#include "store/publications.h"

#define NO_SUCH_PARCEL "That is no longer waiting. It may have been answered or taken back."

enum {
    HOUR_MS = 60 * 60 * 1000,
    REASON_CHARS_MAX = 200,
};

static bool is_for_me(const Call *call, Db *db, const Parcel *parcel)
{
    return parcel->recipient == OWNER_PUBLIC ? moderators_include(db, call->me.id)
                                             : parcel->recipient == call->me.id;
}

bool routes_may_open_parcel(const Call *call, Db *db, int64_t id)
{
    Parcel parcel = { .id = id };
    return parcels_read(db, &parcel) && parcel.waiting &&
           (parcel.sender == call->me.id || is_for_me(call, db, &parcel));
}

static void write_games(Buffer *out, const char *key, json_t *publications)
{
    writer_key(out, key);
    json_write(out, publications);
    json_decref(publications);
}

static bool read_parcels(Call *call, Db *db)
{
    Buffer *out = &call->written;
    writer_begin(out);
    parcels_write_waiting(db, call->me.id, "inbox", out);
    parcels_write_sent(db, call->me.id, "sent", out);
    write_games(out, "published", publications_of_owner(db, call->me.id));
    if (moderators_include(db, call->me.id)) {
        parcels_write_waiting(db, OWNER_PUBLIC, "box", out);
        write_games(out, "submitted", publications_waiting(db));
    }
    writer_end(out);
    return true;
}

bool route_list_parcels(Call *call)
{
    return call_read(call, read_parcels);
}

static bool read_contents(Call *call, Db *db)
{
    return routes_may_open_parcel(call, db, call->id)
               ? routes_answer_with_library(call, db, parcel_as_owner(call->id), false)
               : fail(&call->error, ERR_NOT_FOUND, NO_SUCH_PARCEL);
}

bool route_open_parcel(Call *call)
{
    return call_read(call, read_contents);
}

static bool read_recipient(Call *call, Db *db, Parcel *parcel)
{
    bool to_public = false;
    if (!json_may_bool(call->body, "public", &to_public, &call->error))
        return false;
    parcel->recipient = OWNER_PUBLIC;
    if (to_public)
        return !json_object_get(call->body, "to") ||
               fail(&call->error, ERR_INVALID, "Give either \"to\" or \"public\".");
    if (!routes_find_named(call, db, "to"))
        return false;
    parcel->recipient = call->account.id;
    return parcel->recipient != call->me.id ||
           fail(&call->error, ERR_INVALID, "That is your own account.");
}

static bool check_traffic(Call *call, const Parcel *parcel, const ParcelTraffic *traffic)
{
    const Limits *limits = call->host->limits;
    if (traffic->sent_lately >= limits->parcels)
        return fail(&call->error, ERR_TOO_FAST,
                    "You can send at most %" PRId64 " times an hour. Send several things at once.",
                    limits->parcels);
    if (traffic->waiting_from_sender >= limits->parcels ||
        traffic->waiting_between >= limits->parcels_per_inbox)
        return fail(&call->error, ERR_LIMIT,
                    "Too much that you sent is still waiting. Wait for an answer, or take "
                    "something back.");
    return traffic->waiting_for_recipient < limits->inbox ||
           fail(&call->error, ERR_LIMIT, "%s is full. Try again later.",
                parcel->recipient == OWNER_PUBLIC ? "The public box" : "Their inbox");
}

static bool pack_parcel(Call *call, Db *db, Parcel *parcel, const Selection *selection)
{
    ParcelTraffic traffic = parcels_traffic(db, parcel, call->now - HOUR_MS);
    if (!check_traffic(call, parcel, &traffic))
        return false;
    parcels_send(db, parcel, selection, call->now);
    ItemTotals packed = items_total(db, parcel_as_owner(parcel->id), 0);
    int64_t limit = call->host->limits->drawer_bytes;
    if (packed.count > 0 && traffic.bytes_from_sender + packed.bytes <= limit)
        return true;
    db_undo_part(db);
    if (packed.count == 0)
        return fail(&call->error, ERR_INVALID, "There is nothing in that folder to send.");
    return fail(&call->error, ERR_LIMIT,
                "At most %" PRId64 " bytes that you sent can be waiting, besides pictures.", limit);
}

static void announce_parcel(Call *call, Db *db, const Parcel *parcel)
{
    Buffer text = { 0 };
    if (parcel->recipient == OWNER_PUBLIC)
        buffer_printf(&text, "%s put “%s” in the public box.", call->me.name, parcel->name);
    else
        buffer_printf(&text, "%s sent you “%s”.", call->me.name, parcel->name);
    news_add(call, db, parcel->recipient, buffer_text(&text));
    news_add(call, db, parcel->sender, NULL);
    buffer_free(&text);
}

static bool send_parcel(Call *call, Db *db)
{
    Library mine = { db, call->host->limits, call->me.id };
    Parcel parcel = { .sender = call->me.id };
    Selection selection = { 0 };
    bool sent = library_read_selection(&mine, call->body, &selection, &call->error) &&
                read_recipient(call, db, &parcel) && pack_parcel(call, db, &parcel, &selection);
    buffer_free(&selection.ids);
    if (!sent)
        return false;
    announce_parcel(call, db, &parcel);
    call->answer = json_pack("{sI}", "parcel", (json_int_t)parcel.id);
    return true;
}

bool route_send_parcel(Call *call)
{
    return host_count_read(call->host, call->me.id, &call->error) && news_store(call, send_parcel);
}

static bool find_mine_to_answer(Call *call, Db *db, Parcel *parcel)
{
    parcel->id = call->id;
    return (parcels_read(db, parcel) && parcel->waiting && is_for_me(call, db, parcel)) ||
           fail(&call->error, ERR_NOT_FOUND, NO_SUCH_PARCEL);
}

static void announce_answer(Call *call, Db *db, const Parcel *parcel, const char *verb)
{
    Buffer text = { 0 };
    const char *who = parcel->recipient == OWNER_PUBLIC ? "A moderator" : call->me.name;
    buffer_printf(&text, "%s %s “%s”.", who, verb, parcel->name);
    news_add(call, db, parcel->sender, buffer_text(&text));
    news_add(call, db, parcel->recipient, NULL);
    buffer_free(&text);
}

static bool accept_parcel(Call *call, Db *db)
{
    Parcel parcel;
    if (!find_mine_to_answer(call, db, &parcel))
        return false;
    Library library = { db, call->host->limits, parcel.recipient };
    int64_t drawer = DRAWER_TOP;
    if (!library_may_drawer(&library, call->body, "drawer", &drawer, &call->error) ||
        !library_has_room_for(&library, parcel_as_owner(parcel.id), &call->error))
        return false;
    parcels_accept(db, &parcel, drawer);
    announce_answer(call, db, &parcel, parcel.recipient == OWNER_PUBLIC ? "approved" : "accepted");
    return true;
}

bool route_accept_parcel(Call *call)
{
    return news_store(call, accept_parcel);
}

static bool decline_parcel(Call *call, Db *db)
{
    Parcel parcel;
    const char *typed = "";
    char reason[REASON_CHARS_MAX * 4 + 1] = "";
    if (!find_mine_to_answer(call, db, &parcel) ||
        !json_may_text(call->body, "reason", &typed, &call->error) ||
        (*typed && !profile_read_line(typed, "A reason", REASON_CHARS_MAX, reason, &call->error)))
        return false;
    parcels_decline(db, &parcel, reason);
    announce_answer(call, db, &parcel, "declined");
    return true;
}

bool route_decline_parcel(Call *call)
{
    return news_store(call, decline_parcel);
}

static bool clear_parcel(Call *call, Db *db)
{
    Parcel parcel = { .id = call->id };
    if (!parcels_read(db, &parcel) || parcel.sender != call->me.id)
        return fail(&call->error, ERR_NOT_FOUND, "You sent no such thing.");
    parcels_clear(db, &parcel);
    news_add(call, db, parcel.sender, NULL);
    if (parcel.waiting)
        news_add(call, db, parcel.recipient, NULL);
    return true;
}

bool route_clear_parcel(Call *call)
{
    return news_store(call, clear_parcel);
}
