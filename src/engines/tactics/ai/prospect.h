/* One entity's prospects: the squares where it could end its move, and what it could do on each. */
#pragma once

#include "engines/tactics/ai/survey.h"
#include "engines/tactics/ai/weights.h"
#include "engines/tactics/battle/moving.h"
#include "engines/tactics/battle/orders.h"

typedef enum { ACT_STRIKE, ACT_CAPTURE, ACT_MODIFY, ACT_TEND, ACT_CARRY, ACT_COUNT } ActKind;

/* The best of its kind on a square. It is there only if its gain is above 0. */
typedef struct {
    Worth gain;
    Slot target; /* or NO_SLOT */
    Square aim;
    uint8_t order; /* an OrderKind */
    uint8_t which;
} Act;

typedef struct {
    Square at;
    uint16_t cost;
    uint8_t x;
    uint8_t y;
    Act acts[ACT_COUNT];
    int8_t winning; /* the kind of act that wins here, ACT_COUNT if arriving does, or NO_ENTRY */
    Fixed dealt;    /* by the strike to its target */
    Fixed countered;
    Fixed danger;  /* the health that it may lose here before its next turn */
    Fixed defence; /* against its worst foe, where there is any danger */
    Level errand;  /* how good the square is for carrying or being carried */
} Spot;

typedef struct {
    Survey *survey;
    const Battle *battle;
    const Entity *entity;
    const Type *type;
    const TypeLore *lore;
    Entity moved; /* as a move would leave it */
    int budget;   /* of the move that it can make, or 0 */
    int span;     /* the furthest that any spot is */
    uint64_t seed;
    ARRAY(Spot) spots; /* from its own square */
    TypeId worst_foe;  /* the type that it has most to fear from, or NO_TYPE */
    bool has_errand;
    Reach reach; /* these two are for working in */
    ARRAY(Worth) gains;
} Prospect;

/* `survey` must stay as it is while the prospect is used. */
void prospect_find(Prospect *prospect, Survey *survey, const Entity *entity, uint64_t seed);
void prospect_free(Prospect *prospect);
bool prospect_can_move(const Battle *battle, const Entity *entity);

/* The entity as it would be on that spot, but for where it is. */
static inline const Entity *prospect_self(const Prospect *prospect, const Spot *spot)
{
    return spot == prospect->spots.items ? prospect->entity : &prospect->moved;
}

/* Whether that square is within `range` of some spot, as far as a glance can tell. */
static inline bool prospect_is_near(const Prospect *prospect, Square at, int range)
{
    return survey_distance(prospect->survey, prospect->entity->at, at) <= prospect->span + range;
}

#define for_each_spot(spot, prospect)                                                              \
    for (Spot(*(spot)) = (prospect)->spots.items;                                                  \
         (spot) < (prospect)->spots.items + (prospect)->spots.count; (spot)++)

/* strikes.c: attacks and healing, and then what the enemy could do in return. */
void strikes_find(Prospect *prospect);
void strikes_find_danger(Prospect *prospect);

/* A feature's values: one for each spot, all 0 to begin with. */
typedef void Measure(Prospect *prospect, const Term *term, Level *levels);

/* features.c. `module` matters only to FEATURE_ROLE. */
void features_measure(Prospect *prospect, const Term *term, Module module, Level *levels);

/* proximity.c */
enum { RESCUE_TURNS = 3 }; /* from further off, nobody turns back */
Measure proximity_measure, proximity_objective, proximity_rescue;

/* Raises each level to `most` times the share of a move that the spot gains down the field. */
void proximity_approach(const Prospect *prospect, Field field, Level most, Level *levels);

/* The way to whatever such an entity could capture, fight or win by; NULL when there is nothing. */
Field proximity_work(Survey *survey, TypeId type);

/* influence.c */
void influence_find(Prospect *prospect);
Measure influence_aura, influence_ground, influence_recover;

/* upkeep.c */
void upkeep_find(Prospect *prospect);
Level upkeep_need(const Battle *battle, const Entity *entity);
Measure upkeep_refill, upkeep_tend;

/* ferrying.c */
void ferrying_find(Prospect *prospect);

/* Whether nothing that it could do is within reach by itself. */
bool ferrying_is_stranded(Survey *survey, TypeId type, Square at);
