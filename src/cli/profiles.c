#include "cli/profiles.h"

#include "base/files.h"
#include "base/text.h"

enum { PROFILE_BYTES_MAX = 1 << 20 };

static const char ending[] = ".json";

static bool is_built_in(const char *name)
{
    static const char *const names[] = { "", "easy", "standard", "expert", "random" };
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        if (strcmp(name, names[i]) == 0)
            return true;
    }
    return false;
}

/* False when another file has that name. */
static bool add_as(Pack *pack, const char *name, Slice text)
{
    Buffer path = { 0 };
    buffer_printf(&path, "bots/%s%s", name, ending);
    const PackFile *there = pack_file(pack, buffer_text(&path));
    bool ok = !there || (there->size == text.size && text.size > 0 &&
                         memcmp(there->data, text.data, text.size) == 0);
    if (!there) {
        pack_add(pack, buffer_text(&path), text);
        pack_seal(pack);
    }
    buffer_free(&path);
    return ok;
}

static void adopt(json_t *bot, Pack *pack, Slice text)
{
    const char *slash = strrchr(json_string_value(bot), '/');
    const char *file = slash ? slash + 1 : json_string_value(bot);
    int length = (int)(strlen(file) - strlen(ending));
    Buffer name = { 0 };
    buffer_printf(&name, "%.*s", length, file);
    for (int copy = 2; is_built_in(buffer_text(&name)) || !add_as(pack, buffer_text(&name), text);
         copy++) {
        buffer_clear(&name);
        buffer_printf(&name, "%.*s-%d", length, file, copy);
    }
    json_string_set(bot, buffer_text(&name));
    buffer_free(&name);
}

bool profiles_adopt(json_t *bots, Pack *pack, Error *err)
{
    bool ok = true;
    for (size_t i = 0; ok && i < json_array_size(bots); i++) {
        json_t *bot = json_array_get(bots, i);
        if (!text_ends_with(json_string_value(bot), ending))
            continue;
        Buffer text = { 0 };
        ok = files_load(json_string_value(bot), PROFILE_BYTES_MAX, &text, err);
        if (ok)
            adopt(bot, pack, buffer_slice(&text));
        buffer_free(&text);
    }
    return ok;
}
