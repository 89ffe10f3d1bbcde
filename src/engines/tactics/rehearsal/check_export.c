/* Compares our export with the original's: all that theirs says, ours must say too. */
#include <string.h>

#include "engines/tactics/export.h"
#include "engines/tactics/rehearsal/stage.h"
#include "pack/pack_json.h"

/* Where the player was looking, and where the original keeps its downloads. */
static bool is_the_interfaces(const char *key)
{
    return strncmp(key, "Cursor", 6) == 0 || strncmp(key, "Camera", 6) == 0 ||
           strcmp(key, "Path") == 0;
}

static bool says_nothing(const json_t *value)
{
    const char *text = json_string_value(value);
    if (text)
        return !text[0] || strcmp(text, "UNDEFINED") == 0;
    return !json_is_true(value) && json_number_value(value) == 0 && !json_array_size(value) &&
           !json_object_size(value);
}

/* The innermost key at which they differ, or NULL. */
static const char *find_difference(const json_t *theirs, const json_t *ours, const char *key)
{
    const char *found = NULL;
    if (json_is_object(theirs)) {
        const char *inner = NULL;
        const json_t *value = NULL;
        json_object_foreach((json_t *)theirs, inner, value) {
            if (!found && !is_the_interfaces(inner))
                found = find_difference(value, json_object_get(ours, inner), inner);
        }
        return found;
    }
    if (json_is_array(theirs)) {
        for (size_t i = 0; !found && (i < json_array_size(theirs) || i < json_array_size(ours));
             i++)
            found = find_difference(json_array_get(theirs, i), json_array_get(ours, i), key);
        return found;
    }
    if (says_nothing(theirs) || says_nothing(ours))
        return says_nothing(theirs) == says_nothing(ours) ? NULL : key;
    if (json_is_string(theirs) && json_is_string(ours))
        return strcasecmp(json_string_value(theirs), json_string_value(ours)) == 0 ? NULL : key;
    if (json_is_number(theirs) && json_is_number(ours))
        return fixed_from_real(json_number_value(theirs) - json_number_value(ours)) == 0 ? NULL
                                                                                         : key;
    return json_equal(theirs, ours) ? NULL : key;
}

StepResult check_export(Stage *stage, const json_t *step)
{
    const char *path = json_text_at(step, "File");
    path += strspn(path, "/");
    Diagnostics diagnostics = { 0 };
    PackJson theirs;
    StepResult result = STEP_PASSED;
    if (!pack_json_open(&theirs, stage->pack, path, 1, &diagnostics)) {
        result = step_failed(stage, "%s: %s", path,
                             diagnostics_first_error(&diagnostics)->error.message);
    } else {
        json_t *ours = export_battle(&stage->battle);
        const char *key = find_difference(theirs.root, ours, "");
        if (key)
            result = step_failed(stage, "The export differs from %s at \"%s\".", path, key);
        json_decref(ours);
    }
    pack_json_close(&theirs);
    diagnostics_free(&diagnostics);
    return result;
}
