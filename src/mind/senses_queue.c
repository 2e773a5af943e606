/* Keeps a monster's short queue of percepts. */
#include "mind/plan.h"

static Percept take_out(Senses *senses, int32_t index)
{
    const Percept taken = senses->at[index];
    senses->count--;
    for (int32_t i = index; i < senses->count; i++)
        senses->at[i] = senses->at[i + 1];
    return taken;
}

/* The percept that a new one replaces: an older one of its kind, else the oldest if the queue is
 * full, else -1. */
static int32_t superseded_by(const Senses *senses, const Percept *percept)
{
    const bool full = senses->count == PERCEPTS_MAX;
    for (int32_t i = senses->count - 1; i >= 0; i--) {
        const Percept *const old = &senses->at[i];
        const bool same = old->kind == percept->kind && old->who.value == percept->who.value;
        if (same && (full || old->number > senses->sealed))
            return i;
    }
    return full ? 0 : -1;
}

void senses_add(Senses *senses, Percept percept)
{
    const int32_t old = superseded_by(senses, &percept);
    if (old >= 0) {
        const Percept lost = take_out(senses, old);
        if (lost.kind == percept.kind)
            percept.turns = min_i32(percept.turns + lost.turns, AMOUNT_MAX);
    }
    percept.number = ++senses->last_number;
    senses->at[senses->count++] = percept;
}

void senses_forget(Senses *senses, uint32_t up_to_number)
{
    while (senses->count > 0 && senses->at[0].number <= up_to_number)
        take_out(senses, 0);
}
