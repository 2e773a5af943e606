/* The scale of a level's alarm, which the world and the view share. Pure.
 *
 * A level gathers unrest, counted in turns: one for each that passes, and more for a corpse that is
 * found or for help that is fetched. Each `alarm_turns` of unrest is one step of the alarm. */
#ifndef CATALOG_ALARM_H
#define CATALOG_ALARM_H

#include "catalog/kinds.h"

enum { ALARM_MAX = 5, ALARM_NEVER = ALARM_MAX + 1 };

static inline int32_t alarm_of_unrest(const RuleNumbers *rules, int32_t unrest)
{
    return rules->alarm_turns ? min_i32(unrest / rules->alarm_turns, ALARM_MAX) : 0;
}

/* Turns until time alone raises it; 0 if it can rise no further. */
static inline int32_t alarm_turns_left(const RuleNumbers *rules, int32_t unrest)
{
    return rules->alarm_turns && alarm_of_unrest(rules, unrest) < ALARM_MAX
               ? rules->alarm_turns - unrest % rules->alarm_turns
               : 0;
}

#endif
