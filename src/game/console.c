/* What an action has to say to the game's author. */
#include <stdlib.h>

#include "base/text.h"
#include "base/writer.h"
#include "game/core.h"

/* What one action prints past this is left out, but never its error. */
enum {
    CONSOLE_BYTES = 32 * 1024,
    CONSOLE_LINE_BYTES = 4096,
};

static void add_line(Buffer *console, const char *kind, const char *text)
{
    char line[CONSOLE_LINE_BYTES];
    text_copy(line, sizeof line, text);
    text_repair(line);
    if (console->size > 0)
        console->size--;
    else
        buffer_add_char(console, '[');
    writer_object(console, NULL);
    writer_text(console, "kind", kind);
    writer_text(console, "text", line);
    writer_end(console);
    writer_end_list(console);
}

void outcome_add_console(Outcome *outcome, const char *kind, const char *text)
{
    Buffer *console = &outcome->console;
    bool is_error = strcmp(kind, "error") == 0;
    if (console->size >= (size_t)(is_error ? 2 : 1) * CONSOLE_BYTES)
        return;
    add_line(console, kind, text);
    if (console->size >= CONSOLE_BYTES && !is_error)
        add_line(console, kind, "(The rest of what this action printed is left out.)");
}

void turn_console(Turn *turn, const char *kind, const char *text)
{
    outcome_add_console(turn->outcome, kind, text);
}
