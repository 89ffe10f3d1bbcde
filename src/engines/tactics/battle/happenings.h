/* What came of an order, in the order that it should be shown. It holds secrets under fog. */
#pragma once

#include "engines/tactics/battle/battle.h"

typedef enum {
    HAPPENED_MOVE,      /* `actor` went along `path`; `amount` is 1 if it was stopped short */
    HAPPENED_ATTACK,    /* `actor` aimed attack `which` at `subject.at`; hits follow */
    HAPPENED_COUNTER,   /* likewise, in answer */
    HAPPENED_HIT,       /* `subject` lost `amount` of health, or gained if that is negative; any
                           `actor` did it. Its health is what is left */
    HAPPENED_DESTROYED, /* `subject`; cargo is where its carrier was */
    HAPPENED_CAPTURING, /* `actor` has brought its progress on `subject` to `amount` */
    HAPPENED_CAPTURED,  /* `subject` is as it was before */
    HAPPENED_PURCHASE,  /* `actor` made `subject` */
    HAPPENED_LOADED,    /* `actor` carries `subject` */
    HAPPENED_DROPPED,
    HAPPENED_MODIFY,     /* `actor` used modification `which`; each HAPPENED_MODIFIED follows */
    HAPPENED_MODIFIED,   /* `subject` */
    HAPPENED_RESUPPLIED, /* `actor` filled `subject` */
    HAPPENED_TURN,       /* turn `amount` of `actor.team` began */
    HAPPENED_INSERTED,   /* `subject`, by a trigger */
    HAPPENED_DEED,       /* a trigger's `deed`: the cursor, audio or a notification */
    HAPPENED_RESIGNED,   /* `actor.team` */
    HAPPENED_END,
} HappeningKind;

/* An entity as it was then. Without one, `id` is 0. */
typedef struct {
    EntityId id;
    TypeId type;
    Team team;
    Square at;
    Fixed health;
} Mention;

typedef struct {
    HappeningKind kind;
    Mention actor;
    Mention subject;
    int which;
    int32_t amount;
    size_t path; /* where its squares begin, with the one that it left */
    size_t path_length;
    const Deed *deed;
} Happening;

/* Zero is empty. */
typedef struct {
    ARRAY(Happening) list;
    ARRAY(Square) paths;
} Happenings;

void happenings_clear(Happenings *happenings);
void happenings_free(Happenings *happenings);
