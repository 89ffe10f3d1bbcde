/* The pictures that packs carry as files. One is re-encoded by the media worker the first time that
 * it is asked for, and kept under the hash of its bytes, which later versions mostly share. */
#include <inttypes.h>
#include <sodium.h>
#include <stdlib.h>

#include "base/text.h"
#include "host/packs/games.h"
#include "host/routes.h"
#include "store/packs.h"
#include "worker/media.h"

#define NO_SUCH_PICTURE "That pack has no such picture."

enum { CONVERSIONS_MAX = 1024 }; /* waiting at once, each without its bytes until its turn */

typedef enum {
    FORM_WHOLE,
    FORM_COVER, /* for the lobby */
    FORM_SMALL_COVER,
} Form;

typedef struct {
    char version[PACK_VERSION_SIZE];
    char *path;
    char hash[PACK_HASH_SIZE];
    Form form;
    char name[PICTURE_NAME_SIZE];
} Wanted;

typedef struct {
    Job job;
    Chore chore;
    Host *host;
    Wanted wanted; /* its path is the first call's */
    ARRAY(Call *) calls;
    Buffer bytes;
    bool ok;
    Error error;
} Conversion;

static void name_picture(Wanted *wanted, const char *salt)
{
    static const char *const endings[] = { "", " cover", " small cover" };
    uint8_t hash[PICTURE_DIGITS / 2];
    Buffer source = { 0 };
    buffer_printf(&source, "%s%s", wanted->hash, endings[wanted->form]);
    crypto_generichash(hash, sizeof hash, (const uint8_t *)source.data, source.size,
                       (const uint8_t *)salt, strlen(salt));
    buffer_free(&source);
    sodium_bin2hex(wanted->name, sizeof wanted->name, hash, sizeof hash);
    memcpy(wanted->name + PICTURE_DIGITS, PICTURE_ENDING, sizeof PICTURE_ENDING);
}

static bool send_picture(Call *call)
{
    const Wanted *wanted = call->state;
    return routes_send_picture(call, wanted->name);
}

static void convert(Chore *chore)
{
    Conversion *conversion = OWNER_OF(chore, Conversion, chore);
    Host *host = conversion->host;
    Error *err = &conversion->error;
    /* Another node may have converted it. */
    conversion->ok = picture_folder_has(&host->pictures, conversion->wanted.name);
    if (conversion->ok)
        return;
    Converted converted = { 0 };
    Media media = { host->limits, &host->chores.cancelled };
    Slice file = buffer_slice(&conversion->bytes);
    Form form = conversion->wanted.form;
    conversion->ok = form == FORM_WHOLE ? media_convert_as_drawn(media, file, &converted, err)
                                        : media_convert_cover(media, file, form == FORM_SMALL_COVER,
                                                              &converted, err);
    if (conversion->ok) {
        Picture picture = { .bytes = converted.files.items[CONVERTED_IMAGE] };
        memcpy(picture.name, conversion->wanted.name, sizeof picture.name);
        conversion->ok = picture_folder_has_room(&host->pictures, pictures_cost(&picture), err) &&
                         picture_folder_add(&host->pictures, &(Pictures){ &picture, 1 }, err);
    }
    media_free_converted(&converted);
}

static void start_next(Host *host);

static void converted(Chore *chore)
{
    Conversion *conversion = OWNER_OF(chore, Conversion, chore);
    Host *host = conversion->host;
    map_remove(&host->games->converting, slice_of(conversion->wanted.name));
    host->games->converters--;
    for (size_t i = 0; i < conversion->calls.count; i++) {
        conversion->calls.items[i]->error = conversion->error;
        call_resume(conversion->calls.items[i], conversion->ok);
    }
    free(conversion->calls.items);
    buffer_free(&conversion->bytes);
    free(conversion);
    start_next(host);
}

static void read_bytes(Job *job, Db *db, Log *log)
{
    Conversion *conversion = OWNER_OF(job, Conversion, job);
    Wanted *wanted = &conversion->wanted;
    buffer_clear(&conversion->bytes);
    packs_read_file(db, wanted->version, wanted->path, wanted->hash, &conversion->bytes);
}

static void bytes_read(Job *job)
{
    Conversion *conversion = OWNER_OF(job, Conversion, job);
    Host *host = conversion->host;
    conversion->chore = (Chore){ .work = convert, .done = converted };
    if ((int64_t)conversion->bytes.size <= host->limits->picture_bytes) {
        chores_add(&host->chores, &conversion->chore);
        return;
    }
    error_set(&conversion->error, ERR_LIMIT, "A picture may be at most %" PRId64 " bytes.",
              host->limits->picture_bytes);
    converted(&conversion->chore);
}

static void start_next(Host *host)
{
    enum { CONVERTERS_MAX = 2 };
    Games *games = host->games;
    size_t cursor = 0;
    for (Conversion *conversion; games->converters < CONVERTERS_MAX &&
                                 (conversion = map_next(&games->converting, &cursor));) {
        if (conversion->job.work)
            continue;
        games->converters++;
        conversion->job = (Job){ .work = read_bytes, .done = bytes_read };
        store_submit(host->store, &conversion->job);
    }
}

static bool send_or_convert(Call *call)
{
    Host *host = call->host;
    Wanted *wanted = call->state;
    name_picture(wanted, host->salt);
    if (picture_folder_has_cached(&host->pictures, wanted->name))
        return send_picture(call);
    Map *converting = &host->games->converting;
    Conversion *conversion = map_get(converting, slice_of(wanted->name));
    if (!conversion && converting->count == CONVERSIONS_MAX)
        return fail(&call->error, ERR_UNAVAILABLE, "The server is busy. Try again in a moment.");
    if (!conversion) {
        conversion = memory_new(sizeof *conversion);
        conversion->host = host;
        conversion->wanted = *wanted;
        map_put(converting, slice_of(conversion->wanted.name), conversion);
    }
    array_push(&conversion->calls, call);
    start_next(host);
    return call_wait(call, send_picture);
}

static bool find_file(Call *call, Db *db)
{
    Wanted *wanted = call->state;
    return (packs_is_shown_to(db, wanted->version, call->me.id) &&
            packs_read_file(db, wanted->version, wanted->path, wanted->hash, NULL)) ||
           fail(&call->error, ERR_NOT_FOUND, NO_SUCH_PICTURE);
}

static void free_wanted(Call *call)
{
    free(((Wanted *)call->state)->path);
    free(call->state);
}

static Form form_asked_for(const HttpRequest *request)
{
    if (!http_has_argument(request, "cover"))
        return FORM_WHOLE;
    const char *size = http_argument(request, "cover");
    return size && strcmp(size, "small") == 0 ? FORM_SMALL_COVER : FORM_COVER;
}

bool route_pack_picture(Call *call)
{
    const char *version = http_path(call->request) + strlen(PACK_FILES_PATH);
    if (strcspn(version, "/") != PACK_VERSION_SIZE - 1 || !version[PACK_VERSION_SIZE - 1] ||
        !(pack_path_is_picture(version) || routes_names_sound(version)))
        return fail(&call->error, ERR_NOT_FOUND, NO_SUCH_PICTURE);
    if (routes_names_sound(version))
        return routes_send_pack_sound(call, version);
    Wanted *wanted = call->state = memory_new(sizeof *wanted);
    call->release = free_wanted;
    memcpy(wanted->version, version, PACK_VERSION_SIZE - 1);
    wanted->path = memory_copy_text(version + PACK_VERSION_SIZE);
    wanted->form = form_asked_for(call->request);
    return call_store(call, find_file, send_or_convert);
}
