/* Whom the bot strikes, shoots and goes after. */
#include "bot/decision.h"
#include "player/predict.h"

enum { CHASE_TURNS = 20, CHASE_STEPS = 25, LOST_STEPS = 3 };

static bool is_shunned(const LevelVisit *visit, ActorId id)
{
    for (int32_t i = 0; i < min_i32(visit->shunned_count, BOT_SHUNNED_MAX); i++)
        if (visit->shunned[i].value == id.value)
            return true;
    return false;
}

/* Whether to attack. A careful bot fights what is hunting it or is beside it. It lets the rest be,
 * unless they carry loot and the odds are good. */
static bool should_attack(const Decision *decision, const SeenMonster *monster)
{
    if (goal_is_quarry(decision->view, monster))
        return true;
    if (!view_is_foe(monster))
        return false;
    if (!decision_is_careful(decision))
        return true;
    const Threat threat = forecast_threat(&decision->forecast, decision->view, monster);
    if (view_is_hunting(monster))
        return monster->sees_hero || threat.steps <= LOST_STEPS;
    if (monster->intent == INTENT_FLEE)
        return monster->carries || threat.in_reach ||
               (monster->tactic == TACTIC_RETREAT && decision->forecast.marksman);
    if (threat.in_reach && !monster->asleep)
        return true;
    return (monster->carries || monster->kind->guards_prize) && decision->forecast.count == 0 &&
           !explore_is_guarded(decision, monster->at);
}

/* Ranks a target by the harm that killing it prevents, per turn that the kill takes. */
static int32_t urgency(const Decision *decision, const SeenMonster *monster)
{
    const Threat threat = forecast_threat(&decision->forecast, decision->view, monster);
    const bool idle = monster->asleep || monster->intent == INTENT_FLEE ||
                      statuses_have(&monster->statuses, CONDITION_STUNNED);
    const bool bursts = threat.in_reach && effect_list_has(monster->kind->on_death, EFFECT_HARM);
    return 1 + 100 * threat.harm / threat.turns / (idle || bursts ? 4 : 1);
}

static bool has_shot(const Decision *decision, const SeenMonster *monster)
{
    const View *const view = decision->view;
    const Command shot = {COMMAND_THROW, .slot = decision->forecast.missile, .target = monster->at};
    return decision_is_careful(decision) && decision->forecast.missile != NO_SLOT &&
           decision_reaches(view, shot) && !predict_command(view, shot).risks_other;
}

static bool fire(Decision *decision, const SeenMonster *monster)
{
    decision->visit->idle_moves = 0;
    return decision_do(decision, (Command){.kind = COMMAND_THROW,
                                           .slot = decision->forecast.missile,
                                           .target = monster->at});
}

/* Next to the hero, or two cells off in a line for a weapon that reaches or lunges. */
static bool can_strike(const Decision *decision, const SeenMonster *monster)
{
    const View *const view = decision->view;
    const Item *const weapon = pack_equipped(&view->hero.pack, ITEM_WEAPON);
    const Dir dir = dir_toward(view->hero.at, monster->at);
    const Point next = point_step(view->hero.at, dir);
    if (view_in_reach(view, monster->at))
        return true;
    return weapon && (weapon->kind->style & (STYLE_OF_REACH | STYLE_OF_LUNGE)) &&
           point_equal(point_step(next, dir), monster->at) && safe_path_is_clear(view, dir) &&
           grid_in_reach(&view->known_map->grid, next, monster->at) &&
           !decision_has(decision, CONDITION_ROOTED);
}

bool attack_strike(Decision *decision)
{
    const View *const view = decision->view;
    const SeenMonster *best = NULL;
    for (int32_t i = 0; i < view->monster_count; i++) {
        const SeenMonster *const monster = &view->monsters[i];
        if (can_strike(decision, monster) && should_attack(decision, monster) &&
            (!best || urgency(decision, monster) > urgency(decision, best)))
            best = monster;
    }
    if (!best)
        return false;
    decision->visit->held_turns = decision->visit->idle_moves = 0;
    if (decision->forecast.marksman && !best->unaware && has_shot(decision, best) &&
        fire(decision, best))
        return true;
    return decision_move(decision, dir_toward(view->hero.at, best->at));
}

/* Shoots the most urgent foe, but not an unaware one that a melee ambush would hurt more. */
bool attack_shoot(Decision *decision)
{
    const View *const view = decision->view;
    const SeenMonster *best = NULL;
    for (int32_t i = 0; i < view->monster_count; i++) {
        const SeenMonster *const monster = &view->monsters[i];
        const bool for_ambush =
            monster->unaware && !decision->forecast.marksman &&
            (monster->asleep || (view_blow(view).ambush > 2 && !monster->sees_hero));
        if (!for_ambush && has_shot(decision, monster) && should_attack(decision, monster) &&
            (!best || urgency(decision, monster) > 2 * urgency(decision, best)))
            best = monster;
    }
    return best && fire(decision, best);
}

static void note_quarry(LevelVisit *visit, const SeenMonster *monster)
{
    if (monster->id.value == visit->quarry.value && monster->hp < visit->quarry_hp)
        visit->chased_turns = 0;
    visit->quarry = monster->id;
    visit->quarry_at = monster->at;
    visit->quarry_hp = monster->hp;
}

static bool is_beside(const View *view, Point at, const void *context)
{
    return grid_in_reach(&view->known_map->grid, at, *(const Point *)context);
}

bool attack_pursue(Decision *decision)
{
    const View *const view = decision->view;
    LevelVisit *const visit = decision->visit;
    bool in_sight = false;
    for (int32_t i = 0; i < view->monster_count && !in_sight; i++) {
        in_sight =
            !is_shunned(visit, view->monsters[i].id) && should_attack(decision, &view->monsters[i]);
        if (in_sight)
            note_quarry(visit, &view->monsters[i]);
    }
    if (visit->quarry.value && !decision->hurried && visit->chased_turns++ < CHASE_TURNS &&
        explore_set_out(decision, PURPOSE_FIGHT,
                        (SafePathQuery){is_beside, &visit->quarry_at,
                                        .cost_max = CHASE_STEPS * SAFE_PATH_STEP_COST}))
        return true;
    if (visit->quarry.value && (in_sight || visit->chased_turns > CHASE_TURNS))
        visit->shunned[visit->shunned_count++ % BOT_SHUNNED_MAX] = visit->quarry;
    visit->quarry = (ActorId){0};
    visit->chased_turns = 0;
    if (decision->forecast.count == 0)
        visit->repositions = visit->idle_moves = 0;
    return false;
}
