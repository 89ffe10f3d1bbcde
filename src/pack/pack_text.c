#include "pack/pack_text.h"

#include <iconv.h>

static bool convert(const char *encoding, const PackFile *file, Buffer *text)
{
    iconv_t converter = iconv_open("UTF-8", encoding);
    if ((intptr_t)converter == -1)
        return false;
    char *in = file->data;
    size_t in_left = file->size;
    size_t room = file->size * 3;
    size_t out_left = room;
    char *out = buffer_room(text, room);
    bool ok = iconv(converter, &in, &in_left, &out, &out_left) != (size_t)-1;
    iconv_close(converter);
    text->size = ok ? room - out_left : 0;
    return ok;
}

/* UTF-16 shows as a mark, or as a zero in an opening ASCII character. */
bool pack_text_decode(const PackFile *file, Buffer *text)
{
    const unsigned char *start = (const unsigned char *)file->data;
    bool ok = false;
    if (file->size >= 2 && (start[0] == 0xff || start[1] == 0))
        ok = convert("UTF-16LE", file, text);
    else if (file->size >= 2 && (start[0] == 0xfe || start[0] == 0))
        ok = convert("UTF-16BE", file, text);
    else
        ok = convert("UTF-8", file, text) || convert("WINDOWS-1252", file, text);

    const Slice mark = slice_of("\xef\xbb\xbf");
    if (text->size >= mark.size && slice_equal(buffer_part(text, 0, mark.size), mark)) {
        text->size -= mark.size;
        memmove(text->data, text->data + mark.size, text->size);
    }
    return ok;
}
