/* How the server talks to toybox-zip, whose one argument is the job's name. It answers as
 * worker/asking.h says. Files are a frame with the path and a frame with the bytes, for each. */
#pragma once

#define ZIP_PROGRAM "toybox-zip"

#define ZIP_UNPACK "unpack" /* from an archive to files */
#define ZIP_PACK "pack"     /* from files to an archive */

enum { ZIP_SECONDS = 60 };
