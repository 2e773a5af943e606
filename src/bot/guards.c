#include "bot/guards.h"

enum { WAKING_MEMORY_TURNS = 60 };

static bool is_out_of_date(const Guard *guard, const View *view)
{
    for (int32_t i = 0; i < view->monster_count; i++)
        if (view->monsters[i].id.value == guard->id.value)
            return true;
    return (fov_shows(&view->fov, guard->at) && !view_monster_at(view, guard->at)) ||
           (!guard->asleep && view_turn(view) - guard->seen_turn > WAKING_MEMORY_TURNS);
}

void guards_update(Guards *guards, const View *view, const Forecast *forecast)
{
    for (int32_t i = guards->count - 1; i >= 0; i--)
        if (is_out_of_date(&guards->at[i], view))
            guards->at[i] = guards->at[--guards->count];
    for (int32_t i = 0; i < view->monster_count && guards->count < GUARDS_MAX; i++) {
        const SeenMonster *const monster = &view->monsters[i];
        if (monster->attitude != ATTITUDE_FOE || monster->intent == INTENT_FLEE)
            continue;
        const Threat threat = forecast_threat(forecast, view, monster);
        guards->at[guards->count++] = (Guard){monster->id,     monster->at, monster->asleep,
                                              view_turn(view), threat.harm, threat.turns};
    }
}

bool guards_are_near(const Guards *guards, Point at, int32_t steps)
{
    for (int32_t i = 0; i < guards->count; i++)
        if (point_steps(guards->at[i].at, at) <= steps)
            return true;
    return false;
}

int32_t guards_cost_at(const Guards *guards, Point at)
{
    int64_t cost = 0;
    int64_t turns = 0;
    for (int32_t i = 0; i < guards->count; i++) {
        if (point_steps(guards->at[i].at, at) > GUARDED_STEPS)
            continue;
        turns += guards->at[i].turns;
        cost += 1 + guards->at[i].harm * turns;
    }
    return (int32_t)min_i64(cost, AMOUNT_MAX);
}
