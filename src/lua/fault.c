#include "lua/fault.h"

#include <ctype.h>
#include <stdlib.h>

#include "base/text.h"

enum { FRAMES_SEARCHED = 200 };

static bool is_in_pack(const lua_Debug *frame)
{
    return frame->source[0] == '@' && !text_starts_with(frame->source + 1, OWN_LUA_FOLDER);
}

static void add_frame(Fault *fault, const lua_Debug *frame)
{
    size_t used = strlen(fault->traceback);
    const char *place = frame->source[0] == '@' ? frame->source + 1 : NULL;
    const char *name = frame->name ? frame->name : *frame->what == 'm' ? "the file" : "a function";
    char line[sizeof fault->file + 100];
    if (place)
        snprintf(line, sizeof line, "\n  %.190s:%d: in %.60s", place, frame->currentline, name);
    else
        snprintf(line, sizeof line, "\n  in %.60s", name);
    if ((place || frame->name) && used + strlen(line) < sizeof fault->traceback)
        memcpy(fault->traceback + used, line, strlen(line) + 1);
}

/* Lua begins a message with `file.lua:12: `. Returns what follows that, or all of it. */
static const char *take_place(Fault *fault, const char *message)
{
    const char *ending = strstr(message, ".lua:");
    const char *digits = ending ? ending + strlen(".lua:") : "";
    char *rest = NULL;
    long line = isdigit((unsigned char)*digits) ? strtol(digits, &rest, 10) : 0;
    if (!rest || !text_starts_with(rest, ": ") || memchr(message, '\n', (size_t)(ending - message)))
        return message;
    bool is_shortened = text_starts_with(message, "...");
    if (!text_starts_with(message, OWN_LUA_FOLDER) && !(is_shortened && fault->file[0])) {
        snprintf(fault->file, sizeof fault->file, "%.*s", (int)(digits - 1 - message), message);
        fault->line = (int)line;
    }
    return rest + strlen(": ");
}

void fault_locate(Fault *fault, lua_State *lua, const char *message)
{
    *fault = (Fault){ 0 };
    lua_Debug frame;
    for (int level = 0; lua && level < FRAMES_SEARCHED && lua_getstack(lua, level, &frame);
         level++) {
        lua_getinfo(lua, "Sln", &frame);
        add_frame(fault, &frame);
        if (fault->file[0] || !is_in_pack(&frame))
            continue;
        text_copy(fault->file, sizeof fault->file, frame.source + 1);
        fault->line = frame.currentline;
    }
    /* A message made at run time could put a secret where players are shown the file's name. */
    Fault on_stack = *fault;
    const char *rest = take_place(fault, message);
    if (on_stack.file[0] && !strstr(on_stack.traceback, fault->file)) {
        *fault = on_stack;
        rest = message;
    }
    text_copy(fault->message, sizeof fault->message, rest);
    text_repair(fault->message);
    text_repair(fault->file);
    text_repair(fault->traceback);
}

void fault_write(const Fault *fault, Buffer *out)
{
    if (fault->file[0])
        buffer_printf(out, "%s:%d: ", fault->file, fault->line);
    buffer_add_text(out, fault->message);
    buffer_add_text(out, fault->traceback);
}

bool fault_report(const Fault *fault, Turn *turn, Error *err)
{
    if (fault->is_refusal)
        return fail(err, ERR_ILLEGAL, "%s", fault->message);
    if (turn) {
        Buffer text = { 0 };
        fault_write(fault, &text);
        turn_console(turn, "error", buffer_text(&text));
        buffer_free(&text);
    }
    if (!fault->file[0])
        return fail(err, ERR_FAULT, "The game's script failed, so nothing has changed.");
    return fail(err, ERR_FAULT, "The game's script failed at %s:%d, so nothing has changed.",
                fault->file, fault->line);
}

/* Only the author reads these, so a required file that does not parse is blamed itself, and once.
 */
void fault_diagnose(const Fault *fault, const char *file, Diagnostics *diagnostics)
{
    Fault placed = *fault;
    const char *message = fault->message;
    const char *ending = strstr(message, ".lua:");
    if (ending && ending < message + strcspn(message, " "))
        message = take_place(&placed, message);
    const char *path = placed.file[0] ? placed.file : file;
    int line = placed.line > 0 ? placed.line : 1;
    for (size_t i = 0; i < diagnostics->count; i++) {
        const Diagnostic *found = &diagnostics->items[i];
        if (found->line == line && strcmp(found->file, path) == 0 &&
            strcmp(found->error.message, message) == 0)
            return;
    }
    diagnostics_add(diagnostics, path, line, 1, message);
}
