#include "cli/wrapping.h"

#include <utf8proc.h>

void wrapping_add(Buffer *out, const char *text, size_t columns)
{
    size_t column = 0;
    size_t space = 0; /* the last on this line, in `out` */
    size_t since_space = 0;
    utf8proc_int32_t code = 0;
    for (utf8proc_ssize_t size;
         *text && (size = utf8proc_iterate((const utf8proc_uint8_t *)text, -1, &code)) > 0;
         text += size) {
        if (code != '\n' && code != '\t' && utf8proc_category(code) == UTF8PROC_CATEGORY_CC)
            continue;
        size_t width = (size_t)utf8proc_charwidth(code);
        column = code == '\n' ? 0 : column + width;
        since_space = code == ' ' ? 0 : since_space + width;
        space = code == '\n' ? 0 : code == ' ' ? out->size : space;
        buffer_add(out, text, (size_t)size);
        if (columns == 0 || column <= columns || space == 0)
            continue;
        out->data[space] = '\n';
        space = 0;
        column = since_space;
    }
}
