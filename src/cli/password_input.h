/* Passwords come from standard input, since anybody can read a program's arguments. */
#pragma once

#include "store/accounts.h"

/* Reads a new password and hashes it. A terminal asks twice, without echo; otherwise it is the
 * first line. */
bool password_input_hash(char hash[PASSWORD_HASH_SIZE], Error *err);
