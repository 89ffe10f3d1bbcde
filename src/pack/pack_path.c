#include "pack/pack_path.h"

#include <string.h>
#include <strings.h>

#include "base/memory.h"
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

bool pack_path_is_picture(const char *path)
{
    static const char *const endings[] = { ".png", ".jpg", ".jpeg", ".svg", ".webp", ".gif" };
    const char *ending = strrchr(path, '.');
    for (size_t i = 0; ending && i < COUNT_OF(endings); i++) {
        if (strcasecmp(ending, endings[i]) == 0)
            return true;
    }
    return false;
}
