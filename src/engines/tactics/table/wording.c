#include "engines/tactics/table/wording.h"

#include <sodium.h>

#include "base/writer.h"

EntityKey wording_key(const Theatre *theatre, EntityId id)
{
    enum { KEY_BYTES = 6 };
    EntityKey key;
    if (!theatre->battle.fog) {
        int_to_text(key.text, id);
        return key;
    }
    uint8_t hash[crypto_shorthash_BYTES];
    crypto_shorthash(hash, (const uint8_t *)&id, sizeof id, (const uint8_t *)theatre->salt);
    sodium_bin2hex(key.text, sizeof key.text, hash, KEY_BYTES);
    return key;
}

const Entity *wording_find(const Theatre *theatre, const Battle *battle, const char *key)
{
    for (size_t i = 0; i < battle->entities.count; i++) {
        const Entity *entity = &battle->entities.items[i];
        if (entity->health > 0 && strcmp(wording_key(theatre, entity->id).text, key) == 0)
            return entity;
    }
    return NULL;
}

const char *wording_team(const Scenario *scenario, Team team)
{
    static const char *const numbered[TEAMS_MAX + 1] = {
        "Neutral", "Team 1", "Team 2", "Team 3", "Team 4", "Team 5", "Team 6", "Team 7", "Team 8",
    };
    return scenario->teams[team].name ? scenario->teams[team].name : numbered[team];
}

const char *wording_order(const Battle *battle, const Order *order)
{
    static const char *const labels[] = {
        [ORDER_MOVE] = "Move",   [ORDER_CAPTURE] = "Capture", [ORDER_PICK_UP] = "Pick up",
        [ORDER_BOARD] = "Board", [ORDER_DROP] = "Unload",     [ORDER_RESUPPLY] = "Resupply",
        [ORDER_WAIT] = "Wait",
    };
    const Type *type = battle_type(battle, battle_find(battle, order->entity));
    return order->kind == ORDER_ATTACK     ? type->attacks[order->which].name
           : order->kind == ORDER_MODIFY   ? type->modifications[order->which].name
           : order->kind == ORDER_PURCHASE ? battle->mode->types[order->which].name
                                           : labels[order->kind];
}

/* In `parts` of a shown point, rounded away from zero. */
static int64_t shown(const Mode *mode, int64_t health, int64_t parts)
{
    int64_t size = health < 0 ? -health : health;
    int64_t scale = mode->max_health * parts;
    int64_t rounded = 0;
    if (__builtin_mul_overflow(size / FIXED_ONE, scale, &rounded) || rounded > JSON_SAFE_INT)
        rounded = JSON_SAFE_INT;
    rounded += (size % FIXED_ONE * scale + FIXED_ONE - 1) / FIXED_ONE;
    return health < 0 ? -rounded : rounded;
}

int64_t wording_whole_health(const Mode *mode, int64_t health)
{
    return shown(mode, health, 1);
}

static void write_hundredths(Buffer *out, const char *key, int64_t hundredths)
{
    int64_t size = hundredths < 0 ? -hundredths : hundredths;
    writer_key(out, key);
    if (hundredths < 0)
        buffer_add_char(out, '-');
    buffer_add_int(out, size / 100);
    if (size % 100)
        buffer_add(out, (char[]){ '.', (char)('0' + size / 10 % 10), (char)('0' + size % 10) }, 3);
}

void wording_health(Buffer *out, const char *key, const Mode *mode, int64_t health)
{
    write_hundredths(out, key, shown(mode, health, 100));
}

void wording_ratio(Buffer *out, const char *key, Fixed ratio)
{
    write_hundredths(out, key, fixed_times(ratio, 100));
}

void wording_money(Buffer *out, const char *key, const Mode *mode, const Money *money)
{
    writer_list(out, key);
    for (int i = 0; i < mode->resource_count; i++)
        writer_int(out, NULL, money->of[i]);
    writer_end_list(out);
}

void wording_teams(Buffer *out, const char *key, Teams teams)
{
    writer_list(out, key);
    for (int team = 1; team <= TEAMS_MAX; team++) {
        if (teams >> team & 1)
            writer_int(out, NULL, team);
    }
    writer_end_list(out);
}

void wording_json(Buffer *out, const char *key, const json_t *value)
{
    if (!value)
        return;
    writer_key(out, key);
    json_write(out, value);
}

void wording_text(Buffer *out, const char *key, const char *text)
{
    if (text)
        writer_text(out, key, text);
}

void wording_count(Buffer *out, const char *key, int64_t count)
{
    if (count)
        writer_int(out, key, count);
}

void wording_squares(Buffer *out, const char *key, bool *marks, int squares)
{
    const bool *end = marks + squares;
    writer_list(out, key);
    for (bool *at = marks; (at = memchr(at, true, (size_t)(end - at)));) {
        const bool *first = at;
        while (at < end && *at)
            *at++ = false;
        writer_int(out, NULL, first - marks);
        writer_int(out, NULL, at - first);
    }
    writer_end_list(out);
}
