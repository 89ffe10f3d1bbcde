#include "pack/pack_path.h"

#include <string.h>

#include "base/text.h"

bool pack_path_is_safe(const char *path)
{
    size_t size = strlen(path);
    if (size == 0 || size > PACK_PATH_BYTES_MAX || path[0] == '/' || path[1] == ':')
        return false;
    for (const char *at = path; *at; at++) {
        if (*at == '\\' || (unsigned char)*at < ' ')
            return false;
    }
    return strcmp(path, "..") != 0 && !text_starts_with(path, "../") && !strstr(path, "/../") &&
           !text_ends_with(path, "/..") && !strstr(path, "//");
}
