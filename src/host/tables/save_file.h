/* One file that carries a save and its pictures between servers. docs/save-files.md gives the
 * format. These are slow and safe on any thread. */
#pragma once

#include "base/limits.h"
#include "store/picture_folder.h"
#include "store/tables.h"

#define SAVE_FILE_ENDING ".toybox"

/* Zero is empty. */
typedef struct {
    char name[TITLE_SIZE];
    Buffer save;
    Pictures pictures; /* of a file that was read, and pointing into it */
} SaveFile;

void save_file_free(SaveFile *file);

/* Writes the name and the save, with each picture of the folder that the save names. */
bool save_file_write(const SaveFile *file, const PictureFolder *folder, const Limits *limits,
                     int fd, Error *err);

/* True for a save that names no picture, which can be written as plain JSON instead. */
bool save_file_is_plain(const SaveFile *file);
bool save_file_write_plain(const SaveFile *file, int fd, Error *err);

/* Reads a file of either kind that cannot be trusted. On true the save is JSON, and each picture is
 * named by the save and fits its name. Whether the save loads and the pictures decode is not yet
 * known. */
bool save_file_read(SaveFile *file, Slice bytes, const Limits *limits, Error *err);
