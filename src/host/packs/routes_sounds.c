/* The music and sounds that packs carry. They go out as they are, so one is sent only if it begins
 * as a sound does, and only under the type that its bytes have. */
#include <stdlib.h>
#include <strings.h>

#include "host/routes.h"
#include "store/packs.h"

#define NO_SUCH_SOUND "That pack has no such sound."

enum { SHORT_SOUND_BYTES = 1 << 20 };

/* NULL for anything else. */
static const char *type_of(Slice bytes)
{
    bool is_frame =
        slice_has_at(bytes, 0, "\xff") && bytes.size > 1 && (uint8_t)bytes.data[1] >= 0xe0;
    if (slice_has_at(bytes, 0, "ID3") || is_frame)
        return "audio/mpeg";
    if (slice_has_at(bytes, 0, "RIFF") && slice_has_at(bytes, 8, "WAVE"))
        return "audio/wav";
    return slice_has_at(bytes, 0, "OggS")   ? "audio/ogg"
           : slice_has_at(bytes, 0, "fLaC") ? "audio/flac"
           : slice_has_at(bytes, 4, "ftyp") ? "audio/mp4"
                                            : NULL;
}

bool routes_names_sound(const char *path)
{
    static const char *const endings[] = {
        ".ogg", ".oga", ".opus", ".mp3", ".wav", ".flac", ".m4a"
    };
    const char *ending = strrchr(path, '.');
    for (size_t i = 0; ending && i < COUNT_OF(endings); i++) {
        if (strcasecmp(ending, endings[i]) == 0)
            return true;
    }
    return false;
}

static bool read_sound(Call *call, Db *db)
{
    char *version = call->state;
    char hash[PACK_HASH_SIZE];
    buffer_clear(&call->written);
    return (packs_is_shown_to(db, version, call->me.id) &&
            packs_read_file(db, version, version + PACK_VERSION_SIZE, hash, &call->written)) ||
           fail(&call->error, ERR_NOT_FOUND, NO_SUCH_SOUND);
}

static bool send_sound(Call *call)
{
    Slice bytes = buffer_slice(&call->written);
    const char *type = type_of(bytes);
    if (!type)
        return fail(&call->error, ERR_INVALID, "That is not Ogg, MP3, WAV, FLAC or MP4 sound.");
    if (bytes.size > SHORT_SOUND_BYTES && !host_count_read(call->host, call->me.id, &call->error))
        return false;
    http_add_header(call->request, "Cache-Control", "private, max-age=31536000, immutable");
    http_add_header(call->request, "Cross-Origin-Resource-Policy", "same-origin");
    http_answer(call->request, 200, type, bytes);
    return call_answered(call);
}

static void free_address(Call *call)
{
    free(call->state);
}

bool routes_send_pack_sound(Call *call, const char *address)
{
    char *version = call->state = memory_copy_text(address);
    call->release = free_address;
    version[PACK_VERSION_SIZE - 1] = '\0';
    return call_store(call, read_sound, send_sound);
}
