/* A game's files, held in memory, wherever they came from. */
#pragma once

#include "base/buffer.h"
#include "base/error.h"
#include "base/memory.h"
#include "pack/pack_path.h"

#define PACK_VERSION_SIZE 33

typedef struct {
    char *path; /* relative, with forward slashes */
    char *data;
    size_t size;
} PackFile;

typedef struct {
    char *id;
    char version[PACK_VERSION_SIZE]; /* the hash of the files, once sealed */
    ARRAY(PackFile) files;           /* in order of path, once sealed */

    /* Optional: what has been made of the files once, for all who borrow the pack. */
    void *compiled;
    void (*free_compiled)(void *compiled);
} Pack;

/* An empty pack, to add files to and then seal. The caller releases it with pack_free. */
Pack *pack_new(const char *id);
void pack_add(Pack *pack, const char *path, Slice data);
void pack_seal(Pack *pack);
void pack_free(Pack *pack); /* accepts NULL */

/* Reads and seals the regular files beneath `folder` whose names end in `suffix`, passing over
 * hidden files and links. On failure returns NULL and fills `err`. */
Pack *pack_from_folder(const char *id, const char *folder, const char *suffix, Error *err);

/* NULL when the sealed pack has no such file. */
const PackFile *pack_file(const Pack *pack, const char *path);
