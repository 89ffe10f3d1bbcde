/* The two kinds of text table: `env`, which holds settings, and `meta`, which lists a folder. */
#pragma once

#include "engines/tactics/files/shelf.h"

/* The settings of one env file, as an object of texts that have their places. */
json_t *env_read(Shelf *shelf, const char *path);

/* A copy of `under`, which may be NULL, with the settings of `over` that are not empty. */
json_t *env_overlay(Shelf *shelf, json_t *under, json_t *over);

typedef struct {
    const char *name;
    const char *action;
    const char *notes;
    const char *target; /* the file or folder in the pack, or NULL when there is none */
    bool is_file;
    bool shown;
} MetaRow;

typedef struct {
    const char *folder;
    const MetaRow *rows;
    size_t count;
} Meta;

const Meta *meta_read(Shelf *shelf, const char *path);
bool meta_row_does(const MetaRow *row, const char *action);
