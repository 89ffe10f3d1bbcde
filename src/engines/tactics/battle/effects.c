#include "engines/tactics/battle/effects.h"

#include "engines/tactics/battle/inside.h"

typedef void EffectVisitor(void *context, const Effect *effect, Fixed strength);

static inline void visit_each(const Modification *modification, Fixed strength,
                              EffectVisitor *visit, void *context)
{
    for (size_t i = 0; i < modification->effect_count; i++)
        visit(context, &modification->effects[i], strength);
}

static const Modification *modification_of(const Battle *battle, const Lingering *lingering)
{
    return &battle->mode->types[lingering->source].modifications[lingering->modification];
}

/* Every effect that works on the entity, were it on `at`, with the auras of `sources` only. */
static inline void visit_effects(const Battle *battle, const Entity *entity, Square at,
                                 const Slot *sources, size_t count, EffectVisitor *visit,
                                 void *context)
{
    for (size_t i = 0; i < count; i++) {
        const Entity *source = battle_entity(battle, sources[i]);
        const Type *type = battle_type(battle, source);
        Square centre = source->id == entity->id ? at : source->at;
        for (size_t m = 0; centre != NOWHERE && m < type->modification_count; m++) {
            const Modification *aura = &type->modifications[m];
            if (ground_distance(battle->ground, centre, at) <= aura->pattern.max_range &&
                !aura->is_active &&
                battle_in_pattern(battle, &aura->pattern, source->team, centre, entity, at))
                visit_each(aura, FIXED_ONE, visit, context);
        }
    }
    for (size_t i = 0; i < battle->lingerings.count; i++) {
        const Lingering *lingering = &battle->lingerings.items[i];
        if (lingering->target == entity->id)
            visit_each(modification_of(battle, lingering), lingering->strength, visit, context);
    }
}

typedef struct {
    EffectKind kind;
    Boost boost;
} Boosting;

static void add_to_boost(void *context, const Effect *effect, Fixed strength)
{
    Boost *boost = &((Boosting *)context)->boost;
    if (effect->kind != ((Boosting *)context)->kind)
        return;
    if (effect->is_ratio) {
        int64_t faded = (int64_t)FIXED_ONE + fixed_times(effect->value - FIXED_ONE, strength);
        boost->ratio = fixed_times(boost->ratio, fixed_clamp(faded, 0, FIXED_MAX));
    } else {
        int64_t added = (int64_t)boost->added + fixed_times(effect->value, strength);
        boost->added = fixed_clamp(added, -FIXED_MAX, FIXED_MAX);
    }
}

Boost effects_on(const Battle *battle, const Entity *entity, Square at, EffectKind kind)
{
    Boosting boosting = { kind, { FIXED_ONE, 0 } };
    if (battle->boosters.count + battle->lingerings.count == 0)
        return boosting.boost;
    visit_effects(battle, entity, at, battle->boosters.items, battle->boosters.count, add_to_boost,
                  &boosting);
    return boosting.boost;
}

typedef struct {
    Fixed health;
    bool is_own_turn;
    int64_t loss;
} Ticking;

static void add_to_loss(void *context, const Effect *effect, Fixed strength)
{
    Ticking *ticking = context;
    bool is_due = ticking->is_own_turn || effect->on_all_turns;
    if (!is_due || (effect->kind != EFFECT_DAMAGE && effect->kind != EFFECT_HEAL))
        return;
    Fixed amount = effect->is_ratio ? fixed_times(effect->value, ticking->health) : effect->value;
    ticking->loss += fixed_times(effect->kind == EFFECT_HEAL ? -amount : amount, strength);
}

static void note_wound(Battle *battle, const Entity *entity, int64_t loss)
{
    Wound wound = { battle_slot(battle, entity),
                    fixed_clamp(loss, entity->health - FIXED_ONE, entity->health) };
    if (wound.loss != 0 && battle_type(battle, entity)->attackable)
        array_push(&battle->scratch->wounds, wound);
}

void effects_tick(Play *play)
{
    Battle *battle = play->battle;
    if (battle->auras.count + battle->lingerings.count == 0)
        return;
    for (size_t i = 0; i < battle->entities.count; i++) {
        const Entity *entity = &battle->entities.items[i];
        if (!battle_type(battle, entity)->attackable || !battle_is_on_board(battle, entity))
            continue;
        Ticking ticking = { entity->health, entity->team == battle->progress.current };
        visit_effects(battle, entity, entity->at, battle->auras.items, battle->auras.count,
                      add_to_loss, &ticking);
        note_wound(battle, entity, ticking.loss);
    }
    change_all_wounded(play, NULL);
}

void effects_age(Battle *battle, Team team)
{
    size_t kept = 0;
    for (size_t i = 0; i < battle->lingerings.count; i++) {
        Lingering lingering = battle->lingerings.items[i];
        if (battle_find(battle, lingering.target)->team == team) {
            Fixed left =
                fixed_clamp(FIXED_ONE - modification_of(battle, &lingering)->fading, 0, FIXED_MAX);
            lingering.turns_left--;
            lingering.strength = fixed_times(lingering.strength, left);
        }
        if (lingering.turns_left > 0)
            battle->lingerings.items[kept++] = lingering;
    }
    battle->lingerings.count = kept;
}

static bool matters_to(EffectKind kind, const Type *type)
{
    if (kind == EFFECT_SPEED)
        return type->movement.budget > 0;
    return kind == EFFECT_ATTACK ? type->attack_count > 0 : type->attackable;
}

bool effects_would_reach(const Battle *battle, const Modification *modification,
                         const Entity *target)
{
    const Type *type = battle_type(battle, target);
    for (size_t i = 0; i < modification->effect_count; i++)
        if (matters_to(modification->effects[i].kind, type))
            return true;
    return false;
}

static void modify(Play *play, const Entity *source, int which, const Entity *target)
{
    Battle *battle = play->battle;
    const Modification *modification = &battle_type(battle, source)->modifications[which];
    Lingering lingering = { target->id, source->type, (uint8_t)which, modification->turns,
                            FIXED_ONE };
    if (lingering.turns_left > 0 && battle->lingerings.count < LINGERINGS_MAX)
        array_push(&battle->lingerings, lingering);
    tell(play, HAPPENED_MODIFIED, source, target);
    if (!modification->on_apply)
        return;
    Ticking ticking = { target->health, true };
    visit_each(modification, FIXED_ONE, add_to_loss, &ticking);
    note_wound(battle, target, ticking.loss);
}

void effects_apply(Play *play, Entity *source, int which)
{
    Battle *battle = play->battle;
    const Modification *modification = &battle_type(battle, source)->modifications[which];
    change_spend(source, &modification->cost, USE_MODIFY + which);
    Happening *happening = tell(play, HAPPENED_MODIFY, source, NULL);
    if (happening)
        happening->which = which;
    for (size_t i = 0; i < battle->entities.count; i++) {
        const Entity *target = &battle->entities.items[i];
        if (battle_is_on_board(battle, target) &&
            effects_would_reach(battle, modification, target) &&
            battle_in_pattern(battle, &modification->pattern, source->team, source->at, target,
                              target->at))
            modify(play, source, which, target);
    }
    change_all_wounded(play, source);
}
