#include "host/import/survey.h"

#include <stdlib.h>

static json_t *read_designs(const Catalog *catalog)
{
    const PackFile *file = pack_file(catalog->standard, "designs.json");
    json_t *root = file ? json_parse_stored((Slice){ file->data, file->size }) : NULL;
    json_t *designs = json_object();
    size_t index = 0;
    json_t *design = NULL;
    json_array_foreach(json_object_get(root, "designs"), index, design) {
        json_object_set(designs, json_text_at(design, "id"), design);
    }
    json_decref(root);
    return designs;
}

/* What a standard deck or container holds is a list of ids. */
const json_t *survey_look(const Survey *survey, const json_t *placement)
{
    const json_t *look = json_object_get(placement, "look");
    const char *id = json_is_string(placement) ? json_string_value(placement)
                                               : json_text_at(placement, "design");
    return look ? look : json_object_get(survey->designs, id);
}

static const json_t *holds_of(const Survey *survey, const json_t *placement)
{
    const json_t *holds = json_object_get(placement, "holds");
    return holds || json_object_get(placement, "look")
               ? holds
               : json_object_get(survey_look(survey, placement), "holds");
}

static bool is_kind(const json_t *look, const char *kind)
{
    return strcmp(json_text_at(look, "kind"), kind) == 0;
}

static void count_all(Survey *survey, const json_t *placements, int64_t copies, const char *within)
{
    size_t index = 0;
    json_t *placement = NULL;
    json_array_foreach(placements, index, placement) {
        const json_t *look = survey_look(survey, placement);
        int64_t count =
            copies * (json_int_at(placement, "count") ? json_int_at(placement, "count") : 1);
        survey->cards += is_kind(look, "card") ? count : 0;
        survey->dice += is_kind(look, "die") ? count : 0;
        if (is_kind(look, "deck") && json_is_object(placement))
            array_push(&survey->decks, (SurveyedDeck){ placement, within });
        const char *label = json_text_at(placement, "label");
        count_all(survey, holds_of(survey, placement), count, *label ? label : within);
    }
}

Survey survey_pieces(const Catalog *catalog, const json_t *set_up)
{
    Survey survey = { .designs = read_designs(catalog) };
    count_all(&survey, json_object_get(set_up, "pieces"), 1, "");
    return survey;
}

void survey_free(Survey *survey)
{
    free(survey->decks.items);
    json_decref(survey->designs);
}

json_t *survey_image(const Survey *survey, const json_t *placement)
{
    const json_t *look = survey_look(survey, placement);
    if (is_kind(look, "deck")) {
        const json_t *holds = holds_of(survey, placement);
        size_t count = json_array_size(holds);
        return count > 0 ? survey_image(survey, json_array_get(holds, count - 1)) : NULL;
    }
    const json_t *face = json_array_get(json_object_get(look, "faces"), is_kind(look, "card"));
    const char *folder = json_object_get(placement, "look") ? "" : "/standard/";
    return face ? json_sprintf("%s%s", folder, json_text_at(face, "image")) : NULL;
}
