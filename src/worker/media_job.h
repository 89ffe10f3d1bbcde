/* How the server talks to toybox-media, which does one job and ends. Its arguments are the job's
 * name, the most pixels in a picture, the most seconds and a page. Its input is the job's bytes.
 *
 * It answers in base/frames.h's form with an ErrorCode, and then the message or the job's result.
 */
#pragma once

#define MEDIA_PROGRAM "toybox-media"

/* From that page of a picture to the number of its pages, and then what encode_picture gives. */
#define MEDIA_CONVERT "convert"
#define MEDIA_CONVERT_AS_DRAWN "convert-as-drawn"
#define MEDIA_CONVERT_WITH_TILES "convert-with-tiles"

/* From a picture to what encode_cover gives. */
#define MEDIA_COVER "cover"
#define MEDIA_SMALL_COVER "small-cover"

/* From a frame for each stored picture to nothing. */
#define MEDIA_CHECK "check"
