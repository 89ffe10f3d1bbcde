/* The original's action menus, made from the orders on offer. */
#include <stdio.h>
#include <string.h>

#include "engines/tactics/battle/moving.h"
#include "engines/tactics/rehearsal/stage.h"

enum { NAME_SIZE = 200 };

/* The menu's first level. Waiting comes last among an entity's orders. */
static const char *const headings[] = {
    [ORDER_ATTACK] = "Attack",       [ORDER_CAPTURE] = "Capture",   [ORDER_PURCHASE] = "Purchase",
    [ORDER_PICK_UP] = "Transport",   [ORDER_BOARD] = "Transport",   [ORDER_DROP] = "Transport",
    [ORDER_MODIFY] = "Modification", [ORDER_RESUPPLY] = "Resupply", [ORDER_WAIT] = "Wait",
};

static void list_orders(Stage *stage, const Entity *entity)
{
    stage->orders.count = 0;
    if (entity)
        orders_list_here(&stage->battle, entity, &stage->orders);
}

bool menus_has_actions(Stage *stage, const Entity *entity)
{
    list_orders(stage, entity);
    return stage->orders.count > 0 && stage->orders.items[0].kind != ORDER_WAIT;
}

bool menus_can_move(Stage *stage, const Entity *entity)
{
    const Battle *battle = &stage->battle;
    return entity && orders_can_command(battle, entity) && moving_budget(battle, entity) > 0 &&
           battle_affords(battle, entity, &battle_type(battle, entity)->movement.cost, USE_MOVE);
}

void menus_select(Stage *stage, const Entity *entity)
{
    stage->can_undo = false;
    stage->selected = entity->id;
    stage->showing = menus_has_actions(stage, entity) ? SHOWING_ACTIONS : SHOWING_MOVES;
}

/* The menu's second level. */
static void name_order(const Battle *battle, const Order *order, char name[NAME_SIZE])
{
    const Entity *entity = battle_find(battle, order->entity);
    const Type *type = battle_type(battle, entity);
    const char *verb = "";
    const char *noun = headings[order->kind];
    if (order->kind == ORDER_ATTACK) {
        noun = type->attacks[order->which].name;
    } else if (order->kind == ORDER_MODIFY) {
        noun = type->modifications[order->which].name;
    } else if (order->kind == ORDER_PURCHASE) {
        noun = battle->mode->types[order->which].name;
    } else if (order->kind == ORDER_DROP) {
        verb = "Drop Off ";
        noun = battle_type(battle, battle_entity(battle, entity->cargo))->name;
    } else if (order->kind == ORDER_PICK_UP || order->kind == ORDER_BOARD) {
        verb = order->kind == ORDER_BOARD ? "Load Into " : "Pick Up ";
        noun = battle_type(battle, battle_find(battle, order->target))->name;
    }
    snprintf(name, NAME_SIZE, "%s%s", verb, noun);
}

/* With NULL, the first. `is_heading` is set when the option only opens the second level. */
static const Order *find_order(Stage *stage, const char *option, bool *is_heading)
{
    list_orders(stage, battle_find(&stage->battle, stage->selected));
    for (size_t i = 0; i < stage->orders.count; i++) {
        const Order *order = &stage->orders.items[i];
        char name[NAME_SIZE];
        name_order(&stage->battle, order, name);
        *is_heading = !option || strcasecmp(option, name) != 0;
        if (!*is_heading || !option || strcasecmp(option, headings[order->kind]) == 0)
            return order;
    }
    return NULL;
}

static const Entity *find_named(Stage *stage, const char *option)
{
    const Battle *battle = &stage->battle;
    for (const Entity *here = battle_top(battle, stage->cursor); here;
         here = battle_below(battle, here))
        if (strcasecmp(battle_type(battle, here)->name, option) == 0 &&
            (menus_can_move(stage, here) || menus_has_actions(stage, here)))
            return here;
    return NULL;
}

static StepResult choose_order(Stage *stage, const char *option)
{
    bool is_heading = false;
    const Order *order = find_order(stage, option, &is_heading);
    if (!order)
        return step_failed(stage, "\"%s\" is not on offer.", option ? option : "Anything");
    if (order->kind == ORDER_ATTACK) {
        stage->showing = SHOWING_TARGETS;
        stage->attack = order->which;
        stage->has_aimed = false;
        return STEP_DONE;
    }
    bool opens_more = is_heading && order->kind >= ORDER_PURCHASE && order->kind <= ORDER_DROP;
    return opens_more ? STEP_DONE : stage_play(stage, *order);
}

static bool is(const char *option, const char *name)
{
    return option && strcasecmp(option, name) == 0;
}

StepResult menus_choose(Stage *stage, const char *option)
{
    if (is(option, "End Turn"))
        return stage_play(stage, (Order){ ORDER_END_TURN });
    if (stage->showing == SHOWING_MAIN_MENU) {
        stage->showing = SHOWING_BOARD;
        return STEP_INTERFACE;
    }
    if (option && stage->showing == SHOWING_ENTITIES && find_named(stage, option)) {
        menus_select(stage, find_named(stage, option));
        return STEP_DONE;
    }
    if (is(option, "Undo") && stage->can_undo) {
        battle_copy(&stage->battle, &stage->before_move);
        stage->can_undo = false;
        stage->showing = SHOWING_MOVES;
        return STEP_DONE;
    }
    if (is(option, "Movement") &&
        menus_can_move(stage, battle_find(&stage->battle, stage->selected))) {
        stage->showing = SHOWING_MOVES;
        return STEP_DONE;
    }
    return choose_order(stage, option);
}

static bool offers(Stage *stage, const char *option)
{
    bool is_heading = false;
    if (stage->showing == SHOWING_ENTITIES)
        return find_named(stage, option);
    if (is(option, "Undo"))
        return stage->can_undo;
    if (is(option, "Movement"))
        return menus_can_move(stage, battle_find(&stage->battle, stage->selected));
    return find_order(stage, option, &is_heading);
}

static bool lists(const json_t *names, const char *option)
{
    for (size_t i = 0; i < json_array_size(names); i++)
        if (is(json_string_value(json_array_get(names, i)), option))
            return true;
    return false;
}

static StepResult check_options(Stage *stage, const json_t *names)
{
    static const char *const usual[] = { "Attack", "Capture", "Movement", "Transport", "Undo" };
    if (stage->showing == SHOWING_MAIN_MENU)
        return STEP_INTERFACE;
    for (size_t i = 0; i < json_array_size(names); i++) {
        const char *name = json_string_value(json_array_get(names, i));
        if (name && !offers(stage, name))
            return step_failed(stage, "\"%s\" is not on offer.", name);
    }
    bool is_first_level = stage->showing == SHOWING_ACTIONS && lists(names, "Wait");
    for (size_t i = 0; is_first_level && i < COUNT_OF(usual); i++)
        if (offers(stage, usual[i]) && !lists(names, usual[i]))
            return step_failed(stage, "\"%s\" is on offer as well.", usual[i]);
    return STEP_PASSED;
}

StepResult menus_check(Stage *stage, const json_t *step)
{
    const json_t *names =
        json_object_get(step, json_object_get(step, "OptionNames") ? "OptionNames" : "OptionTypes");
    const char *option = json_string_value(json_object_get(step, "SelectOptionName"));
    StepResult checked = names ? check_options(stage, names) : STEP_INTERFACE;
    if (checked == STEP_FAILED || !option)
        return checked;
    StepResult chosen = menus_choose(stage, option);
    return chosen == STEP_DONE && checked == STEP_PASSED ? STEP_PASSED : chosen;
}
