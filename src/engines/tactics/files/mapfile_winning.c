/* Whether anybody could win a map. It errs towards yes: distance, money and strength are ignored.
 */
#include "engines/tactics/files/mapfile.h"

typedef struct {
    const Scenario *scenario;
    Teams owners[TYPES_MAX]; /* the teams that could come to own each type */
    bool fires[TRIGGERS_MAX];
    bool grew;
} Prospects;

static void allow(Prospects *prospects, size_t type, Teams teams)
{
    prospects->grew |= (teams & ~prospects->owners[type]) != 0;
    prospects->owners[type] |= teams;
}

static Teams bit_of(Team team)
{
    return (Teams)(team == ANY_TEAM ? UINT16_MAX : 1 << team);
}

static Teams owners_of(const Prospects *prospects, TypeSet types)
{
    Teams teams = 0;
    for (size_t i = 0; i < prospects->scenario->mode->type_count; i++) {
        if (!types || types[i])
            teams |= prospects->owners[i];
    }
    return teams;
}

static void allow_starting(Prospects *prospects)
{
    const Scenario *scenario = prospects->scenario;
    for (size_t i = 0; i < scenario->placement_count; i++)
        allow(prospects, scenario->placements[i].type, bit_of(scenario->placements[i].team));
    for (size_t i = 0; i < scenario->generator.step_count; i++) {
        const GeneratorStep *step = &scenario->generator.steps[i];
        for (size_t j = 0; j < step->sowing_count; j++)
            allow(prospects, step->sowings[j].type, bit_of(step->team));
    }
}

static void allow_gains(Prospects *prospects)
{
    const Mode *mode = prospects->scenario->mode;
    Teams capturers = 0;
    for (size_t i = 0; i < mode->type_count; i++) {
        const Type *type = &mode->types[i];
        Teams owners = prospects->owners[i] & (Teams)~bit_of(NEUTRAL);
        for (size_t j = 0; j < type->product_count; j++)
            allow(prospects, type->products[j], owners);
        if (type->capture_points > 0)
            capturers |= owners;
    }
    for (size_t i = 0; i < mode->type_count; i++) {
        if (prospects->owners[i] && mode->types[i].points_to_capture > 0)
            allow(prospects, i, capturers);
    }
}

static bool could_hold(const Prospects *prospects, const Condition *condition)
{
    if (condition->kind == WHEN_TRIGGERED)
        return prospects->fires[condition->number];
    bool needs_one = condition->kind == WHEN_CAPTURED || condition->kind == WHEN_STANDING ||
                     condition->kind == WHEN_CURSOR_ON_ENTITY || condition->greater ||
                     condition->waits_for_one;
    if (needs_one)
        return owners_of(prospects, condition->types) & bit_of(condition->team);
    return condition->kind != WHEN_NEVER;
}

static void allow_trigger(Prospects *prospects, size_t index)
{
    const Trigger *trigger = &prospects->scenario->triggers[index];
    bool fires = trigger->enabled && !prospects->fires[index];
    for (size_t i = 0; fires && i < trigger->condition_count; i++)
        fires = could_hold(prospects, &trigger->conditions[i]);
    if (!fires)
        return;
    prospects->fires[index] = prospects->grew = true;
    for (size_t i = 0; i < trigger->deed_count; i++) {
        if (trigger->deeds[i].kind == DO_INSERT)
            allow(prospects, trigger->deeds[i].type, bit_of(trigger->deeds[i].team));
    }
}

static bool is_victory(const Trigger *trigger)
{
    for (size_t i = 0; i < trigger->deed_count; i++) {
        if (trigger->deeds[i].kind == DO_VICTORY)
            return trigger->enabled;
    }
    return false;
}

static void report_unwinnable(MapReading *map, bool has_victory, bool has_forces)
{
    const json_t *root = map->document->root.json;
    bool was_saved = field_bool(map->source, "ImportedDefaults");
    if (!has_victory)
        shelf_warn(map->shelf, root, "Nobody can win: no enabled trigger gives a team victory.");
    else if (has_forces)
        shelf_report(map->shelf, was_saved ? PROBLEM_WARNING : PROBLEM_ERROR,
                     shelf_spot(map->shelf, root),
                     "Nobody can win: each victory waits for something that can never happen.");
    else
        mapfile_refuse(map, root, "Nobody can win: no team has any units or producers%s.",
                       map->skipped_unknown ? ", once the types that the mode lacks are skipped"
                                            : "");
}

void mapfile_check_winnable(MapReading *map)
{
    const Scenario *scenario = &map->scenario;
    /* A battle under way may have lost what woke its triggers, and a script needs no winner. */
    if (field_has(map->source, "Progress") || field_has(map->source, "Test"))
        return;
    Prospects prospects = { .scenario = scenario };
    allow_starting(&prospects);
    do {
        prospects.grew = false;
        allow_gains(&prospects);
        for (size_t i = 0; i < scenario->trigger_count; i++)
            allow_trigger(&prospects, i);
    } while (prospects.grew);

    bool has_victory = false;
    for (size_t i = 0; i < scenario->trigger_count; i++) {
        if (is_victory(&scenario->triggers[i]) && prospects.fires[i])
            return;
        has_victory |= is_victory(&scenario->triggers[i]);
    }
    report_unwinnable(map, has_victory, owners_of(&prospects, NULL) & ~bit_of(NEUTRAL));
}
