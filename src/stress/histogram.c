/* Frame times, kept in a fixed space so that counting them allocates nothing. */
#include "stress/harness.h"

enum { EXACT_BINS = 256 };

/* Exact below EXACT_BINS; above, each doubling has half that many bins. */
void histogram_add(Histogram *histogram, Nanos took)
{
    int64_t value = took / NANOS_PER_US;
    int64_t doublings = 0;
    histogram->max = max_i64(histogram->max, value);
    for (; value >= EXACT_BINS; value /= 2)
        doublings++;
    histogram->bins[min_i64(doublings * EXACT_BINS / 2 + value, HISTOGRAM_BINS - 1)]++;
    histogram->count++;
}

static int64_t histogram_percentile(const Histogram *histogram, int32_t percent)
{
    int64_t bin = 0;
    for (int64_t seen = histogram->bins[0]; seen * 100 < histogram->count * percent;
         seen += histogram->bins[bin])
        bin++;
    const int64_t doublings = max_i64(0, bin / (EXACT_BINS / 2) - 1);
    return (bin - doublings * EXACT_BINS / 2) << doublings;
}

Spread histogram_spread(const Histogram *histogram)
{
    return (Spread){histogram_percentile(histogram, 50), histogram_percentile(histogram, 99),
                    histogram->max};
}
