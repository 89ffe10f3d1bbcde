/* A position: everything about a battle that can change. It is plain data, cheap to copy. Anybody
 * may read it; in play only battle_play, in orders.h, changes it. */
#pragma once

#include "engines/tactics/battle/ground.h"

enum { ENTITIES_MAX = 60000, LINGERINGS_MAX = 20000 };

/* An index into a battle's entities. It lasts until the turn ends. */
typedef uint16_t Slot;
enum { NO_SLOT = UINT16_MAX };

/* The abilities whose uses are counted. */
enum {
    USE_MOVE,
    USE_CAPTURE,
    USE_PURCHASE,
    USE_TRANSPORT,
    USE_RESUPPLY,
    USE_ATTACK, /* and one more for each further attack */
    USE_MODIFY = USE_ATTACK + ATTACKS_MAX,
    USES_COUNT = USE_MODIFY + MODIFICATIONS_MAX,
};

typedef struct {
    EntityId id;
    EntityId carrier; /* or 0 */
    EntityId captor;  /* who has made `progress` towards capturing it, or 0 */
    int32_t progress;
    Fixed health; /* 0 once destroyed; it is then NOWHERE, and is removed as the turn ends */
    Money pool;   /* its local network's, if it has the lowest id there */
    TypeId type;
    Square at; /* NOWHERE when carried */
    uint16_t fuel_burnt;
    Team team;
    uint8_t points_spent;
    bool done; /* its turn is over */
    uint8_t uses[USES_COUNT];
    uint8_t shots_fired[ATTACKS_MAX];

    /* These follow from the rest; see battle_mend. */
    Slot below;   /* the next on its square */
    Slot cargo;   /* or NO_SLOT */
    Slot network; /* the member that holds its local network's pool, or NO_SLOT */
} Entity;

/* An active modification that is still working on an entity. */
typedef struct {
    EntityId target;
    TypeId source;
    uint8_t modification; /* of that type */
    int turns_left;
    Fixed strength; /* from FIXED_ONE, fading */
} Lingering;

typedef struct {
    int32_t purchased;
    int32_t lost;
    int32_t captures;
    int64_t damage_done; /* in millionths of a full health, as is the next */
    int64_t damage_taken;
    Money earned;
} Stats;

/* What a battle has besides its lists. */
typedef struct {
    int turn;
    Team current;
    bool is_over;
    Teams winners; /* none in a draw */
    Teams resigned;
    EntityId next_id;
    Square cursor; /* as last reported, or NOWHERE */
    int32_t created;
    int32_t destroyed;
    Money pools[TEAMS_MAX + 1];
    Stats stats[TEAMS_MAX + 1];
    uint8_t fired[TRIGGERS_MAX / 8]; /* a bit for each trigger */
    uint8_t woken[WATCHES_MAX / 8];  /* a bit for each watch whose team has owned one */
} Progress;

typedef struct Scratch Scratch;

/* Zero is empty, and may be copied to or freed. */
typedef struct {
    const Scenario *scenario; /* these three are borrowed */
    const Mode *mode;
    const Ground *ground;
    bool fog; /* false in what a team sees, where nothing more is hidden */
    Progress progress;
    ARRAY(Entity) entities;      /* in order of id */
    ARRAY(Lingering) lingerings; /* in the order they began */

    /* These follow from the rest. */
    ARRAY(Slot) top;      /* for each square, the entity on its highest layer, or NO_SLOT */
    ARRAY(Slot) auras;    /* the entities whose types have a passive modification */
    ARRAY(Slot) boosters; /* those of them that change attack, defence or speed */
    bool is_unlinked;     /* local networks may have changed; false between orders */
    Scratch *scratch;     /* so that orders do not allocate; hence one thread at a time */
} Battle;

/* Makes it an empty board on turn 1, keeping its memory. */
void battle_reset(Battle *battle, const Ground *ground);
void battle_copy(Battle *to, const Battle *from); /* reuses the memory of `to` */
void battle_free(Battle *battle);

/* Follows writing entities, lingerings or progress directly, in any order: sorts them, drops the
 * destroyed, and works out what follows from them. False when they could not be, which leaves the
 * battle safe only to write to, copy to or free. */
bool battle_mend(Battle *battle, Error *err);

/* NULL when there is none, or it has been destroyed. */
const Entity *battle_find(const Battle *battle, EntityId id);

static inline const Type *battle_type(const Battle *battle, const Entity *entity)
{
    return &battle->mode->types[entity->type];
}

/* False for what is carried, destroyed or only decoration. */
static inline bool battle_is_on_board(const Battle *battle, const Entity *entity)
{
    return entity->at != NOWHERE && !battle_type(battle, entity)->visual_only;
}

static inline const Entity *battle_entity(const Battle *battle, Slot slot)
{
    return slot == NO_SLOT ? NULL : &battle->entities.items[slot];
}

static inline Slot battle_slot(const Battle *battle, const Entity *entity)
{
    return (Slot)(entity - battle->entities.items);
}

/* With battle_below, walks a square from its highest layer down. Scenery is not included. */
static inline const Entity *battle_top(const Battle *battle, Square at)
{
    return battle_entity(battle, battle->top.items[at]);
}

static inline const Entity *battle_below(const Battle *battle, const Entity *entity)
{
    return battle_entity(battle, entity->below);
}

static inline Relation battle_relation(const Battle *battle, Team a, Team b)
{
    if (a == b || battle->scenario->teams[a].allies >> b & 1)
        return RELATION_FRIENDLY;
    return a == NEUTRAL || b == NEUTRAL ? RELATION_NEUTRAL : RELATION_HOSTILE;
}

/* Whether `other`, were it on `other_at`, would be in a pattern of `team`'s around `centre`. */
bool battle_in_pattern(const Battle *battle, const Pattern *pattern, Team team, Square centre,
                       const Entity *other, Square other_at);

/* Whether it has the points and a use left, and its turn is not over. */
static inline bool battle_affords(const Battle *battle, const Entity *entity, const Cost *cost,
                                  int use)
{
    return !entity->done && entity->uses[use] < cost->uses &&
           entity->points_spent + cost->points <= battle_type(battle, entity)->points;
}

static inline bool bit_at(const uint8_t *bits, int index)
{
    return bits[index >> 3] >> (index & 7) & 1;
}

static inline void bit_set(uint8_t *bits, int index)
{
    bits[index / 8] |= (uint8_t)(1 << index % 8);
}
