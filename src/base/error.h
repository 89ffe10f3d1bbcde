/* Why something was refused: a code for programs and a sentence for people. */
#pragma once

#include <stdbool.h>

typedef enum {
    ERR_NONE,
    ERR_INVALID,
    ERR_SIGNED_OUT,
    ERR_FORBIDDEN,
    ERR_NOT_FOUND,
    ERR_CONFLICT,
    ERR_NEEDS_HOST,
    ERR_ILLEGAL,
    ERR_LIMIT,
    ERR_TOO_FAST,
    ERR_UNAVAILABLE,
    ERR_FAULT,
    ERR_RATED,
} ErrorCode;

typedef struct {
    ErrorCode code;
    char message[320]; /* always valid UTF-8, whatever it quotes */
} Error;

/* The arguments may include `err->message`, to put context before a cause. */
void error_set(Error *err, ErrorCode code, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

/* Fills the error and is false, for `return fail(…)`. */
#define fail(...) (error_set(__VA_ARGS__), false)

/* The code's name in the protocol. */
const char *error_name(ErrorCode code);
