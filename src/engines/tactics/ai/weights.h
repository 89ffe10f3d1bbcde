/* Features' keys and weights, merged and compiled once for each of a mode's types. */
#pragma once

#include "base/memory.h"
#include "engines/tactics/mode.h"

typedef enum {
    MODULE_ATTACK,
    MODULE_CAPTURE,
    MODULE_MODIFY,
    MODULE_RESUPPLY,
    MODULE_DEFEND,
    MODULE_RETREAT,
    MODULE_TRANSPORT,
    MODULE_PURCHASE, /* which weighs products rather than squares */
    MODULE_COUNT,
} Module;

extern const char *const module_names[MODULE_COUNT];

typedef enum {
    FEATURE_SIMPLE_PROXIMITY,
    FEATURE_PATHED_PROXIMITY,
    FEATURE_ALONG_PATH,
    FEATURE_ON_PATH,
    FEATURE_ATTACK_POSSIBLE,
    FEATURE_ATTACK_EFFECTIVENESS,
    FEATURE_SAFETY,
    FEATURE_PROTECTED,
    FEATURE_PROTECTING,
    FEATURE_VALID_END,
    FEATURE_COVER,
    FEATURE_RANDOM,
    FEATURE_BLOCKS_PURCHASE,
    FEATURE_NEXT_TO_NETWORK,
    FEATURE_CAN_USE,
    FEATURE_MODIFICATION,
    FEATURE_AURA,
    FEATURE_CAN_PURCHASE,
    FEATURE_GOOD_VALUE,
    FEATURE_BALANCE,
    FEATURE_CAPTURER_NEAR,
    FEATURE_FIGHTER_NEAR,
    FEATURE_OUTNUMBERED,

    /* The rest are our own. */
    FEATURE_VICTORY,
    FEATURE_OBJECTIVE,
    FEATURE_EXPOSURE,
    FEATURE_ROLE,
    FEATURE_CAPTURE_VALUE,
    FEATURE_STAND_OFF,
    FEATURE_IN_THE_WAY,
    FEATURE_GROUND_EFFECT,
    FEATURE_COMPANY,
    FEATURE_GUARD,
    FEATURE_RESCUE,
    FEATURE_RECOVER,
    FEATURE_REFILL,
    FEATURE_TEND,
    FEATURE_FERRY,
    FEATURE_COUNTER_PICK,
    FEATURE_CAPTURER_SHORTAGE,
    FEATURE_SUPPORT_SHORTAGE,
    FEATURE_SPENDING,
    FEATURE_PRODUCT,
    FEATURE_COUNT,
} Feature;

typedef enum { EITHER, YES, NO } Wish;

/* The entities that a feature is about. */
typedef struct {
    TypeSet tagged; /* or NULL */
    TypeId type;    /* or NO_TYPE */
    bool is_empty;  /* it names a tag or a type that the mode lacks */
    bool adjacent;  /* the squares beside them are meant */
    Relation relation;
    Wish capturable;
    Wish attackable; /* by the entity that is bidding */
} Filter;

typedef enum { ABILITY_ANY, ABILITY_CAPTURE, ABILITY_MODIFY, ABILITY_ATTACK } Ability;

/* A feature with its parameters. */
typedef struct {
    char *key;
    Feature feature;
    Filter filter;
    Ability ability;
    bool inverted;
} Term;

enum { WEIGHT_ONE = 1000, WEIGHT_MAX = 1000 * WEIGHT_ONE, TERMS_MAX = 1000 };

typedef struct {
    uint16_t term;
    int32_t weight; /* never 0 */
} Weighted;

typedef ARRAY(Weighted) Recipe;

typedef struct {
    Recipe modules[MODULE_COUNT];
} Recipes;

typedef struct {
    ARRAY(Term) terms;
    Recipes usual;
    Recipes **overrides; /* by type, or NULL where it has none */
    size_t type_count;
} Weights;

/* {module: {key: weight}}: ours, under the mode's defaults, under the profile's Values. `profile`
 * may be NULL. The caller releases it. */
json_t *weights_merge(const Mode *mode, const json_t *profile);

/* `modules` is as above, and `overrides` is a profile's EntityOverrides or NULL. Whatever is not
 * understood is passed over, since checking the pack has warned of it. */
void weights_compile(Weights *weights, const Mode *mode, const json_t *modules,
                     const json_t *overrides);
void weights_free(Weights *weights);

static inline const Recipe *weights_recipe(const Weights *weights, TypeId type, Module module)
{
    const Recipes *own = weights->overrides[type];
    return &(own ? own : &weights->usual)->modules[module];
}

/* An object's value under a key in any letter case, or NULL. */
json_t *weights_member(const json_t *object, const char *key);

/* terms.c. Fills all but `key`. False for a feature or a parameter that is not known. */
bool term_parse(Term *term, const Mode *mode, const char *key);

/* built_in.c. A new {key: weight}. With `has_defaults`, the pack weighs that module for itself, so
 * only our own features are given. */
json_t *built_in_weights(Module module, bool has_defaults);
