#include "engines/tactics/opening.h"

#include <stdlib.h>

#include "engines/tactics/battle/orders.h"
#include "engines/tactics/export.h"
#include "engines/tactics/generator.h"

static bool place(Battle *battle, Ground *ground, const Placement *placement, Error *err)
{
    if (placement->id >= battle->progress.next_id)
        battle->progress.next_id = placement->id + 1;
    if (ground_takes(&battle->mode->types[placement->type], placement->team)) {
        array_push(&ground->scenery, (Scenery){ placement->id, placement->type, placement->at });
        return true;
    }
    Entity entity = { .id = placement->id,
                      .health = placement->health,
                      .type = placement->type,
                      .at = placement->at,
                      .team = placement->team };
    if (placement->state && !export_read_entity_state(battle, &entity, placement->state, err))
        return fail(err, ERR_INVALID, "In the State of entity %u: %s", entity.id, err->message);
    array_push(&battle->entities, entity);
    return true;
}

static bool place_all(Battle *battle, Ground *ground, int64_t seed, Error *err)
{
    const Scenario *scenario = battle->scenario;
    const Placement *placements = scenario->placements;
    size_t count = scenario->placement_count;
    Placements generated = { 0 };
    if (scenario->generator.step_count > 0) {
        ground->seed = scenario->generator.seed ? scenario->generator.seed : seed;
        generator_run(scenario, ground->seed, &generated);
        placements = generated.items;
        count = generated.count;
    }
    bool ok = true;
    for (size_t i = 0; ok && i < count; i++)
        ok = place(battle, ground, &placements[i], err);
    free(generated.items);
    ground_seal(ground);
    return ok;
}

Ground *opening_make(const Scenario *scenario, int64_t seed, Battle *battle, Happenings *told,
                     Error *err)
{
    Ground *ground = ground_new(scenario);
    battle_reset(battle, ground);
    bool is_paid = false;
    if (!place_all(battle, ground, seed, err) || !battle_mend(battle, err) ||
        !export_read_progress(battle, &is_paid, err) || !battle_mend(battle, err)) {
        ground_free(ground);
        return NULL;
    }
    battle_begin(battle, is_paid, told);
    return ground;
}
