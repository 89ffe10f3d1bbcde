#include "trial/chance.h"

#include <math.h>

/* With fewer, the normal distribution is no guide to the tails. */
enum { GAMES_MIN = 20 };

static const double Z_95 = 1.96;
static const double FALSE_ALARMS = 0.01;

void sums_add(Sums *sums, int64_t value)
{
    sums->sum += value;
    sums->squares += (Wide)value * value;
}

double sums_variance(Sums sums, int64_t count)
{
    if (count < 2)
        return 0;
    /* About a whole number near the mean, which loses no digits. */
    Wide near = sums.sum / count;
    Wide left = sums.sum % count;
    double squares = (double)(sums.squares - near * (sums.sum + left));
    return fmax(0, squares - (double)(left * left) / (double)count) / (double)(count - 1);
}

Estimate chance_share(int64_t hits, int64_t games)
{
    if (games == 0)
        return (Estimate){ .high = 1 };
    double count = (double)games;
    double share = (double)hits / count;
    double scale = 1 + Z_95 * Z_95 / count;
    double middle = (share + Z_95 * Z_95 / (2 * count)) / scale;
    double error = sqrt(share * (1 - share) / count + Z_95 * Z_95 / (4 * count * count)) / scale;
    return (Estimate){ games, share, error, hits > 0 ? middle - Z_95 * error : 0,
                       hits < games ? middle + Z_95 * error : 1 };
}

/* A series in 1/freedom that is within 6% of Student's t, and within 1% from six games on. */
static double student_95(int64_t games)
{
    double inverse = games > 1 ? 1 / (double)(games - 1) : 1;
    return Z_95 + inverse * (2.37 + inverse * (2.8 + inverse * 5.6));
}

Estimate chance_estimate(double value, double error, int64_t games)
{
    double spread = student_95(games) * error;
    return (Estimate){ games, value, error, value - spread, value + spread };
}

Estimate chance_mean(Sums sums, int64_t games, double unit)
{
    if (games == 0)
        return (Estimate){ 0 };
    return chance_estimate((double)sums.sum / (double)games / unit,
                           sqrt(sums_variance(sums, games) / (double)games) / unit, games);
}

bool chance_is_exceeded(double difference, double error, int64_t games, size_t comparisons)
{
    if (games < GAMES_MIN || difference == 0)
        return false;
    if (error == 0)
        return true;
    /* Wallace's normal deviate for Student's t, whose tails are longer. */
    double freedom = (double)games - 1;
    double ratio = difference / error;
    double deviate = sqrt((freedom - 0.5) * log1p(ratio * ratio / freedom));
    return erfc(deviate / M_SQRT2) * (double)comparisons < FALSE_ALARMS;
}
