#include <math.h>

#include "base/writer.h"
#include "engines/tactics/table/depict.h"
#include "engines/tactics/table/wording.h"

static int64_t pixels_at(const json_t *sprite, const char *key, const char *otherwise)
{
    enum { PIXELS_MAX = 65536 };
    double pixels = json_real_at(sprite, json_object_get(sprite, key) ? key : otherwise);
    return pixels < 0 ? 0 : pixels > PIXELS_MAX ? PIXELS_MAX : (int64_t)pixels;
}

static uint8_t channel_at(const json_t *colour, const char *key)
{
    return (uint8_t)lround(fmin(fmax(json_real_at(colour, key), 0), 1) * UINT8_MAX);
}

/* `colour` is {r, g, b} or a name. */
static void write_colour(Buffer *out, const char *key, const json_t *colour, const char *otherwise)
{
    char hex[sizeof "#rrggbb"];
    snprintf(hex, sizeof hex, "#%02hhx%02hhx%02hhx", channel_at(colour, "r"),
             channel_at(colour, "g"), channel_at(colour, "b"));
    const char *name = json_is_string(colour) ? json_string_value(colour) : "";
    bool is_plain = name[0] && !name[strspn(name, "#0123456789abcdefghijklmnopqrstuvwxyzABCDEF")];
    writer_text(out, key, json_is_object(colour) ? hex : is_plain ? name : otherwise);
}

static void write_animation(Buffer *out, const json_t *sprite)
{
    int64_t width = pixels_at(sprite, "PixelsPerUnitX", "PixelsPerUnit");
    int64_t height = pixels_at(sprite, "PixelsPerUnitY", "PixelsPerUnit");
    bool has_rate = json_real_at(sprite, "Framerate") > 0;
    if (!width || !height || !(has_rate || json_real_at(sprite, "CycleTimeSeconds") > 0))
        return;
    writer_list(out, "frame");
    writer_int(out, NULL, width);
    writer_int(out, NULL, height);
    writer_end_list(out);
    wording_json(out, has_rate ? "rate" : "seconds",
                 json_object_get(sprite, has_rate ? "Framerate" : "CycleTimeSeconds"));
    int64_t loops = json_int_at(sprite, "NumberOfLoops");
    const json_t *repeats = json_object_get(sprite, "Repeats");
    if (!json_is_true(repeats) && (loops > 0 || json_is_false(repeats)))
        writer_int(out, "loops", loops > 0 ? loops : 1);
}

static void write_crop(Buffer *out, const json_t *sprite)
{
    static const char *const sides[] = { "PixelsInBorderXLower", "PixelsInBorderXUpper",
                                         "PixelsInBorderYLower", "PixelsInBorderYUpper" };
    int64_t total = 0;
    for (size_t i = 0; i < COUNT_OF(sides); i++)
        total += pixels_at(sprite, sides[i], "PixelsInBorder");
    if (total == 0)
        return;
    writer_list(out, "crop");
    for (size_t i = 0; i < COUNT_OF(sides); i++)
        writer_int(out, NULL, pixels_at(sprite, sides[i], "PixelsInBorder"));
    writer_end_list(out);
}

static void write_sprite(Buffer *out, const Type *type)
{
    const json_t *sprite = json_object_get(type->source, "Sprite");
    int64_t outline = pixels_at(sprite, "AddBorderPixels", "AddBorderPixels");
    writer_object(out, "sprite");
    wording_text(out, "path", type->picture);
    write_animation(out, sprite);
    write_crop(out, sprite);
    if (outline > 0) {
        writer_object(out, "outline");
        writer_int(out, "pixels", outline);
        write_colour(out, "colour", json_object_get(sprite, "AddBorderColor"), "black");
        writer_end(out);
    }
    writer_end(out);
}

static Fixed highest(const Mode *mode, const Fixed *by_type)
{
    Fixed most = 0;
    for (size_t i = 0; i < mode->type_count; i++)
        most = by_type[i] > most ? by_type[i] : most;
    return most;
}

static const json_t *sounds_of(const Mode *mode)
{
    return json_object_get(mode->game_config, "Sounds");
}

static void write_attack(Buffer *out, const Mode *mode, const Attack *attack)
{
    Fixed power = attack->ring_count ? 0 : highest(mode, attack->blow.power);
    int splash = 0;
    for (size_t i = 0; i < attack->ring_count; i++) {
        Fixed ring = highest(mode, attack->rings[i].power);
        power = ring > power ? ring : power;
        splash = attack->rings[i].max_range > splash ? attack->rings[i].max_range : splash;
    }
    writer_object(out, NULL);
    writer_text(out, "name", attack->name);
    writer_int(out, "min", attack->blow.min_range);
    writer_int(out, "max", attack->blow.max_range);
    wording_health(out, "power", mode, power);
    writer_flag(out, "heals", attack->ring_count ? attack->rings[0].heals : attack->blow.heals);
    wording_count(out, "splash", splash);
    writer_flag(out, "standing", !attack->after_moving);
    wording_count(out, "ammunition", attack->ammunition);
    wording_text(out, "animation", attack->cost.animation);
    wording_json(out, "sound", json_object_get(sounds_of(mode), attack->name));
    writer_end(out);
}

static void word_effect(Buffer *words, const Mode *mode, const Effect *effect)
{
    static const char *const names[] = {
        [EFFECT_ATTACK] = "attack", [EFFECT_DEFENCE] = "defence", [EFFECT_SPEED] = "movement",
        [EFFECT_DAMAGE] = "damage", [EFFECT_HEAL] = "healing",
    };
    double value = fixed_to_real(effect->value);
    if (effect->kind >= EFFECT_DAMAGE && !effect->is_ratio)
        buffer_printf(words, "%g %s a turn", value * mode->max_health, names[effect->kind]);
    else
        buffer_printf(words, effect->is_ratio ? "%s × %g" : "%s %+g", names[effect->kind], value);
}

static void write_modification(Buffer *out, const Mode *mode, const Modification *modification)
{
    static const char *const whom[] = {
        [RELATION_ANY] = "all",
        [RELATION_FRIENDLY] = "friends",
        [RELATION_HOSTILE] = "enemies",
        [RELATION_NEUTRAL] = "neutrals",
    };
    Buffer words = { 0 };
    for (size_t i = 0; i < modification->effect_count; i++) {
        buffer_add_text(&words, i ? ", " : "");
        word_effect(&words, mode, &modification->effects[i]);
    }
    buffer_printf(&words, " for %s", whom[modification->pattern.relation]);
    writer_object(out, NULL);
    writer_text(out, "name", modification->name);
    writer_bool(out, "active", modification->is_active);
    writer_int(out, "min", modification->pattern.min_range);
    writer_int(out, "max", modification->pattern.max_range);
    writer_text(out, "about", buffer_text(&words));
    wording_text(out, "animation", modification->cost.animation);
    writer_end(out);
    buffer_free(&words);
}

static void write_abilities(Buffer *out, const Mode *mode, const Type *type)
{
    if (type->attack_count) {
        writer_list(out, "attacks");
        for (size_t i = 0; i < type->attack_count; i++)
            write_attack(out, mode, &type->attacks[i]);
        writer_end_list(out);
    }
    if (type->modification_count) {
        writer_list(out, "modifications");
        for (size_t i = 0; i < type->modification_count; i++)
            write_modification(out, mode, &type->modifications[i]);
        writer_end_list(out);
    }
    if (type->product_count) {
        writer_list(out, "products");
        for (size_t i = 0; i < type->product_count; i++)
            writer_int(out, NULL, type->products[i]);
        writer_end_list(out);
    }
}

static void write_defences(Buffer *out, const Mode *mode, const Type *type)
{
    Fixed cover = 0;
    for (size_t i = 0; type->cover && i < mode->type_count; i++)
        cover = type->cover[i].defence > cover ? type->cover[i].defence : cover;
    if (cover > 0)
        wording_ratio(out, "cover", cover);
    if (highest(mode, type->self_defence) > 0)
        wording_ratio(out, "armour", highest(mode, type->self_defence));
}

static void write_tags(Buffer *out, const Type *type)
{
    const json_t *tags = json_object_get(type->source, "Tags");
    writer_list(out, "tags");
    for (size_t i = 0; i < json_array_size(tags); i++)
        wording_text(out, NULL, json_string_value(json_array_get(tags, i)));
    writer_end_list(out);
}

static void write_type(Buffer *out, const Mode *mode, const Type *type)
{
    writer_text(out, "name", type->name);
    writer_text(out, "about", json_text_at(type->source, "Description"));
    write_tags(out, type);
    writer_int(out, "layer", type->layer);
    write_sprite(out, type);
    writer_flag(out, "selectable", type->selectable);
    writer_flag(out, "attackable", type->attackable);
    wording_count(out, "points", type->selectable ? type->points : 0);
    wording_count(out, "move", type->movement.budget);
    writer_flag(out, "teleports", type->movement.teleports);
    write_abilities(out, mode, type);
    write_defences(out, mode, type);
    wording_count(out, "captures", type->capture_points);
    wording_count(out, "toCapture", type->points_to_capture);
    if (type->purchasable)
        wording_money(out, "price", mode, &type->price);
    if (memcmp(&type->income, &(Money){ 0 }, sizeof(Money)) != 0)
        wording_money(out, "income", mode, &type->income);
    writer_flag(out, "networks", type->networks);
    writer_flag(out, "carries", type->carries);
    writer_flag(out, "resupplies", type->supply.resupplies);
    wording_count(out, "fuel", type->supply.fuel);
    wording_count(out, "vision", type->vision.range);
    writer_flag(out, "conceals", type->vision.conceals);
}

static void write_resources(Buffer *out, const Mode *mode)
{
    static const char *const unnamed[RESOURCES_MAX] = { "Money", "Materials", "Energy" };
    writer_list(out, "resources");
    for (size_t i = 0; i < (size_t)mode->resource_count && i < RESOURCES_MAX; i++) {
        const json_t *resource = json_array_get(json_object_get(mode->game_config, "Resources"), i);
        const char *name = json_text_at(resource, "Name");
        writer_object(out, NULL);
        writer_text(out, "name", name[0] ? name : unnamed[i]);
        wording_text(out, "icon", json_string_value(json_object_get(resource, "Icon")));
        writer_end(out);
    }
    writer_end_list(out);
}

static void write_colours(Buffer *out, const Mode *mode)
{
    static const char *const usual[TEAMS_MAX + 1] = {
        "#ffffff", "#ff6666", "#6666ff", "#66ff66", "#ffff66",
        "#d966ff", "#4de1e1", "#ffa64d", "#8c8c99",
    };
    const json_t *colours = json_object_get(mode->game_config, "Team");
    writer_list(out, "colours");
    for (int team = 0; team <= TEAMS_MAX; team++) {
        char key[KEY_SIZE] = "TeamColorBlank";
        if (team != NEUTRAL)
            snprintf(key, sizeof key, "TeamColor%d", team);
        const json_t *colour = json_object_get(colours, key);
        write_colour(out, NULL, json_is_object(colour) ? colour : NULL, usual[team]);
    }
    writer_end_list(out);
}

void depict_mode(const Theatre *theatre, Parts *items)
{
    const Mode *mode = theatre->scenario->mode;
    Buffer *out = parts_begin(items, EVERYONE, "mode");
    writer_text(out, "id", mode->id);
    writer_int(out, "maxHealth", mode->max_health);
    write_resources(out, mode);
    write_colours(out, mode);
    writer_bool(out, "blockColours", theatre->scenario->block_colours);
    if (json_is_object(sounds_of(mode)))
        wording_json(out, "sounds", sounds_of(mode));
    else
        writer_raw(out, "sounds", slice_of("{}"));
    parts_end(items);

    for (size_t i = 0; i < mode->type_count; i++) {
        char key[KEY_SIZE];
        snprintf(key, sizeof key, "t:%zu", i);
        write_type(parts_begin(items, EVERYONE, key), mode, &mode->types[i]);
        parts_end(items);
    }
}
