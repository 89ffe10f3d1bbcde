/* A call that moves a large file in or out. The file lies on disk rather than in memory, the work
 * on it is a chore, and only so many are under way at once. Those that return bool and take a
 * CallStep end a step, as call_store does. */
#pragma once

#include "host/call.h"
#include "worker/media.h"

typedef struct Transfer Transfer;

/* Runs on a chore's thread. It may read the call, and on false has filled its `error`. */
typedef bool TransferWork(Transfer *transfer);

/* Embedded in the route's own struct. */
struct Transfer {
    Call *call;
    int file;   /* -1 while there is none */
    Slice body; /* what was received, during its chore */
    bool may_be_empty;

    /* Private to transfer.c. */
    struct Uploader *uploader;
    int64_t quota;
    int64_t used_bytes;
    CallStep *then;
    size_t size;
    Chore chore;
    TransferWork *work;
    bool worked;
    void (*release)(Transfer *transfer);
};

/* Whatever happens, `release` is called to free the route's struct when the call ends. */
bool transfer_begin(Call *call, Transfer *transfer, void (*release)(Transfer *), CallStep *then);
Transfer *transfer_of(const Call *call);

/* Takes in the request's body. `what` begins a refusal: "A picture". */
bool transfer_receive(Transfer *transfer, const char *what, int64_t bytes_max, CallStep *then);

bool transfer_work(Transfer *transfer, TransferWork *work, CallStep *then);

/* Answers with `file`. */
bool transfer_send(Transfer *transfer);

/* Refuses if the caller's quota has no room for even the smallest picture. */
bool transfer_may_keep_pictures(Transfer *transfer);

/* For a TransferWork. The second puts them on disk, if the caller's quota has room for those that
 * are new; the route then notes them with pictures_add. */
Media transfer_media(const Transfer *transfer);
bool transfer_keep_pictures(Transfer *transfer, const Pictures *pictures);
