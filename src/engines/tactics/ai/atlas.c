#include "engines/tactics/ai/atlas.h"

#include <stdlib.h>
#include <string.h>

#include "engines/tactics/battle/moving.h"

enum {
    FIELDS_MAX = 512,
    FIELD_BYTES_MAX = 8 << 20,
    MENACE_BYTES_MAX = 8 << 20,
};

typedef struct {
    Square at;
    uint16_t handicap;
} Source;

typedef struct {
    uint64_t key;
    uint16_t *distances;
} KeptField;

/* What is known for one type. The last is the crow's. */
typedef struct {
    size_t gait; /* the first type that pays the same for all terrain */
    uint8_t *costs;
    uint32_t *menaces; /* by square, where its bits end in the pool; or 0 */
} Mover;

struct Atlas {
    const Ground *ground;
    const Lore *lore;
    const Battle *battle;
    uint64_t layout;
    size_t squares;
    Mover *movers;
    size_t crow;

    ARRAY(Source) sources;
    uint64_t sources_key;
    bool are_sources_taken;
    KeptField fields[FIELDS_MAX];
    size_t field_count;
    ARRAY(uint8_t) menace_pool;

    Square *queue; /* a ring, with room for every square once */
    bool *is_queued;
    uint16_t *spare;
};

static bool move_alike(const Mode *mode, const Movement *a, const Movement *b)
{
    if (a->base_cost != b->base_cost || a->teleports || b->teleports)
        return false;
    for (size_t i = 0; i < mode->type_count; i++)
        if (mode->types[i].movement.budget == 0 && a->surcharge[i] != b->surcharge[i])
            return false;
    return true;
}

static size_t find_gait(const Atlas *atlas, size_t type)
{
    const Mode *mode = atlas->lore->mode;
    if (type == atlas->crow || mode->types[type].movement.teleports)
        return atlas->crow;
    for (size_t other = 0; other < type; other++)
        if (atlas->movers[other].gait == other &&
            move_alike(mode, &mode->types[other].movement, &mode->types[type].movement))
            return other;
    return type;
}

Atlas *atlas_new(const Ground *ground, const Lore *lore)
{
    Atlas *atlas = memory_new(sizeof *atlas);
    atlas->ground = ground;
    atlas->lore = lore;
    atlas->squares = (size_t)ground->squares;
    atlas->crow = lore->mode->type_count;
    atlas->movers = memory_new((atlas->crow + 1) * sizeof *atlas->movers);
    for (size_t type = 0; type <= atlas->crow; type++)
        atlas->movers[type].gait = find_gait(atlas, type);
    atlas->field_count = FIELDS_MAX;
    while (atlas->field_count * atlas->squares * sizeof(uint16_t) > FIELD_BYTES_MAX)
        atlas->field_count /= 2;
    atlas->queue = memory_new((atlas->squares + 1) * sizeof *atlas->queue);
    atlas->is_queued = memory_new(atlas->squares);
    atlas->spare = memory_new(atlas->squares * sizeof *atlas->spare);
    return atlas;
}

static void forget_menaces(Atlas *atlas)
{
    for (size_t i = 0; i < atlas->crow; i++) {
        free(atlas->movers[i].menaces);
        atlas->movers[i].menaces = NULL;
    }
    atlas->menace_pool.count = 0;
}

static void forget_terrain(Atlas *atlas)
{
    forget_menaces(atlas);
    for (size_t i = 0; i <= atlas->crow; i++) {
        free(atlas->movers[i].costs);
        atlas->movers[i].costs = NULL;
    }
}

void atlas_free(Atlas *atlas)
{
    forget_terrain(atlas);
    for (size_t i = 0; i < FIELDS_MAX; i++)
        free(atlas->fields[i].distances);
    free(atlas->movers);
    free(atlas->sources.items);
    free(atlas->menace_pool.items);
    free(atlas->queue);
    free(atlas->is_queued);
    free(atlas->spare);
    free(atlas);
}

void atlas_attend(Atlas *atlas, const Battle *battle, uint64_t layout)
{
    if (layout != atlas->layout)
        forget_terrain(atlas);
    atlas->battle = battle;
    atlas->layout = layout;
}

static size_t gait_of(const Atlas *atlas, TypeId mover)
{
    return mover == AS_THE_CROW_FLIES ? atlas->crow : atlas->movers[mover].gait;
}

const uint8_t *atlas_costs(Atlas *atlas, TypeId mover)
{
    size_t gait = gait_of(atlas, mover);
    Mover *kept = &atlas->movers[gait];
    if (kept->costs)
        return kept->costs;
    kept->costs = memory_new(atlas->squares);
    memset(kept->costs, 1, atlas->squares);
    for (size_t at = 0; gait != atlas->crow && at < atlas->squares; at++)
        kept->costs[at] = (uint8_t)moving_terrain_cost(atlas->battle, mover, (Square)at);
    return kept->costs;
}

static void begin_sources(Atlas *atlas)
{
    if (!atlas->are_sources_taken)
        return;
    atlas->are_sources_taken = false;
    atlas->sources.count = 0;
    atlas->sources_key = 0;
}

void atlas_add(Atlas *atlas, Square source, int handicap)
{
    begin_sources(atlas);
    Source added = { source, (uint16_t)lesser(handicap, FAR - 1) };
    if (atlas->sources.count < atlas->sources.capacity)
        atlas->sources.items[atlas->sources.count++] = added;
    else
        array_push(&atlas->sources, added);
    atlas->sources_key += stir(0, (uint64_t)added.handicap << 16 | source);
}

void atlas_add_beside(Atlas *atlas, Square centre)
{
    for (int side = 0; side < 4; side++)
        if (atlas->ground->beside[centre][side] != NOWHERE)
            atlas_add(atlas, atlas->ground->beside[centre][side], 0);
}

/* Lowers distances from the first `queued` squares of the queue, up to `limit`. A walk pays for the
 * square that it enters, which going `outward` is the further one. */
static inline void spread(Atlas *atlas, const uint8_t *costs, uint16_t *distances, size_t queued,
                          int limit, bool outward)
{
    size_t ring = atlas->squares;
    for (size_t head = 0, tail = queued; head != tail; head = head == ring ? 0 : head + 1) {
        Square from = atlas->queue[head];
        atlas->is_queued[from] = false;
        for (int side = 0; side < 4; side++) {
            Square to = atlas->ground->beside[from][side];
            if (to == NOWHERE)
                continue;
            int distance = distances[from] + costs[outward ? to : from];
            if (distance >= distances[to] || distance > limit || costs[to] >= IMPASSABLE)
                continue;
            distances[to] = (uint16_t)distance;
            if (atlas->is_queued[to])
                continue;
            atlas->is_queued[to] = true;
            atlas->queue[tail] = to;
            tail = tail == ring ? 0 : tail + 1;
        }
    }
}

static void fill_field(Atlas *atlas, const uint8_t *costs, uint16_t *distances)
{
    size_t queued = 0;
    memset(distances, 0xff, atlas->squares * sizeof *distances);
    for (size_t i = 0; i < atlas->sources.count; i++) {
        Source source = atlas->sources.items[i];
        if (costs[source.at] >= IMPASSABLE || source.handicap >= distances[source.at])
            continue;
        if (distances[source.at] == FAR)
            atlas->queue[queued++] = source.at;
        atlas->is_queued[source.at] = true;
        distances[source.at] = source.handicap;
    }
    spread(atlas, costs, distances, queued, FAR - 1, false);
}

Field atlas_field_again(Atlas *atlas, TypeId mover)
{
    if (atlas->sources.count == 0)
        return NULL;
    uint64_t key = stir(atlas->sources_key ^ atlas->layout, gait_of(atlas, mover));
    KeptField *kept = &atlas->fields[key & (atlas->field_count - 1)];
    if (kept->distances && kept->key == key)
        return kept->distances;
    if (!kept->distances)
        kept->distances = memory_new(atlas->squares * sizeof *kept->distances);
    kept->key = key;
    fill_field(atlas, atlas_costs(atlas, mover), kept->distances);
    return kept->distances;
}

Field atlas_field(Atlas *atlas, TypeId mover)
{
    begin_sources(atlas);
    atlas->are_sources_taken = true;
    return atlas_field_again(atlas, mover);
}

static void mark_menace(Atlas *atlas, TypeId type, Square from, uint8_t *bits)
{
    const TypeLore *lore = &atlas->lore->types[type];
    int budget = lore->must_stand ? 0 : atlas->lore->mode->types[type].movement.budget;
    memset(atlas->spare, 0xff, atlas->squares * sizeof *atlas->spare);
    atlas->spare[from] = 0;
    atlas->queue[0] = from;
    spread(atlas, atlas_costs(atlas, type), atlas->spare, 1, budget, true);
    for (Band stand = band_around(atlas->ground, from, 0, budget); band_next(&stand);) {
        if (atlas->spare[stand.square] == FAR)
            continue;
        Band aim = band_around(atlas->ground, stand.square, lore->min_range, lore->max_range);
        while (band_next(&aim))
            bit_set(bits, aim.square);
    }
}

const uint8_t *atlas_menace(Atlas *atlas, TypeId type, Square from)
{
    size_t size = atlas->squares / 8 + 1;
    Mover *mover = &atlas->movers[type];
    if (mover->menaces && mover->menaces[from])
        return atlas->menace_pool.items + mover->menaces[from] - size;

    if (atlas->menace_pool.count > MENACE_BYTES_MAX)
        forget_menaces(atlas);
    if (!mover->menaces)
        mover->menaces = memory_new(atlas->squares * sizeof *mover->menaces);
    size_t end = atlas->menace_pool.count += size;
    atlas->menace_pool.items =
        memory_reserve(atlas->menace_pool.items, &atlas->menace_pool.capacity, end, 1);
    uint8_t *bits = memset(atlas->menace_pool.items + end - size, 0, size);
    mark_menace(atlas, type, from, bits);
    mover->menaces[from] = (uint32_t)end;
    return bits;
}
