/* Dice, alone and in a chat line, and the other small readers of one line. */
#include "base/dice.h"

#include <stdlib.h>

#include "base/text.h"
#include "fuzz.h"
#include "host/people/chat.h"
#include "net/proxies.h"
#include "worker/git_url.h"

/* Fewer dice than usual, or the time would all go in rolling them. */
static Limits few_dice(void)
{
    Limits limits = *fuzz_limits();
    limits.dice = 40;
    return limits;
}

static void roll(Slice expression)
{
    Limits limits = few_dice();
    Rng rng = rng_from_seed(1);
    Roller roller = dice_roller(&rng, &limits);
    Buffer working = { 0 };
    Fraction total;
    Error err;
    if (dice_roll(&roller, expression, &total, &working, &err)) {
        REQUIRE(total.below > 0 && roller.dice_left >= 0);
        require_text(buffer_slice(&working));
        buffer_clear(&working);
        fraction_write(&working, total, 6);
        require_json(buffer_slice(&working));
    } else {
        require_reason(&err);
        REQUIRE(err.code != ERR_INVALID || (rng.position == 0 && roller.dice_left == limits.dice));
    }
    buffer_free(&working);
}

/* The parts of a line add up to the line. */
static void say(const char *line)
{
    Limits limits = few_dice();
    Rng rng = rng_from_seed(1);
    Error err;
    json_t *parts = chat_parts(line, &rng, &limits, &err);
    Buffer joined = { 0 };
    for (size_t i = 0; i < json_array_size(parts); i++) {
        const json_t *part = json_array_get(parts, i);
        if (json_object_get(part, "roll"))
            buffer_printf(&joined, "[%s]", json_text_at(part, "roll"));
        buffer_add_text(&joined, json_text_at(part, "text"));
    }
    if (parts)
        require_same(buffer_slice(&joined), slice_of(line));
    else
        require_reason(&err);
    buffer_free(&joined);
    json_decref(parts);
}

static void tidy(const char *line)
{
    char *once = text_tidy(line);
    char *twice = text_tidy(once);
    char *key = text_key(line);
    require_text(slice_of(once));
    require_text(slice_of(key));
    REQUIRE(!strpbrk(once, "\r\n\t"));
    require_same(slice_of(once), slice_of(twice));
    free(key);
    free(twice);
    free(once);
}

/* Only read: nothing is fetched. */
static void read_address(const char *line)
{
    GitUrl url;
    Error err;
    if (git_url_read(line, true, &url, &err))
        REQUIRE(*url.host && strstr(line, url.host) && !strpbrk(line, " \t\r\n\\?#\"'"));
    else
        require_reason(&err);
}

/* Likewise. What a proxy says of its client writes and reads back the same. */
static void read_forwarded_for(Slice header)
{
    IpRange trusted;
    REQUIRE(ip_range_read("192.0.2.0/24", &trusted));
    Ip client = proxies_find_client(&(Proxies){ &trusted, 1 }, trusted.base, header);
    char text[IP_TEXT_SIZE];
    Ip again;
    ip_write(&client, text);
    REQUIRE(ip_read(slice_of(text), &again) && memcmp(&again, &client, sizeof again) == 0);
}

static void run(Slice input)
{
    char *line = fuzz_text(input);
    roll(input);
    say(line);
    tidy(line);
    read_address(line);
    read_forwarded_for(input);
    free(line);
}

const Target dice_target = { "dice", run };
