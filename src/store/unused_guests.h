/* Guests who have long been away and have nothing left, and what remains of deleted accounts. */
#pragma once

#include "store/unused_tables.h"

/* Each looks at the next few accounts after the id `*after`, moves that on, adds to `*count`, and
 * is false once there are no more. The first counts those who will have nothing left when the
 * unused tables and pictures have gone. */
bool unused_guests_count_some(Db *db, const TableAges *ages, int64_t *after, int64_t *count);
bool unused_guests_remove_some(Db *db, const TableAges *ages, int64_t *after, int64_t *count);
