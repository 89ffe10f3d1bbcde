/* Messages are gathered for each player, and go out as one event when the action ends. */
#include "base/writer.h"
#include "engines/story/handles.h"
#include "engines/story/markup.h"
#include "engines/story/natives.h"

enum { MESSAGES_MAX = 10000 };

/* The arguments of `tell` and `plain`. Tables of values follow. */
enum {
    ARGUMENT_READER = 1,
    ARGUMENT_TEXT,
    ARGUMENT_STYLE,
    ARGUMENT_TABLES,
};

static Page write_page(lua_State *lua)
{
    const char *text = play_keep_text(play_of(lua), luaL_checkstring(lua, ARGUMENT_TEXT));
    Page page = { .style = luaL_optstring(lua, ARGUMENT_STYLE, NULL) };
    Telling telling = { lua, ARGUMENT_TABLES, handle_test(lua, ARGUMENT_READER) };
    markup_write(&telling, text, &page);
    if (telling.unknown[0]) {
        page_free(&page);
        luaL_error(lua, "%s in a message is no value, entity or effect", telling.unknown);
    }
    return page;
}

static int tell(lua_State *lua)
{
    Play *play = play_of(lua);
    Entity *reader = handle_check(lua, ARGUMENT_READER);
    if (play->messages.count == MESSAGES_MAX)
        return luaL_error(lua, "one action can tell at most %d messages", MESSAGES_MAX);
    Message message = { reader, write_page(lua) };
    array_push(&play->messages, message);
    return 0;
}

static int plain(lua_State *lua)
{
    Page page = write_page(lua);
    lua_pushstring(lua, buffer_text(&page.prose));
    page_free(&page);
    return 1;
}

static int escape(lua_State *lua)
{
    const char *text = luaL_checkstring(lua, 1);
    Buffer *escaped = &play_of(lua)->rules->scratch;
    buffer_clear(escaped);
    markup_escape(escaped, text);
    lua_pushstring(lua, buffer_text(escaped));
    return 1;
}

static int told(lua_State *lua)
{
    lua_pushinteger(lua, (lua_Integer)play_of(lua)->messages.count);
    return 1;
}

static int retract(lua_State *lua)
{
    Play *play = play_of(lua);
    const Entity *reader = handle_check(lua, 1);
    size_t end = (size_t)luaL_checkinteger(lua, 3);
    for (size_t i = (size_t)luaL_checkinteger(lua, 2); i < end && i < play->messages.count; i++) {
        if (play->messages.items[i].reader == reader)
            play->messages.items[i].reader = NULL;
    }
    return 0;
}

static int misunderstood(lua_State *lua)
{
    Play *play = play_of(lua);
    play->misunderstood |= play_readers(play->world, handle_check(lua, 1));
    return 0;
}

static int ask_client(lua_State *lua)
{
    Play *play = play_of(lua);
    play->asked = play_keep_text(play, luaL_checkstring(lua, 2));
    play->asked_name = play_keep_text(play, luaL_optstring(lua, 3, ""));
    play->asker = handle_check(lua, 1);
    return 0;
}

const luaL_Reg natives_for_telling[] = {
    { "tell", tell },
    { "plain", plain },
    { "escape", escape },
    { "told", told },
    { "retract", retract },
    { "misunderstood", misunderstood },
    { "ask_client", ask_client },
    { 0 },
};

static void join(Buffer *whole, const char *between, const Buffer *part)
{
    if (whole->size > 0 && part->size > 0)
        buffer_add_text(whole, between);
    buffer_add_slice(whole, buffer_slice(part));
}

static bool is_choice(const Page *page)
{
    static const char start[] = "{\"style\":\"choice\"";
    return page->blocks.size >= strlen(start) &&
           memcmp(page->blocks.data, start, strlen(start)) == 0;
}

/* Takes a reader's messages, from `first` on, out of the list. */
static Page gather(Play *play, size_t first)
{
    const Entity *reader = play->messages.items[first].reader;
    Page whole = { 0 };
    for (size_t i = first; i < play->messages.count; i++) {
        Message *message = &play->messages.items[i];
        if (message->reader != reader)
            continue;
        join(&whole.prose, is_choice(&message->page) ? "\n" : "\n\n", &message->page.prose);
        join(&whole.blocks, ",", &message->page.blocks);
        message->reader = NULL;
    }
    return whole;
}

static void send_page(Play *play, Audience audience, Page *page)
{
    Buffer *event = turn_begin_event(play->turn, audience, "story", NULL);
    writer_text(event, "prose", buffer_text(&page->prose));
    writer_list(event, "blocks");
    buffer_add_slice(event, buffer_slice(&page->blocks));
    writer_end_list(event);
    if (audience & play->misunderstood)
        writer_bool(event, "understood", false);
    if (play->newcomer && (audience & audience_of(*play->newcomer)))
        writer_int(event, "begins", *play->newcomer);
    turn_end_event(play->turn);
}

void telling_send(Play *play)
{
    for (size_t i = 0; i < play->messages.count; i++) {
        const Entity *reader = play->messages.items[i].reader;
        Audience audience = reader ? play_readers(play->world, reader) : NOBODY;
        if (audience == NOBODY)
            continue;
        Page page = gather(play, i);
        send_page(play, audience, &page);
        page_free(&page);
    }
    if (!play->asker)
        return;
    Audience asker = world_readers(play->world, play->asker, false);
    Buffer *event = turn_begin_event(play->turn, asker, "ask", NULL);
    writer_text(event, "do", play->asked);
    writer_text(event, "name", play->asked_name);
    turn_end_event(play->turn);
}
