/* What a tap means, by what the original's interface would be showing. */
#include <string.h>

#include "engines/tactics/rehearsal/stage.h"

static void tap_board(Stage *stage, Square at, bool opens_menu)
{
    const Battle *battle = &stage->battle;
    const Entity *first = NULL;
    int count = 0;
    for (const Entity *here = battle_top(battle, at); here; here = battle_below(battle, here)) {
        if (menus_can_move(stage, here) || menus_has_actions(stage, here)) {
            first = first ? first : here;
            count++;
        }
    }
    stage->showing = opens_menu ? SHOWING_MAIN_MENU : SHOWING_BOARD;
    if (first)
        menus_select(stage, first);
    if (count > 1)
        stage->showing = SHOWING_ENTITIES;
}

static StepResult tap_move(Stage *stage, Square at)
{
    const Entity *mover = battle_find(&stage->battle, stage->selected);
    Order move = { ORDER_MOVE, stage->selected, .at = at };
    if (orders_allow(&stage->battle, &move, NULL)) {
        StepResult result = stage_play(stage, move);
        stage->showing = SHOWING_ACTIONS;
        return result;
    }
    stage->showing = SHOWING_BOARD;
    if (at != mover->at)
        tap_board(stage, at, false);
    return STEP_DONE;
}

/* Leaves in `orders` those of the chosen attack. */
static void list_aims(Stage *stage)
{
    Orders *orders = &stage->orders;
    orders->count = 0;
    orders_list_here(&stage->battle, battle_find(&stage->battle, stage->selected), orders);
    size_t kept = 0;
    for (size_t i = 0; i < orders->count; i++)
        if (orders->items[i].kind == ORDER_ATTACK && orders->items[i].which == stage->attack)
            orders->items[kept++] = orders->items[i];
    orders->count = kept;
}

const Order *hand_aim_at(Stage *stage, Square at)
{
    list_aims(stage);
    for (size_t i = 0; i < stage->orders.count; i++)
        if (stage->orders.items[i].at == at)
            return &stage->orders.items[i];
    return NULL;
}

/* A splash is shown at the first tap, and fired at the second. */
static StepResult tap_target(Stage *stage, Square at, bool is_second)
{
    const Battle *battle = &stage->battle;
    const Entity *attacker = battle_find(battle, stage->selected);
    const Attack *attack = &battle_type(battle, attacker)->attacks[stage->attack];
    const Order *order = hand_aim_at(stage, at);
    if (order && (is_second || !attack->ring_count))
        return stage_play(stage, *order);
    stage->has_aimed = order;
    if (!order)
        stage->showing = SHOWING_BOARD;
    if (ground_distance(battle->ground, attacker->at, at) > attack->blow.max_range)
        stage->misaimed = at;
    return STEP_DONE;
}

/* A tap on the cursor takes the first thing in an open menu. */
static StepResult tap_menu(Stage *stage)
{
    const Entity *selected = battle_find(&stage->battle, stage->selected);
    if (stage->showing == SHOWING_MAIN_MENU)
        return menus_choose(stage, "End Turn");
    if (selected && stage->showing == SHOWING_ENTITIES) {
        menus_select(stage, selected);
        return STEP_DONE;
    }
    return menus_choose(stage, NULL);
}

StepResult hand_tap(Stage *stage, const json_t *step)
{
    Square at = stage_square(stage, step);
    if (at == NOWHERE)
        return step_failed(stage, "That square is off the map.");
    bool is_on_cursor = at == stage->cursor;
    bool is_second = is_on_cursor || stage_flag(step, "DoubleTap", false) ||
                     stage_flag(step, "DoubleClick", false);
    stage->cursor = at;
    if (stage->showing == SHOWING_MOVES)
        return tap_move(stage, at);
    if (stage->showing == SHOWING_TARGETS)
        return tap_target(stage, at, is_second);
    if (stage->showing != SHOWING_BOARD && is_on_cursor)
        return tap_menu(stage);
    StepResult result = stage_play(stage, (Order){ ORDER_POINT, .at = at });
    tap_board(stage, at, is_second);
    return result;
}

static int column_order(const Ground *ground, Square at)
{
    return ground->column[at] * ground->height + ground->row[at];
}

/* Among entities the cursor goes round from target to target, by column. */
static Square next_target(Stage *stage, int way)
{
    const Ground *ground = stage->battle.ground;
    Square best = stage->cursor;
    int least = ground->squares;
    list_aims(stage);
    for (size_t i = 0; i < stage->orders.count; i++) {
        Square at = stage->orders.items[i].at;
        int ahead = (way * (column_order(ground, at) - column_order(ground, stage->cursor)) +
                     ground->squares) %
                    ground->squares;
        if (ahead > 0 && ahead < least) {
            best = at;
            least = ahead;
        }
    }
    return best;
}

StepResult hand_steer(Stage *stage, const json_t *step)
{
    static const char *const sides[] = { "RIGHT", "LEFT", "UP", "DOWN" }; /* as in a Ground */
    const Battle *battle = &stage->battle;
    int side = 0;
    while (side < 4 && strcasecmp(sides[side], json_text_at(step, "Direction")) != 0)
        side++;
    if (side == 4)
        return STEP_INTERFACE;
    Square to = battle->ground->beside[stage->cursor][side];
    if (stage->showing == SHOWING_TARGETS) {
        const Type *type = battle_type(battle, battle_find(battle, stage->selected));
        if (type->attacks[stage->attack].needs_target)
            to = next_target(stage, side % 2 ? -1 : 1);
        stage->has_aimed = true;
    }
    if (to != NOWHERE)
        stage->cursor = to;
    return STEP_DONE;
}
