#include "engines/story/markup.h"

#include <ctype.h>

#include "base/text.h"
#include "base/writer.h"
#include "engines/story/handles.h"
#include "engines/story/naming.h"

#define SPECIAL "\\{}[]()*#"

enum {
    PAUSE_MS = 800,
    PAUSE_MS_MAX = 10000,
    TAG_SIZE = 200,
    LINK_BYTES_MAX = 2000,
};

/* What a verb agrees with. */
typedef struct {
    Entity *subject; /* the first to be named in the sentence */
    bool subject_is_actor;
    bool subject_is_plural;
    bool last_is_plural;
    int spaces_since_last;
} Sentence;

typedef struct {
    Telling *telling;
    Play *play;
    Page *page;
    const char *style;
    Sentence sentence;
} Writing;

void markup_escape(Buffer *message, const char *text)
{
    for (; *text; text++) {
        if (strchr(SPECIAL, *text))
            buffer_add_char(message, '\\');
        buffer_add_char(message, *text);
    }
}

static void add_text(Writing *writing, Slice text)
{
    for (size_t i = 0; i < text.size; i++) {
        char c = text.data[i];
        writing->sentence.spaces_since_last += isspace((unsigned char)c) != 0;
        if (c == '.' || c == '!' || c == '?')
            writing->sentence.subject = NULL;
    }
    page_add(writing->page, text);
}

static void add_link(Writing *writing, Slice text, const char *command)
{
    SpanLook around = writing->page->look;
    SpanLook link = around;
    link.command = around.command ? around.command : command;
    page_set_look(writing->page, link);
    page_add(writing->page, text);
    page_set_look(writing->page, around);
}

/* What is in braces: an optional word, and then the rest. */
typedef struct {
    char text[TAG_SIZE];
    const char *word; /* empty when there is only one */
    char *rest;
    bool is_capital;
} Tag;

static bool read_wording(const Tag *tag, Wording *wording)
{
    static const char *const words[] = {
        [FORM_THE] = "the",     [FORM_A] = "a",
        [FORM_NAME] = "name",   [FORM_COUNTED] = "an",
        [FORM_THEY] = "they",   [FORM_THEM] = "them",
        [FORM_THEIR] = "their", [FORM_THEMSELVES] = "themselves",
    };
    for (size_t form = 0; form < COUNT_OF(words); form++) {
        if (strcmp(words[form], tag->word) == 0) {
            wording->form = form == FORM_COUNTED ? FORM_A : (Form)form;
            return true;
        }
    }
    wording->form = tag->word[0] ? FORM_COUNTED : FORM_THE;
    return !tag->word[0] || text_to_int(tag->word, &wording->count);
}

static void note_named(Sentence *sentence, Entity *entity, bool is_actor, bool is_plural)
{
    if (!sentence->subject)
        *sentence = (Sentence){ entity, is_actor, is_plural };
    sentence->last_is_plural = is_plural;
    sentence->spaces_since_last = 0;
}

static void write_entity(Writing *writing, const Tag *tag, Entity *entity, Wording wording)
{
    Sentence *sentence = &writing->sentence;
    bool is_object = strcmp(tag->rest, "noun") == 0 || strcmp(tag->rest, "second") == 0;
    if (is_object && entity == sentence->subject && sentence->subject_is_actor &&
        wording.form == FORM_THE)
        wording.form = FORM_THEMSELVES;

    Buffer words = { 0 };
    Named named = naming_write(writing->play, entity, writing->telling->reader, wording, &words);
    if (!wording.possessive && wording.form != FORM_THEIR)
        note_named(sentence, entity, strcmp(tag->rest, "actor") == 0, named.is_plural);
    if (tag->is_capital)
        naming_capitalise(&words);
    bool is_link = named.name_at != SIZE_MAX && !attribute_flag(writing->play, entity, "room") &&
                   !attribute_flag(writing->play, entity, "region");
    page_add(writing->page, buffer_part(&words, 0, is_link ? named.name_at : words.size));
    if (is_link) {
        Buffer command = { 0 };
        buffer_printf(&command, "look at %s", attribute_text(writing->play, entity, "name"));
        add_link(writing, buffer_part(&words, named.name_at, words.size - named.name_at),
                 buffer_text(&command));
        buffer_free(&command);
    }
    buffer_free(&words);
}

static void write_plain(Writing *writing, const Tag *tag, const char *text)
{
    Buffer words = { 0 };
    buffer_add_text(&words, play_keep_text(writing->play, text));
    if (tag->is_capital)
        naming_capitalise(&words);
    add_text(writing, buffer_slice(&words));
    buffer_free(&words);
}

/* Pushes what the first table that has `key` has for it, or nil. */
static int push_value(const Telling *telling, const char *key)
{
    lua_State *lua = telling->lua;
    int top = lua_gettop(lua);
    for (int table = telling->first_table; table <= top; table++) {
        lua_pushstring(lua, key);
        if (lua_istable(lua, table) && lua_rawget(lua, table) != LUA_TNIL)
            return lua_type(lua, -1);
        lua_pop(lua, 1);
    }
    lua_pushnil(lua);
    return LUA_TNIL;
}

/* A rule for any verb may name a part that this action lacks. */
static const char *stand_in_for(const char *key)
{
    static const char *const stand_ins[][2] = {
        { "noun", "that" }, { "second", "that" },        { "topic", "that" },
        { "number", "it" }, { "direction", "that way" },
    };
    for (size_t i = 0; i < COUNT_OF(stand_ins); i++) {
        if (strcmp(stand_ins[i][0], key) == 0)
            return stand_ins[i][1];
    }
    return NULL;
}

static bool write_value(Writing *writing, Tag *tag)
{
    Wording wording = { .possessive = text_ends_with(tag->rest, "'s") };
    if (wording.possessive)
        tag->rest[strlen(tag->rest) - strlen("'s")] = '\0';
    if (!read_wording(tag, &wording))
        return false;
    lua_State *lua = writing->telling->lua;
    int type = push_value(writing->telling, tag->rest);
    const char *text = type == LUA_TNIL ? stand_in_for(tag->rest) : lua_tostring(lua, -1);
    Entity *entity = type == LUA_TUSERDATA ? handle_test(lua, -1)
                     : text                ? NULL
                            : play_find(writing->play, tag->rest + (tag->rest[0] == '@'));
    if (entity)
        write_entity(writing, tag, entity, wording);
    else if (text)
        write_plain(writing, tag, text);
    lua_pop(lua, 1);
    return entity || text;
}

static bool write_verb(Writing *writing, const char *tag)
{
    static const char *const common[][2] = {
        { "s", "|s" },         { "es", "|es" },       { "is", "are|is" },    { "are", "are|is" },
        { "has", "have|has" }, { "was", "were|was" }, { "does", "do|does" },
    };
    for (size_t i = 0; i < COUNT_OF(common); i++)
        tag = strcmp(common[i][0], tag) == 0 ? common[i][1] : tag;
    const char *bar = strchr(tag, '|');
    if (!bar)
        return false;
    const Sentence *sentence = &writing->sentence;
    bool follows_name = sentence->spaces_since_last <= 1 || !sentence->subject;
    bool is_plural = follows_name ? sentence->last_is_plural : sentence->subject_is_plural;
    add_text(writing, is_plural ? (Slice){ tag, (size_t)(bar - tag) } : slice_of(bar + 1));
    return true;
}

static bool write_effect(Page *page, const char *tag)
{
    int64_t ms = PAUSE_MS;
    if (strcmp(tag, "pause") == 0 ||
        (text_starts_with(tag, "pause ") && text_to_int(tag + strlen("pause "), &ms) && ms >= 0))
        writer_int(page_begin_effect(page), "pause", ms < PAUSE_MS_MAX ? ms : PAUSE_MS_MAX);
    else if (strcmp(tag, "more") == 0)
        writer_bool(page_begin_effect(page), "more", true);
    else if (text_starts_with(tag, "typo "))
        writer_text(page_begin_effect(page), "typo", tag + strlen("typo "));
    else
        return false;
    page_end_effect(page);
    return true;
}

static bool write_layout(Page *page, const char *tag)
{
    SpanLook look = page->look;
    look.typed = tag[0] != '/';
    if (strcmp(tag, "br") == 0)
        page_break_line(page);
    else if (strcmp(tag + !look.typed, "type") == 0)
        page_set_look(page, look);
    else
        return false;
    return true;
}

static void write_tag(Writing *writing, Slice inside)
{
    Tag tag = { .word = "", .rest = tag.text };
    memcpy(tag.text, inside.data, inside.size);
    if (write_layout(writing->page, tag.text) || write_effect(writing->page, tag.text) ||
        write_verb(writing, tag.text))
        return;
    tag.is_capital = isupper((unsigned char)tag.text[0]);
    tag.text[0] = (char)tolower((unsigned char)tag.text[0]);
    char *space = strchr(tag.text, ' ');
    if (space) {
        *space = '\0';
        tag.word = tag.text;
        tag.rest = space + 1;
    }
    char *unknown = writing->telling->unknown;
    if (!write_value(writing, &tag) && !unknown[0])
        snprintf(unknown, sizeof writing->telling->unknown, "{%.*s}", (int)inside.size,
                 inside.data);
}

/* The mark that closes the one at `open`, within `most` bytes; NULL if there is none. */
static const char *find_close(const char *open, const char *end, char close, size_t most)
{
    for (const char *at = open + 1; at < end && (size_t)(at - open) < most; at++) {
        if (*at == close)
            return at;
        if (*at == *open)
            return NULL;
        at += *at == '\\';
    }
    return NULL;
}

static void write_run(Writing *writing, const char *at, const char *end);

static void write_as_prose(const Writing *writing, const char *at, const char *end, Buffer *out)
{
    Page page = { .look.command = "" };
    write_run(&(Writing){ writing->telling, writing->play, &page }, at, end);
    buffer_add_slice(out, buffer_slice(&page.prose));
    page_free(&page);
}

/* Each of these returns where to go on from, or NULL if the mark is only a character. */

static const char *take_link(Writing *writing, const char *at, const char *end)
{
    const char *close = find_close(at, end, ']', LINK_BYTES_MAX);
    if (!close || writing->page->look.command)
        return NULL;
    bool may_have_command = close + 1 < end && close[1] == '(';
    const char *last = may_have_command ? find_close(close + 1, end, ')', LINK_BYTES_MAX) : NULL;
    Buffer command = { 0 };
    buffer_add_text(&command, last ? "" : "look at ");
    write_as_prose(writing, last ? close + 2 : at + 1, last ? last : close, &command);

    SpanLook look = writing->page->look;
    look.command = buffer_text(&command);
    page_set_look(writing->page, look);
    write_run(writing, at + 1, close);
    look.command = NULL;
    page_set_look(writing->page, look);
    buffer_free(&command);
    return (last ? last : close) + 1;
}

static const char *take_tag(Writing *writing, const char *at, const char *end)
{
    const char *close = find_close(at, end, '}', TAG_SIZE);
    if (close)
        write_tag(writing, (Slice){ at + 1, (size_t)(close - at - 1) });
    return close ? close + 1 : NULL;
}

static const char *take_stress(Writing *writing, const char *at, const char *end)
{
    SpanLook look = writing->page->look;
    bool is_double = at + 1 < end && at[1] == '*';
    bool *stress = is_double ? &look.strong : &look.emphasis;
    const char *next = at + 1 + is_double;
    bool opens =
        next < end && *next != ' ' && *next != '*' && memchr(next, '*', (size_t)(end - next));
    if (!*stress && !opens)
        return NULL;
    *stress = !*stress;
    page_set_look(writing->page, look);
    return next;
}

static bool is_in_heading(const Writing *writing)
{
    return writing->page->style != writing->style;
}

static const char *take_new_line(Writing *writing, const char *at, const char *end)
{
    const char *next = at + 1;
    while (next < end && (*next == ' ' || *next == '\t' || *next == '\r'))
        next++;
    if (!is_in_heading(writing) && (next == end || *next != '\n'))
        return NULL;
    page_end_block(writing->page);
    writing->page->style = writing->style;
    writing->sentence.subject = NULL;
    return next;
}

static const char *take_heading(Writing *writing, const char *at, const char *end)
{
    if (writing->page->has_words || writing->page->in_block || at + 1 == end || at[1] != ' ')
        return NULL;
    writing->page->style = "heading";
    return at + 1;
}

static const char *take_mark(Writing *writing, const char *at, const char *end)
{
    switch (*at) {
    case '[':
        return take_link(writing, at, end);
    case '{':
        return take_tag(writing, at, end);
    case '*':
        return take_stress(writing, at, end);
    case '\n':
        return take_new_line(writing, at, end);
    case '#':
        return take_heading(writing, at, end);
    default:
        return NULL;
    }
}

static void write_run(Writing *writing, const char *at, const char *end)
{
    while (at < end) {
        const char *next = take_mark(writing, at, end);
        if (next) {
            at = next;
            continue;
        }
        at += *at == '\\' && at + 1 < end && strchr(SPECIAL, at[1]);
        size_t size = 1 + strcspn(at + 1, "\\[{*\n#");
        size = size < (size_t)(end - at) ? size : (size_t)(end - at);
        add_text(writing, (Slice){ at, size });
        at += size;
    }
}

void markup_write(Telling *telling, const char *text, Page *page)
{
    Writing writing = { telling, play_of(telling->lua), page, page->style };
    write_run(&writing, text, text + strlen(text));
    page_end_block(page);
    page->style = NULL;
    text_repair(telling->unknown);
}
