/* Stops a held key from carrying the hero on into danger. Pure: the caller reads the clock. */
#ifndef APP_BRAKE_H
#define APP_BRAKE_H

#include "base/clock.h"
#include "term/key.h"

/* Long enough to see a foe and let go. */
#define BRAKE_GRACE (400 * NANOS_PER_MS)

/* All zeroes is one that is off. */
typedef struct {
    Key last;
    Nanos last_at;
    int32_t repeats; /* of it in a row, at a keyboard's pace */
    bool queue_stale;
    Nanos until;
} Brake;

/* Whether to act on a key. */
bool brake_admits(Brake *brake, Key key, Nanos now);
/* Drops the last key's queued repeats. If it is `risky` and being held, also those soon to come. */
void brake_apply(Brake *brake, bool risky, Nanos now);
/* Call it when no more keys are waiting. */
void brake_drained(Brake *brake);

#endif
