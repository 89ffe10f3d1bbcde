/* Transport. A carrier and its passenger make for the square that both can stand on and that is
 * least trouble for the two, and the carrier then makes for where the walk to work is shortest. */
#include "engines/tactics/ai/prospect.h"

enum {
    LONG_WALK = 3,    /* turns */
    WALKING_COST = 2, /* beside riding, in choosing where to land */
};

bool ferrying_is_stranded(Survey *survey, TypeId type, Square at)
{
    Field work = proximity_work(survey, type);
    return work && work[at] == FAR;
}

/* How much it wants a lift from that carrier. */
static Level wish_to_ride(Survey *survey, const Entity *carrier, const Entity *rider)
{
    const Battle *battle = survey->battle;
    int stride = survey_lore(survey, rider)->stride;
    if (rider == carrier || rider->team != carrier->team || rider->cargo != NO_SLOT || !stride ||
        !battle_type(battle, rider)->carriable ||
        !battle_type(battle, carrier)->carries[rider->type] ||
        battle_type(battle, rider)->layer == battle_type(battle, carrier)->layer)
        return 0;
    Field work = proximity_work(survey, rider->type);
    if (!work || work[rider->at] <= LONG_WALK * stride)
        return 0;
    if (work[rider->at] == FAR)
        return FULL;
    int lift = survey_lore(survey, carrier)->stride;
    bool is_handy = survey_distance(survey, carrier->at, rider->at) <= lift &&
                    atlas_costs(survey->atlas, carrier->type)[rider->at] < IMPASSABLE;
    return lift > stride && is_handy ? FULL * 2 / 3 : 0;
}

/* The way for `mover` to the squares that `field` reaches, the nearer in it the better. */
static Field lead_into(Survey *survey, Field field, int factor, TypeId mover)
{
    const uint8_t *costs = atlas_costs(survey->atlas, mover);
    for (int at = 0; field && at < survey->battle->ground->squares; at++)
        if (field[at] != FAR && costs[at] < IMPASSABLE)
            atlas_add(survey->atlas, (Square)at, field[at] * factor);
    return atlas_field(survey->atlas, mover);
}

/* Staying at the bottom of the field is as good as going down it. */
static void set_errands(Prospect *prospect, Field way, Level most)
{
    if (!way || way[prospect->entity->at] == FAR)
        return;
    int lowest = FAR;
    for_each_spot(spot, prospect)
        lowest = lesser(lowest, way[spot->at]);
    int scale = greater(prospect->budget, 1);
    for_each_spot(spot, prospect)
        spot->errand = scaled(most * 3 / 4, level_of(scale - (way[spot->at] - lowest), scale));
    prospect->has_errand = true;
}

static void set_act(Prospect *prospect, Spot *spot, OrderKind order, const Entity *other,
                    Level wish)
{
    Slot slot = other ? battle_slot(prospect->battle, other) : NO_SLOT;
    spot->acts[ACT_CARRY] = (Act){ UNIT_WORTH, slot, spot->at, (uint8_t)order };
    spot->errand = greater(spot->errand, wish);
    prospect->has_errand = true;
}

static bool can_handle(const Prospect *prospect, const Spot *spot)
{
    return battle_affords(prospect->battle, prospect_self(prospect, spot),
                          &prospect->type->transport_cost, USE_TRANSPORT);
}

static void deliver(Prospect *prospect, const Entity *cargo)
{
    Survey *survey = prospect->survey;
    Field way = lead_into(survey, proximity_work(survey, cargo->type), WALKING_COST,
                          prospect->entity->type);
    set_errands(prospect, way, FULL);
    bool is_stuck = !prospect->has_errand;
    array_fit(&prospect->gains, prospect->spots.count);
    for (size_t i = 0; !is_stuck && i < prospect->spots.count; i++)
        prospect->gains.items[i] = way[prospect->spots.items[i].at];

    Field work = proximity_work(survey, cargo->type);
    int stride = survey_lore(survey, cargo)->stride;
    for (size_t i = 0; i < prospect->spots.count; i++) {
        Spot *spot = &prospect->spots.items[i];
        if (!can_handle(prospect, spot) ||
            !moving_can_stand(prospect->battle, cargo->type, spot->at))
            continue;
        bool has_arrived = is_stuck || work[spot->at] <= stride ||
                           work[spot->at] * WALKING_COST <= prospect->gains.items[i] + stride;
        if (has_arrived)
            set_act(prospect, spot, ORDER_DROP, NULL, spot->errand / 3 + FULL * 3 / 4);
    }
}

static void fetch(Prospect *prospect)
{
    Survey *survey = prospect->survey;
    const Entity *rider = NULL;
    Level most = 0;
    int nearest = FAR;
    for (size_t i = 0; i < survey->friends.count; i++) {
        const Entity *friend = survey->friends.items[i];
        Level wish = wish_to_ride(survey, prospect->entity, friend);
        int distance = survey_distance(survey, prospect->entity->at, friend->at);
        for_each_spot(spot, prospect)
            if (wish && spot->at == friend->at && can_handle(prospect, spot))
                set_act(prospect, spot, ORDER_PICK_UP, friend, wish);
        if (wish > most || (wish && wish == most && distance < nearest)) {
            rider = friend;
            most = wish;
            nearest = distance;
        }
    }
    if (!rider || prospect->has_errand)
        return;
    atlas_add(survey->atlas, rider->at, 0);
    Field walk = atlas_field(survey->atlas, rider->type);
    set_errands(prospect, lead_into(survey, walk, WALKING_COST, prospect->entity->type), most);
}

static void seek_lift(Prospect *prospect)
{
    Survey *survey = prospect->survey;
    const Entity *ferry = NULL;
    int nearest = FAR;
    for (size_t i = 0; i < survey->carriers.count; i++) {
        const Entity *carrier = survey->carriers.items[i];
        bool is_free = carrier->cargo == NO_SLOT && !carrier->uses[USE_TRANSPORT];
        Level wish = is_free ? wish_to_ride(survey, carrier, prospect->entity) : 0;
        for_each_spot(spot, prospect)
            if (wish && spot->at == carrier->at)
                set_act(prospect, spot, ORDER_BOARD, carrier, wish);
        int distance = survey_distance(survey, prospect->entity->at, carrier->at);
        if (wish == FULL && distance < nearest) {
            ferry = carrier;
            nearest = distance;
        }
    }
    if (!ferry || prospect->has_errand)
        return;
    atlas_add(survey->atlas, ferry->at, 0);
    Field voyage = atlas_field(survey->atlas, ferry->type);
    set_errands(prospect, lead_into(survey, voyage, 1, prospect->entity->type), FULL * 3 / 4);
}

void ferrying_find(Prospect *prospect)
{
    const Entity *self = prospect->entity;
    prospect->has_errand = false;
    if (self->cargo != NO_SLOT)
        deliver(prospect, battle_entity(prospect->battle, self->cargo));
    else if (prospect->type->carries && prospect->lore->stride && !self->uses[USE_TRANSPORT])
        fetch(prospect);
    if (!prospect->has_errand && prospect->type->carriable)
        seek_lift(prospect);
}
