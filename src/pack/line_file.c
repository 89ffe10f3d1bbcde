#include "pack/line_file.h"

#include "base/files.h"
#include "base/text.h"
#include "pack/pack_text.h"

enum { FILE_BYTES_MAX = 1 << 20 };

static bool load_text(const char *path, Buffer *text, Error *err)
{
    Buffer bytes = { 0 };
    bool ok = files_load(path, FILE_BYTES_MAX, &bytes, err);
    buffer_text(&bytes);
    /* A NUL would hide all the lines after it. */
    if (ok && (!pack_text_decode_bytes(buffer_slice(&bytes), text) ||
               strlen(buffer_text(text)) != text->size))
        ok = fail(err, ERR_INVALID, "%s is not text", path);
    buffer_free(&bytes);
    return ok;
}

static char *take_line(char **rest)
{
    char *line = *rest;
    char *end = line + strcspn(line, "\r\n");
    *rest = end + (text_starts_with(end, "\r\n") ? 2 : *end != '\0');
    *end = '\0';
    return line;
}

bool line_file_read(const char *path, LineReader *read_line, void *context, Error *err)
{
    Buffer text = { 0 };
    bool ok = load_text(path, &text, err);
    char *rest = text.data;
    for (int number = 1; ok && *rest; number++)
        ok = read_line(take_line(&rest), context, err) ||
             fail(err, ERR_INVALID, "%s:%d: %s", path, number, err->message);
    buffer_free(&text);
    return ok;
}
