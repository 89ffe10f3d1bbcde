#include "base/writer.h"

#include <stdlib.h>
#include <string.h>

static bool is_plain(unsigned char c)
{
    return c > '"' ? c != '\\' : c == ' ' || c == '!';
}

/* As Jansson spells them, so that a record is the same bytes whichever of us wrote it last. */
static const char NAMED[] = "\"\\\b\f\n\r\t";
static const char NAMES[] = "\"\\bfnrt";

static void write_escape(Buffer *out, char special)
{
    const char *found = strchr(NAMED, special);
    if (found)
        buffer_printf(out, "\\%c", NAMES[found - NAMED]);
    else
        buffer_printf(out, "\\u%04X", (unsigned)special);
}

const char *writer_read_escape(const char *at, char *special)
{
    if (at[1] == 'u') {
        *special = (char)strtol((char[]){ at[4], at[5], '\0' }, NULL, 16);
        return at + strlen("\\u0000");
    }
    *special = NAMED[strcspn(NAMES, (char[]){ at[1], '\0' })];
    return at + strlen("\\n");
}

void writer_quoted(Buffer *out, const char *text)
{
    buffer_add_char(out, '"');
    for (;;) {
        const char *plain = text;
        while (is_plain((unsigned char)*text))
            text++;
        buffer_add(out, plain, (size_t)(text - plain));
        if (!*text)
            break;
        write_escape(out, *text++);
    }
    buffer_add_char(out, '"');
}
