#include "engines/tactics/ai/lore.h"

#include <stdlib.h>

#include "base/memory.h"

enum { MILLION = 1000000, BODY_WORTH = UNIT_WORTH / 6 };

Worth lore_money(const Lore *lore, const Money *money)
{
    int64_t sum = 0;
    for (int i = 0; i < RESOURCES_MAX; i++)
        sum += money->of[i] * lore->rates[i] / MILLION;
    return fixed_clamp(sum, -WORTH_MAX, WORTH_MAX);
}

/* Each resource's usual price counts the same, and the average product comes to UNIT_WORTH. */
static void find_rates(Lore *lore)
{
    int64_t sums[RESOURCES_MAX] = { 0 };
    int64_t payers[RESOURCES_MAX] = { 0 };
    int64_t products = 0;
    int64_t payments = 0;
    for (size_t t = 0; t < lore->mode->type_count; t++) {
        const Type *type = &lore->mode->types[t];
        int64_t before = payments;
        for (int i = 0; type->purchasable && i < RESOURCES_MAX; i++) {
            sums[i] += greater(type->price.of[i], 0);
            payers[i] += type->price.of[i] > 0;
            payments += type->price.of[i] > 0;
        }
        products += payments > before;
    }
    for (int i = 0; i < RESOURCES_MAX; i++)
        if (sums[i] > 0)
            lore->rates[i] =
                (int64_t)UNIT_WORTH * MILLION * payers[i] / sums[i] * products / payments;
}

static int count_moves(const Type *type)
{
    const Cost *cost = &type->movement.cost;
    int moves = lesser(cost->ends_turn ? 1 : cost->uses, MOVES_MAX);
    return cost->points > 0 ? lesser(moves, type->points / cost->points) : moves;
}

static void learn_attack(Lore *lore, TypeId id, const Attack *attack)
{
    const Mode *mode = lore->mode;
    const Type *type = &mode->types[id];
    TypeLore *known = &lore->types[id];
    known->heals |= attack_blow(attack)->heals;
    if (!attack_does_harm(attack))
        return;
    bool moves_first = attack->after_moving && !type->movement.cost.ends_turn &&
                       type->movement.cost.points + attack->cost.points <= type->points;
    int range = attack->blow.max_range;
    known->min_range =
        known->menace ? lesser(known->min_range, attack->blow.min_range) : attack->blow.min_range;
    known->must_stand = !moves_first && (!known->menace || known->must_stand);
    known->max_range = greater(known->max_range, range);
    known->menace = greater(known->menace, range + (moves_first ? type->movement.budget : 0));

    for (size_t target = 0; target < mode->type_count; target++) {
        Fixed power = attack_blow(attack)->power[target];
        if (power <= 0 || !mode->types[target].attackable)
            continue;
        if (!attack_blow(attack)->ignores_defence)
            power = fixed_times(power, FIXED_ONE - mode->types[target].self_defence[id]);
        Fixed *harm = &lore->harm[id * mode->type_count + target];
        *harm = greater(*harm, lesser(power, FIXED_ONE));
    }
}

static void learn_modification(TypeLore *known, const Modification *modification)
{
    known->has_active |= modification->is_active;
    known->has_aura |= !modification->is_active;
    for (size_t i = 0; !modification->is_active && i < modification->effect_count; i++)
        known->tends_ground |= modification->effects[i].kind >= EFFECT_DAMAGE;
}

static void learn_type(Lore *lore, TypeId id)
{
    const Type *type = &lore->mode->types[id];
    TypeLore *known = &lore->types[id];
    known->price = type->purchasable ? lore_money(lore, &type->price) : 0;
    known->income = lore_money(lore, &type->income);
    known->stride = type->selectable ? type->movement.budget * count_moves(type) : 0;
    for (size_t i = 0; type->selectable && i < type->attack_count; i++)
        if (type->attacks[i].cost.points <= type->points)
            learn_attack(lore, id, &type->attacks[i]);
    for (size_t i = 0; i < type->modification_count; i++)
        learn_modification(known, &type->modifications[i]);
    if (type->attackable && known->price > 0)
        known->worth = BODY_WORTH + known->price * (UNIT_WORTH - BODY_WORTH) / UNIT_WORTH;
    else if (type->attackable)
        known->worth = known->stride || known->menace ? UNIT_WORTH : UNIT_WORTH / 3;
}

static int64_t power_of(const Lore *lore, TypeId id)
{
    int64_t power = 0;
    for (size_t target = 0; target < lore->mode->type_count; target++)
        power += lore_harm(lore, id, (TypeId)target);
    return power;
}

static int64_t capturing_of(const Lore *lore, TypeId id)
{
    const TypeLore *known = &lore->types[id];
    int64_t points = lesser(lore->mode->types[id].capture_points, MILLION);
    return known->stride ? points * MILLION / greater(known->worth, BODY_WORTH) : 0;
}

static void rank_roles(Lore *lore)
{
    int64_t most_power = 0;
    int64_t most_capturing = 0;
    for (TypeId id = 0; id < lore->mode->type_count; id++) {
        if (power_of(lore, id) > most_power)
            most_power = power_of(lore, id);
        if (capturing_of(lore, id) > most_capturing)
            most_capturing = capturing_of(lore, id);
    }
    for (TypeId id = 0; id < lore->mode->type_count; id++) {
        lore->types[id].as_fighter = level_of(power_of(lore, id), most_power);
        lore->types[id].as_capturer = level_of(capturing_of(lore, id), most_capturing);
    }
}

void lore_make(Lore *lore, const Mode *mode)
{
    size_t count = mode->type_count + 1;
    *lore = (Lore){ mode, memory_new(count * sizeof(TypeLore)),
                    memory_new(count * count * sizeof(Fixed)) };
    find_rates(lore);
    for (TypeId id = 0; id < mode->type_count; id++)
        learn_type(lore, id);
    rank_roles(lore);
}

void lore_free(Lore *lore)
{
    free(lore->types);
    free(lore->harm);
}
