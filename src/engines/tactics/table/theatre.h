/* A tactics table's state. Its records are kept as text, and everything else is worked out from
 * them, so whatever the core writes into them can be checked as a whole before it is believed. */
#pragma once

#include "base/map.h"
#include "engines/tactics/ai/bot.h"
#include "engines/tactics/battle/moving.h"
#include "engines/tactics/battle/orders.h"
#include "engines/tactics/realm.h"
#include "game/engine.h"

/* Besides these there is `eID` for each entity and `tTEAM` for each team. */
#define TABLE_RECORD "table"       /* the options, and any campaign */
#define FIELD_RECORD "field"       /* the map and its ground; absent at a campaign's map */
#define TURN_RECORD "turn"         /* how the battle stands; its items are the whole board */
#define EFFECTS_RECORD "effects"   /* lingering modifications */
#define LINEUP_RECORD "lineup"     /* kept: who plays which team */
#define PROGRESS_RECORD "progress" /* kept: a copy of the campaign's, from the lasting store */

enum { THEATRE_FORMAT = 1, SALT_WORDS = 4 };

typedef struct {
    Realm *realm;
    const Pack *pack;
} TacticsRules;

typedef enum { FOG_AS_MAP, FOG_ON, FOG_OFF } FogOption;
typedef enum { SIDES_AS_MAP, SIDES_FRIENDS, SIDES_HOT_SEAT, SIDES_BOTS } SidesOption;

/* A place is a team's rank among a map's: first those for people, and then the computer's. So the
 * same lineup fits any map. */
typedef struct {
    uint8_t holders[TEAMS_MAX]; /* for each place, one more than its seat, or 0 */
    uint8_t for_bots;           /* a bit for each place that has asked for a bot */
    uint32_t seated;            /* a bit for each seat, as in the next */
    uint32_t bots;
    int32_t begun; /* the number of the latest battle that has had all its teams */
} Lineup;

/* Since the battle was opened. */
typedef struct {
    bool has_orders;
    int32_t undoable; /* how many of the last orders revealed nothing */
} Course;

typedef struct {
    char *name;
    Bot *bot;
} Automaton;

typedef struct {
    const TacticsRules *rules;
    Map records;
    bool is_stale;       /* the core has written a record since the rest was worked out */
    bool field_is_stale; /* and it was that one */

    json_t *table; /* these three are records, or NULL */
    json_t *field;
    json_t *progress;
    Lineup lineup;
    Course course;

    const Scenario *scenario; /* NULL when there is no battle, and then the rest is not valid */
    Scenario *imported;       /* the same, when it is not the pack's */
    Ground *ground;
    uint32_t salt[SALT_WORDS];
    Battle battle;

    /* Only to save allocating. */
    Automaton automata[TEAMS_MAX + 1];
    Battle next;
    Battle known;
    Happenings told;
    Orders orders;
    Reach reach;
    Buffer text;
} Theatre;

/* The theatre behind an engine's `state`, brought up to date with its records. */
Theatre *theatre_of(const void *state);

/* False when the records make no sense together, which leaves it without a battle. */
bool theatre_work_out(Theatre *theatre, Error *err);

/* Frees the battle's ground and any imported map. */
void theatre_drop_field(Theatre *theatre);

/* Whether it is still waiting for somebody for each team. */
static inline bool theatre_is_seating(const Theatre *theatre)
{
    return theatre->scenario && theatre->lineup.begun < json_int_at(theatre->field, "number");
}

/* After the end too, if its players have chosen to play on. */
static inline bool theatre_is_playing(const Theatre *theatre)
{
    return theatre->scenario && !theatre_is_seating(theatre) &&
           (!theatre->battle.progress.is_over || json_bool_at(theatre->field, "plays_on"));
}

/* Fog lifts when the battle is over. */
static inline bool theatre_has_secrets(const Theatre *theatre)
{
    return theatre->scenario && theatre->battle.fog && !theatre->battle.progress.is_over;
}

/* The battle as a team knows it, or with ANY_TEAM as it is. It lasts until the next call. */
const Battle *theatre_known(Theatre *theatre, Team team);

/* An action, as the verbs get it. */
typedef struct {
    Theatre *theatre;
    const Action *action;
    const json_t *body;
    Turn *turn;
    Error *err;
} Asked;

/* Each checks first, and changes nothing if it refuses. */
typedef bool TacticsVerb(const Asked *asked);
