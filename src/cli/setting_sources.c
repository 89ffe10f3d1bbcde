#include "cli/setting_sources.h"

#include <assert.h>
#include <ctype.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/buffer.h"
#include "base/text.h"
#include "pack/line_file.h"

#define SPACES " \t"
#define LIST_SEPARATORS ", \t\r\n"
#define VARIABLE_PREFIX "TOYBOX_"
#define LIMIT_PREFIX VARIABLE_PREFIX "LIMIT_"

typedef struct {
    Configuration *configuration;
    const char *path;
} FileReading;

static char *keep(Configuration *configuration, const char *text)
{
    char *copy = memory_copy_text(text);
    array_push(&configuration->texts, copy);
    return copy;
}

static bool parse_each(const SettingRow *row, char *values, Settings *settings, Error *err)
{
    char *rest = NULL;
    for (char *value; (value = strtok_r(values, LIST_SEPARATORS, &rest)); values = NULL) {
        if (!row->parse(row, value, settings, err))
            return false;
    }
    return true;
}

/* `spelling` is what a refusal calls the setting. */
static bool apply(Configuration *configuration, const SettingRow *row, const char *spelling,
                  const char *value, Error *err)
{
    if (!*value)
        return fail(err, ERR_INVALID, "%s cannot be empty", spelling);
    assert(row - setting_rows < 64);
    uint64_t bit = (uint64_t)1 << (row - setting_rows);
    Settings *settings = &configuration->settings;
    if (row->is_list && !(configuration->given & bit))
        ((SettingList *)setting_field(row, settings))->count = 0;
    configuration->given |= bit;

    char *kept = keep(configuration, value);
    bool ok = row->is_list || row == setting_named("limit") ? parse_each(row, kept, settings, err)
                                                            : row->parse(row, kept, settings, err);
    return ok || fail(err, ERR_INVALID, "%s %s", spelling, err->message);
}

Configuration configuration_standard(void)
{
    Configuration configuration = { .settings.limits = limits_standard() };
    for (const SettingRow *row = setting_rows; row->name; row++) {
        Error err;
        if (row->standard && !row->parse(row, row->standard, &configuration.settings, &err))
            abort();
    }
    return configuration;
}

void configuration_free(Configuration *configuration)
{
    for (const SettingRow *row = setting_rows; row->name; row++) {
        if (row->is_list)
            free(((SettingList *)setting_field(row, &configuration->settings))->items);
    }
    for (size_t i = 0; i < configuration->texts.count; i++)
        free(configuration->texts.items[i]);
    free(configuration->texts.items);
}

bool configuration_read_flag(Configuration *configuration, const SettingRow *row, const char *value,
                             Error *err)
{
    Buffer flag = { 0 };
    buffer_printf(&flag, "--%s", row->name);
    bool ok = apply(configuration, row, buffer_text(&flag), value, err);
    buffer_free(&flag);
    return ok;
}

static void add_variable_name(Buffer *out, const char *name)
{
    buffer_add_text(out, VARIABLE_PREFIX);
    for (const char *at = name; *at; at++)
        buffer_add_char(out, (char)(*at == '-' ? '_' : toupper((unsigned char)*at)));
}

const char *setting_variable(const char *name)
{
    Buffer variable = { 0 };
    add_variable_name(&variable, name);
    const char *value = getenv(buffer_text(&variable));
    buffer_free(&variable);
    return value && *value ? value : NULL;
}

/* `entry` is such as TOYBOX_LIMIT_CHAT_CHARS=500. */
static bool read_limit_variable(Configuration *configuration, const char *entry, Error *err)
{
    size_t length = strcspn(entry, "=");
    if (!entry[length] || !entry[length + 1])
        return true;
    Buffer assignment = { 0 };
    for (size_t i = strlen(LIMIT_PREFIX); i < length; i++)
        buffer_add_char(&assignment,
                        (char)(entry[i] == '_' ? '-' : tolower((unsigned char)entry[i])));
    buffer_add_text(&assignment, entry + length);
    bool ok = limits_set(&configuration->settings.limits, buffer_text(&assignment), err) ||
              fail(err, ERR_INVALID, "%.*s is refused: %s", (int)length, entry, err->message);
    buffer_free(&assignment);
    return ok;
}

/* Other names that begin TOYBOX_ are passed over, since container engines and scripts make some. */
bool configuration_read_variables(Configuration *configuration, Error *err)
{
    bool ok = true;
    for (const SettingRow *row = setting_rows; ok && row->name; row++) {
        Buffer variable = { 0 };
        add_variable_name(&variable, row->name);
        const char *value = setting_variable(row->name);
        ok = !value || apply(configuration, row, buffer_text(&variable), value, err);
        buffer_free(&variable);
    }
    for (char **entry = environ; ok && *entry; entry++)
        ok = !text_starts_with(*entry, LIMIT_PREFIX) ||
             read_limit_variable(configuration, *entry, err);
    configuration->given = 0;
    return ok;
}

static char *trim(char *text)
{
    text += strspn(text, SPACES);
    for (size_t length = strlen(text); length > 0 && strchr(SPACES, text[length - 1]);)
        text[--length] = '\0';
    return text;
}

/* Drops the quotes round a value and a comment after it. NULL when the quotes are wrong. */
static char *bare_value(char *text)
{
    char *start = text + strspn(text, SPACES);
    if (*start == '"' || *start == '\'') {
        char *close = strchr(start + 1, *start);
        const char *after = close ? trim(close + 1) : NULL;
        if (!after || (*after && *after != '#'))
            return NULL;
        *close = '\0';
        return start + 1;
    }
    for (char *mark = strchr(text, '#'); mark; mark = strchr(mark + 1, '#')) {
        if (mark > text && strchr(SPACES, mark[-1])) {
            *mark = '\0';
            break;
        }
    }
    return trim(text);
}

/* `name` is a setting's, or "limit" and then a limit's. */
static bool read_pair(Configuration *configuration, const char *path, char *name, const char *value,
                      Error *err)
{
    char *limit = name + strcspn(name, SPACES);
    if (*limit)
        *limit++ = '\0';
    const SettingRow *row = setting_named(name);
    if (!row)
        return fail(err, ERR_INVALID, "there is no setting '%s'; see 'toybox serve --help'", name);
    if (*limit && row != setting_named("limit"))
        return fail(err, ERR_INVALID, "%s must be followed by =", name);

    Buffer whole = { 0 };
    const char *slash = strrchr(path, '/');
    if (*limit)
        buffer_printf(&whole, "%s=", trim(limit));
    else if (row->is_path && slash && *value && *value != '/')
        buffer_add(&whole, path, (size_t)(slash + 1 - path));
    buffer_add_text(&whole, value);
    bool ok = apply(configuration, row, name, buffer_text(&whole), err);
    buffer_free(&whole);
    return ok;
}

static bool read_line(char *line, void *context, Error *err)
{
    const FileReading *file = context;
    line = trim(line);
    if (!*line || *line == '#')
        return true;
    /* Nothing that is not a name is quoted back, since it may be part of a secret. */
    char *sign = line + strspn(line, "abcdefghijklmnopqrstuvwxyz0123456789-_" SPACES);
    if (*sign != '=' || sign == line)
        return fail(err, ERR_INVALID, "a line must be a name in small letters, = and a value");
    *sign = '\0';
    const char *value = bare_value(sign + 1);
    if (!value)
        return fail(err, ERR_INVALID, "a value that begins with a quote must end with it");
    return read_pair(file->configuration, file->path, trim(line), value, err);
}

bool configuration_read_file(Configuration *configuration, const char *path, Error *err)
{
    bool ok = line_file_read(path, read_line, &(FileReading){ configuration, path }, err);
    configuration->given = 0;
    return ok;
}
