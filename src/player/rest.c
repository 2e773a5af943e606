#include "player/rest.h"

#include "player/predict.h"
#include "player/route.h"

/* A prediction looks one turn ahead, and a rest may outlast a flight. */
Phrase rest_obstacle(const View *view)
{
    const Point at = view->hero.at;
    const Trap *const trap = ground_find_trap(&view->known_map->traps, at);
    const bool flies = view->hero.bonus.conditions & CONDITION_FLYING;
    if (view->hero.food == 0)
        return phrase("You are too hungry to rest.");
    if (!route_has_footing(view, at))
        return phrase("You cannot rest %s the %s.", flies ? "over" : "in",
                      view_terrain(view, at)->name);
    if (trap && !trap->of_hero && statuses_have(&view->hero.statuses, CONDITION_FLYING))
        return phrase("You cannot rest over the %s.", trap->kind->name);
    if (view->hero.hp + view->hero.bonus.health <= 0)
        return phrase("You would not live through a turn of rest.");
    const Harm harm = predict_command(view, (Command){COMMAND_WAIT}).harm;
    if (harm.level < PERIL_HARM)
        return (Phrase){""};
    return harm.kind == HARM_STAYING ? phrase("You cannot rest in the %s.", harm.name)
                                     : predict_warning(&harm);
}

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
