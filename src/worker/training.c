#include "worker/training.h"

#include <math.h>
#include <stdlib.h>

#include "base/rng.h"

enum { TRAINING_FORMAT = 1, PAIR = 2 };

/* A step of one multiplies a weight by e to this, or adds that to a weight that began at 0. */
static const double SCALE_STEP = 0.4;
static const double OFFSET_STEP = 1.2;
static const double WEIGHT_LIMIT = 90; /* below that of taking a win */

/* These are not for tuning: a bot must take a win, and vary its play. */
static bool is_fixed(const char *key)
{
    return strcmp(key, "VictoryFeature") == 0 || strcmp(key, "RandomFeature") == 0;
}

static void add_products(Training *training)
{
    const json_t *products = json_object_get(training->mode, "products");
    const json_t *weighed = json_object_get(json_object_get(training->mode, "modules"), "Purchase");
    for (size_t i = 0; i < json_array_size(products); i++) {
        Buffer key = { 0 };
        buffer_printf(&key, "ProductFeature_EntityType:%s",
                      json_string_value(json_array_get(products, i)));
        if (json_real_at(weighed, buffer_text(&key)) == 0)
            array_push(&training->genes, (Gene){ "Purchase", memory_copy_text(buffer_text(&key)) });
        buffer_free(&key);
    }
}

void training_begin(Training *training)
{
    const char *module;
    json_t *weights;
    json_object_foreach(json_object_get(training->mode, "modules"), module, weights) {
        const char *key;
        json_t *weight;
        json_object_foreach(weights, key, weight) {
            if (json_number_value(weight) != 0 && !is_fixed(key))
                array_push(&training->genes,
                           (Gene){ module, memory_copy_text(key), json_number_value(weight) });
        }
    }
    add_products(training);
    training->evolution = evolution_new(training->genes.count);
}

void training_free(Training *training)
{
    for (size_t i = 0; i < training->genes.count; i++)
        free(training->genes.items[i].key);
    free(training->genes.items);
    evolution_free(&training->evolution);
}

static json_t *profile_at(const Training *training, const double *point)
{
    json_t *modules = json_deep_copy(json_object_get(training->mode, "modules"));
    for (size_t i = 0; i < training->genes.count; i++) {
        const Gene *gene = &training->genes.items[i];
        double weight =
            gene->start != 0 ? gene->start * exp(SCALE_STEP * point[i]) : OFFSET_STEP * point[i];
        weight = fmax(fmin(weight, WEIGHT_LIMIT), -WEIGHT_LIMIT);
        json_object_set_new(json_object_get(modules, gene->module), gene->key,
                            json_real(round(weight * 100) / 100));
    }
    return json_pack("{s{so} sO*}", "Values", "Modules", modules, "EntityOverrides",
                     json_object_get(training->mode, "overrides"));
}

json_t *training_profile(const Training *training)
{
    return profile_at(training, training->evolution.mean);
}

/* A map for each pair of games, going round the list from `first`. */
static json_t *deal_maps(const Training *training, int64_t first, int64_t pairs)
{
    json_t *maps = json_array();
    for (int64_t i = first; i < first + pairs; i++)
        json_array_append(
            maps, json_array_get(training->maps, (size_t)i % json_array_size(training->maps)));
    return maps;
}

/* Generations have even seeds, which leaves the odd ones for testing. */
static int64_t seed_for(const Training *training, int64_t generation)
{
    Rng rng = rng_from_seed(training->seed);
    return 2 * ((int64_t)rng_below(&rng, UINT32_MAX) + generation);
}

static void free_card(Card *card)
{
    json_decref(card->challengers);
    json_decref(card->rival);
    json_decref(card->maps);
}

/* All candidates get the same games. The rival is by turns the untrained bot and the best so far,
 * so that they learn more than one opponent's habits. */
static Card make_card(const Training *training, const double *points)
{
    int64_t generation = training->evolution.generation;
    int64_t pairs = training->games / PAIR;
    Card card = { json_array(),
                  generation % 2 ? training_profile(training) : json_string("standard"),
                  deal_maps(training, generation * pairs, pairs), PAIR,
                  seed_for(training, generation) };
    for (size_t i = 0; i < (size_t)training->population; i++)
        json_array_append_new(card.challengers,
                              profile_at(training, points + i * training->genes.count));
    return card;
}

bool training_step(Training *training, double *share, Error *err)
{
    size_t count = (size_t)training->population;
    size_t pairs = (size_t)training->games / PAIR;
    double *points = memory_new(count * (training->genes.count + 1) * sizeof *points);
    double *scores = memory_new(count * sizeof *scores);
    Bout *bouts = memory_new(count * pairs * sizeof *bouts);
    evolution_sample(&training->evolution, training->seed, count, points);
    Card card = make_card(training, points);
    bool ok = sparring_run(&training->gym, &card, bouts, err);
    *share = 0;
    for (size_t i = 0; i < count; i++) {
        Bout sum = sparring_sum(bouts + i * pairs, pairs);
        scores[i] = ((double)sum.won + (double)sum.drawn / 2) / (double)training->games;
        *share += scores[i] / (double)count;
    }
    if (ok)
        evolution_learn(&training->evolution, count, points, scores);
    free_card(&card);
    free(bouts);
    free(scores);
    free(points);
    return ok;
}

bool training_test(const Training *training, int64_t games, Bout *result, Error *err)
{
    int64_t maps = (int64_t)json_array_size(training->maps);
    int64_t pairs = (games + PAIR * maps - 1) / (PAIR * maps) * maps;
    Card card = { json_pack("[o]", training_profile(training)), json_string("standard"),
                  deal_maps(training, 0, pairs), PAIR, seed_for(training, 0) + 1 };
    Bout *bouts = memory_new((size_t)pairs * sizeof *bouts);
    bool ok = sparring_run(&training->gym, &card, bouts, err);
    *result = sparring_sum(bouts, (size_t)pairs);
    free(bouts);
    free_card(&card);
    return ok;
}

json_t *training_write(const Training *training)
{
    return json_pack("{si sI sI sI sO sO so}", "format", TRAINING_FORMAT, "seed",
                     (json_int_t)training->seed, "population", (json_int_t)training->population,
                     "games", (json_int_t)training->games, "maps", training->maps, "modules",
                     json_object_get(training->mode, "modules"), "evolution",
                     evolution_write(&training->evolution));
}

bool training_read(Training *training, const json_t *stored, Error *err)
{
    if (json_int_at(stored, "format") > TRAINING_FORMAT)
        return fail(err, ERR_INVALID, "it was written by a later Toybox");
    training->seed = json_int_at(stored, "seed");
    if (!json_need_int(stored, "population", 4, TRAINING_POPULATION_MAX, &training->population,
                       err) ||
        !json_need_int(stored, "games", PAIR, TRAINING_GAMES_MAX, &training->games, err))
        return false;
    if (!json_equal(json_object_get(stored, "maps"), training->maps) ||
        !json_equal(json_object_get(stored, "modules"), json_object_get(training->mode, "modules")))
        return fail(err, ERR_INVALID, "it was for other maps or other weights");
    return (training->population % 2 == 0 && training->games % PAIR == 0 &&
            evolution_read(&training->evolution, json_object_get(stored, "evolution"))) ||
           fail(err, ERR_INVALID, "it is damaged, or was for other units");
}
