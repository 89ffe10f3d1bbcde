/* The table of who damages whom, worked out by the rules of combat themselves. */
#include "engines/tactics/battle/combat.h"
#include "engines/tactics/opening.h"
#include "engines/tactics/outline.h"

typedef struct {
    int attack; /* NO_ENTRY when it has none that can hit */
    Fixed damage;
    Fixed counter;
} Exchange;

/* That many steps from square 0, or as near to it as the board allows. */
static Square square_away(int steps)
{
    int across = fixed_clamp(steps, 1, SIDE_MAX - 1);
    int up = fixed_clamp(steps - across, 0, SIDE_MAX - 1);
    return (Square)(up * SIDE_MAX + across);
}

/* What hits the square that is aimed at, or NULL. */
static const Blow *blow_at_aim(const Battle *battle, const Attack *attack, const Entity *attacker,
                               const Entity *target)
{
    if (!combat_affects(battle, &attack->blow, attacker->team, target) && attack->needs_target)
        return NULL;
    const Blow *blows = attack->ring_count ? attack->rings : &attack->blow;
    size_t count = attack->ring_count ? attack->ring_count : 1;
    for (const Blow *blow = blows; blow < blows + count; blow++) {
        bool reaches = attack->ring_count == 0 || blow->min_range == 0;
        if (reaches && combat_affects(battle, blow, attacker->team, target))
            return blow->heals ? NULL : blow;
    }
    return NULL;
}

static Exchange best_exchange(const Battle *battle, TypeId attacking, TypeId defending)
{
    const Type *type = &battle->mode->types[attacking];
    Entity attacker = { .id = 1, .health = FIXED_ONE, .type = attacking, .team = 1 };
    Entity target = { .id = 2, .health = FIXED_ONE, .type = defending, .team = 2 };
    Exchange best = { .attack = NO_ENTRY };
    for (int i = 0; i < (int)type->attack_count; i++) {
        target.at = square_away(type->attacks[i].blow.min_range);
        if (!blow_at_aim(battle, &type->attacks[i], &attacker, &target))
            continue;
        Forecast forecast = combat_forecast(battle, &attacker, attacker.at, i, &target);
        if (best.attack == NO_ENTRY || forecast.damage > best.damage)
            best = (Exchange){ i, forecast.damage, forecast.counter };
    }
    return best;
}

static json_t *row_of(const Battle *battle, TypeId attacker)
{
    json_t *row = json_array();
    for (size_t target = 0; target < battle->mode->type_count; target++) {
        Exchange best = best_exchange(battle, attacker, (TypeId)target);
        if (best.attack != NO_ENTRY)
            json_array_append_new(
                row, json_pack("[i i i i]", (int)target, best.attack, best.damage, best.counter));
    }
    return row;
}

json_t *outline_damage(const Scenario *field, Error *err)
{
    Battle battle = { 0 };
    Ground *ground = opening_make(field, 1, &battle, NULL, err);
    json_t *rows = ground ? json_array() : NULL;
    for (size_t i = 0; rows && i < field->mode->type_count; i++)
        json_array_append_new(rows, row_of(&battle, (TypeId)i));
    battle_free(&battle);
    ground_free(ground);
    return rows ? json_pack("{so}", "rows", rows) : NULL;
}
