/* Brings a picture that another node stored into this one's folder, off the loop. */
#pragma once

#include "host/call.h"

/* Ends a step, as call_store does. When `then` runs, picture_folder_read_cached finds the picture
 * if there is one. `name` is copied, and passed on. */
typedef bool PictureStep(Call *call, const char *name);
bool picture_fetch(Call *call, const char *name, PictureStep *then);
