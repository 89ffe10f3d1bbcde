/* Finding the local networks afresh, and sharing the old ones' pools among them. */
#include "engines/tactics/battle/inside.h"

static bool can_join(const Battle *battle, const Entity *entity)
{
    const Type *type = battle_type(battle, entity);
    return type->networks && !type->visual_only && entity->team != NEUTRAL && entity->health > 0;
}

static void open_ledgers(Battle *battle)
{
    Scratch *scratch = battle->scratch;
    array_resize(&scratch->ledgers, battle->entities.count);
    array_resize(&scratch->queue, battle->entities.count);
    scratch->fragments.count = 0;
    for (size_t i = 0; i < battle->entities.count; i++) {
        Entity *entity = &battle->entities.items[i];
        scratch->ledgers.items[i] = (Ledger){ entity->network, entity->pool, entity->pool, 0, -1 };
        entity->network = NO_SLOT;
        entity->pool = (Money){ 0 };
    }
}

static void count_member(Battle *battle, const Entity *member)
{
    Scratch *scratch = battle->scratch;
    Slot old = scratch->ledgers.items[battle_slot(battle, member)].old;
    if (old == NO_SLOT)
        return;
    Ledger *ledger = &scratch->ledgers.items[old];
    if (ledger->fragment < 0 ||
        scratch->fragments.items[ledger->fragment].network != member->network) {
        ledger->fragment = (int)scratch->fragments.count;
        array_push(&scratch->fragments, (Fragment){ old, member->network, 0 });
    }
    int stores = battle_type(battle, member)->stores_money;
    scratch->fragments.items[ledger->fragment].storers += stores;
    ledger->storers += stores;
}

static void recruit(Battle *battle, const Entity *member, Square at, size_t *queued)
{
    for (const Entity *here = battle_top(battle, at); here; here = battle_below(battle, here)) {
        if (here->network != NO_SLOT || here->team != member->team || !can_join(battle, here))
            continue;
        writable(battle, here)->network = member->network;
        battle->scratch->queue.items[(*queued)++] = battle_slot(battle, here);
    }
}

/* Cargo is a network by itself, and so keeps its share. */
static void gather(Battle *battle, Slot first)
{
    size_t queued = 1;
    battle->scratch->queue.items[0] = first;
    battle->entities.items[first].network = first;
    for (size_t i = 0; i < queued; i++) {
        const Entity *member = battle_entity(battle, battle->scratch->queue.items[i]);
        count_member(battle, member);
        if (member->at == NOWHERE)
            continue;
        recruit(battle, member, member->at, &queued);
        for (int side = 0; side < 4; side++)
            if (battle->ground->beside[member->at][side] != NOWHERE)
                recruit(battle, member, battle->ground->beside[member->at][side], &queued);
    }
}

static void give_share(Battle *battle, const Fragment *fragment, Ledger *ledger)
{
    Money share = { 0 };
    for (int i = 0; ledger->storers > 0 && i < RESOURCES_MAX; i++) {
        share.of[i] = (int32_t)((int64_t)ledger->pool.of[i] * fragment->storers / ledger->storers);
        ledger->left.of[i] -= share.of[i];
    }
    money_add(&battle->entities.items[fragment->network].pool, &share);
}

/* Fragments are in order of their networks' lowest ids, which settles ties for the remainder. */
static void share_pools(Battle *battle)
{
    const Fragment *fragments = battle->scratch->fragments.items;
    Ledger *ledgers = battle->scratch->ledgers.items;
    int count = (int)battle->scratch->fragments.count;
    for (int i = count - 1; i >= 0; i--) {
        Ledger *ledger = &ledgers[fragments[i].old];
        give_share(battle, &fragments[i], ledger);
        if (fragments[i].storers >= fragments[ledger->fragment].storers)
            ledger->fragment = i;
    }
    for (int i = 0; i < count; i++)
        if (ledgers[fragments[i].old].fragment == i)
            money_add(&battle->entities.items[fragments[i].network].pool,
                      &ledgers[fragments[i].old].left);
}

void money_relink(Battle *battle)
{
    open_ledgers(battle);
    for (size_t i = 0; i < battle->entities.count; i++)
        if (battle->entities.items[i].network == NO_SLOT &&
            can_join(battle, &battle->entities.items[i]))
            gather(battle, (Slot)i);
    share_pools(battle);
    battle->is_unlinked = false;
}
