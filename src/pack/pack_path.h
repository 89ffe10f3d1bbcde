/* What a pack may hold. */
#pragma once

#include <stdbool.h>

enum {
    PACK_MEGABYTES_MAX = 300,
    PACK_BYTES_MAX = PACK_MEGABYTES_MAX << 20,
    PACK_FILES_MAX = 20000,
    PACK_PATH_BYTES_MAX = 1024,
};

/* True for a path that stays beneath its folder on any system. */
bool pack_path_is_safe(const char *path);

/* True for a path that ends as a picture that a pack may show does, in any case. */
bool pack_path_is_picture(const char *path);
