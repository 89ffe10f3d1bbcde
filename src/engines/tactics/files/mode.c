#include "engines/tactics/mode.h"

#include "engines/tactics/files/spelling.h"

TypeId mode_find_type(const Mode *mode, const char *name)
{
    const json_t *found = index_get(mode->type_index, name);
    return found ? (TypeId)json_integer_value(found) : NO_TYPE;
}

const Tag *mode_find_tag(const Mode *mode, const char *name)
{
    const json_t *found = index_get(mode->tag_index, name);
    return found ? &mode->tags[json_integer_value(found)] : NULL;
}
