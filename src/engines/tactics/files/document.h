/* A JSON file, checked against its schema and tidied: keys and choices are spelt as the format
 * does, values have the types and ranges that it gives, and whatever could not be made so is
 * reported and left out. */
#pragma once

#include "engines/tactics/files/shelf.h"

/* A type, a tag or the like that a file names, as its schema's `x-names` or `x-keys` says. */
typedef struct Mention {
    const char *kind;
    const char *name;
    const Spot *spot;
    struct Mention *next;
} Mention;

typedef struct {
    const char *path;
    Field root; /* absent when the file cannot be parsed */
    Mention *mentions;
    Error first_error;
} Document;

/* `path` is in the pack, and `schema` is a file's name. Each file is read once. */
const Document *document_open(Shelf *shelf, const char *path, const char *schema);
const Document *document_read(Shelf *shelf, const char *name, Slice text, const char *schema);

/* `over` upon `under`: objects key by key at every depth, and anything else replaced. Either may be
 * NULL. It shares their parts, so neither it nor they may be changed below the top. */
json_t *document_merge(Shelf *shelf, json_t *under, json_t *over);
