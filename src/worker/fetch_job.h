/* How the server talks to toybox-fetch. Its arguments are which addresses it may reach, the most
 * bytes in a file and the most seconds. It answers as worker/asking.h says.
 *
 * Its input is a frame for each URL. Its result has, for each, an ErrorCode and then a frame with
 * the file or the reason. */
#pragma once

#define FETCH_PROGRAM "toybox-fetch"

#define FETCH_FROM_PUBLIC "public"
#define FETCH_FROM_ANY "any"

enum { FETCH_BATCH = 6 }; /* the most URLs in a job, all fetched at once */
