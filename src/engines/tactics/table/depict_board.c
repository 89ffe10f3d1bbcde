#include <stdlib.h>

#include "base/writer.h"
#include "engines/tactics/battle/danger.h"
#include "engines/tactics/battle/effects.h"
#include "engines/tactics/battle/sight.h"
#include "engines/tactics/table/depict.h"
#include "engines/tactics/table/lineup.h"
#include "engines/tactics/table/wording.h"

/* What one outlook is shown. `known` is all that it may be made from. */
typedef struct {
    const Theatre *theatre;
    const Battle *known;
    Outlook outlook;
    Parts *items;
    bool *marks; /* for each square; clear between uses */
} Canvas;

Buffer *depict_begin(const Theatre *theatre, Parts *items, Audience audience, char letter,
                     EntityId id)
{
    EntityKey own = wording_key(theatre, id);
    char key[KEY_SIZE] = { letter, ':' };
    memcpy(key + 2, own.text, strlen(own.text));
    return parts_begin(items, audience, key);
}

static Buffer *begin(const Canvas *canvas, char letter, const Entity *entity)
{
    return depict_begin(canvas->theatre, canvas->items, canvas->outlook.audience, letter,
                        entity->id);
}

static void write_supplies(Buffer *out, const Type *type, const Entity *entity)
{
    if (type->supply.fuel)
        writer_int(out, "fuel", type->supply.fuel - entity->fuel_burnt);
    bool is_limited = false;
    for (size_t i = 0; i < type->attack_count; i++)
        is_limited |= type->attacks[i].ammunition > 0;
    if (!is_limited)
        return;
    writer_list(out, "shots");
    for (size_t i = 0; i < type->attack_count; i++)
        writer_int(out, NULL, type->attacks[i].ammunition - entity->shots_fired[i]);
    writer_end_list(out);
}

/* Opens the list at its first item. */
static void add_effect(Buffer *out, bool *is_open, const char *name, int turns)
{
    if (!*is_open)
        writer_list(out, "effects");
    *is_open = true;
    writer_object(out, NULL);
    writer_text(out, "name", name);
    wording_count(out, "turns", turns);
    writer_end(out);
}

static void add_auras(Buffer *out, bool *is_open, const Battle *known, const Entity *source,
                      const Entity *entity)
{
    const Type *type = battle_type(known, source);
    for (size_t i = 0; source->at != NOWHERE && i < type->modification_count; i++) {
        const Modification *aura = &type->modifications[i];
        if (!aura->is_active &&
            battle_in_pattern(known, &aura->pattern, source->team, source->at, entity,
                              entity->at) &&
            effects_would_reach(known, aura, entity))
            add_effect(out, is_open, aura->name, 0);
    }
}

static void write_effects(Buffer *out, const Battle *known, const Entity *entity)
{
    bool is_open = false;
    for (size_t i = 0; i < known->lingerings.count; i++) {
        const Lingering *each = &known->lingerings.items[i];
        if (each->target == entity->id)
            add_effect(out, &is_open,
                       known->mode->types[each->source].modifications[each->modification].name,
                       each->turns_left);
    }
    for (size_t i = 0; i < known->auras.count; i++)
        add_auras(out, &is_open, known, battle_entity(known, known->auras.items[i]), entity);
    if (is_open)
        writer_end_list(out);
}

static void write_company(Buffer *out, const Canvas *canvas, const Entity *entity)
{
    const Battle *known = canvas->known;
    const Entity *captor = entity->captor ? battle_find(known, entity->captor) : NULL;
    const Entity *cargo = battle_entity(known, entity->cargo);
    if (captor) {
        writer_object(out, "capture");
        writer_int(out, "by", captor->team);
        writer_int(out, "points", entity->progress);
        writer_end(out);
    }
    if (cargo) {
        writer_object(out, "cargo");
        writer_int(out, "type", cargo->type);
        writer_int(out, "team", cargo->team);
        wording_health(out, "health", known->mode, cargo->health);
        writer_end(out);
    }
    if (entity->network != NO_SLOT)
        writer_text(out, "network",
                    wording_key(canvas->theatre, battle_entity(known, entity->network)->id).text);
}

static void depict_entity(const Canvas *canvas, const Entity *entity)
{
    const Battle *known = canvas->known;
    const Type *type = battle_type(known, entity);
    bool is_spent = entity->points_spent > 0 && entity->points_spent >= type->points;
    Buffer *out = begin(canvas, 'e', entity);
    writer_int(out, "type", entity->type);
    writer_int(out, "team", entity->team);
    writer_int(out, "at", entity->at);
    wording_health(out, "health", known->mode, entity->health);
    writer_flag(out, "done", entity->team == known->progress.current && (entity->done || is_spent));
    if (type->selectable && type->points)
        writer_int(out, "points", type->points - entity->points_spent);
    write_supplies(out, type, entity);
    write_company(out, canvas, entity);
    if (!type->visual_only)
        write_effects(out, known, entity);
    parts_end(canvas->items);
}

static void depict_danger(const Canvas *canvas, const Entity *entity)
{
    Threat threat = battle_type(canvas->known, entity)->threat;
    int squares = canvas->known->ground->squares;
    if (threat == THREAT_NONE || entity->team == NEUTRAL)
        return;
    danger_mark(canvas->known, entity, canvas->marks);
    if (!memchr(canvas->marks, true, (size_t)squares))
        return;
    Buffer *out = begin(canvas, 'd', entity);
    writer_text(out, "kind", threat == THREAT_ATTACK ? "attack" : "move");
    wording_squares(out, "squares", canvas->marks, squares);
    parts_end(canvas->items);
}

/* `next` leads from each member to another, and to NO_SLOT from the last. */
static void depict_network(const Canvas *canvas, const Entity *holder, const Slot *next)
{
    const Battle *known = canvas->known;
    Money income = { 0 };
    for (Slot slot = battle_slot(known, holder); slot != NO_SLOT; slot = next[slot]) {
        const Entity *member = &known->entities.items[slot];
        canvas->marks[member->at] = true;
        for (int i = 0; holder->team != NEUTRAL && i < RESOURCES_MAX; i++)
            income.of[i] =
                fixed_clamp((int64_t)income.of[i] + battle_type(known, member)->income.of[i],
                            -MONEY_MAX, MONEY_MAX);
    }
    Buffer *out = begin(canvas, 'n', holder);
    writer_int(out, "team", holder->team);
    wording_squares(out, "squares", canvas->marks, known->ground->squares);
    if (depict_shows_accounts(known, canvas->outlook.eyes, holder->team)) {
        wording_money(out, "pool", known->mode, &holder->pool);
        wording_money(out, "income", known->mode, &income);
    }
    parts_end(canvas->items);
}

/* A network's holder has its lowest slot, so going backwards meets it last. */
static void depict_networks(const Canvas *canvas)
{
    const Battle *known = canvas->known;
    size_t count = known->entities.count;
    Slot *next = memory_new((count + 1) * sizeof *next);
    memset(next, 0xff, count * sizeof *next);
    for (size_t slot = count; slot-- > 0;) {
        const Entity *entity = &known->entities.items[slot];
        if (entity->network == NO_SLOT || entity->at == NOWHERE)
            continue;
        if (entity->network == slot) {
            depict_network(canvas, entity, next);
        } else {
            next[slot] = next[entity->network];
            next[entity->network] = (Slot)slot;
        }
    }
    free(next);
}

static void depict_sight(const Canvas *canvas)
{
    sight_find(&canvas->theatre->battle, canvas->outlook.eyes, canvas->marks);
    wording_squares(parts_begin(canvas->items, canvas->outlook.audience, "sight"), "squares",
                    canvas->marks, canvas->known->ground->squares);
    parts_end(canvas->items);
}

static void depict_outlook(const Canvas *canvas)
{
    const Battle *known = canvas->known;
    Outlook outlook = canvas->outlook;
    for (size_t i = 0; i < known->entities.count; i++) {
        const Entity *entity = &known->entities.items[i];
        if (entity->at == NOWHERE)
            continue;
        depict_entity(canvas, entity);
        depict_danger(canvas, entity);
    }
    depict_networks(canvas);
    if (outlook.eyes != ANY_TEAM)
        depict_sight(canvas);
    depict_standing(canvas->theatre, known, outlook.eyes, outlook.audience, canvas->items);
}

void depict_board(Theatre *theatre, Parts *items)
{
    Outlook outlooks[OUTLOOKS_MAX];
    size_t count = lineup_outlooks(theatre, outlooks);
    bool *marks = memory_new((size_t)theatre->ground->squares);
    Audience mover = audience_of(lineup_seat_of(theatre, theatre->battle.progress.current)) &
                     lineup_people(theatre);
    for (size_t i = 0; i < count; i++) {
        const Battle *known = theatre_known(theatre, outlooks[i].eyes);
        depict_outlook(&(Canvas){ theatre, known, outlooks[i], items, marks });
        if (theatre_is_playing(theatre) && outlooks[i].audience & mover)
            depict_offers(theatre, known, mover, items);
    }
    depict_seats(theatre, items);
    free(marks);
}
