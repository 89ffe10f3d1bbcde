/* How likely one word is to be a mistyping of another. */
#pragma once

typedef enum {
    SLIP_NONE,
    SLIP_POSSIBLE, /* but as likely a word in its own right: "wall" for "well" */
    SLIP_PLAIN,    /* "lmap" for "lamp" */
} Slip;

Slip slip_between(const char *typed, const char *meant);
