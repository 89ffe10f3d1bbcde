#include <stdlib.h>

#include "base/writer.h"
#include "engines/tactics/battle/money.h"
#include "engines/tactics/table/commands.h"
#include "engines/tactics/table/depict.h"
#include "engines/tactics/table/prospects.h"
#include "engines/tactics/table/wording.h"

typedef struct {
    Theatre *theatre;
    const Battle *known;
    Prospect prospect;
    Strikes strikes;
} Offering;

static void write_forecast(Buffer *out, Offering *offering, const Entity *entity,
                           const Order *order, Square from)
{
    const Mode *mode = offering->known->mode;
    Prospect *prospect = &offering->prospect;
    prospects_foresee(prospect, offering->known, order, from);
    writer_int(out, "aim", order->at);
    writer_list(out, "hits");
    for (size_t i = 0; i < prospect->impacts.count; i++) {
        Impact impact = prospect->impacts.items[i];
        writer_object(out, NULL);
        writer_text(out, "target", wording_key(offering->theatre, impact.target->id).text);
        wording_health(out, "damage", mode, impact.damage);
        writer_flag(out, "kills", impact.damage >= impact.target->health);
        writer_end(out);
    }
    writer_end_list(out);
    if (prospect->counter > 0)
        wording_health(out, "counter", mode, prospect->counter);
    writer_flag(out, "dies", prospect->counter >= entity->health);
}

static void write_capture(Buffer *out, const Battle *known, const Entity *captor,
                          const Entity *target)
{
    int64_t needed = battle_type(known, target)->points_to_capture;
    int64_t points = (int64_t)battle_type(known, captor)->capture_points +
                     (target->captor == captor->id ? target->progress : 0);
    writer_list(out, "capture");
    writer_int(out, NULL, points < needed ? points : needed);
    writer_int(out, NULL, needed);
    writer_end_list(out);
}

static void write_offer(Buffer *out, Offering *offering, const Entity *entity, const Order *order,
                        Square from)
{
    const Battle *known = offering->known;
    writer_object(out, NULL);
    writer_object(out, "order");
    commands_write_order(out, offering->theatre, order, from == entity->at ? NOWHERE : from);
    writer_end(out);
    writer_text(out, "label", wording_order(known, order));
    if (order->kind == ORDER_ATTACK)
        write_forecast(out, offering, entity, order, from);
    else if (order->kind == ORDER_CAPTURE)
        write_capture(out, known, entity, battle_find(known, order->target));
    writer_end(out);
}

static void write_reach(Buffer *out, const Reach *reach)
{
    writer_list(out, "reach");
    for (size_t i = 0; reach->steps.count > 1 && i < reach->steps.count; i++) {
        Step step = reach->steps.items[i];
        writer_int(out, NULL, step.at);
        writer_int(out, NULL, i ? step.from : 0);
        writer_int(out, NULL, i && step.can_stop);
    }
    writer_end_list(out);
}

static void write_offers(Buffer *out, Offering *offering, const Entity *entity)
{
    const Theatre *theatre = offering->theatre;
    write_reach(out, &theatre->reach);
    writer_list(out, "here");
    for (size_t i = 0; i < theatre->orders.count; i++)
        write_offer(out, offering, entity, &theatre->orders.items[i], entity->at);
    writer_end_list(out);

    prospects_find_strikes(&offering->strikes, offering->known, entity, &theatre->reach);
    writer_list(out, "strikes");
    for (size_t i = 0; i < offering->strikes.count; i++)
        write_offer(out, offering, entity, &offering->strikes.items[i].order,
                    offering->strikes.items[i].from);
    writer_end_list(out);
}

/* A producer that cannot afford anything is offered too, so that its list can be shown. */
void depict_offers(Theatre *theatre, const Battle *known, Audience audience, Parts *items)
{
    Offering offering = { theatre, known };
    for (size_t i = 0; i < known->entities.count; i++) {
        const Entity *entity = &known->entities.items[i];
        const Type *type = battle_type(known, entity);
        if (!orders_can_command(known, entity))
            continue;
        theatre->orders.count = 0;
        orders_list_here(known, entity, &theatre->orders);
        reach_find_now(&theatre->reach, known, entity);
        bool produces = type->product_count > 0 &&
                        battle_affords(known, entity, &type->purchase_cost, USE_PURCHASE);
        if (theatre->orders.count == 0 && theatre->reach.steps.count <= 1 && !produces)
            continue;
        Buffer *out = depict_begin(theatre, items, audience, 'o', entity->id);
        write_offers(out, &offering, entity);
        const Money *funds = money_source(known, entity);
        if (produces)
            wording_money(out, "funds", known->mode, funds ? funds : &(Money){ 0 });
        parts_end(items);
    }
    free(offering.prospect.impacts.items);
    free(offering.strikes.items);
}
