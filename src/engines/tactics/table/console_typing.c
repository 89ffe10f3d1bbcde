#include <stdlib.h>
#include <strings.h>

#include "base/text.h"
#include "base/writer.h"
#include "engines/tactics/table/campaign.h"
#include "engines/tactics/table/commands.h"
#include "engines/tactics/table/console.h"
#include "engines/tactics/table/lineup.h"
#include "engines/tactics/table/muster.h"
#include "engines/tactics/table/wording.h"

#define HELP                                                                                       \
    "A square is X,Y, from 0,0 at the bottom left. Orders begin with the unit's square:\n"         \
    "  move 1,2 3,2           attack 1,2 2,2 [ATTACK]   capture 1,2\n"                             \
    "  buy 1,2 TYPE           use 1,2 [MODIFICATION]    wait 1,2\n"                                \
    "  board 1,2   load 1,2   unload 1,2   resupply 1,2   point 1,2\n"                             \
    "  orders 1,2             lists what can be done there\n"                                      \
    "Also: end, undo, look, resign, play-on, rematch, level N, campaign,\n"                        \
    "  save NAME, restore NAME, quit."

/* What follows the first word. */
typedef struct {
    const Asked *asked;
    const char *rest;
} Line;

typedef struct Word Word;
struct Word {
    const char *word;
    bool (*run)(Line *line, const Word *word);
    OrderKind kind;
    TacticsVerb *verb;
};

static bool say(const Line *line, const char *prose)
{
    const Asked *asked = line->asked;
    turn_no_step(asked->turn);
    writer_text(turn_begin_event(asked->turn, audience_of(asked->action->seat), "said", NULL),
                "prose", prose);
    turn_end_event(asked->turn);
    return true;
}

static bool take_square(Line *line, Square *square)
{
    const Ground *ground = line->asked->theatre->ground;
    const char *text = line->rest + strspn(line->rest, " ");
    if (strncasecmp(text, "to ", strlen("to ")) == 0)
        text += strlen("to ");
    char *comma = NULL;
    char *end = NULL;
    int64_t x = strtoll(text, &comma, 10);
    int64_t y = comma > text && *comma == ',' ? strtoll(comma + 1, &end, 10) : 0;
    if (!end || end == comma + 1)
        return fail(line->asked->err, ERR_INVALID, "Give a square as X,Y. Type “help” for more.");
    line->rest = end + strspn(end, " ");
    *square = ground_square(ground, x, y);
    return *square != NOWHERE ||
           fail(line->asked->err, ERR_INVALID, "The board goes from 0,0 to %d,%d.",
                ground->width - 1, ground->height - 1);
}

/* Lists in the theatre what the current team's entities on a square can do there. */
static const Battle *list_orders(Line *line, Square *at)
{
    Theatre *theatre = line->asked->theatre;
    if (!commands_check_turn(line->asked) || !take_square(line, at))
        return NULL;
    const Battle *known = theatre_known(theatre, theatre->battle.progress.current);
    bool is_mine = false;
    theatre->orders.count = 0;
    for (const Entity *here = battle_top(known, *at); here; here = battle_below(known, here)) {
        is_mine |= orders_can_command(known, here);
        orders_list_here(known, here, &theatre->orders);
    }
    if (!is_mine)
        error_set(line->asked->err, ERR_NOT_FOUND, "You have nothing there that takes orders.");
    return is_mine ? known : NULL;
}

static const Entity *first_to_command(const Battle *known, Square at, OrderKind kind)
{
    const Entity *first = NULL;
    for (const Entity *here = battle_top(known, at); here; here = battle_below(known, here)) {
        if (!orders_can_command(known, here))
            continue;
        if (kind != ORDER_PURCHASE || battle_type(known, here)->product_count > 0)
            return here;
        first = first ? first : here;
    }
    return first;
}

static bool move(Line *line, const Word *word)
{
    Square from = NOWHERE;
    Order order = { ORDER_MOVE };
    const Battle *known = list_orders(line, &from);
    if (!known || !take_square(line, &order.at))
        return false;
    order.entity = first_to_command(known, from, ORDER_MOVE)->id;
    return commands_play(line->asked, &order, NOWHERE);
}

/* It is not on offer, so the likeliest reading is put to the rules, which say why not. */
static bool refuse(const Line *line, const Battle *known, Order order, Square at)
{
    const Entity *target = order.at == NOWHERE ? NULL : battle_top(known, order.at);
    order.entity = first_to_command(known, at, order.kind)->id;
    order.target = target ? target->id : 0;
    if (order.kind == ORDER_PURCHASE)
        order.which = mode_find_type(known->mode, line->rest);
    return orders_allow(known, &order, line->asked->err) &&
           fail(line->asked->err, ERR_ILLEGAL, "It has nothing called “%.60s”.", line->rest);
}

static bool give_order(Line *line, const Word *word)
{
    Square at = NOWHERE;
    Square aim = NOWHERE;
    const Battle *known = list_orders(line, &at);
    if (!known || (word->kind == ORDER_ATTACK && !take_square(line, &aim)))
        return false;
    const Orders *orders = &line->asked->theatre->orders;
    for (size_t i = 0; i < orders->count; i++) {
        Order order = orders->items[i];
        bool is_named = line->rest[0] ? strcasecmp(line->rest, wording_order(known, &order)) == 0
                                      : order.kind != ORDER_PURCHASE;
        if (order.kind == word->kind && is_named && (aim == NOWHERE || order.at == aim))
            return commands_play(line->asked, &order, NOWHERE);
    }
    return refuse(line, known, (Order){ word->kind, .at = aim }, at);
}

static bool point(Line *line, const Word *word)
{
    Order order = { ORDER_POINT };
    turn_no_step(line->asked->turn);
    return commands_check_turn(line->asked) && take_square(line, &order.at) &&
           commands_play(line->asked, &order, NOWHERE);
}

static bool plain(Line *line, const Word *word)
{
    return word->verb(line->asked);
}

static bool level(Line *line, const Word *word)
{
    int64_t number = 0;
    if (!text_to_int(line->rest, &number) || number < 1)
        return fail(line->asked->err, ERR_INVALID, "Give the level's number, from 1.");
    Asked asked = *line->asked;
    json_t *body = json_pack("{sI}", "level", (json_int_t)number - 1);
    asked.body = body;
    bool ok = campaign_play_level(&asked);
    json_decref(body);
    return ok;
}

static bool undo(Line *line, const Word *word)
{
    turn_ask_undo(line->asked->turn);
    return true;
}

static bool help(Line *line, const Word *word)
{
    return say(line, HELP);
}

static bool look(Line *line, const Word *word)
{
    turn_no_step(line->asked->turn);
    return true;
}

static bool ask_terminal(Line *line, const Word *word)
{
    const Asked *asked = line->asked;
    Buffer *out = turn_begin_event(asked->turn, audience_of(asked->action->seat), "ask", NULL);
    writer_text(out, "do", strcmp(word->word, "restore") == 0 ? "load" : word->word);
    writer_text(out, "name", line->rest);
    turn_end_event(asked->turn);
    return look(line, word);
}

static bool tell_orders(Line *line, const Word *word);

static const Word words[] = {
    { "move", move },
    { "attack", give_order, ORDER_ATTACK },
    { "capture", give_order, ORDER_CAPTURE },
    { "buy", give_order, ORDER_PURCHASE },
    { "load", give_order, ORDER_PICK_UP },
    { "board", give_order, ORDER_BOARD },
    { "unload", give_order, ORDER_DROP },
    { "use", give_order, ORDER_MODIFY },
    { "resupply", give_order, ORDER_RESUPPLY },
    { "wait", give_order, ORDER_WAIT },
    { "point", point },
    { "orders", tell_orders },
    { "end", plain, .verb = commands_end_turn },
    { "resign", plain, .verb = commands_resign },
    { "play-on", plain, .verb = commands_play_on },
    { "rematch", plain, .verb = muster_rematch },
    { "campaign", plain, .verb = campaign_return },
    { "level", level },
    { "undo", undo },
    { "help", help },
    { "look", look },
    { "save", ask_terminal },
    { "restore", ask_terminal },
    { "quit", ask_terminal },
};

static void add_square(Buffer *text, const Ground *ground, Square at)
{
    buffer_printf(text, " %d,%d", ground->column[at], ground->row[at]);
}

static void add_order(Buffer *text, const Battle *known, const Order *order, Square at)
{
    const Word *word = words;
    while (word->kind != order->kind)
        word++;
    buffer_printf(text, "\n%s", word->word);
    add_square(text, known->ground, at);
    if (order->kind == ORDER_ATTACK)
        add_square(text, known->ground, order->at);
    if (order->kind == ORDER_ATTACK || order->kind == ORDER_PURCHASE || order->kind == ORDER_MODIFY)
        buffer_printf(text, " %s", wording_order(known, order));
}

static bool tell_orders(Line *line, const Word *word)
{
    Theatre *theatre = line->asked->theatre;
    Square at = NOWHERE;
    const Battle *known = list_orders(line, &at);
    if (!known)
        return false;
    Buffer text = { 0 };
    reach_find_now(&theatre->reach, known, first_to_command(known, at, ORDER_MOVE));
    buffer_add_text(&text, theatre->reach.steps.count > 1 ? "It can move to" : "It cannot move");
    for (size_t i = 1; i < theatre->reach.steps.count; i++) {
        if (theatre->reach.steps.items[i].can_stop)
            add_square(&text, known->ground, theatre->reach.steps.items[i].at);
    }
    buffer_add_char(&text, '.');
    for (size_t i = 0; i < theatre->orders.count; i++)
        add_order(&text, known, &theatre->orders.items[i], at);
    say(line, buffer_text(&text));
    buffer_free(&text);
    return true;
}

static bool run_line(const Asked *asked, const char *text)
{
    size_t length = strcspn(text, " ");
    Line line = { asked, text + length + strspn(text + length, " ") };
    for (const Word *word = words; word < words + COUNT_OF(words); word++) {
        if (strlen(word->word) == length && strncasecmp(word->word, text, length) == 0)
            return word->run(&line, word);
    }
    return length == 0 ? look(&line, NULL)
                       : fail(asked->err, ERR_INVALID, "That is no command. Type “help” for them.");
}

bool tactics_type(const Asked *asked)
{
    const char *typed = NULL;
    if (!json_need_text(asked->body, "text", &typed, asked->err))
        return false;
    char *text = text_tidy(typed);
    bool ok = run_line(asked, text);
    free(text);
    return ok;
}
