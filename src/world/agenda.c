#include "world/agenda.h"

#include <assert.h>

static bool earlier(Appointment a, Appointment b)
{
    return a.at_ms != b.at_ms ? a.at_ms < b.at_ms : a.who.value < b.who.value;
}

void agenda_add(Agenda *agenda, Appointment appointment)
{
    VEC_PUSH(agenda, appointment);
    int32_t hole = agenda->count - 1;
    for (; hole > 0 && earlier(appointment, agenda->at[(hole - 1) / 2]); hole = (hole - 1) / 2)
        agenda->at[hole] = agenda->at[(hole - 1) / 2];
    agenda->at[hole] = appointment;
}

void agenda_drop_first(Agenda *agenda)
{
    assert(agenda->count > 0);
    const Appointment last = agenda->at[--agenda->count];
    int32_t hole = 0;
    for (int32_t child = 1; child < agenda->count; child = 2 * hole + 1) {
        child += child + 1 < agenda->count && earlier(agenda->at[child + 1], agenda->at[child]);
        if (!earlier(agenda->at[child], last))
            break;
        agenda->at[hole] = agenda->at[child];
        hole = child;
    }
    agenda->at[hole] = last;
}
