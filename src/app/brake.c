#include "app/brake.h"

/* Keyboards repeat at 10 to 60 a second. */
#define REPEAT_FASTEST (15 * NANOS_PER_MS)
#define REPEAT_SLOWEST (100 * NANOS_PER_MS)

bool brake_admits(Brake *brake, Key key, Nanos now)
{
    const Nanos gap = now - brake->last_at;
    if (key != brake->last || (gap > REPEAT_SLOWEST && !brake->queue_stale))
        *brake = (Brake){key};
    else
        brake->repeats += gap >= REPEAT_FASTEST;
    brake->last_at = now;
    return !brake->queue_stale && now >= brake->until;
}

void brake_apply(Brake *brake, bool risky, Nanos now)
{
    brake->queue_stale = true;
    brake->until = risky && brake->repeats >= 2 ? now + BRAKE_GRACE : 0;
}

void brake_drained(Brake *brake)
{
    brake->queue_stale = false;
}
