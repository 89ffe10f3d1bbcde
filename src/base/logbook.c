#include "base/logbook.h"

#include <poll.h>
#include <pthread.h>
#include <stdatomic.h>
#include <time.h>
#include <unistd.h>
#include <utf8proc.h>

#include "base/files.h"

enum {
    VALUE_BYTES_MAX = 1000, /* as escaped, so that a line fits in one write to a pipe */
    PATIENCE_MS = 250,
};

static _Atomic LogbookFormat chosen_format;
static _Atomic int64_t counts[LEVELS];
static pthread_mutex_t writing = PTHREAD_MUTEX_INITIALIZER;
static int64_t dropped; /* since a line was last written */

void logbook_set_format(LogbookFormat format)
{
    chosen_format = format;
}

const char *logbook_level_name(LogbookLevel level)
{
    static const char *const names[LEVELS] = { "info", "warning", "error" };
    return names[level];
}

int64_t logbook_count(LogbookLevel level)
{
    return counts[level];
}

/* Whatever could end a line, command a terminal or reorder the text around it. */
static bool is_unsafe(utf8proc_int32_t code)
{
    utf8proc_category_t category = utf8proc_category(code);
    return category == UTF8PROC_CATEGORY_CC || category == UTF8PROC_CATEGORY_ZL ||
           category == UTF8PROC_CATEGORY_ZP || (category == UTF8PROC_CATEGORY_CF && code <= 0xffff);
}

/* Adds the first character of `text`, and returns the bytes that it took. */
static size_t add_escaped(Buffer *line, Slice text)
{
    utf8proc_int32_t code = 0;
    utf8proc_ssize_t size =
        utf8proc_iterate((const utf8proc_uint8_t *)text.data, (utf8proc_ssize_t)text.size, &code);
    if (size < 0) {
        buffer_add_char(line, '?');
        return 1;
    }
    if (code == '"' || code == '\\')
        buffer_printf(line, "\\%c", code);
    else if (code == '\n')
        buffer_add_text(line, "\\n");
    else if (is_unsafe(code))
        buffer_printf(line, "\\u%04x", (unsigned)code);
    else
        buffer_add(line, text.data, (size_t)size);
    return (size_t)size;
}

/* A JSON string, which logfmt's readers take too. */
static void add_quoted(Buffer *line, Slice text)
{
    buffer_add_char(line, '"');
    size_t end = line->size + VALUE_BYTES_MAX;
    size_t done = 0;
    while (done < text.size && line->size < end)
        done += add_escaped(line, (Slice){ text.data + done, text.size - done });
    buffer_add_text(line, done < text.size ? "…\"" : "\"");
}

static bool can_go_bare(Slice text)
{
    for (size_t i = 0; i < text.size; i++) {
        unsigned char c = (unsigned char)text.data[i];
        if (c <= ' ' || c > '~' || strchr("\"\\=", c))
            return false;
    }
    return text.size > 0 && text.size <= VALUE_BYTES_MAX;
}

static void add_field(Buffer *line, const LogbookField *field, bool is_json)
{
    buffer_printf(line, is_json ? ",\"%s\":" : " %s=", field->key);
    if (field->is_number)
        buffer_add_int(line, field->number);
    else if (!is_json && can_go_bare(field->text))
        buffer_add_slice(line, field->text);
    else
        add_quoted(line, field->text);
}

static void add_time(Buffer *line)
{
    struct timespec now;
    struct tm parts;
    char seconds[32];
    clock_gettime(CLOCK_REALTIME, &now);
    strftime(seconds, sizeof seconds, "%Y-%m-%dT%H:%M:%S", gmtime_r(&now.tv_sec, &parts));
    buffer_printf(line, "%s.%03ldZ", seconds, now.tv_nsec / 1000000);
}

static void add_line(Buffer *line, LogbookLevel level, const char *event,
                     const LogbookField *fields)
{
    bool is_json = chosen_format == LOGBOOK_JSON;
    buffer_add_text(line, is_json ? "{\"time\":\"" : "");
    add_time(line);
    buffer_printf(line, is_json ? "\",\"level\":\"%s\",\"event\":\"%s\"" : " %s %s",
                  logbook_level_name(level), event);
    for (; fields->key; fields++)
        add_field(line, fields, is_json);
    buffer_add_text(line, is_json ? "}\n" : "\n");
}

/* A full pipe must not stop every game, so a reader is waited for once, and briefly. */
static bool is_being_read(void)
{
    struct pollfd errors = { .fd = STDERR_FILENO, .events = POLLOUT };
    return poll(&errors, 1, dropped ? 0 : PATIENCE_MS) != 0;
}

static void own_up_to_dropping(void)
{
    Buffer line = { 0 };
    add_line(&line, LEVEL_WARNING, "lines_dropped",
             (const LogbookField[]){ NOTE_INT("count", dropped), { 0 } });
    files_write(STDERR_FILENO, buffer_slice(&line));
    buffer_free(&line);
    dropped = 0;
}

static void put_out(Slice line)
{
    pthread_mutex_lock(&writing);
    if (dropped && is_being_read())
        own_up_to_dropping();
    if (is_being_read())
        files_write(STDERR_FILENO, line);
    else
        dropped++;
    pthread_mutex_unlock(&writing);
}

void logbook_write(LogbookLevel level, const char *event, const LogbookField *fields)
{
    Buffer line = { 0 };
    counts[level]++;
    add_line(&line, level, event, fields);
    put_out(buffer_slice(&line));
    buffer_free(&line);
}

void logbook_announce(const char *event, const char *sentence)
{
    if (chosen_format == LOGBOOK_JSON) {
        logbook_note(LEVEL_INFO, event, NOTE_TEXT("message", sentence));
        return;
    }
    Buffer line = { 0 };
    counts[LEVEL_INFO]++;
    buffer_printf(&line, "%s\n", sentence);
    put_out(buffer_slice(&line));
    buffer_free(&line);
}
