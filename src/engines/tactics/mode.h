/* A mode's rules, compiled once into flat tables. Nothing here changes in play.
 *
 * Selectors, tags and cost tables are all resolved, into arrays with an item for each of the mode's
 * types. No such array is NULL unless it says so. A comment in quotes gives a key of our own. */
#pragma once

#include "base/json.h"
#include "engines/tactics/fixed.h"

enum {
    TYPES_MAX = 500,
    RESOURCES_MAX = 3,
    ATTACKS_MAX = 8, /* of one type, as is the next */
    MODIFICATIONS_MAX = 8,
    POINTS_MAX = 250, /* of ability points, uses in a turn, and ammunition */
    MOVEMENT_MAX = 400,
    RANGE_MAX = 400,
    FUEL_MAX = 30000,
    MONEY_MAX = 1000000000,
    IMPASSABLE = 99,
    NO_ENTRY = -1,
};

typedef uint16_t TypeId;
enum { NO_TYPE = UINT16_MAX };

typedef const bool *TypeSet;

typedef struct {
    int32_t of[RESOURCES_MAX];
} Money;

/* Allies count as friends. */
typedef enum { RELATION_ANY, RELATION_FRIENDLY, RELATION_HOSTILE, RELATION_NEUTRAL } Relation;

typedef struct {
    int min_range; /* Manhattan distance, inclusive */
    int max_range;
    bool orthogonal; /* only along the row and the column */
    Relation relation;
    TypeSet selects;
} Pattern;

typedef struct {
    int points;
    int uses; /* in a turn; POINTS_MAX when unlimited */
    bool ends_turn;
    const char *animation; /* or NULL */
} Cost;

typedef struct {
    Fixed factor;
    Pattern near; /* the attacker */
} PowerFactor;

/* What an attack, or one ring of its splash, does to whatever it hits. */
typedef struct {
    int min_range; /* from the attacker; for a ring, from the square aimed at */
    int max_range;
    const Fixed *power; /* by the target's type; NO_ENTRY where the selector does not match */
    Fixed range_factor;
    const PowerFactor *factors;
    size_t factor_count;
    bool reduced_with_damage;
    bool slightly_random;
    bool ignores_defence;
    bool heals;
    bool hits_enemies;
    bool hits_friends;
    bool hits_neutrals;
} Blow;

typedef struct {
    const char *name;
    Blow blow;
    Cost cost;
    bool after_moving;
    bool needs_target;
    const Blow *rings; /* with any, only they do damage */
    size_t ring_count;
    int ammunition; /* "Detail.Ammunition": shots when full, or 0 for no limit */
} Attack;

typedef enum {
    EFFECT_ATTACK,
    EFFECT_DEFENCE,
    EFFECT_SPEED,
    EFFECT_DAMAGE,
    EFFECT_HEAL,
} EffectKind;

typedef struct {
    EffectKind kind;
    bool is_ratio; /* else `value` is added; a speed is then in squares times FIXED_ONE */
    Fixed value;
    bool on_all_turns;
} Effect;

typedef struct {
    const char *name; /* "Name", or one made from its effects */
    bool is_active;
    Pattern pattern; /* an active one that gives no relationship is RELATION_FRIENDLY */
    const Effect *effects;
    size_t effect_count;
    Cost cost; /* the rest are for active ones */
    bool after_moving;
    int turns;
    Fixed fading; /* RatioReducePerTurn */
    bool on_apply;
} Modification;

typedef struct {
    int budget;    /* 0 when it cannot move */
    int base_cost; /* 1 to IMPASSABLE */
    /* By an occupant's type, with both sides' tables settled: 0 to IMPASSABLE, or NO_ENTRY. */
    const int8_t *surcharge;
    bool teleports;
    bool passes_enemies;
    bool blocks_enemies;
    bool blocks_stopping;
    Cost cost;
} Movement;

typedef struct {
    Fixed defence; /* NO_ENTRY when no entry matches the attacker */
    bool for_enemies;
} Cover;

/* "Supply". */
typedef struct {
    int fuel;             /* "Fuel": when full, or 0 for no limit. A move burns what it costs */
    int fuel_per_turn;    /* "FuelPerTurn" */
    bool lost_when_empty; /* "LostWhenEmpty" */

    /* "Resupply": {Selector, PositionPattern (its own square and those beside it), AbilityConfig}.
     * Friends in the pattern are filled as their turn starts, and on request if it has a cost. */
    bool resupplies;
    Pattern pattern;
    bool on_request;
    Cost cost;
} Supply;

/* "Vision". */
typedef struct {
    int range;     /* "Range"; by default 2 for what can move, and 1 for the rest */
    int bonus;     /* "Bonus", to the range of others on its square */
    bool conceals; /* "Conceals": its square is seen only from beside it */
    bool hides;    /* "Hides" in fog; by default, when it can move or be bought or carried */
} Vision;

/* "Threat": AUTO, ATTACK, MOVEMENT or NONE. AUTO is settled when compiling. */
typedef enum { THREAT_NONE, THREAT_MOVEMENT, THREAT_ATTACK } Threat;

typedef struct {
    const char *name;
    const json_t *source; /* the merged type, with keys spelt as the format does */
    const char *file;
    const json_t *layers; /* [{file, values}], merged in that order to make `source` */
    const char *picture;  /* the path of its sprite in the pack, or NULL when there is none */
    int layer;
    bool selectable;
    bool visual_only; /* then it takes no part in any rule, and not even a layer's place */
    int points;
    Movement movement;
    Threat threat;

    bool attackable;
    const Attack *attacks;
    size_t attack_count;
    bool uses_cover;
    const Fixed *self_defence; /* by the attacker's type; 0 where no entry matches */
    const Cover *cover;        /* by the attacker's type; NULL when it gives none */

    int capture_points;
    int points_to_capture; /* 0 when it cannot be captured */
    Cost capture_cost;

    bool purchasable;
    Money price;
    const TypeId *products; /* the purchasable types that its selector matches, in order */
    size_t product_count;
    Cost purchase_cost;
    bool products_act;

    Money income; /* may be negative */
    bool networks;
    bool requires_network;
    bool stores_money;

    bool carriable;
    TypeSet carries; /* NULL when it can carry nothing */
    Cost transport_cost;

    const Modification *modifications;
    size_t modification_count;
    Supply supply;
    Vision vision;
} Type;

typedef struct {
    const char *name;
    TypeSet members;
} Tag;

typedef struct {
    const char *id; /* MAP_SET_KEY */
    const Type *types;
    size_t type_count;
    const Tag *tags; /* every tag that a file declares or a type has */
    size_t tag_count;
    int resource_count; /* the most that any price or income has; "Resources" names them */
    int max_health;     /* what full health is shown as */
    Fixed base_randomness;
    Fixed absolute_randomness;

    /* gameConfig.json under its override, with "Resources": [{Name, Icon}], where an Icon is a
     * picture relative to the types folder and has been made a path in the pack. */
    const json_t *game_config;
    const json_t *ai_defaults; /* {Modules}, or NULL */
    const json_t *ai_config;   /* {Profiles}, or NULL */

    const json_t *type_index; /* for the two functions below */
    const json_t *tag_index;
} Mode;

/* Both ignore letter case. */
TypeId mode_find_type(const Mode *mode, const char *name);    /* or NO_TYPE */
const Tag *mode_find_tag(const Mode *mode, const char *name); /* or NULL */
