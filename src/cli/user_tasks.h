/* What `toybox user` can do. */
#pragma once

#include "store/accounts.h"

typedef struct {
    const char *name; /* as typed */
    const char *word; /* the argument after it, or "" */
    const char *url;  /* of the site */
    bool json;
    char hash[PASSWORD_HASH_SIZE];

    Account account; /* that has the name, for a task that `finds` one */
    Buffer output;   /* for standard output, once it is committed */
    Buffer remark;   /* likewise, for standard error */
} UserOrder;

typedef struct {
    const char *name;
    const char *arguments; /* for help */
    const char *about;
    int arguments_min;
    int arguments_max;
    bool finds;
    bool may_make_site; /* so that the first account can be there before the server is */
    bool reads_password;

    /* Runs in a transaction, which is taken back on false and may be tried again. */
    bool (*run)(UserOrder *order, Db *db, Error *err);
} UserTask;

/* Ends with one that has no name. */
extern const UserTask user_tasks[];

/* Fills `order->account`. */
bool user_tasks_find(UserOrder *order, Db *db, Error *err);
