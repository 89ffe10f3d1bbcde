#include "engines/tactics/generator.h"

#include <stdlib.h>
#include <string.h>

#include "base/rng.h"
#include "engines/tactics/battle/ground.h"
#include "engines/tactics/noise.h"

/* After so many squares have been generated in all, a map whose teams cannot meet is let stand. */
enum { NONE = -1, TRIES_MAX = 40, SQUARES_TRIED_MAX = 200000 };

typedef struct {
    Fixed value;   /* from the layout */
    int latest;    /* placement here, or NONE */
    bool is_taken; /* by something other than terrain */
    bool is_marked;
} Plot;

typedef struct {
    Square at;
    int64_t rank; /* the lowest is chosen first */
} Choice;

typedef struct {
    const Scenario *scenario;
    const Type *types;
    int squares;
    TypeId walker; /* the one for which buildings must be reachable, or NO_TYPE */
    Rng rng;
    EntityId next_id;
    Plot *plots;
    Placements *placements; /* one that has been replaced is NOWHERE */
    ARRAY(int) earlier;     /* for each placement, the one before it on its square */
    ARRAY(Choice) choices;
} Sower;

static Square opposite(const Sower *sower, Square at)
{
    return (Square)(sower->squares - 1 - at);
}

static void note(Sower *sower, Placement placement)
{
    Plot *plot = &sower->plots[placement.at];
    array_push(&sower->earlier, plot->latest);
    plot->latest = (int)sower->placements->count;
    array_push(sower->placements, placement);
}

static void put(Sower *sower, TypeId type, Team team, Square at)
{
    const Type *types = sower->types;
    int *link = &sower->plots[at].latest;
    while (*link != NONE) {
        Placement *there = &sower->placements->items[*link];
        if (types[there->type].layer == types[type].layer &&
            types[there->type].visual_only == types[type].visual_only) {
            there->at = NOWHERE;
            *link = sower->earlier.items[*link];
        } else {
            link = &sower->earlier.items[*link];
        }
    }
    note(sower, (Placement){ sower->next_id++, type, team, at, FIXED_ONE });
}

static bool is_passable(const Sower *sower, TypeId mover, Square at)
{
    int surcharge = 0;
    int layer = INT32_MIN;
    for (int i = sower->plots[at].latest; mover != NO_TYPE && i != NONE;
         i = sower->earlier.items[i]) {
        TypeId there = sower->placements->items[i].type;
        const Type *type = &sower->types[there];
        int8_t entry = sower->types[mover].movement.surcharge[there];
        if (type->visual_only || type->movement.budget > 0 || entry == NO_ENTRY ||
            type->layer <= layer)
            continue;
        surcharge = (uint8_t)entry;
        layer = type->layer;
    }
    return surcharge < IMPASSABLE - 1;
}

static bool is_free_for(const Sower *sower, TypeId type, Square at)
{
    for (int i = sower->plots[at].latest; i != NONE; i = sower->earlier.items[i])
        if (sower->types[sower->placements->items[i].type].movement.blocks_stopping)
            return false;
    bool moves = sower->types[type].movement.budget > 0;
    return !sower->plots[at].is_taken && is_passable(sower, moves ? type : sower->walker, at);
}

static int64_t distance_from_band(const Sower *sower, const GeneratorStep *step, Square at)
{
    int64_t value = sower->plots[at].value;
    return value < step->lower   ? step->lower - value
           : value > step->upper ? value - step->upper
                                 : 0;
}

static int compare_choices(const void *first, const void *second)
{
    const Choice *a = first;
    const Choice *b = second;
    return a->rank != b->rank ? (a->rank > b->rank) - (a->rank < b->rank) : a->at - b->at;
}

static bool is_mirrored(const Sower *sower, const GeneratorStep *step)
{
    return sower->scenario->generator.mirrored && step->team == NEUTRAL;
}

static int mark_and_put(Sower *sower, const GeneratorStep *step, TypeId type, Square at)
{
    Plot *plot = &sower->plots[at];
    if (plot->is_marked || plot->is_taken)
        return 0;
    plot->is_marked = true;
    plot->is_taken = !step->is_noise;
    put(sower, type, step->team, at);
    return 1;
}

/* On the best of the choices, which it uses up. */
static void sow_choices(Sower *sower, const GeneratorStep *step, TypeId type, int64_t count)
{
    array_sort(&sower->choices, compare_choices);
    for (size_t i = 0; count > 0 && i < sower->choices.count; i++) {
        Square at = sower->choices.items[i].at;
        count -= mark_and_put(sower, step, type, at);
        if (is_mirrored(sower, step))
            count -= mark_and_put(sower, step, type, opposite(sower, at));
    }
    sower->choices.count = 0;
}

static void sow_noise(Sower *sower, const GeneratorStep *step, const Sowing *sowing, int64_t whole)
{
    uint32_t field = rng_below(&sower->rng, UINT32_MAX);
    int width = sower->scenario->width;
    for (int at = 0; at < sower->squares; at++)
        if (distance_from_band(sower, step, (Square)at) == 0)
            array_push(
                &sower->choices,
                (Choice){ (Square)at, noise_at(field, at % width, at / width, step->noise_scale) });
    int64_t count = ((int64_t)sower->choices.count * sowing->share + whole / 2) / whole;
    sow_choices(sower, step, sowing->type, count);
}

/* Squares outside the band come after all those in it, nearest first, which widens it at need. */
static void sow_at_random(Sower *sower, const GeneratorStep *step, const Sowing *sowing)
{
    uint32_t field = rng_below(&sower->rng, UINT32_MAX);
    for (int i = 0; i < sower->squares; i++) {
        Square at = (Square)i;
        if (!is_free_for(sower, sowing->type, at) ||
            (is_mirrored(sower, step) && !is_free_for(sower, sowing->type, opposite(sower, at))))
            continue;
        int64_t rank =
            distance_from_band(sower, step, at) * (FIXED_ONE + 1) + noise_white(field, at, 0);
        array_push(&sower->choices, (Choice){ at, rank });
    }
    sow_choices(sower, step, sowing->type, sowing->count);
}

static void run_step(Sower *sower, const GeneratorStep *step)
{
    int64_t shares = 0;
    for (size_t i = 0; i < step->sowing_count; i++)
        shares += step->sowings[i].share;
    for (int at = 0; at < sower->squares; at++)
        sower->plots[at].is_marked = false;
    for (size_t i = 0; i < step->sowing_count; i++) {
        if (step->is_noise)
            sow_noise(sower, step, &step->sowings[i], shares > FIXED_ONE ? shares : FIXED_ONE);
        else
            sow_at_random(sower, step, &step->sowings[i]);
    }
}

static Fixed layout_value(const Scenario *scenario, uint32_t field, int x, int y)
{
    int across = scenario->width - 1;
    int up = scenario->height - 1;
    if (scenario->generator.layout == LAYOUT_CHAOTIC)
        return noise_white(field, x, y);
    if (scenario->generator.layout == LAYOUT_LEFT_RIGHT)
        return across ? x * FIXED_ONE / across : 0;
    return across + up ? (x + y) * FIXED_ONE / (across + up) : 0;
}

static void lay_out(Sower *sower)
{
    const Scenario *scenario = sower->scenario;
    uint32_t field = rng_below(&sower->rng, UINT32_MAX);
    for (int at = 0; at < sower->squares; at++)
        sower->plots[at] =
            (Plot){ layout_value(scenario, field, at % scenario->width, at / scenario->width),
                    NONE };
    sower->next_id = scenario->next_id;
    sower->placements->count = 0;
    sower->earlier.count = 0;
    for (size_t i = 0; i < scenario->placement_count; i++) {
        Placement placement = scenario->placements[i];
        note(sower, placement);
        sower->plots[placement.at].is_taken |=
            !ground_takes(&sower->types[placement.type], placement.team);
    }
}

/* Marks the squares that the walker can reach from `start`, and those beside them. */
static void flood(Sower *sower, const Ground *ground, Square start)
{
    for (int at = 0; at < sower->squares; at++)
        sower->plots[at].is_marked = at == start;
    array_push(&sower->choices, (Choice){ start });
    while (sower->choices.count > 0) {
        const Square *beside = ground->beside[sower->choices.items[--sower->choices.count].at];
        for (int side = 0; side < 4; side++) {
            if (beside[side] == NOWHERE || sower->plots[beside[side]].is_marked)
                continue;
            sower->plots[beside[side]].is_marked = true;
            if (is_passable(sower, sower->walker, beside[side]))
                array_push(&sower->choices, (Choice){ beside[side] });
        }
    }
}

static bool can_teams_meet(Sower *sower, const Ground *ground)
{
    bool is_flooded = false;
    for (size_t i = 0; i < sower->placements->count; i++) {
        const Placement *placement = &sower->placements->items[i];
        if (placement->team == NEUTRAL || placement->at == NOWHERE)
            continue;
        if (!is_flooded)
            flood(sower, ground, placement->at);
        is_flooded = true;
        if (!sower->plots[placement->at].is_marked)
            return false;
    }
    return true;
}

/* One that captures is best, and then one that the generator itself places. */
static TypeId choose_walker(const Scenario *scenario)
{
    const Mode *mode = scenario->mode;
    bool *is_sown = memory_new(mode->type_count + 1);
    for (size_t s = 0; s < scenario->generator.step_count; s++)
        for (size_t i = 0; i < scenario->generator.steps[s].sowing_count; i++)
            is_sown[scenario->generator.steps[s].sowings[i].type] = true;
    TypeId best = NO_TYPE;
    int best_merit = 0;
    for (size_t i = 0; i < mode->type_count; i++) {
        int merit = 1 + is_sown[i] + 2 * (mode->types[i].capture_points > 0);
        if (mode->types[i].movement.budget > 0 && merit > best_merit) {
            best = (TypeId)i;
            best_merit = merit;
        }
    }
    free(is_sown);
    return best;
}

static void drop_replaced(Placements *placements)
{
    size_t kept = 0;
    for (size_t i = 0; i < placements->count; i++)
        if (placements->items[i].at != NOWHERE)
            placements->items[kept++] = placements->items[i];
    placements->count = kept;
}

void generator_run(const Scenario *scenario, int64_t seed, Placements *placements)
{
    Ground *ground = ground_new(scenario);
    Sower sower = { scenario,
                    scenario->mode->types,
                    ground->squares,
                    choose_walker(scenario),
                    rng_from_seed(seed),
                    .placements = placements };
    sower.plots = memory_new((size_t)sower.squares * sizeof *sower.plots);
    for (int tries = 1;; tries++) {
        lay_out(&sower);
        for (size_t i = 0; i < scenario->generator.step_count; i++)
            run_step(&sower, &scenario->generator.steps[i]);
        if (tries == TRIES_MAX || tries * sower.squares > SQUARES_TRIED_MAX ||
            can_teams_meet(&sower, ground))
            break;
    }
    drop_replaced(placements);
    free(sower.plots);
    free(sower.earlier.items);
    free(sower.choices.items);
    ground_free(ground);
}
