#include "engines/tactics/ai/roster.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "engines/tactics/ai/random.h"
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

static bool is_bots_file(const char *path)
{
    return text_starts_with(path, folder) && text_ends_with(path, ending);
}

void roster_add_names(const Pack *pack, json_t *names)
{
    for (size_t i = 0; i < pack->files.count; i++) {
        const char *path = pack->files.items[i].path;
        if (!is_bots_file(path))
            continue;
        json_t *name =
            json_stringn(path + strlen(folder), strlen(path) - strlen(folder) - strlen(ending));
        const char *text = json_string_value(name);
        if (text && *text && skill_called(text) == NO_ENTRY && strcmp(text, RANDOM_BOT) != 0)
            json_array_append(names, name);
        json_decref(name);
    }
}

static void check_weight(const PackJson *file, const json_t *module, const char *key)
{
    char *name = memory_copy(key, strcspn(key, "_"));
    Error err;
    if (!json_is_number(json_object_get(module, key))) {
        error_set(&err, ERR_INVALID, "The weight of %s must be a number.", key);
        pack_json_report(file, module, &err);
    } else if (!term_parse(&(Term){ 0 }, NULL, name)) {
        error_set(&err, ERR_INVALID, "There is no feature \"%s\".", name);
        diagnostics_warn(file->diagnostics, file->path, 1, 1, err.message);
    }
    free(name);
}

/* `values` is {Modules}. */
static void check_weights(const PackJson *file, const json_t *values)
{
    const char *name;
    json_t *module;
    json_object_foreach(weights_member(values, "Modules"), name, module) {
        for (void *at = json_object_iter(module); at; at = json_object_iter_next(module, at))
            check_weight(file, module, json_object_iter_key(at));
    }
}

static void check_profile(const PackJson *file, const json_t *profile)
{
    check_weights(file, weights_member(profile, "Values"));
    const char *type;
    json_t *override;
    json_object_foreach(weights_member(profile, "EntityOverrides"), type, override)
        check_weights(file, override);
}

static json_t *read_profile(const Pack *pack, const char *path, Diagnostics *diagnostics)
{
    PackJson file;
    json_t *profile = NULL;
    if (pack_json_open(&file, pack, path, 1, diagnostics)) {
        json_t *profiles = weights_member(file.root, "Profiles");
        profile = weights_member(profiles, "Trained");
        profile = profile ? profile : json_object_iter_value(json_object_iter(profiles));
        check_profile(&file, profile);
        profile = json_is_object(profile) ? json_deep_copy(profile) : NULL;
        if (!profile)
            diagnostics_add(diagnostics, path, 1, 1,
                            "A bot's file needs a profile under \"Profiles\".");
    }
    pack_json_close(&file);
    return profile;
}

void roster_check(const Pack *pack, Diagnostics *diagnostics)
{
    for (size_t i = 0; i < pack->files.count; i++)
        if (is_bots_file(pack->files.items[i].path))
            json_decref(read_profile(pack, pack->files.items[i].path, diagnostics));
}

bool roster_find(const Pack *pack, const char *name, Skill *skill, json_t **profile, Error *err)
{
    *profile = NULL;
    *skill = skill_called(name) == NO_ENTRY ? SKILL_STANDARD : (Skill)skill_called(name);
    if (skill_called(name) != NO_ENTRY)
        return true;
    Buffer path = { 0 };
    buffer_printf(&path, "%s%s%s", folder, name, ending);
    Diagnostics diagnostics = { 0 };
    if (pack_file(pack, buffer_text(&path)))
        *profile = read_profile(pack, buffer_text(&path), &diagnostics);
    const Diagnostic *found = diagnostics_first_error(&diagnostics);
    if (found) {
        error_set(err, ERR_INVALID, "%s:%d: %s", found->file, found->line, found->error.message);
        json_decref(*profile);
        *profile = NULL;
    } else if (!*profile) {
        error_set(err, ERR_INVALID, "This game has no bot called \"%s\".", name);
    }
    diagnostics_free(&diagnostics);
    buffer_free(&path);
    return *profile;
}
