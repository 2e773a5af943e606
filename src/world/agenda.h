/* Monsters' coming actions, in order of (time, id): a binary heap. Main thread only. */
#ifndef WORLD_AGENDA_H
#define WORLD_AGENDA_H

#include "base/id.h"
#include "base/mem.h"
#include "catalog/kinds.h"

typedef struct {
    GameMs at_ms;
    ActorId who;
} Appointment;

/* All zeroes is empty. The earliest is at[0]. */
typedef VEC_OF(Appointment) Agenda;

void agenda_add(Agenda *agenda, Appointment appointment);
void agenda_drop_first(Agenda *agenda);

#endif
