#include "host/library/studio.h"

#include <sodium.h>
#include <stdio.h>
#include <stdlib.h>
#include <utf8proc.h>

#include "base/frames.h"
#include "worker/cards.h"

/* A worker gets one batch, which bounds its memory and time whatever the size of the deck. */
enum {
    BATCH_FACES = 256,
    BATCH_PIXELS = 256 << 20,
    BATCH_BYTES = 16 << 20,
    BATCH_BYTES_MAX = 256 << 20,
    DECK_BYTES_MAX = 1 << 30,
};

/* The entries of `drawn`. */
enum { DRAWN_IMAGE, DRAWN_OVERFLOWING_BOX, DRAWN_GLYPHLESS_BOX, DRAWN_GLYPHLESS_CHARACTER };

typedef struct {
    ARRAY(const Shot *) shots;
    int64_t pixels;
    json_t *addresses; /* as keys: those in `files` */
    Buffer files;
    Buffer faces;
} Batch;

static void write_request(const Studio *studio, const Shot *shot, Buffer *drawing, Buffer *out)
{
    drawing_make(studio->draft, shot->row, drawing, studio->missing);
    frames_add_number(out, shot->width);
    frames_add_number(out, shot->height);
    frames_add(out, buffer_slice(drawing));
}

void studio_want(Studio *studio, size_t row, uint32_t width)
{
    if (!studio->drawn) {
        studio->drawn = json_object();
        studio->missing = json_object();
    }
    const Template *template = &studio->draft->template;
    Shot shot = { row, drawing_pixels(template, template->w),
                  drawing_pixels(template, template->h) };
    if (width && width < shot.width) {
        shot.height = (shot.height * width + shot.width - 1) / shot.width;
        shot.width = width;
    }
    Buffer drawing = { 0 };
    Buffer request = { 0 };
    write_request(studio, &shot, &drawing, &request);
    uint8_t hash[sizeof shot.key / 2];
    crypto_generichash(hash, sizeof hash, (const uint8_t *)request.data, request.size, NULL, 0);
    sodium_bin2hex(shot.key, sizeof shot.key, hash, sizeof hash);
    buffer_free(&drawing);
    buffer_free(&request);
    array_push(&studio->shots, shot);
    json_t *known = json_object_get(studio->drawn_before, shot.key);
    json_object_set(studio->drawn, shot.key, known ? known : json_null());
}

void studio_want_deck(Studio *studio)
{
    for (size_t row = 0; row < studio->draft->sheet.height; row++)
        studio_want(studio, row, 0);
    studio_want(studio, DRAWING_BACK, 0);
}

static bool add_file(const Studio *studio, Batch *batch, Slice address, Error *err)
{
    if (json_object_getn(batch->addresses, address.data, address.size))
        return true;
    json_object_setn(batch->addresses, address.data, address.size, json_true());
    size_t prefix = strlen(PICTURES_PATH);
    char name[PICTURE_NAME_SIZE];
    Buffer bytes = { 0 };
    bool found =
        pictures_read_name((Slice){ address.data + prefix, address.size - prefix }, name) &&
        studio->read_picture(studio->context, name, &bytes);
    frames_add(&batch->files, address);
    frames_add(&batch->files, buffer_slice(&bytes));
    buffer_free(&bytes);
    if (!found)
        return fail(err, ERR_INVALID,
                    "The template uses a picture that is not on this server. Upload it again.");
    return batch->files.size <= BATCH_BYTES_MAX ||
           fail(err, ERR_LIMIT, "One card's pictures may take at most %d bytes.", BATCH_BYTES_MAX);
}

static bool add_shot(const Studio *studio, Batch *batch, const Shot *shot, Error *err)
{
    Buffer drawing = { 0 };
    write_request(studio, shot, &drawing, &batch->faces);
    array_push(&batch->shots, shot);
    batch->pixels += (int64_t)shot->width * shot->height;
    Slice marks = buffer_slice(&drawing);
    bool ok = true;
    for (Mark mark; ok && marks_take(&marks, &mark);) {
        for (Slice address; ok && frames_take(&mark.pictures, &address);)
            ok = add_file(studio, batch, address, err);
    }
    buffer_free(&drawing);
    return ok;
}

static json_t *data_address(Slice bytes)
{
    size_t size = sodium_base64_ENCODED_LEN(bytes.size, sodium_base64_VARIANT_ORIGINAL);
    char *digits = memory_new(size);
    sodium_bin2base64(digits, size, (const uint8_t *)bytes.data, bytes.size,
                      sodium_base64_VARIANT_ORIGINAL);
    json_t *address = json_sprintf("data:" PICTURE_TYPE ";base64,%s", digits);
    free(digits);
    return address;
}

/* The name follows from the pixels, so a face that goes back to how it was has its old address. */
static json_t *keep_picture(Studio *studio, Slice bytes)
{
    Picture picture = { .bytes = { memory_copy(bytes.data, bytes.size), bytes.size } };
    pictures_name(&(Pictures){ &picture, 1 }, studio->secret, studio->account, bytes);
    array_push(&studio->pictures, picture);
    return json_sprintf(PICTURES_PATH "%s", picture.name);
}

static bool take_faces(Studio *studio, const Batch *batch, Slice result, Error *err)
{
    for (size_t i = 0; i < batch->shots.count; i++) {
        Slice bytes;
        Flaws flaws;
        if (!cards_take_face(&result, &bytes, &flaws, err))
            return false;
        json_t *image = studio->secret ? keep_picture(studio, bytes) : data_address(bytes);
        json_object_set_new(studio->drawn, batch->shots.items[i]->key,
                            json_pack("[o I I I]", image, (json_int_t)flaws.overflowing_box,
                                      (json_int_t)flaws.glyphless_box,
                                      (json_int_t)flaws.glyphless_character));
    }
    return true;
}

static bool run_batch(Studio *studio, const Batch *batch, size_t *total_bytes, Error *err)
{
    Buffer job = { 0 };
    Buffer result = { 0 };
    frames_add(&job, buffer_slice(&batch->files));
    buffer_add_slice(&job, buffer_slice(&batch->faces));
    bool ok = cards_draw(studio->media, buffer_slice(&job), &result, err) &&
              take_faces(studio, batch, buffer_slice(&result), err);
    *total_bytes += result.size;
    buffer_free(&job);
    buffer_free(&result);
    return ok &&
           (*total_bytes <= DECK_BYTES_MAX ||
            fail(err, ERR_LIMIT, "A deck's faces may take at most %d bytes.", DECK_BYTES_MAX));
}

static bool is_full(const Batch *batch)
{
    return batch->shots.count >= BATCH_FACES || batch->pixels >= BATCH_PIXELS ||
           batch->files.size + batch->faces.size >= BATCH_BYTES;
}

/* Takes shots from `*next` on. Of those that are alike, only the first is drawn. */
static bool fill_batch(Studio *studio, Batch *batch, size_t *next, Error *err)
{
    while (*next < studio->shots.count && !is_full(batch)) {
        const Shot *shot = &studio->shots.items[(*next)++];
        if (!json_is_null(json_object_get(studio->drawn, shot->key)))
            continue;
        json_object_set(studio->drawn, shot->key, json_false());
        if (!add_shot(studio, batch, shot, err))
            return false;
    }
    return true;
}

bool studio_draw(Studio *studio, Error *err)
{
    bool ok = true;
    for (size_t next = 0, total_bytes = 0; ok && next < studio->shots.count;) {
        Batch batch = { .addresses = json_object() };
        ok = fill_batch(studio, &batch, &next, err) &&
             (batch.shots.count == 0 || run_batch(studio, &batch, &total_bytes, err));
        if (ok && studio->progress)
            studio->progress(studio->context, next, studio->shots.count);
        free(batch.shots.items);
        json_decref(batch.addresses);
        buffer_free(&batch.files);
        buffer_free(&batch.faces);
    }
    return ok;
}

static json_t *drawn_part(const Studio *studio, size_t shot, size_t part)
{
    return json_array_get(json_object_get(studio->drawn, studio->shots.items[shot].key), part);
}

json_t *studio_image(const Studio *studio, size_t shot)
{
    return drawn_part(studio, shot, DRAWN_IMAGE);
}

static void warn_of_box(const Studio *studio, size_t shot, size_t part, const char *code,
                        const char *message)
{
    const Draft *draft = studio->draft;
    size_t row = studio->shots.items[shot].row;
    json_int_t box = json_integer_value(drawn_part(studio, shot, part));
    if (box == 0)
        return;
    json_t *warning =
        row == DRAWING_BACK
            ? warnings_add(draft->warnings, code, "On the back, %s", message)
            : warnings_add_for_row(draft->warnings, code, &draft->sheet, row, message);
    json_object_set_new(warning, "box", json_integer(box - 1));
}

static void warn_of_shot(const Studio *studio, size_t shot)
{
    int32_t character =
        (int32_t)json_integer_value(drawn_part(studio, shot, DRAWN_GLYPHLESS_CHARACTER));
    uint8_t letter[5] = { 0 };
    char message[100];
    utf8proc_encode_char(utf8proc_codepoint_valid(character) ? character : '?', letter);
    snprintf(message, sizeof message, "none of the server's fonts has the character “%s”.", letter);
    warn_of_box(studio, shot, DRAWN_OVERFLOWING_BOX, "overflow",
                "some text is too long for its box, and is cut short.");
    warn_of_box(studio, shot, DRAWN_GLYPHLESS_BOX, "glyphs", message);
}

void studio_warn(const Studio *studio, size_t count)
{
    for (size_t shot = 0; shot < count; shot++)
        warn_of_shot(studio, shot);
    /* Until there is some art, its absence is no news. */
    json_t *missing = json_object_size(studio->draft->template.pictures) ? studio->missing : NULL;
    const char *name = NULL;
    json_t *value = NULL;
    json_object_foreach(missing, name, value)
        warnings_add(studio->draft->warnings, "picture", "There is no picture named “%.200s”.",
                     name);
}

void studio_illustrate(const Studio *studio, json_t *version)
{
    const json_t *faces = json_object_get(version, "faces");
    size_t rows = json_array_size(faces);
    for (size_t row = 0; row < rows; row++)
        json_object_set(json_array_get(faces, row), "image", studio_image(studio, row));
    json_object_set(version, "back", studio_image(studio, rows));
    studio_warn(studio, rows + 1);
}

void studio_free(Studio *studio)
{
    for (size_t i = 0; i < studio->pictures.count; i++)
        free((char *)studio->pictures.items[i].bytes.data);
    free(studio->pictures.items);
    free(studio->shots.items);
    json_decref(studio->drawn);
    json_decref(studio->missing);
}
