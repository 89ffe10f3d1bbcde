/* What a server tells its operator: one line on standard error for each event. (A "log" is a
 * table's.) Everything here may be called on any thread.
 *
 *     logbook_note(LEVEL_WARNING, "sign_in_failed", NOTE_TEXT("address", address));
 *
 * Note what an operator would want to know of, and nothing that happens with every move. Never
 * give a password, passphrase, token, invitation, picture's address, chat or a game's state.
 * docs/monitoring.md lists the events. */
#pragma once

#include "base/buffer.h"

typedef enum { LEVEL_INFO, LEVEL_WARNING, LEVEL_ERROR, LEVELS } LogbookLevel;

typedef enum { LOGBOOK_TEXT, LOGBOOK_JSON } LogbookFormat;

typedef struct {
    const char *key; /* lower-case words joined by `_`, like an event's name */
    Slice text;      /* any bytes: they are escaped, and cut short if they are many */
    int64_t number;
    bool is_number;
} LogbookField;

#define NOTE_SLICE(name, value) ((LogbookField){ .key = (name), .text = (value) })
#define NOTE_TEXT(name, value) NOTE_SLICE(name, slice_of(value))
#define NOTE_INT(name, value)                                                                      \
    ((LogbookField){ .key = (name), .number = (value), .is_number = true })

/* Takes a level, the event's name and any fields. If nobody is reading standard error, lines are
 * dropped and counted rather than waited for. */
#define logbook_note(...) LOGBOOK_ENDED(__VA_ARGS__, (LogbookField){ 0 })
#define LOGBOOK_ENDED(level, event, ...)                                                           \
    logbook_write(level, event, (const LogbookField[]){ __VA_ARGS__ })

/* `fields` ends with one that has no key. */
void logbook_write(LogbookLevel level, const char *event, const LogbookField *fields);

/* For the few lines that are meant for whoever started the server. As text, the line is the
 * sentence alone, so it must hold nothing of other people's. */
void logbook_announce(const char *event, const char *sentence);

/* It is text until this is called. */
void logbook_set_format(LogbookFormat format);

const char *logbook_level_name(LogbookLevel level);

/* The events of that level so far, whether or not their lines were dropped. */
int64_t logbook_count(LogbookLevel level);
