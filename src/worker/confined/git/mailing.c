/* The commit as a mail that a plain `git am` takes. */
#include "base/text.h"
#include "pack/pack_path.h"
#include "worker/confined/git/committing.h"
#include "worker/confined/git/running.h"

enum {
    MAIL_BYTES_MAX = PACK_BYTES_MAX / 3, /* quoting may make it three times as long */
    COLUMNS = 72,
};

static void add_headers(Buffer *out, const char *line, const char *end)
{
    for (const char *next = line; line < end; line = next) {
        next = strchr(line, '\n') + 1;
        if (!text_starts_with(line, "MIME-Version:") && !text_starts_with(line, "Content-"))
            buffer_add(out, line, (size_t)(next - line));
    }
    buffer_add_text(out, "MIME-Version: 1.0\n"
                         "Content-Type: text/plain; charset=UTF-8\n"
                         "Content-Transfer-Encoding: quoted-printable\n");
}

/* RFC 2045. No line may begin with "From ", where a mailbox's next mail would. */
static void add_quoted_printable(Buffer *out, const char *at, const char *end)
{
    for (size_t line_start = out->size; at < end; at++) {
        unsigned char byte = (unsigned char)*at;
        if (byte != '\n' && out->size - line_start >= COLUMNS) {
            buffer_add_text(out, "=\n");
            line_start = out->size;
        }
        bool is_plain = (byte > ' ' && byte <= '~' && byte != '=') || byte == '\n' ||
                        ((byte == ' ' || byte == '\t') && at[1] != '\n');
        if (is_plain && (byte != 'F' || out->size > line_start))
            buffer_add_char(out, *at);
        else
            buffer_printf(out, "=%02X", byte);
        if (byte == '\n')
            line_start = out->size;
    }
}

/* `git am` drops the carriage returns that end a mail's own lines, but keeps those that are quoted.
 */
bool mailing_write(Buffer *answer, Error *err)
{
    static Buffer mail;
    const char *arguments[] = { "format-patch",   "-1",           "--stdout",
                                "--binary",       "--full-index", "--no-renames",
                                "--no-signature", COMMIT_REF,     NULL };
    if (!running_git(arguments, NO_INPUT, MAIL_BYTES_MAX, &mail, err))
        return mail.size > MAIL_BYTES_MAX
                   ? fail(err, ERR_LIMIT, "A patch may be at most %d MB.", MAIL_BYTES_MAX >> 20)
                   : false;
    const char *text = buffer_text(&mail);
    const char *gap = strstr(text, "\n\n");
    if (!gap)
        return fail(err, ERR_INVALID, "The repository has these changes already.");
    if (!memchr(text, '\r', mail.size) && strlen(text) == mail.size) {
        buffer_add_slice(answer, buffer_slice(&mail));
        return true;
    }
    add_headers(answer, text, gap + 1);
    add_quoted_printable(answer, gap + 1, text + mail.size);
    return true;
}
