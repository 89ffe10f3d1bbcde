/* What the env and meta files say of a pack: which file is what, and which settings apply where. */
#pragma once

#include "engines/tactics/files/tables.h"

typedef enum { FILE_OTHER, FILE_MAP, FILE_GENERATOR, FILE_CAMPAIGN } FileKind;

typedef struct {
    Shelf shelf;
    json_t *envs;      /* by folder, each file's own settings */
    json_t *settings;  /* by folder, all that apply, once they have been asked for */
    Map metas;         /* by folder */
    Map rows;          /* by target, the MetaRow that loads it, else the first that lists it */
    json_t *assets;    /* an index of paths, by asset key */
    json_t *kinds;     /* by path, each FileKind but FILE_OTHER */
    json_t *maps;      /* the paths of maps and generators */
    json_t *campaigns; /* their paths */
    Map rules;         /* by the settings that they are made from */
} Tree;

void tree_open(Tree *tree, const Pack *pack);
void tree_close(Tree *tree);

/* What holds in the folder: its own settings over those of the folders above. Borrowed. */
json_t *tree_settings(Tree *tree, const char *folder);
FileKind tree_kind(const Tree *tree, const char *path);

/* Counts a JSON file as a map wherever it lies, since a campaign says so. False if it is not. */
bool tree_claim_map(Tree *tree, const char *path);

/* The file that a setting names, or NULL. It need not exist. */
const char *tree_optional_file(Shelf *shelf, const json_t *settings, const char *key);

/* Its name in the menus, else one made from its file's. */
const char *tree_name(Tree *tree, const char *path);
const char *tree_notes(const Tree *tree, const char *path); /* may be empty */

/* The paths of the JSON files that the folder's meta lists; with no meta, of all beneath it. */
json_t *tree_listed(Tree *tree, const char *folder);
