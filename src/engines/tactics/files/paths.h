/* Finding the files that other files name, in any letter case and with either kind of slash.
 * The root is the folder "", and no folder ends with a slash. */
#pragma once

#include "engines/tactics/files/shelf.h"

/* For Shelf.paths. The caller releases it. */
json_t *paths_index(const Pack *pack);

/* The same, as the pack spells it; or NULL when there is no such thing. */
const char *path_find_file(Shelf *shelf, const char *folder, const char *path);
const char *path_find_folder(Shelf *shelf, const char *folder, const char *path);

/* The file that the text `named` names; or NULL, having reported it unless `named` is NULL. */
const char *path_need_file(Shelf *shelf, const char *folder, const json_t *named,
                           Severity severity);
void path_report_missing(Shelf *shelf, const char *folder, const char *path, const Spot *spot,
                         Severity severity);

const char *path_folder(Shelf *shelf, const char *path);
const char *path_name(const char *path);
const char *path_stem(Shelf *shelf, const char *path); /* the name without its extension */
bool path_is_named(const char *path, const char *name);
bool path_is_json(const char *path);
bool path_is_within(const char *path, const char *folder);

/* The files beneath `folder`, which lie together in the pack. */
const PackFile *path_files_within(Shelf *shelf, const char *folder, size_t *count);
