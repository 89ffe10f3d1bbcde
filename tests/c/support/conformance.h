/* The promises that every engine and pack must keep, tried under seeded random play. */
#pragma once

#include "support/scene.h"

/* Two records that were altered, to be watched until the viewer may know one. */
typedef struct {
    char ids[2][KEY_SIZE];
} Secret;

/* What the suite needs to know of an engine. None of it asks the engine what is secret. */
typedef struct {
    /* An action, legal or not, for a seat with this view. The caller releases it. */
    json_t *(*random_action)(const json_t *view, Rng *rng);

    /* Changes something in a snapshot's `records` that the viewer may not know, if there is any. */
    bool (*alter_secret)(json_t *records, Viewer viewer, Rng *rng, Secret *secret);
    bool (*may_know)(const json_t *records, const char *id, Viewer viewer);

    /* Optional. True for an action after which the viewer may know, whatever the records say. */
    bool (*may_tell)(const json_t *action, Viewer actor, Viewer viewer);
} Player;

typedef struct {
    const Ruleset *ruleset;
    const Player *player;
    int64_t seed;
    int steps;
    json_t *accepted; /* counts by verb and by the kind of the first item, if not NULL */
    int secrets_compared;
} Trial;

/* Each is NULL when the promise was kept, and otherwise says how it was broken. */
typedef const char *Promise(Trial *trial);
Promise same_seed_gives_same_game;
Promise refusal_changes_nothing;
Promise recovered_game_plays_on_identically;
Promise save_loads_as_it_was;
Promise undoing_everything_restores_the_start;
Promise updates_add_up_to_the_view;
Promise replay_shows_what_was_seen;
Promise secrets_do_not_change_what_others_are_sent;

/* Fails the test unless every promise is kept, with each of that many seeds. */
void expect_conforms(Trial *trial, int64_t seeds);

/* The usual number, or what CONFORMANCE_SEEDS says. */
int64_t conformance_seeds(void);
