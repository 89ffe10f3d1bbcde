#include "host/people/chat.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/text.h"
#include "host/people/profile.h"
#include "host/people/users.h"
#include "host/tables/table.h"
#include "store/chat.h"

typedef struct {
    Job job;
    Host *host;
    Table *table; /* NULL for the lobby */
    Reply reply;
    ChatAddress address;
    json_t *line;
    char *to_key;       /* the name that a whisper is for */
    bool to_account;    /* it may be an account's name */
    int64_t to_by_nick; /* who in the room goes by it, as users_find_by_nick says */
    int64_t id;         /* 0 when refused */
    Error error;
} Posting;

/* A name that could mean two people is refused, so that a whisper never goes astray. */
static bool find_recipient(Posting *posting, Db *db, Account *to)
{
    const char *key = posting->to_key;
    int64_t by_nick = posting->to_by_nick;
    bool by_name = posting->to_account && accounts_by_key(db, key, to);
    if (by_nick == SEVERAL_PEOPLE || (by_name && by_nick && by_nick != to->id))
        return fail(&posting->error, ERR_CONFLICT,
                    "More than one person goes by \"%.80s\". Put @ before the account name of the "
                    "one you mean.",
                    key);
    return by_name || accounts_by_id(db, by_nick, to) ||
           fail(&posting->error, ERR_NOT_FOUND, "There is nobody called \"%.80s\".", key);
}

static void store_line(Job *job, Db *db, Log *log)
{
    Posting *posting = OWNER_OF(job, Posting, job);
    posting->id = 0;
    if (posting->to_key) {
        Account to;
        if (!find_recipient(posting, db, &to))
            return;
        posting->address.recipient = to.id;
        json_object_set_new(posting->line, "to", profile_person(&to));
    }
    posting->id = chat_add(db, &posting->address, posting->line);
}

static void deliver(Posting *posting)
{
    Host *host = posting->host;
    const ChatAddress *address = &posting->address;
    json_object_set_new(posting->line, "id", json_integer(posting->id));
    json_t *message = json_pack("{ss sO}", "type", "chat", "line", posting->line);
    if (address->recipient)
        users_send(host, address->sender, message);
    else if (posting->table)
        room_send_json(&posting->table->room, json_incref(message));
    else
        users_send_to_lobby(host, json_incref(message));
    if (address->recipient && address->recipient != address->sender)
        users_send(host, address->recipient, message);
    json_decref(message);
    reply_done(host, posting->reply);
}

static void line_stored(Job *job)
{
    Posting *posting = OWNER_OF(job, Posting, job);
    bool failed = reply_if_failed(posting->host, posting->reply, job);
    if (!failed && posting->id)
        deliver(posting);
    else if (!failed)
        reply_error(posting->host, posting->reply, &posting->error);
    if (posting->table)
        posting->table->jobs--;
    json_decref(posting->line);
    free(posting->to_key);
    free(posting);
}

/* Takes `parts`. The caller submits the job. */
static Posting *posting_new(Host *host, Table *table, const Account *from, const char *kind,
                            json_t *parts)
{
    Posting *posting = memory_new(sizeof *posting);
    posting->job = (Job){ .work = store_line, .done = line_stored };
    posting->host = host;
    posting->table = table;
    posting->address = (ChatAddress){ table ? table->row.id : 0, from->id, .time = host_time() };
    posting->line = json_pack("{sI ss so so}", "time", (json_int_t)posting->address.time, "kind",
                              kind, "from", profile_person(from), "parts", parts);
    if (table)
        table->jobs++;
    return posting;
}

bool chat_post(Message *message, const char *kind, const char *to, const char *text, Error *err)
{
    Client *client = message->client;
    Host *host = client->host;
    if (!*text)
        return fail(err, ERR_INVALID, "There is nothing to say in that.");
    Rng rng = rng_from_system();
    json_t *parts = chat_parts(text, &rng, host->limits, err);
    if (!parts)
        return false;

    Posting *posting = posting_new(host, client->table, &client->user->account, kind, parts);
    posting->reply = message_defer(message);
    if (to) {
        posting->to_key = text_key(to + (*to == '@' || *to == '~'));
        posting->to_account = *to != '~';
        posting->to_by_nick = *to == '@' ? 0 : users_find_by_nick(client, posting->to_key);
    }
    store_submit(host->store, &posting->job);
    return true;
}

static bool has_a_roll(const json_t *parts)
{
    for (size_t i = 0; i < json_array_size(parts); i++) {
        if (json_object_get(json_array_get(parts, i), "roll"))
            return true;
    }
    return false;
}

bool chat_roll_in_secret(Message *message, const char *dice, Error *err)
{
    Client *client = message->client;
    const Account *me = &client->user->account;
    Buffer text = { 0 };
    buffer_printf(&text, strchr(dice, '[') ? "%s" : "[%s]", dice);
    Rng rng = rng_from_system();
    json_t *parts = chat_parts(buffer_text(&text), &rng, client->host->limits, err);
    buffer_free(&text);
    if (!parts)
        return false;
    if (!has_a_roll(parts)) {
        json_decref(parts);
        return fail(err, ERR_INVALID, "Type /secret and some dice, such as /secret 1d20+3.");
    }
    Posting *posting = posting_new(client->host, client->table, me, "whisper", parts);
    posting->reply = message_defer(message);
    posting->address.recipient = me->id;
    json_object_set_new(posting->line, "to", profile_person(me));
    store_submit(client->host->store, &posting->job);
    if (client->table)
        chat_announce(client->table, me, "rolled in secret.");
    return true;
}

void chat_announce(Table *table, const Account *about, const char *format, ...)
{
    char text[2 * TITLE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    text_repair(text);

    Posting *posting =
        posting_new(table->host, table, about, "system", json_pack("[{ss}]", "text", text));
    posting->reply.ref = -1;
    store_submit(table->host->store, &posting->job);
}

typedef struct {
    Job job;
    Host *host;
    Reply reply;
    ChatPage page;
    json_t *lines;
} Reading;

static void read_page(Job *job, Db *db, Log *log)
{
    Reading *reading = OWNER_OF(job, Reading, job);
    json_decref(reading->lines);
    reading->lines = chat_read(db, &reading->page);
}

static void page_read(Job *job)
{
    Reading *reading = OWNER_OF(job, Reading, job);

    if (!reply_if_failed(reading->host, reading->reply, job))
        reply_with(reading->host, reading->reply,
                   json_pack("{ss sO sb}", "type", "history", "lines", reading->lines, "more",
                             reading->page.more));
    json_decref(reading->lines);
    free(reading);
}

bool chat_history(Message *message, Error *err)
{
    const Client *client = message->client;

    ChatPage page = { .reader = client->user->account.id,
                      .before = JSON_SAFE_INT,
                      .most_lines = PAGE_LINES,
                      .most_bytes = PAGE_BYTES };
    if (!json_may_int(message->body, "before", 1, JSON_SAFE_INT, &page.before, err) ||
        !host_count_read(client->host, page.reader, err))
        return false;
    if (client->table) {
        page.room = client->table->row.id;
        page.whispers_since = client->table->row.created;
    }
    Reading *reading = memory_new(sizeof *reading);
    *reading = (Reading){ { read_page, page_read }, client->host, message_defer(message), page };
    store_submit(client->host->store, &reading->job);
    return true;
}
