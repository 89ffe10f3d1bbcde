/* Copies of drawers and items on their way to a person or to the public box. */
#pragma once

#include "store/items.h"

enum { PARCEL_NAME_SIZE = 1024 };

typedef struct {
    int64_t id;
    int64_t sender;
    int64_t recipient; /* an account, or OWNER_PUBLIC */
    bool waiting;
    char name[PARCEL_NAME_SIZE];
} Parcel;

/* What a parcel holds is a library of its own, with this owner. */
static inline int64_t parcel_as_owner(int64_t id)
{
    return -id;
}

static inline int64_t parcel_of_owner(int64_t owner)
{
    return -owner;
}

/* What bears on whether one more may be sent. */
typedef struct {
    int64_t sent_lately;
    int64_t waiting_from_sender;
    int64_t bytes_from_sender; /* of those that wait */
    int64_t waiting_between;
    int64_t waiting_for_recipient;
} ParcelTraffic;

ParcelTraffic parcels_traffic(Db *db, const Parcel *parcel, int64_t since);

/* Adds a parcel with copies of the sender's chosen things, and fills in its id and name. */
void parcels_send(Db *db, Parcel *parcel, const Selection *selection, int64_t now);

/* Fills in the parcel of `parcel->id`. False if there is none, or its sender has cleared it. */
bool parcels_read(Db *db, Parcel *parcel);

/* Each ends the wait. Accepting moves the contents into a drawer of the recipient's. */
void parcels_accept(Db *db, const Parcel *parcel, int64_t drawer);
void parcels_decline(Db *db, const Parcel *parcel, const char *reason);
void parcels_clear(Db *db, const Parcel *parcel);

/* Each writes a list as the value of `key`: those that wait, oldest first; the latest sent. */
void parcels_write_waiting(Db *db, int64_t recipient, const char *key, Buffer *out);
void parcels_write_sent(Db *db, int64_t sender, const char *key, Buffer *out);
