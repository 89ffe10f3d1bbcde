#include "engines/tactics/table/commands.h"

#include <stdlib.h>

#include "base/writer.h"
#include "engines/tactics/battle/sight.h"
#include "engines/tactics/table/annals.h"
#include "engines/tactics/table/campaign.h"
#include "engines/tactics/table/census.h"
#include "engines/tactics/table/dispatches.h"
#include "engines/tactics/table/lineup.h"
#include "engines/tactics/table/position.h"
#include "engines/tactics/table/wording.h"

const char *const commands_names[] = {
    [ORDER_MOVE] = "move",         [ORDER_ATTACK] = "attack",   [ORDER_CAPTURE] = "capture",
    [ORDER_PURCHASE] = "purchase", [ORDER_PICK_UP] = "pick-up", [ORDER_BOARD] = "board",
    [ORDER_DROP] = "drop",         [ORDER_MODIFY] = "modify",   [ORDER_RESUPPLY] = "resupply",
    [ORDER_WAIT] = "wait",         [ORDER_POINT] = NULL,
};

void commands_write_order(Buffer *out, const Theatre *theatre, const Order *order, Square to)
{
    writer_text(out, "unit", wording_key(theatre, order->entity).text);
    if (order->kind == ORDER_MOVE || to != NOWHERE)
        writer_int(out, "to", order->kind == ORDER_MOVE ? order->at : to);
    writer_text(out, "do", commands_names[order->kind]);
    if (order->kind == ORDER_ATTACK || order->kind == ORDER_PURCHASE || order->kind == ORDER_MODIFY)
        writer_int(out, "which", order->which);
    if (order->target)
        writer_text(out, "target", wording_key(theatre, order->target).text);
    else if (order->kind == ORDER_ATTACK)
        writer_int(out, "at", order->at);
}

void commands_write_action(Buffer *out, const Theatre *theatre, const Order *order)
{
    writer_begin(out);
    if (order->kind < ORDER_POINT) {
        writer_text(out, "verb", "order");
        commands_write_order(out, theatre, order, NOWHERE);
    } else if (order->kind == ORDER_POINT) {
        writer_text(out, "verb", "point");
        writer_int(out, "at", order->at);
    } else {
        writer_text(out, "verb", order->kind == ORDER_RESIGN ? "resign" : "end-turn");
    }
    writer_end(out);
}

static bool check_playing(const Asked *asked)
{
    const Theatre *theatre = asked->theatre;
    return theatre_is_playing(theatre) ||
           fail(asked->err, ERR_ILLEGAL, "%s",
                !theatre->scenario            ? "Choose a level first."
                : theatre_is_seating(theatre) ? "The battle has not begun: a team has no player."
                                              : "The battle is over.");
}

bool commands_check_turn(const Asked *asked)
{
    const Theatre *theatre = asked->theatre;
    Teams mine = lineup_teams_of(theatre, asked->action->seat);
    return check_playing(asked) && (mine >> theatre->battle.progress.current & 1 ||
                                    fail(asked->err, ERR_ILLEGAL, "It is not your turn."));
}

/* Passing through a square unhindered shows as much of it as seeing it does. */
static bool has_scouted(const Theatre *theatre)
{
    const Battle *before = &theatre->battle;
    const Battle *after = &theatre->next;
    size_t squares = (size_t)before->ground->squares;
    bool *seen = memory_new(2 * squares);
    sight_find(before, before->progress.current, seen);
    sight_find(after, before->progress.current, seen + squares);
    for (size_t i = 0; i < theatre->told.paths.count; i++)
        seen[squares + theatre->told.paths.items[i]] = true;
    bool more = false;
    for (size_t at = 0; !more && at < squares; at++)
        more = seen[squares + at] && !seen[at];
    free(seen);
    return more;
}

static bool reveals(const Happening *happening, bool fog)
{
    switch (happening->kind) {
    case HAPPENED_MOVE:
        return happening->amount != 0;
    case HAPPENED_ATTACK: /* which may have struck something unseen */
    case HAPPENED_MODIFY:
        return fog;
    case HAPPENED_TURN:
    case HAPPENED_INSERTED:
    case HAPPENED_RESIGNED:
    case HAPPENED_END:
        return true;
    default:
        return false;
    }
}

static bool has_revealed(const Theatre *theatre)
{
    for (size_t i = 0; i < theatre->told.list.count; i++) {
        if (reveals(&theatre->told.list.items[i], theatre->battle.fog))
            return true;
    }
    return theatre->battle.fog && has_scouted(theatre);
}

static void begin_orders(Theatre *theatre)
{
    battle_copy(&theatre->next, &theatre->battle);
    happenings_clear(&theatre->told);
}

/* Makes what has been played on the copy the battle. */
static void end_orders(const Asked *asked, bool is_step, bool has_rolled)
{
    Theatre *theatre = asked->theatre;
    if (asked->action->is_bot || has_rolled || has_revealed(theatre)) {
        turn_reveal(asked->turn);
        theatre->course.undoable = 0;
    } else if (is_step) {
        theatre->course.undoable++;
    }
    theatre->course.has_orders |= is_step;
    dispatches_tell(theatre, asked->turn);
    census_take(theatre, asked->turn);
    bool ends = theatre->next.progress.is_over && !theatre->battle.progress.is_over;
    position_advance(theatre, asked->turn);
    if (ends) {
        lineup_end_match(theatre, asked->turn);
        campaign_note_result(theatre, asked->turn);
    }
}

/* On what the team knows, so that a refusal tells it nothing of what the move would show. */
static bool rehearse(Theatre *theatre, const Order *move, const Order *order, Error *err)
{
    sight_copy_known(&theatre->known, &theatre->battle, theatre->battle.progress.current);
    return battle_play(&theatre->known, move, NULL, NULL, err) &&
           orders_allow(&theatre->known, order, err);
}

static bool move_and_play(Theatre *theatre, const Order *order, Square to, Rng *dice, Error *err)
{
    Order move = { ORDER_MOVE, order->entity, .at = to };
    if (!rehearse(theatre, &move, order, err) ||
        !battle_play(&theatre->next, &move, dice, &theatre->told, err))
        return false;
    const Entity *mover = battle_find(&theatre->next, order->entity);
    Error thwarted;
    if (mover && mover->at == to &&
        theatre->next.progress.is_over == theatre->battle.progress.is_over)
        battle_play(&theatre->next, order, dice, &theatre->told, &thwarted);
    return true;
}

bool commands_play(const Asked *asked, const Order *order, Square to)
{
    Theatre *theatre = asked->theatre;
    Rng unused = { 0 };
    Rng *dice = order->kind == ORDER_ATTACK ? turn_dice(asked->turn) : &unused;
    int64_t rolled = dice->position;
    const Entity *entity = battle_find(&theatre->battle, order->entity);
    bool moves_first = to != NOWHERE && entity && entity->at != to;
    begin_orders(theatre);
    if (!(moves_first ? move_and_play(theatre, order, to, dice, asked->err)
                      : battle_play(&theatre->next, order, dice, &theatre->told, asked->err)))
        return false;
    if (order->kind < ORDER_POINT)
        turn_count_use(asked->turn, asked->action->seat, "move", commands_names[order->kind], 1);
    end_orders(asked, order->kind != ORDER_POINT, dice->position != rolled);
    return true;
}

static bool read_square(const Asked *asked, const char *key, Square *square)
{
    int64_t number = NOWHERE;
    bool ok =
        json_may_int(asked->body, key, 0, asked->theatre->ground->squares - 1, &number, asked->err);
    *square = (Square)number;
    return ok;
}

/* One that is hidden gets the same answer as one that there never was. */
static bool read_entity(const Asked *asked, const Battle *known, const char *key, EntityId *id)
{
    const char *text = NULL;
    if (!json_need_text(asked->body, key, &text, asked->err))
        return false;
    const Entity *entity = wording_find(asked->theatre, known, text);
    *id = entity ? entity->id : 0;
    return entity || fail(asked->err, ERR_NOT_FOUND, "You see no such %s.", key);
}

bool commands_order(const Asked *asked)
{
    if (!commands_check_turn(asked))
        return false;
    const Battle *known = theatre_known(asked->theatre, asked->theatre->battle.progress.current);
    Order order = { 0 };
    int kind = 0;
    int64_t which = 0;
    Square to = NOWHERE;
    if (!json_need_choice(asked->body, "do", commands_names, &kind, asked->err) ||
        !json_may_int(asked->body, "which", 0, TYPES_MAX, &which, asked->err) ||
        !read_square(asked, "to", &to) || !read_square(asked, "at", &order.at) ||
        !read_entity(asked, known, "unit", &order.entity) ||
        (json_object_get(asked->body, "target") &&
         !read_entity(asked, known, "target", &order.target)))
        return false;
    order.kind = (OrderKind)kind;
    order.which = (uint16_t)which;
    if (order.kind == ORDER_MOVE)
        order.at = to;
    return commands_play(asked, &order, order.kind == ORDER_MOVE ? NOWHERE : to);
}

bool commands_end_turn(const Asked *asked)
{
    return commands_check_turn(asked) &&
           commands_play(asked, &(Order){ ORDER_END_TURN, .at = NOWHERE }, NOWHERE);
}

bool commands_point(const Asked *asked)
{
    Order order = { ORDER_POINT };
    turn_no_step(asked->turn);
    return commands_check_turn(asked) && read_square(asked, "at", &order.at) &&
           commands_play(asked, &order, NOWHERE);
}

static bool resign_teams(const Asked *asked, Teams teams)
{
    Theatre *theatre = asked->theatre;
    if (!check_playing(asked))
        return false;
    if (theatre->battle.progress.is_over)
        return fail(asked->err, ERR_ILLEGAL, "This battle has its result already.");
    teams &= (Teams)~theatre->battle.progress.resigned;
    if (!teams)
        return fail(asked->err, ERR_ILLEGAL, "You have no team left in this battle.");
    begin_orders(theatre);
    for (Team team = 1; team <= TEAMS_MAX && !theatre->next.progress.is_over; team++) {
        Order order = { ORDER_RESIGN, .at = NOWHERE, .which = team };
        if (teams >> team & 1 &&
            !battle_play(&theatre->next, &order, NULL, &theatre->told, asked->err))
            return false;
    }
    end_orders(asked, true, false);
    return true;
}

bool commands_resign(const Asked *asked)
{
    Team team = lineup_team_of(asked->theatre, asked->action->seat);
    return resign_teams(asked, (Teams)(team == NEUTRAL ? 0 : 1 << team));
}

bool commands_forfeit(const Asked *asked)
{
    return resign_teams(asked, lineup_teams_of(asked->theatre, asked->action->seat));
}

bool commands_play_on(const Asked *asked)
{
    Theatre *theatre = asked->theatre;
    const Progress *progress = &theatre->battle.progress;
    bool stops = false;
    if (!json_may_bool(asked->body, "stop", &stops, asked->err))
        return false;
    if (!lineup_teams_of(theatre, asked->action->seat))
        return fail(asked->err, ERR_FORBIDDEN, "Only somebody with a team can do that.");
    if (!progress->is_over || progress->resigned || theatre_is_seating(theatre))
        return fail(asked->err, ERR_ILLEGAL, "Only a battle that was fought to its end can go on.");

    /* Everybody has seen everything by now. */
    theatre->battle.fog = false;
    json_t *field = json_copy(theatre->field);
    json_object_update_new(field, json_pack("{sb sb}", "plays_on", !stops, "fog", false));
    annals_put_parsed(theatre, asked->turn, FIELD_RECORD, &theatre->field, field);
    turn_refresh(asked->turn, TURN_RECORD);
    turn_reveal(asked->turn);
    turn_begin_event(asked->turn, EVERYONE, "play-on",
                     stops ? "went back to the result" : "chose to play on");
    turn_end_event(asked->turn);
    return true;
}

bool commands_want_cursor(const Battle *battle)
{
    for (int i = 0; i < (int)battle->scenario->trigger_count; i++) {
        const Trigger *trigger = &battle->scenario->triggers[i];
        bool is_waiting = trigger->enabled && !bit_at(battle->progress.fired, i);
        for (size_t c = 0; is_waiting && c < trigger->condition_count; c++) {
            ConditionKind kind = trigger->conditions[c].kind;
            if (kind == WHEN_CURSOR_AT || kind == WHEN_CURSOR_ON_ENTITY)
                return true;
        }
    }
    return false;
}
