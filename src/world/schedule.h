/* Monsters' coming actions, in order of (time, id). Main thread only.
 *
 * A binary heap holds them, and is all that an ordinary level has. For a crowd there is also a
 * wheel, with a slot for each of the next milliseconds: adding is then an append, and a slot is
 * sorted when its turn comes, which also tells who is about to act. */
#ifndef WORLD_SCHEDULE_H
#define WORLD_SCHEDULE_H

#include "base/mem.h"
#include "world/actor.h"

typedef struct {
    GameMs at_ms;
    ActorId who;
    Actor *where; /* its address when the entry was added */
} ScheduleEntry;

typedef VEC_OF(ScheduleEntry) ScheduleEntries;
typedef struct Wheel Wheel;

/* All zeroes is empty. */
typedef struct {
    ScheduleEntries heap;
    Wheel *wheel;
    ScheduleEntries open; /* the slot whose turn it is, in order */
    int32_t taken;        /* from it */
} Schedule;

void schedule_free(Schedule *schedule);
void schedule_clear(Schedule *schedule);
/* Makes room for that many, so that adding them allocates nothing. */
void schedule_reserve(Schedule *schedule, int32_t count);

void schedule_add(Schedule *schedule, GameMs at_ms, ActorId who, Actor *where);
/* NULL if there is none. Valid until the schedule next changes. */
const ScheduleEntry *schedule_first(Schedule *schedule);
/* Drops what schedule_first() last gave, if it is theirs. */
void schedule_drop_if_first(Schedule *schedule, ActorId who);

/* Who is likely to come that many places after the first; NULL if that is not known. */
static inline const Actor *schedule_ahead(const Schedule *schedule, int32_t places)
{
    const int32_t place = schedule->taken + places;
    return place < schedule->open.count ? schedule->open.at[place].where : NULL;
}

#endif
