#include "host/library/card_list.h"

#include <stdlib.h>

#include "base/text.h"
#include "cards/version.h"
#include "host/library/studio.h"
#include "worker/cards.h"

enum { NAME_BYTES = 65 };

typedef struct {
    const CardList *list;
    Draft draft;
    json_t *art; /* from a stored picture's name to its bytes */
} Import;

static bool read_art(void *context, const char *name, Buffer *bytes)
{
    const json_t *file = json_object_get(((Import *)context)->art, name);
    buffer_add(bytes, json_string_value(file), json_string_length(file));
    return file;
}

static void pass_on_progress(void *context, size_t done, size_t total)
{
    const CardList *list = ((Import *)context)->list;
    if (list->progress)
        list->progress(list->context, done, total);
}

static void convert_art(Import *import, const char *name, const char *key, Slice file)
{
    Converted converted = { 0 };
    Error problem;
    if (media_convert(import->list->media, file, false, &converted, &problem)) {
        Picture picture = { .bytes = converted.files.items[CONVERTED_IMAGE] };
        pictures_name(&(Pictures){ &picture, 1 }, import->list->secret, import->list->account,
                      picture.bytes);
        json_object_set_new(import->art, picture.name,
                            json_stringn_nocheck(picture.bytes.data, picture.bytes.size));
        json_object_set_new(import->draft.template.pictures, key,
                            json_sprintf(PICTURES_PATH "%s", picture.name));
    } else {
        warnings_add(import->draft.warnings, "picture", "%.100s: %s", name, problem.message);
    }
    media_free_converted(&converted);
}

static void fetch_art(Import *import)
{
    const CardList *list = import->list;
    json_t *names = json_object();
    Buffer bytes = { 0 };
    for (size_t row = 0; row < import->draft.sheet.height; row++)
        drawing_make(&import->draft, row, &bytes, names);
    const char *name = NULL;
    json_t *value = NULL;
    json_object_foreach(names, name, value) {
        char *key = template_picture_key(name);
        buffer_clear(&bytes);
        if (!json_object_get(import->draft.template.pictures, key) &&
            list->read_picture(list->context, name, &bytes))
            convert_art(import, name, key, buffer_slice(&bytes));
        free(key);
    }
    buffer_free(&bytes);
    json_decref(names);
}

/* Two drawings can give the same pixels, and so the same name. */
static void take_pictures(Studio *studio, CardListDeck *deck)
{
    json_t *names = json_object();
    for (size_t i = 0; i < studio->pictures.count; i++) {
        Picture *picture = &studio->pictures.items[i];
        if (json_object_get(names, picture->name))
            continue;
        json_object_set(names, picture->name, json_true());
        array_push(&deck->pictures, *picture);
        picture->bytes.data = NULL;
    }
    json_decref(names);
}

static void describe(const Draft *draft, Studio *studio, CardListDeck *deck)
{
    json_t *notes = json_object();
    json_t *version = version_plan(draft, NULL, notes);
    studio_illustrate(studio, version);
    *deck = (CardListDeck){ .placement = version_placement(version),
                            .warnings = json_incref(draft->warnings),
                            .quantity = sheet_column_json(&draft->sheet, draft->quantity),
                            .rows = (int64_t)draft->sheet.height,
                            .cards = draft->cards,
                            .width = drawing_pixels(&draft->template, draft->template.w),
                            .height = drawing_pixels(&draft->template, draft->template.h) };
    take_pictures(studio, deck);
    json_decref(version);
    json_decref(notes);
}

bool card_list_import(const CardList *list, CardListDeck *deck, Error *err)
{
    char name[NAME_BYTES];
    text_copy(name, sizeof name, list->name);
    text_repair(name);
    Import import = { list, .art = json_object() };
    Studio studio = { .draft = &import.draft,
                      .media = list->media,
                      .secret = list->secret,
                      .account = list->account,
                      .read_picture = read_art,
                      .progress = pass_on_progress,
                      .context = &import };
    bool ok = cards_read(list->media, list->file, name, &import.draft, NULL, err) &&
              draft_check_size(&import.draft, list->media.limits, err);
    if (ok && list->read_picture)
        fetch_art(&import);
    if (ok)
        studio_want_deck(&studio);
    ok = ok && studio_draw(&studio, err);
    if (ok)
        describe(&import.draft, &studio, deck);
    studio_free(&studio);
    draft_free(&import.draft);
    json_decref(import.art);
    return ok;
}

void card_list_free(CardListDeck *deck)
{
    for (size_t i = 0; i < deck->pictures.count; i++)
        free((char *)deck->pictures.items[i].bytes.data);
    free(deck->pictures.items);
    json_decref(deck->placement);
    json_decref(deck->warnings);
    json_decref(deck->quantity);
}
