/* What a person types into chat: a line, or a slash command. */
#include <inttypes.h>
#include <stdlib.h>
#include <strings.h>

#include "base/text.h"
#include "host/people/chat.h"
#include "host/people/users.h"

typedef struct {
    const char *name;
    const char *usage; /* NULL for another spelling, which /help leaves out */
    const char *about;
    bool (*run)(Message *message, char *rest, Error *err);
} Command;

/* Ends the first word of `text`, and returns what follows it. */
static char *split_word(char *text)
{
    char *space = strchr(text, ' ');
    if (!space)
        return text + strlen(text);
    *space = '\0';
    return space + 1;
}

static void send_notice(Client *client, const char *text)
{
    client_send_json(client, json_pack("{ss ss}", "type", "notice", "text", text));
}

static bool emote(Message *message, char *rest, Error *err)
{
    return chat_post(message, "emote", NULL, rest, err);
}

static bool whisper(Message *message, char *rest, Error *err)
{
    const char *text = split_word(rest);
    if (!*text)
        return fail(err, ERR_INVALID, "Type /msg, an account name and your message.");
    return chat_post(message, "whisper", rest, text, err);
}

static bool roll_in_secret(Message *message, char *rest, Error *err)
{
    return chat_roll_in_secret(message, rest, err);
}

typedef struct {
    Job job;
    Host *host;
    Reply reply;
    json_t *changes;
    Account account;
    bool ok;
    Error error;
} ProfileChange;

static void store_change(Job *job, Db *db, Log *log)
{
    ProfileChange *change = OWNER_OF(job, ProfileChange, job);
    change->ok = users_change_profile(db, change->account.id, change->changes, &change->account,
                                      &change->error);
}

static void confirm_change(const ProfileChange *change)
{
    users_update(change->host, &change->account);
    Buffer text = { 0 };
    if (json_object_get(change->changes, "nick"))
        buffer_printf(&text, "You now appear as %s.", change->account.nick);
    else
        buffer_printf(&text, "Your colour is now %s.", change->account.colour);
    reply_with(change->host, change->reply,
               json_pack("{ss ss}", "type", "notice", "text", buffer_text(&text)));
    buffer_free(&text);
}

static void change_stored(Job *job)
{
    ProfileChange *change = OWNER_OF(job, ProfileChange, job);
    bool failed = reply_if_failed(change->host, change->reply, job);
    if (!failed && change->ok)
        confirm_change(change);
    else if (!failed)
        reply_error(change->host, change->reply, &change->error);
    json_decref(change->changes);
    free(change);
}

static bool change_profile(Message *message, const char *key, const char *value)
{
    ProfileChange *change = memory_new(sizeof *change);
    change->job = (Job){ .work = store_change, .done = change_stored };
    change->host = message->client->host;
    change->reply = message_defer(message);
    change->changes = json_pack("{ss}", key, value);
    change->account = message->client->user->account;
    store_submit(change->host->store, &change->job);
    return true;
}

static bool set_nick(Message *message, char *rest, Error *err)
{
    const Account *me = &message->client->user->account;
    return change_profile(message, "nick", *rest || me->guest ? rest : me->name);
}

static bool set_colour(Message *message, char *rest, Error *err)
{
    return change_profile(message, "colour", rest);
}

static bool help(Message *message, char *rest, Error *err);

static const Command commands[] = {
    { "me", "/me waves", "says what you do", emote },
    { "msg", "/msg NAME text", "whispers to anyone on the server", whisper },
    { "secret", "/secret 1d20", "rolls dice that only you see", roll_in_secret },
    { "nick", "/nick NAME", "changes your display name", set_nick },
    { "color", "/color blue", "changes your colour, also by a code such as #3b74d9", set_colour },
    { "colour", NULL, NULL, set_colour },
    { "help", "/help", "shows this list", help },
};

static bool help(Message *message, char *rest, Error *err)
{
    Buffer text = { 0 };
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        if (commands[i].usage)
            buffer_printf(&text, "%s – %s\n", commands[i].usage, commands[i].about);
    }
    buffer_add_text(&text,
                    "[2d6+3] – rolls dice inside any line; also [4d6kh3], [3d6!], [5d10>=8], "
                    "[4dF] and [7*12]\n// – begins a line with a slash");
    send_notice(message->client, buffer_text(&text));
    buffer_free(&text);
    return true;
}

static bool run_line(Message *message, char *line, Error *err)
{
    if (line[0] != '/' || line[1] == '/')
        return chat_post(message, "say", NULL, line + (line[0] == '/'), err);
    char *rest = split_word(line);
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        if (strcasecmp(line + 1, commands[i].name) == 0)
            return commands[i].run(message, rest, err);
    }
    return fail(err, ERR_INVALID, "There is no command %.40s. Type /help for the list.", line);
}

bool chat_receive(Message *message, Error *err)
{
    Host *host = message->client->host;
    const Limits *limits = host->limits;
    const char *typed = NULL;
    if (!json_need_text(message->body, "text", &typed, err) ||
        !store_is_keeping_up(host->store, err))
        return false;
    if ((int64_t)text_length(typed) > limits->chat_chars)
        return fail(err, ERR_LIMIT, "A chat line may be at most %" PRId64 " characters.",
                    limits->chat_chars);
    if (!host_take(host, THROTTLE_CHAT, map_int_key(&message->client->user->account.id)))
        return fail(err, ERR_TOO_FAST, "Slow down: the limit is %" PRId64 " lines a minute.",
                    limits->chat_lines_per_minute);

    char *line = text_tidy(typed);
    bool ok = run_line(message, line, err);
    free(line);
    return ok;
}
