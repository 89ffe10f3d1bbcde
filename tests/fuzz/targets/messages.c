/* What clients send, through the host to the engines' verbs and the store. An input's first letter
 * picks the game. Each further line is a digit for the SiteSender, and a message; one that begins
 * with its verb is made the next action. */
#include <ctype.h>
#include <stdlib.h>

#include "base/json_quick.h"
#include "fuzz.h"
#include "games.h"
#include "net/frame_quick.h"
#include "site.h"

#define VERB_FIRST "{\"verb\""

enum { MESSAGES_MAX = 24 };

static const char *const games[] = { "games/empty-table", "games/liars-dice", "templates/tactics",
                                     "games/morris" };

static void require_as_jansson_reads(const json_t *quick, Slice text)
{
    json_t *full = json_loadb(text.data, text.size, JSON_REJECT_DUPLICATES, NULL);
    REQUIRE(json_equal(quick, full));
    json_decref(full);
}

/* Whatever a short cut takes, Jansson must read in the same way. Replaces `*last`. */
static void compare_readers(Slice text, json_t **last)
{
    if (json_quick_refill(*last, text))
        require_as_jansson_reads(*last, text);
    json_decref(*last);
    *last = json_quick_object(text);
    if (*last)
        require_as_jansson_reads(*last, text);
}

/* The short cut for frames unmasks plain text, and leaves anything else as it was. */
static void read_as_frame(Slice bytes)
{
    enum { MASK_AT = 2, MASK_SIZE = 4, TEXT_AT = MASK_AT + MASK_SIZE };
    uint8_t *frame = (uint8_t *)memory_copy(bytes.data, bytes.size);
    Slice text;
    size_t size = frame_quick_text(frame, bytes.size, &text);
    REQUIRE(size <= bytes.size && memcmp(frame + size, bytes.data + size, bytes.size - size) == 0);
    for (size_t i = 0; size > 0 && i < text.size; i++) {
        int unmasked = (uint8_t)(bytes.data[TEXT_AT + i] ^ bytes.data[MASK_AT + i % MASK_SIZE]);
        REQUIRE(text.data[i] == unmasked && isascii(unmasked));
    }
    free(frame);
}

static void send_line(Slice line, int number, json_t **last)
{
    if (line.size == 0)
        return;
    SiteSender sender = (unsigned char)(line.data[0] - '0') % SITE_SENDERS;
    Slice text = { line.data + 1, line.size - 1 };
    compare_readers(text, last);
    read_as_frame(text);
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
    json_t *last = NULL;
    for (int number = 1; input.size > 0 && number <= MESSAGES_MAX; number++)
        send_line(fuzz_take_until(&input, "\n"), number, &last);
    json_decref(last);
    site_close_table();
}

const Target messages_target = { "messages", run, .has_json = true };
