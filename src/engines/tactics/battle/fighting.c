/* Carrying out an attack. */
#include "engines/tactics/battle/combat.h"
#include "engines/tactics/battle/inside.h"

static Fixed roll_within(Rng *dice, Fixed spread)
{
    return fixed_times((Fixed)rng_below(dice, 2 * FIXED_ONE + 1) - FIXED_ONE, spread);
}

/* What the target loses, which is negative for healing. */
static Fixed roll_loss(const Play *play, const Blow *blow, Fixed amount)
{
    const Mode *mode = play->battle->mode;
    if (play->dice && blow->slightly_random) {
        int64_t noisy = amount;
        noisy += fixed_times(amount, roll_within(play->dice, mode->base_randomness));
        noisy += roll_within(play->dice, mode->absolute_randomness);
        amount = fixed_clamp(noisy, 0, FIXED_MAX);
    }
    return blow->heals ? -amount : amount;
}

static void fire(Play *play, HappeningKind kind, Entity *attacker, int attack, const Entity *target,
                 Square aim)
{
    if (battle_type(play->battle, attacker)->attacks[attack].ammunition)
        attacker->shots_fired[attack]++;
    Happening *happening = tell(play, kind, attacker, target);
    if (!happening)
        return;
    happening->which = attack;
    happening->subject.at = aim;
}

static void note_splashed(void *context, const Entity *target, const Blow *ring, Fixed amount)
{
    Play *play = context;
    Wound wound = { battle_slot(play->battle, target), roll_loss(play, ring, amount) };
    array_push(&play->battle->scratch->wounds, wound);
}

static void answer(Play *play, Entity *survivor, Entity *attacker)
{
    Counter counter = combat_counter(play->battle, survivor, attacker, attacker->at);
    if (counter.attack == NO_ENTRY)
        return;
    const Blow *blow = &battle_type(play->battle, survivor)->attacks[counter.attack].blow;
    fire(play, HAPPENED_COUNTER, survivor, counter.attack, attacker, attacker->at);
    change_health(play, survivor, attacker, roll_loss(play, blow, counter.damage));
}

static void strike(Play *play, Entity *attacker, const Blow *blow, Entity *target)
{
    Fixed damage = combat_damage(play->battle, attacker, attacker->at, blow, target, target->at);
    change_health(play, attacker, target, roll_loss(play, blow, damage));
    if (!blow->heals && target->health > 0)
        answer(play, target, attacker);
}

static const Entity *find_victim(const Battle *battle, const Blow *blow, Team team, Square at)
{
    const Entity *here = battle_top(battle, at);
    while (here && !combat_affects(battle, blow, team, here))
        here = battle_below(battle, here);
    return here;
}

void fighting_attack(Play *play, Entity *attacker, const Order *order)
{
    Battle *battle = play->battle;
    const Attack *attack = &battle_type(battle, attacker)->attacks[order->which];
    const Entity *target = order->target ? battle_find(battle, order->target) : NULL;
    Square aim = target ? target->at : order->at;
    change_spend(attacker, &attack->cost, USE_ATTACK + order->which);
    fire(play, HAPPENED_ATTACK, attacker, order->which, target, aim);

    if (attack->ring_count) {
        combat_visit_splash(battle, attacker, attacker->at, order->which, aim, note_splashed, play);
        change_all_wounded(play, attacker);
        return;
    }
    if (!target)
        target = find_victim(battle, &attack->blow, attacker->team, aim);
    if (target)
        strike(play, attacker, &attack->blow, writable(battle, target));
}
