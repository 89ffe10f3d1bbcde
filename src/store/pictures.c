#include "store/pictures.h"

#include <sodium.h>

#include "base/writer.h"
#include "store/unused_pictures.h"

enum { HALF_BYTES = PICTURE_DIGITS / 4 }; /* of the salt, and of the hash */

static void keyed_hash(uint8_t out[HALF_BYTES], Slice bytes, const void *key, size_t key_size)
{
    crypto_generichash(out, HALF_BYTES, (const uint8_t *)bytes.data, bytes.size, key, key_size);
}

static void write_name(const uint8_t salt[HALF_BYTES], Slice bytes, char name[PICTURE_NAME_SIZE])
{
    uint8_t halves[2][HALF_BYTES];
    memcpy(halves[0], salt, HALF_BYTES);
    crypto_generichash_state state;
    crypto_generichash_init(&state, NULL, 0, HALF_BYTES);
    crypto_generichash_update(&state, salt, HALF_BYTES);
    crypto_generichash_update(&state, (const uint8_t *)bytes.data, bytes.size);
    crypto_generichash_final(&state, halves[1], HALF_BYTES);
    sodium_bin2hex(name, PICTURE_NAME_SIZE, (const uint8_t *)halves, sizeof halves);
    memcpy(name + PICTURE_DIGITS, PICTURE_ENDING, sizeof PICTURE_ENDING);
}

void pictures_name(Pictures *pictures, const char *secret, int64_t account, Slice upload)
{
    uint8_t upload_key[HALF_BYTES];
    keyed_hash(upload_key, upload, secret, strlen(secret));
    for (size_t i = 0; i < pictures->count; i++) {
        const int64_t which[] = { account, (int64_t)i };
        uint8_t salt[HALF_BYTES];
        keyed_hash(salt, (Slice){ (const char *)which, sizeof which }, upload_key,
                   sizeof upload_key);
        write_name(salt, pictures->items[i].bytes, pictures->items[i].name);
    }
}

bool pictures_read_name(Slice text, char name[PICTURE_NAME_SIZE])
{
    if (text.size < PICTURE_NAME_SIZE - 1)
        return false;
    memcpy(name, text.data, PICTURE_NAME_SIZE - 1);
    name[PICTURE_NAME_SIZE - 1] = '\0';
    return strspn(name, "0123456789abcdef") == PICTURE_DIGITS &&
           strcmp(name + PICTURE_DIGITS, PICTURE_ENDING) == 0;
}

bool pictures_name_fits(const Picture *picture)
{
    uint8_t salt[HALF_BYTES] = { 0 };
    char right[PICTURE_NAME_SIZE];
    sodium_hex2bin(salt, sizeof salt, picture->name, 2 * sizeof salt, NULL, NULL, NULL);
    write_name(salt, picture->bytes, right);
    return strcmp(right, picture->name) == 0;
}

int64_t pictures_cost(const Picture *picture)
{
    return picture->bytes.size > PICTURE_COST_MIN ? (int64_t)picture->bytes.size : PICTURE_COST_MIN;
}

void pictures_add(Db *db, int64_t account, const Pictures *pictures, bool uploaded, int64_t now)
{
    for (size_t i = 0; i < pictures->count; i++) {
        const Picture *picture = &pictures->items[i];
        db_run(db,
               "INSERT INTO pictures (account, name, bytes, uploaded, state)"
               " VALUES (?1, ?2, ?3, ?4, CASE WHEN EXISTS"
               " (SELECT 1 FROM item_pictures WHERE account = ?1 AND name = ?2)"
               " THEN 'used' ELSE 'loose' END) ON CONFLICT (account, name)"
               " DO UPDATE SET state = excluded.state",
               VALUES(sql_int(account), sql_text(picture->name), sql_int(pictures_cost(picture)),
                      sql_int(uploaded)));
        db_run(db, "UPDATE pictures SET brought = ?3 WHERE account = ?1 AND name = ?2",
               VALUES(sql_int(account), sql_text(picture->name), sql_int(now)));
        unused_pictures_spare(db, slice_of(picture->name));
    }
}

int64_t pictures_quota(Db *db, int64_t account, int64_t site_quota)
{
    return db_run(db,
                  "SELECT CASE WHEN quota < 0 THEN ?2 ELSE quota END FROM accounts WHERE id = ?1",
                  VALUES(sql_int(account), sql_int(site_quota)));
}

void pictures_set_quota(Db *db, int64_t account, int64_t quota)
{
    db_run(db, "UPDATE accounts SET quota = ?2 WHERE id = ?1",
           VALUES(sql_int(account), sql_int(quota)));
}

enum { QUOTAS_FORGIVEN = 3 };

/* Released files stay on the disk, so only so many quotas' worth of them are forgiven. */
int64_t pictures_total_cost(Db *db, int64_t account, int64_t quota)
{
    return db_run(
        db,
        "SELECT kept - CASE WHEN released < ?2 THEN released ELSE ?2 END FROM"
        " (SELECT sum(bytes) AS kept, sum(CASE WHEN state = 'released' THEN bytes ELSE 0 END)"
        " AS released FROM pictures WHERE account = ?1) AS totals",
        VALUES(sql_int(account), sql_int(QUOTAS_FORGIVEN * quota)));
}

#define RELEASE " SET state = 'released' WHERE account = ?1 AND state = 'loose'"

void pictures_release_unused(Db *db, int64_t account)
{
    db_run(db,
           db_either(db, "UPDATE pictures INDEXED BY pictures_loose" RELEASE,
                     "UPDATE pictures" RELEASE),
           VALUES(sql_int(account)));
}

static void write_images(Rows *rows, Buffer *out)
{
    writer_list(out, "images");
    while (db_next(rows))
        writer_text(out, NULL, db_text(rows, 0));
    writer_end_list(out);
}

void pictures_write_uploaded(Db *db, int64_t account, Buffer *out)
{
    write_images(db_query(db,
                          "SELECT ?2 || name FROM pictures WHERE account = ?1 AND uploaded = 1"
                          " ORDER BY name",
                          VALUES(sql_int(account), sql_text(PICTURES_PATH))),
                 out);
}

void pictures_note_whole(Db *db, int64_t account, const char *name, int64_t now)
{
    db_run(db, "UPDATE pictures SET added = ?3 WHERE account = ?1 AND name = ?2",
           VALUES(sql_int(account), sql_text(name), sql_int(now)));
}

void pictures_write_whole(Db *db, int64_t account, Buffer *out)
{
    write_images(db_query(db,
                          "SELECT ?2 || name FROM pictures WHERE account = ?1 AND added > 0"
                          " ORDER BY added DESC, name",
                          VALUES(sql_int(account), sql_text(PICTURES_PATH))),
                 out);
}
