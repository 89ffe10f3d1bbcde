/* Attacks, defence and modifications. */
#include "engines/tactics/files/compiling.h"

static Fixed fixed_of(const json_t *number)
{
    return fixed_from_real(json_number_value(number));
}

static const Fixed *compile_power(Compiling *compiling, Field detail)
{
    const Mode *mode = compiling->mode;
    Fixed *power = shelf_new(compiling->shelf, mode->type_count, sizeof *power);
    for (size_t i = 0; i < mode->type_count; i++)
        power[i] = NO_ENTRY;
    const char *name = NULL;
    json_t *value = NULL;
    json_object_foreach(field_at(detail, "TagPowerModifier").json, name, value) {
        const Tag *tag = mode_find_tag(mode, name);
        for (size_t i = 0; tag && i < mode->type_count; i++) {
            if (tag->members[i] && fixed_of(value) > power[i])
                power[i] = fixed_of(value);
        }
    }
    json_object_foreach(field_at(detail, "EntityPowerModifier").json, name, value) {
        TypeId type = mode_find_type(mode, name);
        if (type != NO_TYPE)
            power[type] = fixed_of(value);
    }
    TypeSet selected = compile_selector(compiling, field_at(detail, "Selector"));
    Fixed base = field_fixed(detail, "BasePower");
    for (size_t i = 0; i < mode->type_count; i++) {
        if (!selected[i])
            power[i] = NO_ENTRY;
        else if (power[i] == NO_ENTRY)
            power[i] = base;
    }
    return power;
}

static Blow compile_blow(Compiling *compiling, Field detail)
{
    Field list = field_at(detail, "PowerPatternEntityFactors");
    PowerFactor *factors = shelf_new(compiling->shelf, field_count(list), sizeof *factors);
    for (size_t i = 0; i < field_count(list); i++) {
        Field item = field_item(list, i);
        factors[i].factor = field_fixed(item, "Factor");
        factors[i].near = compile_pattern(compiling, field_at(item, "PatternEntity"));
    }
    return (Blow){
        .min_range = 1,
        .max_range = 1,
        .power = compile_power(compiling, detail),
        .range_factor = field_fixed(detail, "RangePowerFactor"),
        .factors = factors,
        .factor_count = field_count(list),
        .reduced_with_damage = field_bool(detail, "ReducedWithDamage"),
        .slightly_random = field_bool(detail, "SlightlyRandom"),
        .ignores_defence = field_bool(detail, "IgnoreAllDefence"),
        .heals = field_bool(detail, "IsHeal"),
        .hits_enemies = field_bool(detail, "AffectsEnemies"),
        .hits_friends = field_bool(detail, "AffectsSelf"),
        .hits_neutrals = field_bool(detail, "AffectsNeutral"),
    };
}

static void compile_range(Compiling *compiling, Blow *blow, Field written)
{
    blow->min_range = field_int(written, "MinRange");
    blow->max_range = field_int(written, "MaxRange");
    if (blow->max_range >= blow->min_range)
        return;
    shelf_warn(compiling->shelf, written.json, "MaxRange is less than MinRange, so %d is used.",
               blow->min_range);
    blow->max_range = blow->min_range;
}

static void compile_rings(Compiling *compiling, Attack *attack, Field detail)
{
    Field list = field_at(field_at(detail, "SplashConfig"), "RangeAttacks");
    attack->ring_count = field_bool(detail, "HasSplash") ? field_count(list) : 0;
    Blow *rings = shelf_new(compiling->shelf, attack->ring_count, sizeof *rings);
    for (size_t i = 0; i < attack->ring_count; i++) {
        rings[i] = compile_blow(compiling, field_at(field_item(list, i), "Detail"));
        compile_range(compiling, &rings[i], field_item(list, i));
    }
    attack->rings = rings;
}

static Attack compile_attack(Compiling *compiling, Field written, json_t *fallbacks)
{
    Field detail = field_at(written, "Detail");
    Field ability = field_at(detail, "AbilityConfig");
    ability.json = document_merge(compiling->shelf, fallbacks, ability.json);
    Attack attack = {
        .name = field_text(written, "Name"),
        .blow = compile_blow(compiling, detail),
        .cost = compile_cost(ability),
        .after_moving = field_bool(detail, "CanMoveAndAttack"),
        .needs_target = field_bool(detail, "NeedsToTargetEntity"),
        .ammunition = field_int(detail, "Ammunition"),
    };
    compile_rings(compiling, &attack, detail);
    return attack;
}

void compile_attacks(Compiling *compiling, Type *type, Field attack)
{
    Field direct = field_at(attack, "DirectAttacks");
    Field ranged = field_at(attack, "RangeAttacks");
    size_t count = field_count(direct) + field_count(ranged);
    if (count > ATTACKS_MAX) {
        shelf_error(compiling->shelf, ranged.json, "A type can have at most %d attacks in all.",
                    ATTACKS_MAX);
        count = ATTACKS_MAX;
    }
    Attack *attacks = shelf_new(compiling->shelf, count, sizeof *attacks);
    for (size_t i = 0; i < count; i++) {
        bool is_direct = i < field_count(direct);
        Field item =
            is_direct ? field_item(direct, i) : field_item(ranged, i - field_count(direct));
        attacks[i] = compile_attack(compiling, item, field_at(attack, "AbilityConfig").json);
        if (!is_direct)
            compile_range(compiling, &attacks[i].blow, item);
    }
    type->attackable = field_bool(attack, "CanBeAttacked");
    type->attacks = attacks;
    type->attack_count = count;
}

static Cover *compile_covers(Compiling *compiling, Field list)
{
    size_t count = compiling->mode->type_count;
    Cover *covers = shelf_new(compiling->shelf, count, sizeof *covers);
    for (size_t type = 0; type < count; type++)
        covers[type].defence = NO_ENTRY;
    for (size_t i = field_count(list); i-- > 0;) {
        Field entry = field_item(list, i);
        Cover cover = { field_fixed(entry, "Defence"), field_bool(entry, "ApplyToEnemies") };
        TypeSet selected = compile_selector(compiling, field_at(entry, "Selector"));
        for (size_t type = 0; type < count; type++) {
            if (selected[type])
                covers[type] = cover;
        }
    }
    return covers;
}

void compile_defence(Compiling *compiling, Type *type, Field defence)
{
    size_t count = compiling->mode->type_count;
    const Cover *own = compile_covers(compiling, field_at(defence, "SelfSpecificDefence"));
    Fixed *self_defence = shelf_new(compiling->shelf, count, sizeof *self_defence);
    for (size_t i = 0; i < count; i++)
        self_defence[i] = own[i].defence == NO_ENTRY ? 0 : own[i].defence;
    type->self_defence = self_defence;
    type->uses_cover = field_bool(defence, "CanUseDefence");
    Field given = field_at(defence, "SpecificDefence");
    if (field_count(given) > 0)
        type->cover = compile_covers(compiling, given);
}

static const char *name_effect(const Effect *effect)
{
    static const char *const names[][2] = {
        [EFFECT_ATTACK] = { "Weaken", "Strengthen" }, [EFFECT_DEFENCE] = { "Expose", "Protect" },
        [EFFECT_SPEED] = { "Slow", "Hasten" },        [EFFECT_DAMAGE] = { "Damage", "Damage" },
        [EFFECT_HEAL] = { "Heal", "Heal" },
    };
    return names[effect->kind][effect->value >= (effect->is_ratio ? FIXED_ONE : 0)];
}

static void compile_effects(Compiling *compiling, Modification *modification, Field written)
{
    Field list = field_at(written, "Effects");
    bool always = field_bool(field_at(written, "ModificationTime"), "TriggerOnAllTurns");
    Effect *effects = shelf_new(compiling->shelf, field_count(list), sizeof *effects);
    for (size_t i = 0; i < field_count(list); i++) {
        Field item = field_item(list, i);
        int kind = field_choice(field_at(item, "Type"));
        if (kind < 0) {
            shelf_warn(compiling->shelf, item.json, "This has no known Type, so it does nothing.");
            continue;
        }
        bool is_ratio = field_has(item, "RatioValue");
        effects[modification->effect_count++] = (Effect){
            .kind = (EffectKind)kind,
            .is_ratio = is_ratio,
            .value = field_fixed(item, is_ratio ? "RatioValue" : "AbsoluteValue"),
            .on_all_turns =
                always || field_bool(field_at(item, "ModificationTime"), "TriggerOnAllTurns"),
        };
    }
    modification->effects = effects;
}

static Modification compile_modification(Compiling *compiling, Field written)
{
    Field time = field_at(written, "ModificationTime");
    Field pattern = field_at(written, "Pattern");
    Modification made = {
        .name = field_text(written, "Name"),
        .is_active = field_is(written, "Type", "ACTIVE"),
        .pattern = compile_pattern(compiling, pattern),
        .cost = compile_cost(field_at(written, "AbilityConfig")),
        .after_moving = field_bool(written, "CanMoveAndModify"),
        .turns = field_int(time, "NumberOfTurns"),
        .fading = field_fixed(time, "RatioReducePerTurn"),
        .on_apply = field_bool(time, "TriggerOnApply"),
    };
    if (made.is_active && !field_has(pattern, "RelationshipType"))
        made.pattern.relation = RELATION_FRIENDLY;
    compile_effects(compiling, &made, written);
    if (made.name && *made.name)
        return made;
    made.name = made.effect_count > 0 ? name_effect(&made.effects[0]) : "Effect";
    for (size_t i = 1; i < made.effect_count; i++)
        made.name =
            shelf_printf(compiling->shelf, "%s + %s", made.name, name_effect(&made.effects[i]));
    return made;
}

void compile_modifications(Compiling *compiling, Type *type, Field list)
{
    Modification *made = shelf_new(compiling->shelf, field_count(list), sizeof *made);
    for (size_t i = 0; i < field_count(list); i++)
        made[i] = compile_modification(compiling, field_item(list, i));
    type->modifications = made;
    type->modification_count = field_count(list);
}
