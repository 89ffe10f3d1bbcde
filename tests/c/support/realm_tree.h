/* Small tactics packs, written in a test. In every text, ' stands for ". */
#pragma once

#include "engines/tactics/realm.h"

typedef struct {
    Pack *pack;
    Realm *realm;
    Diagnostics problems;
    Buffer report; /* the problems, as `toybox check` prints them */
} RealmTree;

/* Paths and texts in turn, ending with NULL. Unless they are given, it adds an `env` that names
 * types/, tags/, defaults.json and maps/map_defaults.json; the types Grass and Scout; the tag Unit;
 * rout triggers as the map defaults; and maps/duel.json, with a Scout a side. */
RealmTree *realm_tree_of(const char *path, ...) __attribute__((sentinel));
#define realm_tree(...) realm_tree_of(__VA_ARGS__, NULL)
void realm_tree_free(RealmTree *tree);

/* These fail the test when there is none. */
const Scenario *realm_tree_map(RealmTree *tree, const char *path);
const Type *realm_tree_type(RealmTree *tree, const char *name); /* of maps/duel.json */
TypeId realm_tree_id(RealmTree *tree, const char *name);

void expect_problem(RealmTree *tree, const char *part);
void expect_problem_count(RealmTree *tree, size_t count);
void expect_map_refused(RealmTree *tree, const char *path, const char *part);
void expect_same_json(const json_t *value, const char *text);
