/* What thread commands do to the buckets' cadences. */
#include "game/director.h"

int32_t director_bucket_named(const Catalog *catalog, const char *name)
{
    const BucketKind *const kind = CATALOG_FIND(catalog->buckets, name);
    return kind ? (int32_t)(kind - catalog->buckets.at) : -1;
}

void director_command(Director *director, const ThreadCommand *command, const World *world)
{
    const ThreadVerb verb = command->verb;
    for (int32_t i = 0; i < BUCKET_COUNT && verb == THREAD_GOVERNOR; i++)
        cadence_set_governor(&director->buckets[i].cadence, command->value, world->now_ms);
    const int32_t index = director_bucket_named(world->catalog, command->worker);
    if (index < 0)
        return;
    Cadence *const cadence = &director->buckets[index].cadence;
    if (verb == THREAD_RATE)
        cadence_set_period(cadence, command->value, world->now_ms);
    else if (verb == THREAD_PAUSE || verb == THREAD_RESUME || verb == THREAD_RESTART)
        cadence_set_paused(cadence, verb == THREAD_PAUSE, world->now_ms);
}
