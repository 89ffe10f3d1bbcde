/* What the kinds of import share. */
#pragma once

#include "host/import/import.h"

/* Each begins one kind. It ends with `set_up` or `pack` made, or with a `next` step to get there.
 */
bool import_picture(Import *import, Slice file, Error *err);
bool import_foreign(Import *import, Slice file, Error *err);
bool import_cards(Import *import, Slice file, Error *err);
bool import_pack(Import *import, Slice file, Error *err);

/* Goes on from a plan of worker/import_job.h. */
bool import_map(Import *import, const json_t *map, Slice picture, Error *err);

/* Finds a picture for each of a save's `wants`, in steps, and then goes on to import_read_again
 * with them in `state`, under "pictures". */
void import_wanted(Import *import, json_t *wants);
ImportStep import_read_again;

/* Runs a job of toybox-import on a list and a file. */
bool import_ask(const Import *import, const char *job, const json_t *list, Slice file,
                Buffer *result, Error *err);

void import_set_kind(Import *import, const char *kind);
void import_set_name(Import *import, const char *name); /* unless it is empty */
void import_warn(Import *import, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* Adds a named picture to the pack, unless it is there. The pack's limits are checked after each
 * step. */
void import_keep(Import *import, const Picture *picture);

/* Names and keeps a picture. Returns {image, width, height}, which the caller releases. */
json_t *import_keep_new(Import *import, Slice webp);

/* The same for what the media worker gave, with its `tiles` if they are wanted and it has any. */
json_t *import_keep_converted(Import *import, const Converted *converted, bool with_tiles);
