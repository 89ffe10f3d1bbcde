/* What clients send, through the host to the engines' verbs and the store. An input's first letter
 * picks the game. Each further line is a digit for the SiteSender, and a message; one that begins
 * with its verb is made the next action. */
#include "base/json_quick.h"
#include "fuzz.h"
#include "games.h"
#include "site.h"

#define VERB_FIRST "{\"verb\""

enum { MESSAGES_MAX = 24 };

static const char *const games[] = { "games/empty-table", "games/liars-dice", "templates/tactics",
                                     "games/morris" };

/* Whatever the short cut takes, Jansson must read in the same way. */
static void compare_readers(Slice text)
{
    json_t *quick = json_quick_object(text);
    if (!quick)
        return;
    json_t *full = json_loadb(text.data, text.size, JSON_REJECT_DUPLICATES, NULL);
    REQUIRE(json_equal(quick, full));
    json_decref(full);
    json_decref(quick);
}

static void send_line(Slice line, int number)
{
    if (line.size == 0)
        return;
    SiteSender sender = (unsigned char)(line.data[0] - '0') % SITE_SENDERS;
    Slice text = { line.data + 1, line.size - 1 };
    compare_readers(text);
    if (text.size < strlen(VERB_FIRST) || memcmp(text.data, VERB_FIRST, strlen(VERB_FIRST)) != 0) {
        site_send(sender, text);
        return;
    }
    Buffer action = { 0 };
    buffer_printf(&action, "{\"type\":\"act\",\"n\":%d,", number);
    buffer_add(&action, text.data + 1, text.size - 1);
    site_send(sender, buffer_slice(&action));
    buffer_free(&action);
}

static void run(Slice input)
{
    if (input.size == 0)
        return;
    site_open_table(games_ruleset(games[(size_t)(input.data[0] - 'a') % COUNT_OF(games)]));
    fuzz_take_until(&input, "\n");
    for (int number = 1; input.size > 0 && number <= MESSAGES_MAX; number++)
        send_line(fuzz_take_until(&input, "\n"), number);
    site_close_table();
}

const Target messages_target = { "messages", run, .has_json = true };
