/* What lasts of the lobby's games: added packs, last good versions, and people's branches. */
#pragma once

#include "base/json.h"
#include "store/store.h"

/* {added: [{number, pack, owner, url}], editions: [{pack, branch, version, commit, folder?}],
 * choices: [{pack, account, branch}]}. The caller releases it. */
json_t *listings_read(Db *db);

/* True if a pack has been added under this id, or with `ever` if a version of that id is kept. */
bool listings_is_taken(Db *db, const char *pack, bool ever);
int64_t listings_count_added(Db *db);
int64_t listings_add(Db *db, const char *pack, int64_t owner, const char *url); /* its number */

/* Each returns the batch that will hold the change. The main branch is "". */
Ticket listings_remove(Store *store, const char *pack);
Ticket listings_set_edition(Store *store, const char *pack, const char *branch, const char *version,
                            const char *commit, const char *folder);
Ticket listings_remove_branch(Store *store, const char *pack, const char *branch);
Ticket listings_choose_branch(Store *store, const char *pack, int64_t account, const char *branch);

/* Only in a cluster: what the node that last fetched or checked an added pack learnt of it. The
 * second gives them by pack. */
Ticket listings_save_notes(Store *store, int64_t number, Slice notes);
json_t *listings_read_notes(Db *db);
