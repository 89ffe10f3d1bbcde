#include "trial/evolution.h"

#include <math.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/rng.h"

enum { VECTORS = 4 };

/* Noisy scores would otherwise let the step drift until they say nothing. */
static const double STEP_MIN = 0.3;
static const double STEP_MAX = 1.5;

Evolution evolution_new(size_t size)
{
    double *all = memory_new((VECTORS * size + 1) * sizeof *all);
    Evolution evolution = { size, all, all + size, all + 2 * size, all + 3 * size, .step = 1 };
    for (size_t i = 0; i < size; i++)
        evolution.variances[i] = 1;
    return evolution;
}

void evolution_free(Evolution *evolution)
{
    free(evolution->mean);
}

/* Box and Muller's. */
static double draw_normal(Rng *rng)
{
    double radius = sqrt(-2 * log((rng_below(rng, UINT32_MAX) + 1.0) / UINT32_MAX));
    return radius * cos(2 * M_PI * rng_below(rng, UINT32_MAX) / UINT32_MAX);
}

void evolution_sample(const Evolution *evolution, int64_t seed, size_t count, double *points)
{
    Rng rng = rng_from_seed(seed);
    rng.position = evolution->generation << 32;
    size_t size = evolution->size;
    for (size_t point = 0; point < count; point += 2) {
        for (size_t i = 0; i < size; i++) {
            double offset = evolution->step * sqrt(evolution->variances[i]) * draw_normal(&rng);
            points[point * size + i] = evolution->mean[i] + offset;
            points[(point + 1) * size + i] = evolution->mean[i] - offset;
        }
    }
}

/* The better half share a weight of 1 by rank, and equals share alike. Returns how many points
 * that amounts to. */
static double weigh_ranks(size_t count, const double *scores, double *weights)
{
    double sum = 0;
    for (size_t point = 0; point < count; point++) {
        size_t better = 0;
        size_t equal = 0;
        for (size_t other = 0; other < count; other++) {
            better += scores[other] > scores[point];
            equal += scores[other] == scores[point];
        }
        for (size_t rank = better; rank < better + equal && rank < count / 2; rank++)
            weights[point] += log(((double)count + 1) / 2 / ((double)rank + 1)) / (double)equal;
        sum += weights[point];
    }
    double squares = 0;
    for (size_t point = 0; point < count; point++) {
        weights[point] /= sum;
        squares += weights[point] * weights[point];
    }
    return 1 / squares;
}

typedef struct {
    double step_path;
    double damping;
    double variance_path;
    double rank_one;
    double rank_many;
} Rates;

/* Hansen's defaults, with the variances' raised as a diagonal allows. */
static Rates find_rates(double size, double mass)
{
    double faster = (size + 2) / 3;
    Rates rates = { .step_path = (mass + 2) / (size + mass + 5),
                    .variance_path = (4 + mass / size) / (size + 4 + 2 * mass / size),
                    .rank_one = faster * 2 / (pow(size + 1.3, 2) + mass) };
    rates.damping = 1 + 2 * fmax(0, sqrt((mass - 1) / (size + 1)) - 1) + rates.step_path;
    rates.rank_many =
        fmin(1 - rates.rank_one, faster * 2 * (mass - 2 + 1 / mass) / (pow(size + 2, 2) + mass));
    return rates;
}

static double follow(double path, double rate, double mass, double shift)
{
    return (1 - rate) * path + sqrt(rate * (2 - rate) * mass) * shift;
}

void evolution_learn(Evolution *evolution, size_t count, const double *points, const double *scores)
{
    double *weights = memory_new(count * sizeof *weights);
    double size = (double)evolution->size;
    double mass = weigh_ranks(count, scores, weights);
    Rates rates = find_rates(size, mass);
    double travelled = 0;
    for (size_t i = 0; i < evolution->size; i++) {
        double shift = 0;
        double spread = 0;
        for (size_t point = 0; point < count; point++) {
            double offset =
                (points[point * evolution->size + i] - evolution->mean[i]) / evolution->step;
            shift += weights[point] * offset;
            spread += weights[point] * offset * offset;
        }
        double *variance = &evolution->variances[i];
        double *path = &evolution->variance_path[i];
        evolution->mean[i] += evolution->step * shift;
        evolution->step_path[i] =
            follow(evolution->step_path[i], rates.step_path, mass, shift / sqrt(*variance));
        *path = follow(*path, rates.variance_path, mass, shift);
        *variance = (1 - rates.rank_one - rates.rank_many) * *variance +
                    rates.rank_one * *path * *path + rates.rank_many * spread;
        travelled += evolution->step_path[i] * evolution->step_path[i];
    }
    double by_chance = sqrt(size) * (1 - 1 / (4 * size) + 1 / (21 * size * size));
    evolution->step *= exp(rates.step_path / rates.damping * (sqrt(travelled) / by_chance - 1));
    evolution->step = fmin(fmax(evolution->step, STEP_MIN), STEP_MAX);
    evolution->generation++;
    free(weights);
}

json_t *evolution_write(const Evolution *evolution)
{
    json_t *vectors = json_array();
    for (size_t i = 0; i < VECTORS * evolution->size; i++)
        json_array_append_new(vectors, json_real(evolution->mean[i]));
    return json_pack("{sI sf so}", "generation", (json_int_t)evolution->generation, "step",
                     evolution->step, "vectors", vectors);
}

bool evolution_read(Evolution *evolution, const json_t *stored)
{
    const json_t *vectors = json_object_get(stored, "vectors");
    evolution->generation = json_int_at(stored, "generation");
    evolution->step = json_real_at(stored, "step");
    bool ok = json_array_size(vectors) == VECTORS * evolution->size && evolution->generation >= 0 &&
              evolution->generation <= INT32_MAX && evolution->step >= STEP_MIN &&
              evolution->step <= STEP_MAX;
    for (size_t i = 0; ok && i < VECTORS * evolution->size; i++) {
        evolution->mean[i] = json_number_value(json_array_get(vectors, i));
        ok = json_is_number(json_array_get(vectors, i)) && fabs(evolution->mean[i]) < INT32_MAX;
    }
    for (size_t i = 0; ok && i < evolution->size; i++)
        ok = evolution->variances[i] > 0;
    return ok;
}
