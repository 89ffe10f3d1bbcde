#include "base/writer.h"

void writer_quoted(Buffer *out, Slice text)
{
    buffer_add_char(out, '"');
    size_t plain_from = 0;
    for (size_t i = 0; i < text.size; i++) {
        unsigned char c = (unsigned char)text.data[i];
        if (c >= ' ' && c != '"' && c != '\\')
            continue;
        buffer_add(out, text.data + plain_from, i - plain_from);
        buffer_printf(out, c < ' ' ? "\\u%04x" : "\\%c", c);
        plain_from = i + 1;
    }
    buffer_add(out, text.data + plain_from, text.size - plain_from);
    buffer_add_char(out, '"');
}
