/* Monsters' coming actions, in order of (time, id). Main thread only.
 *
 * A binary heap holds them, and is all that an ordinary level has. For a crowd there is also a
 * wheel, with a slot for each of the next milliseconds: booking is then an append, and a slot is
 * sorted when its turn comes, which also tells who is about to act. */
#ifndef WORLD_AGENDA_H
#define WORLD_AGENDA_H

#include "base/mem.h"
#include "world/actor.h"

typedef struct {
    GameMs at_ms;
    ActorId who;
    Actor *where; /* it was when it was booked */
} Appointment;

typedef VEC_OF(Appointment) Appointments;
typedef struct Wheel Wheel;

/* All zeroes is empty. */
typedef struct {
    Appointments heap;
    Wheel *wheel;
    Appointments open; /* the slot whose turn it is, in order */
    int32_t taken;     /* from it */
} Agenda;

void agenda_free(Agenda *agenda);
void agenda_clear(Agenda *agenda);
/* Makes room for that many, so that adding them allocates nothing. */
void agenda_reserve(Agenda *agenda, int32_t count);

void agenda_add(Agenda *agenda, Appointment appointment);
/* NULL if there is none. Valid until the agenda next changes. */
const Appointment *agenda_first(Agenda *agenda);
/* Drops what agenda_first() last gave, if it is theirs. */
void agenda_drop_if_first(Agenda *agenda, ActorId who);

/* Who is likely to come that many places after the first; NULL if that is not known. */
static inline const Actor *agenda_ahead(const Agenda *agenda, int32_t places)
{
    const int32_t place = agenda->taken + places;
    return place < agenda->open.count ? agenda->open.at[place].where : NULL;
}

#endif
