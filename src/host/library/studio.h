/* Gets the pictures of a draft's cards drawn, passing over those that have been already. It blocks.
 */
#pragma once

#include "cards/drawing.h"
#include "store/pictures.h"
#include "worker/media.h"

/* One picture that is wanted. */
typedef struct {
    size_t row; /* or DRAWING_BACK */
    uint32_t width;
    uint32_t height;
    char key[33]; /* the hash of all that decides how it looks */
} Shot;

/* The caller fills in the first part, and frees it whatever happens. */
typedef struct {
    const Draft *draft;
    Media media;
    json_t *drawn_before; /* the last version's `drawn`, or NULL */

    /* For naming pictures. Without a secret, they become `data:` addresses instead. */
    const char *secret;
    int64_t account;

    /* Appends the bytes of the stored picture that has this name. */
    bool (*read_picture)(void *context, const char *name, Buffer *bytes);
    void (*progress)(void *context, size_t done, size_t total); /* optional */
    void *context;

    ARRAY(Shot) shots;
    json_t *drawn;     /* from each shot's key to its address and flaws */
    json_t *missing;   /* names of pictures that the template lacks */
    Pictures pictures; /* those that were drawn now; their bytes are owned */
} Studio;

/* A `width` of 0 is for printing. */
void studio_want(Studio *studio, size_t row, uint32_t width);

/* Wants each row's face in order, and then the back. */
void studio_want_deck(Studio *studio);

bool studio_draw(Studio *studio, Error *err);

/* The address of a shot, borrowed. NULL until it is drawn. */
json_t *studio_image(const Studio *studio, size_t shot);

/* Adds what is known to be wrong with the first `count` shots to the draft's warnings. */
void studio_warn(const Studio *studio, size_t count);

/* After studio_want_deck: gives a version those of its pictures that are known, and its warnings.
 */
void studio_illustrate(const Studio *studio, json_t *version);

void studio_free(Studio *studio);
