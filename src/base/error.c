#include "base/error.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/counters.h"
#include "base/text.h"

void error_set(Error *err, ErrorCode code, const char *format, ...)
{
    char message[sizeof err->message];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);

    text_repair(message);
    memcpy(err->message, message, strlen(message) + 1);
    err->code = code;
}

const char *error_name(ErrorCode code)
{
    static const char *const names[] = {
        [ERR_NONE] = "none",
        [ERR_INVALID] = "invalid",
        [ERR_SIGNED_OUT] = "signed_out",
        [ERR_FORBIDDEN] = "forbidden",
        [ERR_NOT_FOUND] = "not_found",
        [ERR_CONFLICT] = "conflict",
        [ERR_NEEDS_HOST] = "needs_host",
        [ERR_ILLEGAL] = "illegal",
        [ERR_LIMIT] = "limit",
        [ERR_TOO_FAST] = "too_fast",
        [ERR_UNAVAILABLE] = "unavailable",
        [ERR_FAULT] = "fault",
        [ERR_RATED] = "rated",
    };
    _Static_assert(sizeof names / sizeof *names == ERROR_CODES, "Each code needs a counter");
    return names[code];
}
