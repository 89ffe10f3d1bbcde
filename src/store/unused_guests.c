#include "store/unused_guests.h"

#include <stdlib.h>

#include "store/erasure.h"

#define NO(rows) " AND NOT EXISTS (SELECT 1 FROM " rows ")"

/* Ends a condition on a row of the table `id`: it counts unless the table goes. */
#define OUTLASTING(id) NO("tables t WHERE t.id = " id " AND " TABLE_FATE " <> 0")

/* clang-format off */
#define UNUSED_GUESTS \
    "SELECT a.id FROM accounts a WHERE a.id > ?3 AND a.id <= ?4 AND password IS NULL" \
    " AND banned = 0 AND seen < ?1 AND created < ?1" \
    NO("tables own WHERE host = a.id" OUTLASTING("own.id")) \
    NO("members m WHERE m.account = a.id" OUTLASTING("m.table_id")) \
    NO("saves s WHERE s.account = a.id" OUTLASTING("s.table_id")) \
    NO("chat c WHERE sender = a.id" OUTLASTING("c.room")) \
    NO("chat WHERE recipient = a.id") \
    NO("placings p JOIN results r ON r.id = p.result WHERE p.account = a.id" \
       OUTLASTING("r.table_id AND NOT EXISTS (SELECT 1 FROM placings JOIN accounts rival" \
                  " ON rival.id = placings.account WHERE result = r.id" \
                  " AND rival.password IS NOT NULL) AND r.rated = 0")) \
    NO("pictures p WHERE p.account = a.id" NO("unused_pictures u WHERE u.name = p.name")) \
    NO("items WHERE owner = a.id") \
    NO("drawers WHERE owner = a.id") \
    NO("decks WHERE account = a.id") \
    NO("drafts WHERE owner = a.id") \
    NO("publications WHERE owner = a.id") \
    NO("pushed_branches WHERE owner = a.id") \
    NO("publication_people WHERE account = a.id") \
    NO("added_packs WHERE owner = a.id") \
    NO("contenders WHERE account = a.id") \
    NO("parcels WHERE sender = a.id") \
    NO("parcels WHERE recipient = a.id")
/* clang-format on */

typedef ARRAY(int64_t) Ids;

/* Returns the last id that it looked at, or 0. */
static int64_t find_some(Db *db, const TableAges *ages, int64_t after, Ids *unused)
{
    int64_t last = db_run(
        db,
        "SELECT max(id) FROM (SELECT id FROM accounts WHERE id > ?1 ORDER BY id LIMIT 16) AS few",
        VALUES(sql_int(after)));
    Rows *rows = db_query(db, UNUSED_GUESTS,
                          VALUES(sql_int(ages->visited_before), sql_int(ages->made_before),
                                 sql_int(after), sql_int(last)));
    while (db_next(rows))
        array_push(unused, db_int(rows, 0));
    return last;
}

bool unused_guests_count_some(Db *db, const TableAges *ages, int64_t *after, int64_t *count)
{
    Ids unused = { 0 };
    *after = find_some(db, ages, *after, &unused);
    *count += (int64_t)unused.count;
    free(unused.items);
    return *after != 0;
}

/* A table that has closed since its turn came still has its rows. */
static bool is_at_a_table(Db *db, int64_t account)
{
    return db_run(db,
                  "SELECT 1 FROM tables WHERE host = ?1"
                  " UNION ALL SELECT 1 FROM members WHERE account = ?1"
                  " UNION ALL SELECT 1 FROM saves WHERE account = ?1"
                  " UNION ALL SELECT 1 FROM placings WHERE account = ?1"
                  " UNION ALL SELECT 1 FROM chat WHERE sender = ?1 LIMIT 1",
                  VALUES(sql_int(account)));
}

bool unused_guests_remove_some(Db *db, const TableAges *ages, int64_t *after, int64_t *count)
{
    Ids unused = { 0 };
    *after = find_some(db, ages, *after, &unused);
    for (size_t i = 0; i < unused.count; i++) {
        int64_t guest = unused.items[i];
        if (is_at_a_table(db, guest))
            continue;
        erasure_remove_small_things(db, guest);
        *count +=
            db_run(db, "DELETE FROM accounts WHERE id = ?1 RETURNING 1", VALUES(sql_int(guest)));
    }
    free(unused.items);
    return *after != 0;
}
