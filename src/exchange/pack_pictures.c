#include "exchange/pack_pictures.h"

#include <stdlib.h>

#include "base/text.h"
#include "exchange/pack_open.h"
#include "pack/pack_json.h"

#define FOLDER "pictures/"

/* Finding each one's line takes a pass over the file. */
enum { MISSING_REPORTS_MAX = 20 };

static bool is_picture_path(const char *path)
{
    char name[PICTURE_NAME_SIZE];
    return text_starts_with(path, FOLDER) && strlen(path) == strlen(FOLDER) + sizeof name - 1 &&
           pictures_read_name(slice_of(path + strlen(FOLDER)), name);
}

Pack *pack_pictures_take(Pack *pack)
{
    Pack *pictures = pack_new(pack->id);
    size_t kept = 0;
    for (size_t i = 0; i < pack->files.count; i++) {
        PackFile file = pack->files.items[i];
        if (is_picture_path(file.path))
            array_push(&pictures->files, file);
        else
            pack->files.items[kept++] = file;
    }
    pack->files.count = kept;
    pack_seal(pack);
    pack_seal(pictures);
    return pictures;
}

Picture pack_pictures_picture(const PackFile *file)
{
    Picture picture = { .bytes = { file->data, file->size } };
    text_copy(picture.name, sizeof picture.name, file->path + strlen(FOLDER));
    return picture;
}

void pack_pictures_find_altered(const Pack *pictures, Diagnostics *diagnostics)
{
    for (size_t i = 0; i < pictures->files.count; i++) {
        Picture picture = pack_pictures_picture(&pictures->files.items[i]);
        if (!pictures_name_fits(&picture))
            diagnostics_add(diagnostics, pictures->files.items[i].path, 1, 1,
                            "This picture has been altered: it no longer fits its name.");
    }
}

static void note_use(json_t *address, const json_t *owner, bool is_tile, PictureUses *uses)
{
    if (json_is_string(address) && text_starts_with(json_string_value(address), PICTURES_PATH))
        array_push(uses, (PictureUse){ address, owner, is_tile });
}

void pack_pictures_find_uses(json_t *value, PictureUses *uses)
{
    size_t index = 0;
    const char *key = NULL;
    json_t *part = NULL;
    note_use(json_object_get(value, "image"), value, false, uses);
    json_array_foreach(json_object_get(value, "images"), index, part) {
        note_use(part, value, true, uses);
    }
    json_array_foreach(value, index, part) {
        pack_pictures_find_uses(part, uses);
    }
    json_object_foreach(value, key, part) {
        pack_pictures_find_uses(part, uses);
    }
}

static void report_missing(const PackJson *file, const Pack *pictures)
{
    PictureUses uses = { 0 };
    json_t *reported = json_object();
    pack_pictures_find_uses(file->root, &uses);
    for (size_t i = 0; i < uses.count && json_object_size(reported) < MISSING_REPORTS_MAX; i++) {
        const char *address = json_string_value(uses.items[i].address);
        if (pack_picture(pictures, address) || json_object_get(reported, address))
            continue;
        Error err;
        error_set(&err, ERR_INVALID, "The picture %s is missing from the pack.", address + 1);
        pack_json_report(file, uses.items[i].owner, &err);
        json_object_set_new(reported, address, json_true());
    }
    json_decref(reported);
    free(uses.items);
}

void pack_pictures_find_missing(const Pack *pack, const Pack *pictures, Diagnostics *diagnostics)
{
    /* The engine reports a file that cannot be read. */
    Diagnostics unread = { 0 };
    PackJson file;
    if (pack_json_open(&file, pack, SET_UP_FILE, INT32_MAX, &unread)) {
        file.diagnostics = diagnostics;
        report_missing(&file, pictures);
    }
    pack_json_close(&file);
    diagnostics_free(&unread);
}

static uint32_t bits_at(Slice bytes, size_t offset, int first, int count)
{
    uint64_t bits = 0;
    for (size_t i = 0; i < 4 && offset + i < bytes.size; i++)
        bits |= (uint64_t)(uint8_t)bytes.data[offset + i] << (8 * i);
    return (uint32_t)(bits >> first) & ((1U << count) - 1);
}

void pack_pictures_measure(Slice webp, uint32_t *width, uint32_t *height)
{
    enum { FORM_OFFSET = 15 }; /* the last letter of the first chunk's name */
    *width = *height = 0;
    if (webp.size <= FORM_OFFSET)
        return;
    if (webp.data[FORM_OFFSET] == 'X') {
        *width = bits_at(webp, 24, 0, 24) + 1;
        *height = bits_at(webp, 27, 0, 24) + 1;
    } else if (webp.data[FORM_OFFSET] == 'L') {
        *width = bits_at(webp, 21, 0, 14) + 1;
        *height = bits_at(webp, 21, 14, 14) + 1;
    } else {
        *width = bits_at(webp, 26, 0, 14);
        *height = bits_at(webp, 28, 0, 14);
    }
}
