#include "net/attachment.h"

#include <ctype.h>

#include "base/text.h"

/* File systems take 255 bytes, and a browser may add a number. */
enum { STEM_SIZE = 200 };

/* Without what some system forbids in a name, or would take for a folder or a hidden file. */
static void make_stem(const char *title, char stem[STEM_SIZE])
{
    title += strspn(title, ". ");
    text_copy(stem, STEM_SIZE, *title ? title : "untitled");
    for (char *at = stem; *at; at++) {
        if (iscntrl((unsigned char)*at) || strchr("\"%*/:<>?\\|", *at))
            *at = '_';
    }
}

void attachment_name(HttpRequest *request, const char *title, const char *ending)
{
    char stem[STEM_SIZE];
    make_stem(title, stem);
    Buffer ascii = { 0 };
    Buffer encoded = { 0 };
    for (const unsigned char *at = (const unsigned char *)stem; *at; at++) {
        buffer_printf(&ascii, "%c", isascii(*at) ? *at : '_');
        buffer_printf(&encoded, isalnum(*at) ? "%c" : "%%%02X", *at);
    }
    Buffer header = { 0 };
    buffer_printf(&header, "attachment; filename=\"%s%s\"; filename*=UTF-8''%s%s",
                  buffer_text(&ascii), ending, buffer_text(&encoded), ending);
    http_add_header(request, "Content-Disposition", buffer_text(&header));
    buffer_free(&header);
    buffer_free(&ascii);
    buffer_free(&encoded);
}
