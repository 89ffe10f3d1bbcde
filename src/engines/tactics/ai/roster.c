#include "engines/tactics/ai/roster.h"

#include <string.h>

#include "base/text.h"
#include "engines/tactics/ai/weights.h"
#include "pack/pack_json.h"

static const char folder[] = "bots/";
static const char ending[] = ".json";

static int skill_called(const char *name)
{
    for (int skill = 0; skill < SKILL_COUNT; skill++)
        if (strcmp(bot_skill_names[skill], name) == 0)
            return skill;
    return NO_ENTRY;
}

void roster_add_names(const Pack *pack, json_t *names)
{
    for (size_t i = 0; i < pack->files.count; i++) {
        const char *path = pack->files.items[i].path;
        if (!text_starts_with(path, folder) || !text_ends_with(path, ending))
            continue;
        json_t *name =
            json_stringn(path + strlen(folder), strlen(path) - strlen(folder) - strlen(ending));
        const char *text = json_string_value(name);
        if (text && *text && skill_called(text) == NO_ENTRY && strcmp(text, "random") != 0)
            json_array_append(names, name);
        json_decref(name);
    }
}

static json_t *read_profile(const Pack *pack, const char *path, Error *err)
{
    PackJson file;
    Diagnostics diagnostics = { 0 };
    json_t *profile = NULL;
    if (pack_json_open(&file, pack, path, 1, &diagnostics)) {
        profile = json_object_iter_value(json_object_iter(weights_member(file.root, "Profiles")));
        profile = json_is_object(profile) ? json_deep_copy(profile) : NULL;
        if (!profile)
            error_set(err, ERR_INVALID, "%s has no profile under \"Profiles\".", path);
    } else {
        const Diagnostic *found = diagnostics_first_error(&diagnostics);
        error_set(err, ERR_INVALID, "%s:%d: %s", path, found->line, found->error.message);
    }
    pack_json_close(&file);
    diagnostics_free(&diagnostics);
    return profile;
}

bool roster_find(const Pack *pack, const char *name, Skill *skill, json_t **profile, Error *err)
{
    *profile = NULL;
    *skill = skill_called(name) == NO_ENTRY ? SKILL_STANDARD : (Skill)skill_called(name);
    if (skill_called(name) != NO_ENTRY)
        return true;
    Buffer path = { 0 };
    buffer_printf(&path, "%s%s%s", folder, name, ending);
    if (pack_file(pack, buffer_text(&path)))
        *profile = read_profile(pack, buffer_text(&path), err);
    else
        error_set(err, ERR_INVALID, "This game has no bot called \"%s\".", name);
    buffer_free(&path);
    return *profile;
}
