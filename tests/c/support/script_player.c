/* Random play of any scripted game, from what a browser is told. */
#include "base/text.h"
#include "support/script.h"

#define PRIVATE "@.private"

static json_t *any_of(const json_t *list, Rng *rng)
{
    size_t count = json_array_size(list);
    return count ? json_array_get(list, rng_below(rng, (uint32_t)count)) : NULL;
}

static json_t *value_in(const json_t *set, Rng *rng)
{
    const json_t *from = json_object_get(set, "from");
    int64_t min = json_int_at(set, "min");
    if (json_object_get(set, "values"))
        return json_incref(any_of(json_object_get(set, "values"), rng));
    if (json_object_get(set, "length"))
        return json_string("a");
    int64_t number = min + rng_below(rng, (uint32_t)(json_int_at(set, "max") - min + 1));
    if (!from)
        return json_integer(number);
    json_t *several = json_array();
    for (int64_t i = 0; i < number; i++)
        json_array_append(several, json_array_get(from, (size_t)i));
    return several;
}

/* Now and then one of its arguments is nonsense. */
static json_t *random_move(const json_t *offer, Rng *rng)
{
    json_t *arguments = json_array();
    size_t index = 0;
    const json_t *set = NULL;
    const json_t *row = any_of(json_object_get(offer, "legal"), rng);
    json_array_foreach(row, index, set)
        json_array_append_new(arguments, rng_below(rng, 12) ? value_in(set, rng) : json_real(0.5));
    return json_pack("{ss ss so}", "verb", "play", "move", json_text_at(offer, "name"), "args",
                     arguments);
}

static json_t *random_option(const json_t *game, Rng *rng)
{
    const json_t *option = any_of(json_object_get(game, "options"), rng);
    const json_t *choices = json_object_get(option, "choices");
    json_t *value = choices                          ? json_incref(any_of(choices, rng))
                    : json_object_get(option, "min") ? value_in(option, rng)
                                                     : json_boolean(rng_below(rng, 2));
    return json_pack("{ss ss so}", "verb", "option", "key", json_text_at(option, "key"), "value",
                     value);
}

static json_t *random_action(const json_t *view, Rng *rng)
{
    static const char *const lines[] = { "help", "undo", "look", "dance", "rematch", "resign" };
    const json_t *game = json_object_get(view, "game");
    const json_t *offer = any_of(json_object_get(json_object_get(view, "offers"), "moves"), rng);
    const json_t *timer = json_array_get(json_object_get(game, "timers"), 0);
    uint32_t chance = rng_below(rng, 10);
    if (offer && chance > 0)
        return random_move(offer, rng);
    if (timer && chance > 4)
        return json_pack("{ss sO}", "verb", "timeout", "time", json_object_get(timer, "at"));
    if (chance == 0)
        return json_pack("{ss ss}", "verb", "type", "text", lines[rng_below(rng, COUNT_OF(lines))]);
    return chance < 3 ? random_option(game, rng) : json_pack("{ss}", "verb", "start");
}

/* Changes the first die of the first dice that it finds. */
static bool alter_dice(json_t *value)
{
    if (json_object_get(value, "#kind") && json_is_integer(json_object_get(value, "#1")))
        return !json_object_set_new(value, "#1", json_integer(json_int_at(value, "#1") % 2 + 1));
    const char *key = NULL;
    json_t *member = NULL;
    json_object_foreach(value, key, member) {
        if (alter_dice(member))
            return true;
    }
    return false;
}

static bool alter_secret(json_t *records, Viewer viewer, Rng *rng, Secret *secret)
{
    const json_t *players = json_object_get(json_object_get(records, "@match"), "players");
    const json_t *parts = json_object_get(json_object_get(records, PRIVATE), "private");
    text_copy(secret->ids[0], KEY_SIZE, PRIVATE);
    text_copy(secret->ids[1], KEY_SIZE, PRIVATE);
    for (size_t i = 0; i < json_array_size(players); i++) {
        if (json_int_at(json_array_get(players, i), "seat") != viewer &&
            alter_dice(json_array_get(parts, i)))
            return true;
    }
    return false;
}

static bool may_know(const json_t *records, const char *id, Viewer viewer)
{
    return false;
}

/* Only a game's rules know which of its moves show a secret. These are the ones that do not. */
static bool may_tell(const json_t *action, Viewer actor, Viewer viewer)
{
    static const char *const silent[] = { "bid", "pass", "wager", "note" };
    for (size_t i = 0; i < COUNT_OF(silent); i++) {
        if (strcmp(json_text_at(action, "move"), silent[i]) == 0)
            return false;
    }
    const char *verb = json_text_at(action, "verb");
    return strcmp(verb, "play") == 0 || strcmp(verb, "timeout") == 0;
}

const Player script_player = { random_action, alter_secret, may_know, may_tell };
