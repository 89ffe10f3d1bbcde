/* The nodes of a cluster, and which of them owns each table. These tables are only in PostgreSQL,
 * and its clock is the only one that counts.
 *
 * A node's number is its epoch: it gets a new one each time that it joins. It owns its tables for
 * as long as it is a member, and stays one by renewing its lease. */
#pragma once

#include "store/store.h"

typedef ARRAY(int64_t) Nodes;

int64_t nodes_next_epoch(Db *db);
void nodes_join(Db *db, int64_t node);
void nodes_leave(Db *db, int64_t node);
void nodes_list(Db *db, Nodes *nodes); /* replaces them */

/* For the end of a transaction. If that has written anything, this fails it unless the node is a
 * member, and keeps the node one until the commit. */
void nodes_fence(Db *db, int64_t node);

void nodes_renew(Db *db, int64_t node, int64_t lease_ms);

/* Ends the membership of one node whose lease has lapsed, and returns it or 0. Only a node that has
 * itself renewed steadily does so, since otherwise it is the database that has been away. */
int64_t nodes_oust(Db *db, int64_t node, int64_t lease_ms);

/* The versions of packs that a node has in memory, as a JSON list. The others must not delete them.
 */
Ticket nodes_save_versions(Store *store, int64_t node, Slice versions);

/* False when another node has the table. */
bool nodes_claim_table(Db *db, int64_t node, int64_t table);
Ticket nodes_release_table(Store *store, int64_t node, int64_t table);

typedef struct {
    int64_t table; /* 0 when there is no such table */
    int64_t owner; /* 0 when nobody has it */
    int64_t host;
    bool is_of_draft;
} Whereabouts;

Whereabouts nodes_find_table(Db *db, const char *code);
