#include "host/tables/save_file.h"

#include <inttypes.h>
#include <sodium.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/files.h"
#include "base/frames.h"
#include "base/json.h"
#include "host/people/profile.h"
#include "pack/pack_text.h"

/* As in PNG: whatever treats the file as text spoils these bytes first. */
#define SIGNATURE "\x89Toybox save\r\n\x1a\n"

enum {
    SAVE_FILE_FORMAT = 1,
    CHECKSUM_BYTES = 16,

    /* Far more than a table needs, and few enough that a trial load ends in good time. */
    RECORDS_PER_PIECE = 3,
    OTHER_RECORDS = 40000,
};

void save_file_free(SaveFile *file)
{
    buffer_free(&file->save);
    free(file->pictures.items);
}

static int by_name(const void *a, const void *b)
{
    return strcmp(((const Picture *)a)->name, ((const Picture *)b)->name);
}

/* The pictures whose addresses are anywhere in the save, in order and once each, without bytes.
 * So no engine needs to say where it keeps them. */
static Pictures pictures_named_in(Slice save)
{
    Pictures found = { 0 };
    const char *end = save.data + save.size;
    const size_t length = strlen(PICTURES_PATH);
    for (const char *at = save.data;
         (at = memmem(at, (size_t)(end - at), PICTURES_PATH, length));) {
        at += length;
        Picture picture = { 0 };
        if (pictures_read_name((Slice){ at, (size_t)(end - at) }, picture.name))
            array_push(&found, picture);
    }
    array_sort(&found, by_name);
    size_t kept = 0;
    for (size_t i = 0; i < found.count; i++) {
        if (kept == 0 || by_name(&found.items[kept - 1], &found.items[i]) != 0)
            found.items[kept++] = found.items[i];
    }
    found.count = kept;
    return found;
}

static Slice checksum_of(Slice head, uint8_t checksum[CHECKSUM_BYTES])
{
    crypto_generichash(checksum, CHECKSUM_BYTES, (const uint8_t *)head.data, head.size, NULL, 0);
    return (Slice){ (const char *)checksum, CHECKSUM_BYTES };
}

/* Leaves out those that the folder lacks, and returns the size of the rest's part of the file. */
static size_t measure(Pictures *pictures, const PictureFolder *folder)
{
    size_t total = 0;
    size_t kept = 0;
    for (size_t i = 0; i < pictures->count; i++) {
        size_t size = 0;
        int fd = picture_folder_read(folder, pictures->items[i].name, &size);
        if (fd < 0)
            continue;
        close(fd);
        total += (size_t)2 * FRAMES_NUMBER_SIZE + strlen(pictures->items[i].name) + size;
        pictures->items[kept++] = pictures->items[i];
    }
    pictures->count = kept;
    return total;
}

static void add_head(Buffer *out, const SaveFile *file, size_t picture_count)
{
    buffer_add_text(out, SIGNATURE);
    frames_add_number(out, SAVE_FILE_FORMAT);
    frames_add(out, slice_of(file->name));
    frames_add(out, buffer_slice(&file->save));
    frames_add_number(out, (uint32_t)picture_count);
    uint8_t checksum[CHECKSUM_BYTES];
    frames_add(out, checksum_of(buffer_slice(out), checksum));
}

static bool write_picture(const PictureFolder *folder, const char *name, int to)
{
    size_t size = 0;
    int from = picture_folder_read(folder, name, &size);
    if (from < 0)
        return false;
    Buffer part = { 0 };
    frames_add(&part, slice_of(name));
    frames_add_number(&part, (uint32_t)size);
    bool ok = files_read(from, &part) && files_write(to, buffer_slice(&part));
    buffer_free(&part);
    close(from);
    return ok;
}

bool save_file_write(const SaveFile *file, const PictureFolder *folder, const Limits *limits,
                     int fd, Error *err)
{
    Pictures pictures = pictures_named_in(buffer_slice(&file->save));
    size_t pictures_size = measure(&pictures, folder);
    Buffer head = { 0 };
    add_head(&head, file, pictures.count);
    int64_t size = (int64_t)(head.size + pictures_size);
    bool ok = (size <= limits->save_file_bytes ||
               fail(err, ERR_LIMIT,
                    "With its pictures that save is %" PRId64
                    " bytes, and a save file may be at most %" PRId64 ".",
                    size, limits->save_file_bytes)) &&
              picture_folder_has_room(folder, size, err) &&
              (files_write(fd, buffer_slice(&head)) || picture_folder_refuse(err));
    for (size_t i = 0; ok && i < pictures.count; i++)
        ok = write_picture(folder, pictures.items[i].name, fd) || picture_folder_refuse(err);
    buffer_free(&head);
    free(pictures.items);
    return ok;
}

bool save_file_is_plain(const SaveFile *file)
{
    Pictures pictures = pictures_named_in(buffer_slice(&file->save));
    free(pictures.items);
    return pictures.count == 0;
}

bool save_file_write_plain(const SaveFile *file, int fd, Error *err)
{
    json_t *named = json_pack("{ss}", "name", file->name);
    json_object_update_new(named, json_parse_stored(buffer_slice(&file->save)));
    Buffer text = { 0 };
    json_write(&text, named);
    buffer_add_char(&text, '\n');
    bool ok = files_write(fd, buffer_slice(&text)) || picture_folder_refuse(err);
    buffer_free(&text);
    json_decref(named);
    return ok;
}

static bool refuse_damaged(Error *err)
{
    return fail(err, ERR_INVALID, "That save file is damaged or cut short.");
}

static bool read_format(Slice *rest, Error *err)
{
    Slice signature = slice_of(SIGNATURE);
    if (rest->size < signature.size || memcmp(rest->data, signature.data, signature.size) != 0)
        return fail(err, ERR_INVALID,
                    "That is not a Toybox save file. Those are JSON, or end in " SAVE_FILE_ENDING
                    " and cannot be edited as text.");
    *rest = (Slice){ rest->data + signature.size, rest->size - signature.size };
    uint32_t format = 0;
    if (!frames_take_number(rest, &format) || format == 0)
        return refuse_damaged(err);
    return format <= SAVE_FILE_FORMAT ||
           fail(err, ERR_INVALID,
                "That save file is from a newer release of Toybox: its format is %" PRIu32
                ", and this server reads up to %d.",
                format, SAVE_FILE_FORMAT);
}

static bool read_name(SaveFile *file, Slice name, Error *err)
{
    if (name.size >= TITLE_SIZE)
        return refuse_damaged(err);
    char *typed = memory_copy(name.data, name.size);
    bool ok = profile_read_line(typed, "A save's name", TITLE_CHARS_MAX, file->name, err);
    free(typed);
    return ok;
}

static bool check_records(const json_t *records, const Limits *limits, Error *err)
{
    int64_t most = RECORDS_PER_PIECE * limits->pieces + OTHER_RECORDS;
    if ((int64_t)json_object_size(records) > most)
        return fail(err, ERR_LIMIT, "A save may have at most %" PRId64 " records.", most);
    /* Rolling counts on from here, and a position past JSON_SAFE_INT could not be read back. */
    int64_t position = 0;
    return json_may_int(json_object_get(records, "$dice"), "position", 0, JSON_SAFE_INT / 2,
                        &position, err);
}

/* Written out afresh, so that no address hides from pictures_named_in behind an escape. */
static bool read_save(SaveFile *file, Slice save, const Limits *limits, Error *err)
{
    if ((int64_t)save.size > limits->save_bytes)
        return fail(err, ERR_LIMIT,
                    "A save may be at most %" PRId64 " bytes, without its pictures.",
                    limits->save_bytes);
    json_t *parsed = json_parse_object(save, limits->json_depth, err);
    if (!parsed)
        return fail(err, err->code, "The save in that file cannot be read. %s", err->message);
    const char *name = json_text_at(parsed, "name");
    bool ok = (file->name[0] || read_name(file, slice_of(name[0] ? name : "Uploaded"), err)) &&
              check_records(json_object_get(parsed, "records"), limits, err);
    json_object_del(parsed, "name");
    json_write(&file->save, parsed);
    json_decref(parsed);
    return ok;
}

/* `wanted` is what the save names. Both are in order, so `*next` only moves forwards through it. */
static bool read_picture(SaveFile *file, Slice *rest, const Pictures *wanted, size_t *next,
                         Error *err)
{
    Slice name;
    Picture picture;
    if (!frames_take(rest, &name) || name.size != sizeof picture.name - 1 ||
        !pictures_read_name(name, picture.name) || !frames_take(rest, &picture.bytes))
        return refuse_damaged(err);
    while (*next < wanted->count && by_name(&wanted->items[*next], &picture) < 0)
        ++*next;
    if (*next == wanted->count || by_name(&wanted->items[(*next)++], &picture) != 0)
        return fail(err, ERR_INVALID, "That file has a picture that its save does not use.");
    if (!pictures_name_fits(&picture))
        return fail(err, ERR_INVALID, "A picture in that file has been damaged or replaced.");
    array_push(&file->pictures, picture);
    return true;
}

static bool read_pictures(SaveFile *file, Slice rest, uint32_t count, Error *err)
{
    Pictures wanted = pictures_named_in(buffer_slice(&file->save));
    size_t next = 0;
    bool ok = true;
    for (uint32_t i = 0; ok && i < count; i++)
        ok = read_picture(file, &rest, &wanted, &next, err);
    free(wanted.items);
    return ok && (rest.size == 0 || refuse_damaged(err));
}

static bool read_with_pictures(SaveFile *file, Slice bytes, const Limits *limits, Error *err)
{
    Slice rest = bytes;
    if (!read_format(&rest, err))
        return false;
    Slice name;
    Slice save;
    uint32_t picture_count = 0;
    if (!frames_take(&rest, &name) || !frames_take(&rest, &save) ||
        !frames_take_number(&rest, &picture_count))
        return refuse_damaged(err);

    Slice head = { bytes.data, bytes.size - rest.size };
    Slice stated;
    uint8_t checksum[CHECKSUM_BYTES];
    if (!frames_take(&rest, &stated) || !slice_equal(stated, checksum_of(head, checksum)))
        return refuse_damaged(err);
    return read_name(file, name, err) && read_save(file, save, limits, err) &&
           read_pictures(file, rest, picture_count, err);
}

/* A plain save may have been through an editor, and come back in another encoding. */
bool save_file_read(SaveFile *file, Slice bytes, const Limits *limits, Error *err)
{
    Buffer text = { 0 };
    bool is_plain = bytes.size > 0 && bytes.data[0] != SIGNATURE[0] &&
                    (int64_t)bytes.size <= 2 * limits->save_bytes &&
                    pack_text_decode_bytes(bytes, &text) &&
                    buffer_text(&text)[strspn(buffer_text(&text), " \t\r\n")] == '{';
    bool ok = is_plain ? read_save(file, buffer_slice(&text), limits, err)
                       : read_with_pictures(file, bytes, limits, err);
    buffer_free(&text);
    return ok;
}
