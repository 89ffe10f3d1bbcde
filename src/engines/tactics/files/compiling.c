#include "engines/tactics/files/compiling.h"

#include "engines/tactics/files/paths.h"

static void mark_named(const Mode *mode, bool *set, Field names, bool value)
{
    for (size_t i = 0; i < field_count(names); i++) {
        TypeId type = mode_find_type(mode, json_string_value(json_array_get(names.json, i)));
        if (type != NO_TYPE)
            set[type] = value;
    }
}

static void mark_tagged(const Mode *mode, bool *set, Field names, bool value)
{
    for (size_t i = 0; i < field_count(names); i++) {
        const Tag *tag = mode_find_tag(mode, json_string_value(json_array_get(names.json, i)));
        for (size_t type = 0; tag && type < mode->type_count; type++) {
            if (tag->members[type])
                set[type] = value;
        }
    }
}

typedef struct {
    const json_t *selector;
    bool set[];
} Selection;

TypeSet compile_selector(Compiling *compiling, Field selector)
{
    if (!selector.json)
        return compiling->everything;
    Selection *made =
        map_get(&compiling->selections, (Slice){ (const char *)&selector.json, sizeof(void *) });
    if (made)
        return made->set;
    const Mode *mode = compiling->mode;
    made = shelf_new(compiling->shelf, 1, sizeof *made + mode->type_count);
    made->selector = selector.json;
    mark_tagged(mode, made->set, field_at(selector, "AllowTags"), true);
    mark_named(mode, made->set, field_at(selector, "AllowEntities"), true);
    mark_tagged(mode, made->set, field_at(selector, "DisallowTags"), false);
    mark_named(mode, made->set, field_at(selector, "DisallowEntities"), false);
    map_put(&compiling->selections, (Slice){ (const char *)&made->selector, sizeof(void *) }, made);
    return made->set;
}

static void compile_reach(Pattern *pattern, Field position_pattern)
{
    pattern->orthogonal = field_is(position_pattern, "Type", "Orthogonal");
    pattern->min_range = pattern->orthogonal ? 1 : field_int(position_pattern, "MinRange");
    pattern->max_range = field_int(position_pattern, pattern->orthogonal ? "Range" : "MaxRange");
}

Pattern compile_pattern(Compiling *compiling, Field pattern)
{
    int relation = field_choice(field_at(pattern, "RelationshipType"));
    Pattern made = {
        .relation = relation < 0 ? RELATION_ANY : (Relation)relation,
        .selects = compile_selector(compiling, field_at(pattern, "Selector")),
    };
    compile_reach(&made, field_at(pattern, "PositionPattern"));
    return made;
}

Cost compile_cost(Field ability)
{
    return (Cost){
        .points = field_int(ability, "PointCost"),
        .uses = field_int(ability, "UsesPerTurn"),
        .ends_turn = field_bool(ability, "EndsTurn"),
        .animation = field_text(field_at(ability, "Animation"), "AnimationKey"),
    };
}

static Cost cost_of(Field section)
{
    return compile_cost(field_at(section, "AbilityConfig"));
}

static Money compile_money(Mode *mode, Field list)
{
    Money money = { 0 };
    for (int i = 0; i < (int)field_count(list); i++) {
        money.of[i] = (int32_t)json_integer_value(json_array_get(list.json, (size_t)i));
        if (i >= mode->resource_count)
            mode->resource_count = i + 1;
    }
    return money;
}

static Movement compile_movement(Field movement)
{
    int base_cost = field_int(movement, "BaseCost");
    bool teleports = field_bool(movement, "IsTeleport");
    return (Movement){
        .budget = base_cost >= IMPASSABLE ? 0 : field_int(movement, "Movement"),
        .base_cost = fixed_clamp(base_cost, 1, IMPASSABLE),
        .teleports = teleports,
        .passes_enemies = field_bool(movement, "PassesEnemies"),
        .blocks_enemies = field_bool(movement, "BlocksEnemies"),
        .blocks_stopping = field_bool(movement, "BlocksStopping"),
        .cost = cost_of(movement),
    };
}

static void compile_economy(Mode *mode, Type *type, Field source)
{
    Field purchase = field_at(source, "Purchase");
    type->purchasable = field_bool(purchase, "CanBePurchased") && !type->visual_only;
    type->price = compile_money(mode, field_at(purchase, "Costs"));
    type->purchase_cost = cost_of(purchase);
    type->products_act = field_bool(purchase, "EntitiesProducedHaveActions");
    type->income = compile_money(mode, field_at(field_at(source, "Money"), "Income"));

    Field network = field_at(source, "Network");
    type->networks = field_bool(network, "CanNetwork");
    type->requires_network = field_bool(network, "RequireNetwork");
    type->stores_money = field_bool(network, "StoresMoney");

    Field capture = field_at(source, "Capture");
    type->capture_points = field_int(capture, "CapturePoints");
    type->points_to_capture = field_int(capture, "PointsToCapture");
    type->capture_cost = cost_of(capture);
}

static void compile_transport(Compiling *compiling, Type *type, Field transport)
{
    type->carriable = field_bool(transport, "CanBeCarried");
    type->transport_cost = cost_of(transport);
    Field selector = field_at(transport, "CarryingAllowedSelector");
    TypeSet carries = selector.json ? compile_selector(compiling, selector) : NULL;
    if (carries && memchr(carries, true, compiling->mode->type_count))
        type->carries = carries;
}

static Supply compile_supply(Compiling *compiling, Field supply)
{
    Field resupply = field_at(supply, "Resupply");
    Supply made = {
        .fuel = field_int(supply, "Fuel"),
        .fuel_per_turn = field_int(supply, "FuelPerTurn"),
        .lost_when_empty = field_bool(supply, "LostWhenEmpty"),
        .resupplies = resupply.json != NULL,
        .pattern.relation = RELATION_FRIENDLY,
        .pattern.selects = compile_selector(compiling, field_at(resupply, "Selector")),
        .on_request = field_has(resupply, "AbilityConfig"),
        .cost = cost_of(resupply),
    };
    compile_reach(&made.pattern, field_at(resupply, "PositionPattern"));
    return made;
}

static Vision compile_vision(const Type *type, Field vision)
{
    bool moves = type->movement.budget > 0;
    Vision made = {
        .range = moves ? 2 : 1,
        .bonus = field_int(vision, "Bonus"),
        .conceals = field_bool(vision, "Conceals"),
        .hides = moves || type->purchasable || type->carriable,
    };
    if (field_has(vision, "Range"))
        made.range = field_int(vision, "Range");
    if (field_has(vision, "Hides"))
        made.hides = field_bool(vision, "Hides");
    return made;
}

static bool does_harm(const Attack *attack)
{
    bool harms = attack->ring_count == 0 && !attack->blow.heals;
    for (size_t i = 0; i < attack->ring_count; i++)
        harms |= !attack->rings[i].heals;
    return harms;
}

static Threat compile_threat(const Type *type, Field source)
{
    if (field_is(source, "Threat", "NONE"))
        return THREAT_NONE;
    if (!field_is(source, "Threat", "AUTO"))
        return field_is(source, "Threat", "ATTACK") ? THREAT_ATTACK : THREAT_MOVEMENT;
    for (size_t i = 0; i < type->attack_count; i++) {
        if (does_harm(&type->attacks[i]))
            return THREAT_ATTACK;
    }
    return type->movement.budget > 0 ? THREAT_MOVEMENT : THREAT_NONE;
}

static void compile_type(Compiling *compiling, Rules *rules, Type *type, Field source)
{
    const json_t *picture = field_at(field_at(source, "Sprite"), "FilePath").json;
    type->picture = path_need_file(compiling->shelf, rules->types_folder, picture, PROBLEM_WARNING);
    type->layer = field_int(source, "Layer");
    type->selectable = field_bool(source, "Selectable");
    type->visual_only = field_bool(source, "VisualOnly");
    type->points = field_int(field_at(source, "EntityAbility"), "AbilityPoints");
    type->movement = compile_movement(field_at(source, "Movement"));
    compile_attacks(compiling, type, field_at(source, "Attack"));
    compile_defence(compiling, type, field_at(source, "Defence"));
    compile_modifications(compiling, type, field_at(source, "Modifications"));
    compile_economy(&rules->mode, type, source);
    compile_transport(compiling, type, field_at(source, "Transport"));
    type->supply = compile_supply(compiling, field_at(source, "Supply"));
    type->vision = compile_vision(type, field_at(source, "Vision"));
    type->threat = compile_threat(type, source);
}

static void compile_products(Compiling *compiling, Type *type, Field source)
{
    const Mode *mode = compiling->mode;
    Field selector = field_at(field_at(source, "Purchase"), "Selector");
    TypeSet selected = compile_selector(compiling, selector);
    TypeId *products = shelf_new(compiling->shelf, mode->type_count, sizeof *products);
    for (size_t i = 0; selector.json && i < mode->type_count; i++) {
        if (selected[i] && mode->types[i].purchasable)
            products[type->product_count++] = (TypeId)i;
    }
    type->products = products;
}

void compile_types(Rules *rules, Shelf *shelf, Type *types)
{
    size_t count = rules->mode.type_count;
    Compiling compiling = { shelf, &rules->mode, memset(shelf_new(shelf, count, 1), true, count) };
    Field source = shelf_field(shelf, NULL, "type.schema.json");
    for (size_t i = 0; i < count; i++) {
        source.json = (json_t *)types[i].source;
        compile_type(&compiling, rules, &types[i], source);
    }
    for (size_t i = 0; i < count; i++) {
        source.json = (json_t *)types[i].source;
        compile_products(&compiling, &types[i], source);
    }
    compile_surcharges(&compiling, types);
    map_free(&compiling.selections, NULL);
}
