/* Games between an engine's bots with no table around them, in several workers at once, for
 * training and measuring. These block, and their results do not depend on how many workers play. */
#pragma once

#include "game/ruleset.h"

typedef struct {
    const Ruleset *ruleset; /* of a tactics pack */
    const Limits *limits;
    int64_t workers;
} Gym;

/* For each mode's id, {maps: [those on which two sides can fight to a victory], modules: its
 * untrained weights, overrides?, products: [name]}. The caller releases it. */
json_t *sparring_survey(const Gym *gym, Error *err);

/* Each challenger meets the rival on each map. A player is a bot's name, or a profile. */
typedef struct {
    json_t *challengers;
    json_t *rival;
    json_t *maps;  /* one that is listed again gives other games */
    int64_t games; /* in each bout; even, since each is played again with the sides swapped */
    int64_t seed;
} Card;

/* A challenger's results. */
typedef struct {
    int64_t won;
    int64_t lost;
    int64_t drawn;
    int64_t turns;
} Bout;

/* `bouts` gets the first challenger's on each map, then the next one's, and so on. */
bool sparring_run(const Gym *gym, const Card *card, Bout *bouts, Error *err);

Bout sparring_sum(const Bout *bouts, size_t count);
