/* What printing needs of its caller. */
#pragma once

#include "worker/media.h"

typedef struct {
    Media media;
    const char *share; /* holds standard/ */

    /* Appends the picture at an address under /pictures/. False if there is none. */
    bool (*read_picture)(const void *source, const char *address, Buffer *bytes);
    const void *source;

    void (*report)(size_t pictures_done, size_t pictures); /* optional */
} Press;
