/* A repeating beat, as a plain value that any millisecond clock can drive. Pure. */
#ifndef THREADS_CADENCE_H
#define THREADS_CADENCE_H

#include <stdbool.h>
#include <stdint.h>

enum {
    CADENCE_PERIOD_MAX_MS = 600000,
    /* The governor multiplies periods, in thousandths. */
    GOVERNOR_MIN = 100,
    GOVERNOR_NORMAL = 1000,
    GOVERNOR_MAX = 100000,
};

typedef struct {
    int32_t period_ms;
    int32_t shortest_ms; /* the governor cannot take the period below this */
    int32_t governor;
    bool paused;
    int64_t next_ms;
} Cadence;

Cadence cadence_make(int32_t period_ms, int32_t shortest_ms, int64_t first_ms);
/* The period in force, after the governor. */
int32_t cadence_interval_ms(const Cadence *cadence);
/* INT64_MAX while paused. */
int64_t cadence_next_ms(const Cadence *cadence);
/* Moves on to the first beat after `now_ms`. Beats that were missed are not made up. */
void cadence_fire(Cadence *cadence, int64_t now_ms);
/* Both keep the share of the wait that remains, so beats that were apart stay apart. */
void cadence_set_period(Cadence *cadence, int32_t period_ms, int64_t now_ms);
void cadence_set_governor(Cadence *cadence, int32_t governor, int64_t now_ms);
void cadence_set_paused(Cadence *cadence, bool paused, int64_t now_ms);

#endif
