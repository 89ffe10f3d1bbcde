#include "host/import/items.h"

#include <math.h>

#include "base/text.h"
#include "host/import/survey.h"

enum {
    SIDE_MAX = 200000,
    NAME_BYTES = 200,
    DECKS_MAX = 200, /* that become items of their own */
};

static json_t *item_of_piece(const Survey *survey, json_t *piece, const char *name)
{
    static const char *const of_its_place[] = { "x", "y", "angle", "locked", "hidden" };
    json_t *placement = json_copy(piece);
    for (size_t i = 0; i < COUNT_OF(of_its_place); i++)
        json_object_del(placement, of_its_place[i]);
    const json_t *look = survey_look(survey, piece);
    return json_pack("{ss ss sI sI so* so}", "name", name, "kind", json_text_at(look, "kind"), "w",
                     (json_int_t)json_int_at(look, "w"), "h", (json_int_t)json_int_at(look, "h"),
                     "image", survey_image(survey, piece), "placement", placement);
}

static json_int_t span(const Survey *survey, const json_t *pieces, const char *axis,
                       const char *side)
{
    double least = INFINITY;
    double most = -INFINITY;
    for (size_t i = 0; i < json_array_size(pieces); i++) {
        const json_t *piece = json_array_get(pieces, i);
        double half = (double)json_int_at(survey_look(survey, piece), side) / 2;
        least = fmin(least, (double)json_int_at(piece, axis) - half);
        most = fmax(most, (double)json_int_at(piece, axis) + half);
    }
    return llround(fmin(fmax(most - least, 1), SIDE_MAX));
}

/* A card of the first deck, or else the first piece that is not a whole board. */
static json_t *image_of_set_up(const Survey *survey, const json_t *pieces)
{
    json_t *image =
        survey->decks.count ? survey_image(survey, survey->decks.items[0].placement) : NULL;
    for (size_t i = 0; !image && i < json_array_size(pieces); i++) {
        const json_t *piece = json_array_get(pieces, i);
        if (strcmp(json_text_at(survey_look(survey, piece), "kind"), "board") != 0)
            image = survey_image(survey, piece);
    }
    return image;
}

static json_t *item_of_set_up(const Import *import, const Survey *survey)
{
    json_t *placement = json_pack("{s[]}", "pieces");
    json_object_update(placement, import->set_up);
    if (import->rules.size > 0)
        json_object_set_new(placement, "rules",
                            json_stringn(import->rules.data, import->rules.size));
    const json_t *pieces = json_object_get(placement, "pieces");
    return json_pack("{ss ss sI sI so* so}", "name", import->name, "kind", "setup", "w",
                     span(survey, pieces, "x", "w"), "h", span(survey, pieces, "y", "h"), "image",
                     image_of_set_up(survey, pieces), "placement", placement);
}

static json_t *item_of_deck(const Survey *survey, size_t index)
{
    SurveyedDeck deck = survey->decks.items[index];
    const char *own = json_text_at(survey_look(survey, deck.placement), "name");
    Buffer name = { 0 };
    if (!text_starts_with(own, "a deck"))
        buffer_add_text(&name, own);
    else
        buffer_printf(&name, "%s%sDeck %zu", deck.within, *deck.within ? ": " : "", index + 1);
    char fitted[NAME_BYTES];
    text_copy(fitted, sizeof fitted, buffer_text(&name));
    buffer_free(&name);
    return item_of_piece(survey, deck.placement, fitted);
}

json_t *import_items(const Import *import, const char *thumbnail)
{
    Survey survey = survey_pieces(import->catalog, import->set_up);
    const json_t *pieces = json_object_get(import->set_up, "pieces");
    bool is_one_piece = json_array_size(pieces) == 1 && json_object_size(import->set_up) == 1 &&
                        import->rules.size == 0;
    json_t *whole = is_one_piece ? item_of_piece(&survey, json_array_get(pieces, 0), import->name)
                                 : item_of_set_up(import, &survey);
    if (thumbnail)
        json_object_set_new(whole, "image", json_sprintf(PICTURES_PATH "%s", thumbnail));
    json_t *items = json_pack("[o]", whole);
    for (size_t i = 0; i < survey.decks.count && i < DECKS_MAX; i++) {
        if (!is_one_piece || survey.decks.items[i].placement != json_array_get(pieces, 0))
            json_array_append_new(items, item_of_deck(&survey, i));
    }
    survey_free(&survey);
    return items;
}
