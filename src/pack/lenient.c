#include "pack/lenient.h"

#include <ctype.h>

#include "base/text.h"

#define SPACES " \t\r\n"

static size_t string_size(const char *start)
{
    const char *at = start + 1;
    for (; *at && *at != '"'; at++)
        at += at[0] == '\\' && at[1];
    return (size_t)(at - start) + (*at == '"');
}

/* Each of these takes the start of the thing and returns what follows it. */
static char *skip_string(char *at)
{
    return at + string_size(at);
}

/* A block that is never closed is left for the parser to report. */
static char *blank_comment(char *at)
{
    char *end = at[1] == '/' ? at + strcspn(at, "\r\n") : strstr(at + 2, "*/");
    if (!end)
        return at + strlen(at);
    for (end += at[1] == '/' ? 0 : strlen("*/"); at < end; at++) {
        if (*at != '\n')
            *at = ' ';
    }
    return end;
}

void lenient_to_json(Buffer *text)
{
    buffer_text(text);
    char *comma = NULL; /* the last thing read, if it was one */
    for (char *at = text->data; *at;) {
        if (at[0] == '/' && (at[1] == '/' || at[1] == '*')) {
            at = blank_comment(at);
        } else if (isspace((unsigned char)*at)) {
            at++;
        } else {
            if (comma && (*at == '}' || *at == ']'))
                *comma = ' ';
            comma = *at == ',' ? at : NULL;
            at = *at == '"' ? skip_string(at) : at + 1;
        }
    }
}

static const char *skip_token(const char *at)
{
    size_t word = strcspn(at, SPACES "\"{}[],:");
    return *at == '"' ? at + string_size(at) : at + (word ? word : 1);
}

size_t lenient_find_missing_comma(Slice text, const json_error_t *problem)
{
    if (!text_starts_with(problem->text, "'}' expected") &&
        !text_starts_with(problem->text, "']' expected"))
        return 0;
    const char *end = text.data;
    for (const char *token; *(token = end + strspn(end, SPACES));) {
        const char *next = skip_token(token);
        if (next - text.data >= problem->position)
            return token > end && strchr("\"{[-0123456789", *token) ? (size_t)(end - text.data) : 0;
        end = next;
    }
    return 0;
}
