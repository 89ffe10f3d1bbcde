/* What a set-up holds, for a report and for the library. */
#pragma once

#include "host/catalog.h"

typedef struct {
    json_t *placement;
    const char *within; /* the name of the nearest container that has a label, or "" */
} SurveyedDeck;

typedef struct {
    int64_t cards;
    int64_t dice;
    ARRAY(SurveyedDeck) decks;
    json_t *designs; /* the standard looks, by id */
} Survey;

/* Borrows `set_up`, which an engine has accepted. */
Survey survey_pieces(const Catalog *catalog, const json_t *set_up);
void survey_free(Survey *survey);

/* The placement's own look, or its standard one. */
const json_t *survey_look(const Survey *survey, const json_t *placement);

/* The address of a picture to show for it, which the caller releases; NULL if it has none. */
json_t *survey_image(const Survey *survey, const json_t *placement);
