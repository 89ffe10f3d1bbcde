#include "game/modes.h"

#include <stdlib.h>

enum {
    MODES_MAX = 100,
    NAME_CHARS_MAX = 64,
    ABOUT_CHARS_MAX = 300,
};

static json_t *read_menu(Modes *modes, const PackJson *file, const json_t *holder,
                         const char *trail);

static bool add_mode(Modes *modes, const json_t *source, const char *entry, json_t *item,
                     Error *err)
{
    json_t *options = json_object_get(source, "options");
    if (options && !json_is_object(options))
        return fail(err, ERR_INVALID, "A mode's \"options\" must be an object.");
    if (json_object_get(modes->options, entry))
        return fail(err, ERR_INVALID, "Two modes are called \"%s\".", entry);
    if (json_object_size(modes->options) == MODES_MAX)
        return fail(err, ERR_LIMIT, "A menu can have at most %d modes.", MODES_MAX);
    json_object_set_new(modes->options, entry, options ? json_incref(options) : json_object());
    json_object_set_new(item, "entry", json_string(entry));
    json_object_set(item, "options", json_object_get(modes->options, entry));
    return true;
}

/* NULL for a mistake, as is the next. */
static json_t *read_item(Modes *modes, const PackJson *file, const json_t *source,
                         const char *trail)
{
    Error err;
    char *name = NULL;
    char *about = NULL;
    bool ok = json_may_line(source, "name", NAME_CHARS_MAX, &name, &err) &&
              json_may_line(source, "about", ABOUT_CHARS_MAX, &about, &err) &&
              (name || fail(&err, ERR_INVALID, "Each item of a menu needs a \"name\"."));
    json_t *item = json_pack("{ss* ss*}", "name", name, "about", about);
    Buffer entry = { 0 };
    buffer_printf(&entry, "%s%s%s", trail, trail[0] ? "/" : "", ok ? name : "");
    bool is_menu = json_object_get(source, "menu");
    ok = ok && (is_menu || add_mode(modes, source, buffer_text(&entry), item, &err));
    if (!ok)
        pack_json_report(file, json_is_object(source) ? source : file->root, &err);
    else if (is_menu)
        ok =
            !json_object_set_new(item, "menu", read_menu(modes, file, source, buffer_text(&entry)));
    buffer_free(&entry);
    free(name);
    free(about);
    if (ok)
        return item;
    json_decref(item);
    return NULL;
}

static json_t *read_menu(Modes *modes, const PackJson *file, const json_t *holder,
                         const char *trail)
{
    const json_t *sources = json_object_get(holder, "menu");
    if (json_array_size(sources) == 0) {
        pack_json_report(file, holder,
                         &(Error){ ERR_INVALID, "\"menu\" must be a list of modes." });
        return NULL;
    }
    json_t *menu = json_array();
    for (size_t i = 0; i < json_array_size(sources); i++) {
        if (json_array_append_new(menu,
                                  read_item(modes, file, json_array_get(sources, i), trail))) {
            json_decref(menu);
            return NULL;
        }
    }
    return menu;
}

bool modes_read(Modes *modes, const PackJson *manifest)
{
    if (!json_object_get(manifest->root, "menu"))
        return true;
    modes->options = json_object();
    modes->menu = read_menu(modes, manifest, manifest->root, "");
    return modes->menu;
}

void modes_free(Modes *modes)
{
    json_decref(modes->menu);
    json_decref(modes->options);
}

json_t *modes_expand(const Modes *modes, const json_t *set_up)
{
    const json_t *preset = json_object_get(modes->options, json_text_at(set_up, "entry"));
    if (!preset)
        return NULL;
    json_t *options = json_deep_copy(preset);
    json_object_update(options, json_object_get(set_up, "options"));
    return json_pack("{so}", "options", options);
}
