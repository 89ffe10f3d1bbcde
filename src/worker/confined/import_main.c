/* toybox-import: reads other programs' saves and maps, and makes the pictures of their pieces. */
#include "base/frames.h"
#include "base/text.h"
#include "foreign/cutting.h"
#include "foreign/loose.h"
#include "foreign/placeholder.h"
#include "foreign/tts.h"
#include "foreign/uvtt.h"
#include "media/encode.h"
#include "pack/pack_text.h"
#include "worker/confined/answering.h"
#include "worker/confined/fonts.h"
#include "worker/import_job.h"

#define MEMORY_BYTES ((uint64_t)3 << 30)

static int64_t most; /* pieces or pixels, from the arguments */

static json_t *take_list(Slice *input)
{
    Slice text = { 0 };
    return frames_take(input, &text) ? json_parse_stored(text) : NULL;
}

static bool read_file(Slice input, Buffer *answer, Error *err)
{
    const json_t *pictures = take_list(&input);
    const json_t *root = loose_parse(input, err);
    if (!root)
        return false;
    json_t *plan = json_pack("{s[] s[]}", "skipped", "warnings");
    static Buffer picture;
    static Buffer text;
    if (!uvtt_is_map(root) && !tts_is_save(root))
        return fail(err, ERR_INVALID,
                    "That is JSON, but neither a Tabletop Simulator save nor a Universal VTT map.");
    if (!(uvtt_is_map(root) ? uvtt_read(root, plan, &picture, err)
                            : tts_read(root, pictures, most, plan, err)))
        return false;
    json_write(&text, plan);
    frames_add(answer, buffer_slice(&text));
    buffer_add_slice(answer, buffer_slice(&picture));
    return true;
}

/* Takes `piece`, which is NULL if it could not be made. */
static bool add_piece(VipsImage *piece, Buffer *answer, Error *err)
{
    bool ok = piece && encode_plain(piece, answer);
    g_clear_object(&piece);
    return ok || fail(err, ERR_LIMIT, "That picture needs too much memory to store.");
}

static bool cut_sheet(Slice input, Buffer *answer, Error *err)
{
    const json_t *cuts = take_list(&input);
    Decoded sheet;
    bool ok = decode_picture(input, most, &sheet, err);
    for (size_t i = 0; ok && i < json_array_size(cuts); i++)
        ok = add_piece(cutting_cut(sheet.pixels, json_array_get(cuts, i)), answer, err);
    return ok;
}

static bool draw_all(Slice input, Buffer *answer, Error *err)
{
    const json_t *drawings = take_list(&input);
    bool ok = true;
    for (size_t i = 0; ok && i < json_array_size(drawings); i++)
        ok = add_piece(placeholder_draw(json_array_get(drawings, i)), answer, err);
    return ok;
}

int main(int argc, char **argv)
{
    int64_t seconds = 0;
    if (argc != 4 || !text_to_int(argv[2], &seconds) || !text_to_int(argv[3], &most))
        return answering_explain(argc, argv, "reads saves and maps");
    Confinement confinement = { MEMORY_BYTES, 2 * (uint64_t)seconds + 1 };
    confine_begin();
    json_object_seed(0);
    if (strcmp(argv[1], IMPORT_READ) == 0) {
        pack_text_keep_encodings();
        answering_run(confinement, read_file);
    }
    if (!decode_start())
        return 1;
    fonts_keep();
    answering_run(confinement, strcmp(argv[1], IMPORT_CUT) == 0 ? cut_sheet : draw_all);
}
