/* Stored pictures: their names, and whose they are. picture_folder.h has their files.
 *
 * A name is a salt and the hash of that salt and the bytes. So any server can check that a name
 * fits its bytes, and yet having the bytes, or guessing them, does not give the name. */
#pragma once

#include "store/db.h"

#define PICTURES_PATH "/pictures/"
#define PICTURE_ENDING ".webp"
#define PICTURE_TYPE "image/webp"

enum {
    PICTURE_DIGITS = 64,
    PICTURE_NAME_SIZE = PICTURE_DIGITS + sizeof PICTURE_ENDING,

    /* What a smaller file counts as. This bounds the number of a person's files. */
    PICTURE_COST_MIN = 16 * 1024,
};

typedef struct {
    char name[PICTURE_NAME_SIZE];
    Slice bytes; /* borrowed */
} Picture;

typedef ARRAY(Picture) Pictures;

/* Names the pictures that were made from one upload. The salts come from `secret`, the account and
 * the upload, so only the same person with the same file gets the same names again. */
void pictures_name(Pictures *pictures, const char *secret, int64_t account, Slice upload);

/* False unless `text` begins with a well-formed name. */
bool pictures_read_name(Slice text, char name[PICTURE_NAME_SIZE]);

bool pictures_name_fits(const Picture *picture);

/* What it takes of a quota. */
int64_t pictures_cost(const Picture *picture);

/* Notes them as the account's. Only the sizes of their bytes are read. */
void pictures_add(Db *db, int64_t account, const Pictures *pictures, bool uploaded, int64_t now);

/* An account's own quota takes the place of the site's, unless it is this. */
enum { QUOTA_OF_SITE = -1 };

int64_t pictures_quota(Db *db, int64_t account, int64_t site_quota);
void pictures_set_quota(Db *db, int64_t account, int64_t quota);

int64_t pictures_total_cost(Db *db, int64_t account, int64_t quota);

/* Stops counting those that none of the account's items use, until one does. The files stay. */
void pictures_release_unused(Db *db, int64_t account);

/* Writes the key "images" of an open JSON object: the addresses of all that the account uploaded.
 */
void pictures_write_uploaded(Db *db, int64_t account, Buffer *out);

/* The first notes that one of them is no thumbnail or tile. The second writes those, newest first.
 */
void pictures_note_whole(Db *db, int64_t account, const char *name, int64_t now);
void pictures_write_whole(Db *db, int64_t account, Buffer *out);
