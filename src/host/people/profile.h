/* The names and preferences that people choose. These are safe on any thread. */
#pragma once

#include "base/json.h"
#include "store/tables.h"

/* Tidies a line of 1 to `max_chars` visible characters into `to`, which has four bytes for each
 * and a NUL. `what` begins the refusal: "A display name". */
bool profile_read_line(const char *typed, const char *what, size_t max_chars, char *to, Error *err);

/* Tidies and checks an account name. */
bool profile_read_name(const char *typed, char name[NAME_SIZE], Error *err);

/* The defaults for somebody new, with a colour picked at random. */
Account profile_new(void);

/* Applies the keys of `PATCH /api/me`. On false the account is half changed. */
bool profile_apply(Account *account, const json_t *changes, Error *err);

/* The protocol's `Person` and `Me`. The caller releases them. */
json_t *profile_person(const Account *account);
json_t *profile_me(const Account *account);
