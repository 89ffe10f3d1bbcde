/* From a file of any kind that can be imported to a pack. It goes in steps, each of which blocks
 * for a worker or two, so that a long import can report progress and let other work in between. */
#pragma once

#include "host/catalog.h"
#include "store/pictures.h"
#include "worker/fetch.h"

enum { IMPORT_NAME_SIZE = 256 };

typedef struct {
    const char *doing; /* a constant, such as "Fetching pictures" */
    size_t done;
    size_t total;
} ImportProgress;

typedef struct Import Import;
typedef bool ImportStep(Import *import, Error *err);

/* The caller fills in the first part, whose pointers are borrowed, and leaves the rest zero. */
struct Import {
    const Catalog *catalog;
    Media media;
    Fetching fetching;
    const char *file_name;
    const char *secret; /* this and `account` are for pictures_name */
    int64_t account;

    /* Optional, and as in card_list.h. */
    bool (*read_picture)(void *context, const char *name, Buffer *bytes);
    void (*on_cards)(void *context, size_t done, size_t total);
    void *context;

    ImportStep *next; /* NULL once it is done */
    ImportProgress progress;

    /* What it gives. */
    char name[IMPORT_NAME_SIZE];
    json_t *report; /* as in docs/importing.md */
    json_t *set_up;
    Buffer rules;
    Pack *pack; /* without its pictures */
    Pack *pictures;
    Buffer thumbnail; /* of the whole, if it has one */

    /* Private to this folder. */
    Buffer file;
    json_t *kept;  /* the names of `pictures`, as keys */
    size_t bytes;  /* in `pictures` */
    json_t *state; /* each kind's own */
};

/* The first step, after which `file` is not needed. Whatever happens, the caller frees `import`. */
bool import_begin(Import *import, Slice file, Error *err);

/* Takes the next step, while there is one. */
bool import_continue(Import *import, Error *err);
void import_free(Import *import);
