#include "base/writer.h"

static bool is_plain(unsigned char c)
{
    return c > '"' ? c != '\\' : c == ' ' || c == '!';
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
        unsigned char special = (unsigned char)*text++;
        buffer_printf(out, special < ' ' ? "\\u%04x" : "\\%c", special);
    }
    buffer_add_char(out, '"');
}
