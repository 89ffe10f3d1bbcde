/* Estimates, their intervals, and whether a difference is more than chance. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

__extension__ typedef __int128 Wide;

/* Fractions are added up as whole numbers of these, so that no sum depends on the order. */
enum { MILLIONTHS = 1000000 };

/* Of whole numbers, each within 2^40 of zero. Zero is empty. */
typedef struct {
    Wide sum;
    Wide squares;
} Sums;

void sums_add(Sums *sums, int64_t value);

/* The variance of `count` values, of which those that were never added are 0. */
double sums_variance(Sums sums, int64_t count);

typedef struct {
    int64_t games; /* that it rests on; with none there is no estimate */
    double value;
    double error; /* standard */
    double low;   /* these two bound the 95% interval */
    double high;
} Estimate;

/* With Wilson's interval. */
Estimate chance_share(int64_t hits, int64_t games);

/* With Student's interval. The first gives the mean in `unit`s. */
Estimate chance_mean(Sums sums, int64_t games, double unit);
Estimate chance_estimate(double value, double error, int64_t games);

/* Whether a difference is so many standard errors that, among `comparisons` made of `games` each,
 * chance would give one such in less than one report in a hundred (Bonferroni). */
bool chance_is_exceeded(double difference, double error, int64_t games, size_t comparisons);
