#include "app/key_repeat.h"

/* Keyboards repeat at 10 to 60 a second. */
#define REPEAT_FASTEST (15 * NANOS_PER_MS)
#define REPEAT_SLOWEST (100 * NANOS_PER_MS)

bool key_repeat_admits(KeyRepeat *repeat, Key key, Nanos now)
{
    const Nanos gap = now - repeat->last_at;
    if (key != repeat->last || (gap > REPEAT_SLOWEST && !repeat->queue_stale))
        *repeat = (KeyRepeat){key};
    else
        repeat->repeats += gap >= REPEAT_FASTEST;
    repeat->last_at = now;
    return !repeat->queue_stale && now >= repeat->until;
}

void key_repeat_drained(KeyRepeat *repeat)
{
    repeat->queue_stale = false;
}

void key_repeat_on_alarm(KeyRepeat *repeat, Action held, Nanos now)
{
    const bool risky = held < ACTION_WAIT || held == ACTION_FIGHT || held == ACTION_EXPLORE;
    if (!risky && held != ACTION_WAIT)
        return;
    repeat->queue_stale = true;
    repeat->until = risky && repeat->repeats >= 2 ? now + KEY_REPEAT_GRACE : 0;
}
