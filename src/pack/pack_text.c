#include "pack/pack_text.h"

#include <iconv.h>

#include "base/memory.h"
#include "base/text.h"

static bool convert(const char *encoding, Slice bytes, Buffer *text)
{
    iconv_t converter = iconv_open("UTF-8", encoding);
    if ((intptr_t)converter == -1)
        return false;
    char *in = (char *)bytes.data;
    size_t in_left = bytes.size;
    size_t room = bytes.size * 3;
    size_t out_left = room;
    char *out = buffer_room(text, room);
    bool ok = iconv(converter, &in, &in_left, &out, &out_left) != (size_t)-1;
    iconv_close(converter);
    text->size = ok ? room - out_left : 0;
    return ok;
}

/* Not left to iconv, which lets through code points past the end of Unicode. */
static bool copy_if_utf8(Slice bytes, Buffer *text)
{
    if (!text_is_utf8(bytes.data, bytes.size))
        return false;
    buffer_add_slice(text, bytes);
    buffer_text(text); /* so that even an empty file has data to point at */
    return true;
}

/* UTF-16 shows as a mark, or as a zero in an opening ASCII character. */
bool pack_text_decode_bytes(Slice bytes, Buffer *text)
{
    const unsigned char *start = (const unsigned char *)bytes.data;
    bool ok = false;
    if (bytes.size >= 2 && (start[0] == 0xff || start[1] == 0))
        ok = convert("UTF-16LE", bytes, text);
    else if (bytes.size >= 2 && (start[0] == 0xfe || start[0] == 0))
        ok = convert("UTF-16BE", bytes, text);
    else
        ok = copy_if_utf8(bytes, text) || convert("WINDOWS-1252", bytes, text);

    const Slice mark = slice_of("\xef\xbb\xbf");
    if (text->size >= mark.size && slice_equal(buffer_part(text, 0, mark.size), mark)) {
        text->size -= mark.size;
        memmove(text->data, text->data + mark.size, text->size);
    }
    return ok;
}

bool pack_text_decode(const PackFile *file, Buffer *text)
{
    return pack_text_decode_bytes((Slice){ file->data, file->size }, text);
}

/* Each converter's code stays loaded for as long as it is open. */
void pack_text_keep_encodings(void)
{
    static const char *const encodings[] = { "UTF-16LE", "UTF-16BE", "WINDOWS-1252" };
    static iconv_t kept[COUNT_OF(encodings)] __attribute__((used));
    for (size_t i = 0; i < COUNT_OF(encodings); i++)
        kept[i] = iconv_open("UTF-8", encodings[i]);
}
