/* A map file, compiled under its defaults. Nothing here changes in play, and everything that it
 * names is on the board and in the mode. A comment in quotes gives a key of our own. */
#pragma once

#include "engines/tactics/mode.h"

enum {
    SIDE_MAX = 200,
    TEAMS_MAX = 8,
    TRIGGERS_MAX = 256,
    WATCHES_MAX = 512, /* conditions of the kind WHEN_REMAINING, in one map */
};

/* 1 to TEAMS_MAX, or NEUTRAL. */
typedef uint8_t Team;
enum { NEUTRAL = 0, ANY_TEAM = UINT8_MAX };

/* A bit for each team, at its number. */
typedef uint16_t Teams;

/* y * width + x, with y growing upward. */
typedef uint16_t Square;
enum { NOWHERE = UINT16_MAX };

/* Never 0. */
typedef uint32_t EntityId;

typedef struct {
    EntityId id; /* no two are equal */
    TypeId type;
    Team team;
    Square at;
    Fixed health;        /* above 0, and at most FIXED_ONE */
    const json_t *state; /* "State", as export.h writes it and unchecked; or NULL */
} Placement;

typedef enum {
    WHEN_REMAINING,
    WHEN_TURN,
    WHEN_CURRENT_TEAM,
    WHEN_CAPTURED,
    WHEN_STANDING,
    WHEN_TRIGGERED,
    WHEN_CURSOR_ON_ENTITY,
    WHEN_CURSOR_AT,
    WHEN_NEVER, /* it names something that does not exist */
} ConditionKind;

/* An omitted filter is ANY_TEAM, NULL, NOWHERE or 0. */
typedef struct {
    ConditionKind kind;
    Team team;     /* for WHEN_CAPTURED, the new owner */
    TypeSet types; /* from EntityType or EntityTagFilter */
    Square at;
    EntityId entity;
    int number; /* of entities, of the turn, or the index of a trigger */
    bool greater;
    bool waits_for_one; /* IgnoreInitialZero */
    int watch;          /* its number among the map's WHEN_REMAINING conditions */
} Condition;

typedef enum { DO_VICTORY, DO_INSERT, DO_MOVE_CURSOR, DO_AUDIO, DO_NOTIFY } DeedKind;

typedef struct {
    DeedKind kind;
    Team team;
    TypeId type;
    Square at;
    bool turn_ended;

    /* Ready for a client. DO_AUDIO: {path?, loop, stopOthers}, with a path in the pack.
     * DO_NOTIFY: [{text, button, speaker?, at?}], where `at` is a square. */
    const json_t *shown;
} Deed;

typedef struct {
    const char *name; /* or NULL */
    bool enabled;
    const Condition *conditions;
    size_t condition_count;
    const Deed *deeds;
    size_t deed_count;
} Trigger;

typedef struct {
    TypeId type;
    Fixed share; /* for noise */
    int count;   /* for placement */
} Sowing;

typedef struct {
    bool is_noise; /* else RandomPlacement */
    Fixed lower;
    Fixed upper;
    Fixed noise_scale;
    Team team;
    const Sowing *sowings;
    size_t sowing_count;
} GeneratorStep;

typedef enum { LAYOUT_LEFT_RIGHT, LAYOUT_DIAGONAL, LAYOUT_CHAOTIC } Layout;

typedef struct {
    int64_t seed; /* 0 for any */
    Layout layout;
    bool mirrored;
    const GeneratorStep *steps;
    size_t step_count; /* 0 for a map that is not generated */
} Generator;

typedef struct {
    bool is_ai;
    const char *profile; /* never NULL */
    const char *name;    /* "Name", or NULL */
    Teams allies;        /* itself, and those with the same "Alliance" */
} TeamPlan;

typedef struct {
    const char *path;
    const char *name;  /* "Name", else its menu's, else its file's */
    const char *about; /* "Description", else its menu's notes, else empty */
    const Mode *mode;

    /* The map under its defaults, with keys spelt as the format does, old win conditions turned
     * into Triggers, and the settings that apply as its Environment. The saved state in Networks,
     * Stats, TeamsConfig.TurnNumber and "Progress" is read from here. */
    const json_t *source;
    int width;
    int height;
    Square cursor;
    Square camera;
    bool fog;            /* "FogOfWar" */
    int turn_limit;      /* "TurnLimit": the battle is drawn after that turn; or 0 */
    bool block_colours;  /* USE_BLOCK_TEAM_COLORS */
    const json_t *music; /* as a DO_AUDIO's, or NULL */

    Team order[TEAMS_MAX]; /* ActiveTeams: at least one, none twice, and never NEUTRAL */
    int team_count;
    Team starting_team; /* one of those */
    TeamPlan teams[TEAMS_MAX + 1];

    /* In the file's order. Only what is carried or visual shares a square and a layer. */
    const Placement *placements;
    size_t placement_count;
    EntityId next_id;
    const Trigger *triggers;
    size_t trigger_count;
    Generator generator;
} Scenario;
