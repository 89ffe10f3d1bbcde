/* The files of migrations/, in order, which the build turns into strings. A database's version is
 * the number of them that it has had. A released one is never edited. */
#pragma once

/* Ends with NULL. */
extern const char *const migrations[];
