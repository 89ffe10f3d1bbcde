#include "pack/lenient.h"

#include <ctype.h>

/* Each of these takes the start of the thing and returns what follows it. */
static char *skip_string(char *at)
{
    for (at++; *at && *at != '"'; at++)
        at += at[0] == '\\' && at[1];
    return at + (*at == '"');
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
