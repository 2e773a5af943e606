/* Whom the bot strikes, shoots and goes after. */
#include "bot/decision.h"
#include "bot/valuation.h"

enum { CHASE_TURNS = 20, CHASE_STEPS = 25 };

static bool is_shunned(const LevelVisit *visit, ActorId id)
{
    for (int32_t i = 0; i < min_i32(visit->shunned_count, BOT_SHUNNED_MAX); i++)
        if (visit->shunned[i].value == id.value)
            return true;
    return false;
}

/* A careful bot lets the strong lie, and leaves cowards unless they have something. */
static bool is_fair_game(const Decision *turn, const SeenMonster *monster)
{
    if (!view_is_foe(monster))
        return false;
    if (!turn_is_careful(turn) || view_is_hunting(monster))
        return true;
    const Threat threat = forecast_threat(&turn->forecast, turn->view, monster);
    if (monster->intent == INTENT_FLEE)
        return monster->carries || threat.in_reach || turn->forecast.marksman;
    if (threat.in_reach && !monster->asleep)
        return true;
    const int32_t turns = threat.turns - (monster->unaware ? view_ambush(turn->view) : 0);
    /* One that is awake will soon fight anyway, and the first blow is worth having. */
    const int32_t bearable = monster->asleep ? turn->forecast.hp / 2 : turn->forecast.hp;
    return turn->forecast.count == 0 && threat.harm * turns < bearable;
}

/* Harm prevented for the time spent. */
static int32_t urgency(const Decision *turn, const SeenMonster *monster)
{
    const Threat threat = forecast_threat(&turn->forecast, turn->view, monster);
    const bool idle = monster->asleep || monster->intent == INTENT_FLEE ||
                      statuses_have(&monster->statuses, CONDITION_STUNNED);
    const bool bursts =
        threat.in_reach && valuation_has_effect(monster->kind->on_death, EFFECT_HARM);
    return 1 + 100 * threat.harm / threat.turns / (idle || bursts ? 4 : 1);
}

static bool has_shot(const Decision *turn, const SeenMonster *monster)
{
    const View *const view = turn->view;
    return turn_is_careful(turn) && turn->forecast.missile != NO_SLOT &&
           view_has_shot(view, monster->at,
                         pack_range(&view->hero.pack, turn->forecast.missile, view->catalog));
}

static bool fire(Decision *turn, const SeenMonster *monster)
{
    return turn_do(
        turn,
        (Command){.kind = COMMAND_THROW, .slot = turn->forecast.missile, .target = monster->at});
}

/* Next to the hero, or two cells off in a line for a weapon that reaches or lunges. */
static bool can_strike(const Decision *turn, const SeenMonster *monster)
{
    const View *const view = turn->view;
    const Item *const weapon = pack_equipped(&view->hero.pack, ITEM_WEAPON);
    const Dir dir = dir_toward(view->hero.at, monster->at);
    const Point next = point_step(view->hero.at, dir);
    if (view_in_reach(view, monster->at))
        return true;
    return weapon && (weapon->kind->style & (STYLE_OF_REACH | STYLE_OF_LUNGE)) &&
           point_equal(point_step(next, dir), monster->at) && safe_path_is_clear(view, dir) &&
           grid_in_reach(&view->known_map->grid, next, monster->at) &&
           !turn_has(turn, CONDITION_ROOTED);
}

bool attack_strike(Decision *turn)
{
    const View *const view = turn->view;
    const SeenMonster *best = NULL;
    for (int32_t i = 0; i < view->monster_count; i++) {
        const SeenMonster *const monster = &view->monsters[i];
        if (can_strike(turn, monster) && is_fair_game(turn, monster) &&
            (!best || urgency(turn, monster) > urgency(turn, best)))
            best = monster;
    }
    if (!best)
        return false;
    turn->visit->held_turns = 0;
    const bool daunted = turn_has(turn, CONDITION_AFRAID | CONDITION_CHARMED);
    if ((daunted || (turn->forecast.marksman && !best->unaware)) && has_shot(turn, best))
        return fire(turn, best);
    return turn_move(turn, dir_toward(view->hero.at, best->at));
}

/* The unaware are left for the blade, if that would do more. */
bool attack_shoot(Decision *turn)
{
    const View *const view = turn->view;
    const SeenMonster *best = NULL;
    for (int32_t i = 0; i < view->monster_count; i++) {
        const SeenMonster *const monster = &view->monsters[i];
        const bool for_blade = monster->unaware && !turn->forecast.marksman &&
                               (monster->asleep || (view_ambush(view) > 2 && !monster->sees_hero));
        if (!for_blade && has_shot(turn, monster) && is_fair_game(turn, monster) &&
            (!best || urgency(turn, monster) > 2 * urgency(turn, best)))
            best = monster;
    }
    return best && fire(turn, best);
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

bool attack_pursue(Decision *turn)
{
    const View *const view = turn->view;
    LevelVisit *const visit = turn->visit;
    bool in_sight = false;
    for (int32_t i = 0; i < view->monster_count && !in_sight; i++) {
        in_sight =
            !is_shunned(visit, view->monsters[i].id) && is_fair_game(turn, &view->monsters[i]);
        if (in_sight)
            note_quarry(visit, &view->monsters[i]);
    }
    if (visit->quarry.value && !turn->hurried && visit->chased_turns++ < CHASE_TURNS &&
        explore_set_out(turn, PURPOSE_FIGHT,
                        (SafePathQuery){is_beside, &visit->quarry_at,
                                        .cost_max = CHASE_STEPS * SAFE_PATH_STEP_COST}))
        return true;
    if (visit->quarry.value && (in_sight || visit->chased_turns > CHASE_TURNS))
        visit->shunned[visit->shunned_count++ % BOT_SHUNNED_MAX] = visit->quarry;
    visit->quarry = (ActorId){0};
    visit->chased_turns = 0;
    if (turn->forecast.count == 0)
        visit->shifts = 0;
    return false;
}
