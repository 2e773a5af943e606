#include "player/rest.h"

int32_t rest_alarm_after(const View *view, int32_t turns)
{
    const int32_t step_turns = view->catalog->rules.alarm_turns;
    if (view->alarm_turns == 0 || step_turns == 0 || turns < view->alarm_turns)
        return view->alarm;
    return min_i32(view->alarm + 1 + (turns - view->alarm_turns) / step_turns, ALARM_MAX);
}

RestCost rest_cost(const View *view)
{
    const SeenHero *const hero = &view->hero;
    const int64_t heal_turns = view->catalog->rules.heal_turns;
    int64_t missing = hero->max_hp - hero->hp;
    int32_t regeneration = hero->bonus.health;
    int64_t turns = 0;
    for (int32_t i = 0; i < hero->statuses.count; i++) {
        const Status *const status = &hero->statuses.at[i];
        missing -= (int64_t)status->kind->bonus.health * status->turns;
        regeneration -= status->kind->bonus.health;
        turns = max_i64(turns, status->kind->harmful ? status->turns : 0);
    }
    const int64_t rate = hero->max_hp + max_i32(regeneration, 0) * heal_turns;
    turns = max_i64(turns, (missing * heal_turns + rate - 1) / rate);
    const int32_t bounded = (int32_t)min_i64(max_i64(turns, hero->hp < hero->max_hp), AMOUNT_MAX);
    return (RestCost){bounded, rest_alarm_after(view, bounded)};
}
