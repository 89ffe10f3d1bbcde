/* Tells what a file is, and finishes every kind of import alike. */
#include <stdlib.h>
#include <strings.h>

#include "base/text.h"
#include "exchange/pack_pictures.h"
#include "exchange/pack_write.h"
#include "host/import/importing.h"
#include "host/import/survey.h"
#include "host/packs/pack_trial.h"
#include "worker/zip.h"

enum { OPENING_SIZE = 4096 };

typedef bool Beginning(Import *import, Slice file, Error *err);

static bool holds(Slice file, const char *text)
{
    return memmem(file.data, file.size, text, strlen(text)) != NULL;
}

/* The file's first ASCII, from the first that is not a space, whether it is UTF-8 or UTF-16. */
static void read_opening(Slice file, char opening[OPENING_SIZE])
{
    size_t size = 0;
    for (size_t i = 0; i < file.size && size + 1 < OPENING_SIZE; i++) {
        unsigned char byte = (unsigned char)file.data[i];
        bool is_mark = i < 3 && byte > '~';
        if (byte != 0 && !is_mark && (size > 0 || !strchr(" \t\r\n", byte)))
            opening[size++] = (char)byte;
    }
    opening[size] = '\0';
}

static bool is_picture(Slice file, const char *opening)
{
    return slice_has_at(file, 0, "\x89PNG") || slice_has_at(file, 0, "\xff\xd8\xff") ||
           slice_has_at(file, 0, "GIF8") ||
           (slice_has_at(file, 0, "RIFF") && slice_has_at(file, 8, "WEBP")) ||
           (slice_has_at(file, 4, "ftyp") && file.data[0] == 0) ||
           text_starts_with(opening, "%PDF-") ||
           (opening[0] == '<' && strstr(opening, "<svg") && !strcasestr(opening, "<html"));
}

/* A card list's first heading may be in braces or brackets too. JSON may follow a comment. */
static bool is_json(const char *opening)
{
    const char *after_comment = strspn(opening, "/#`") > 0 ? strstr(opening, "\n{") : NULL;
    opening = after_comment ? after_comment + 1 : opening;
    const char *rest = opening + (opening[0] != '\0');
    char second = rest[strspn(rest, " \t\r\n")];
    return (opening[0] == '{' && strchr("\"}/", second)) ||
           (opening[0] == '[' && strchr("[{]\"", second));
}

/* Any text is a card list of one column, even the error page that was saved as a picture. */
static bool is_misnamed_text(const char *file_name, const char *opening)
{
    static const char *const endings[] = { ".png",  ".jpg", ".jpeg", ".webp", ".gif",    ".svg",
                                           ".heic", ".pdf", ".zip",  ".json", ".dd2vtt", ".uvtt" };
    const char *ending = strrchr(file_name, '.');
    bool has_columns = opening[strcspn(opening, ",;\t\r\n")] &&
                       strchr(",;\t", opening[strcspn(opening, ",;\t\r\n")]);
    for (size_t i = 0; ending && i < COUNT_OF(endings); i++) {
        if (strcasecmp(ending, endings[i]) == 0)
            return !has_columns;
    }
    return false;
}

static bool has_controls(const char *opening)
{
    return opening[strcspn(opening, "\1\2\3\4\5\6\7")] != '\0';
}

static bool refuse_unknown(Import *import, Slice file, Error *err)
{
    return fail(err, ERR_INVALID,
                "That is not a picture, a PDF, a card list, a Tabletop Simulator save, a Universal "
                "VTT map or a zip pack, or else its beginning is damaged.");
}

static Beginning *recognise(Slice file, const char *file_name)
{
    char opening[OPENING_SIZE];
    read_opening(file, opening);
    if (zip_is_likely(file)) {
        bool is_workbook = holds(file, "xl/workbook.") || holds(file, "opendocument.spreadsheet");
        return is_workbook && !holds(file, MANIFEST) ? import_cards : import_pack;
    }
    if (is_picture(file, opening))
        return import_picture;
    if (is_json(opening))
        return import_foreign;
    bool is_wide = slice_has_at(file, 0, "\xff\xfe") || slice_has_at(file, 0, "\xfe\xff") ||
                   (file.size > 1 && (file.data[0] == 0) != (file.data[1] == 0));
    bool is_old_workbook = slice_has_at(file, 0, "\xd0\xcf\x11\xe0");
    bool is_binary = has_controls(opening) && !is_wide && !is_old_workbook;
    return is_binary || is_misnamed_text(file_name, opening) ? refuse_unknown : import_cards;
}

static bool try_pack(const Import *import, Error *err)
{
    Diagnostics found = { 0 };
    pack_trial_run(import->catalog, import->media.limits, import->pack, import->pictures, &found);
    const Diagnostic *first = diagnostics_first_error(&found);
    bool ok = !first || fail(err, ERR_INVALID, "That cannot be imported. %s:%d: %s", first->file,
                             first->line, first->error.message);
    diagnostics_free(&found);
    return ok;
}

/* A reader's own counts are of what its file had, and so come first. */
static void count_pieces(Import *import)
{
    Survey survey = survey_pieces(import->catalog, import->set_up);
    json_object_update_missing_new(
        import->report,
        json_pack("{ss sI sI sI}", "name", import->name, "cards", (json_int_t)survey.cards, "decks",
                  (json_int_t)survey.decks.count, "dice", (json_int_t)survey.dice));
    survey_free(&survey);
}

static bool finish(Import *import, Error *err)
{
    if (!import->pack) {
        TabletopGame game = { import->name, import->set_up, buffer_slice(&import->rules) };
        import->pack = pack_write_game(&game);
    }
    pack_seal(import->pictures);
    if (!try_pack(import, err))
        return false;
    count_pieces(import);
    return true;
}

static bool after_step(Import *import, Error *err)
{
    enum { OWN_FILES = 3 };
    if (import->bytes > PACK_BYTES_MAX ||
        import->pictures->files.count + OWN_FILES > PACK_FILES_MAX)
        return fail(err, ERR_LIMIT, "That comes to more than the limit of %d MB and %d files.",
                    PACK_MEGABYTES_MAX, PACK_FILES_MAX);
    return import->next || finish(import, err);
}

static void name_after_file(Import *import)
{
    const char *slash = strrchr(import->file_name, '/');
    char *name = memory_copy_text(slash ? slash + 1 : import->file_name);
    char *ending = strrchr(name, '.');
    if (ending && ending > name)
        *ending = '\0';
    text_repair(name);
    import_set_name(import, "Imported");
    import_set_name(import, name);
    free(name);
}

bool import_begin(Import *import, Slice file, Error *err)
{
    import->report = json_pack("{s[] s[]}", "skipped", "warnings");
    import->pictures = pack_new("pictures");
    import->kept = json_object();
    import->state = json_object();
    name_after_file(import);
    if (file.size == 0)
        return fail(err, ERR_INVALID, "That file is empty.");
    return recognise(file, import->file_name)(import, file, err) && after_step(import, err);
}

bool import_continue(Import *import, Error *err)
{
    ImportStep *step = import->next;
    import->next = NULL;
    return step(import, err) && after_step(import, err);
}

void import_free(Import *import)
{
    json_decref(import->report);
    json_decref(import->set_up);
    json_decref(import->kept);
    json_decref(import->state);
    pack_free(import->pack);
    pack_free(import->pictures);
    buffer_free(&import->thumbnail);
    buffer_free(&import->file);
    buffer_free(&import->rules);
}
