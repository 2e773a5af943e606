/* Draws guards away from loot, with a noise made somewhere else. */
#include "bot/decision.h"
#include "bot/valuation.h"

enum { LURES_MAX = 3 /* on one level */, LURE_WAIT_TURNS = 12 };

/* A way to make a noise at a distance. */
typedef struct {
    Command command;
    int32_t range, loudness;
} Lure;

static int32_t loudness_of(Effects effects)
{
    for (int32_t i = 0; i < effects.count; i++)
        if (effects.at[i].does == EFFECT_NOISE)
            return valuation_mean_tenths(effects.at[i].amount) / 10;
    return 0;
}

/* The loudest ability or item. Any missile clatters where it lands. */
static Lure choose_lure(const Decision *decision)
{
    const View *const view = decision->view;
    const RuleNumbers *const rules = &view->catalog->rules;
    Lure best = {.loudness = 0};
    for (int32_t i = 0; i < view->hero.talents.count; i++) {
        const Ability *const ability = view->hero.talents.at[i].perk->ability;
        if (ability && ability->at == ABILITY_AT_CELL && !view_ability_wait(view, i) &&
            !decision_has(decision, CONDITION_SILENCED) &&
            loudness_of(ability->effects) > best.loudness)
            best = (Lure){
                {COMMAND_ABILITY, .index = i}, ability->range, loudness_of(ability->effects)};
    }
    for (int32_t slot = 0; slot < PACK_SLOTS; slot++) {
        const ItemKind *const kind = view->hero.pack.slots[slot].kind;
        if (!kind || (kind->type != ITEM_MISSILE && kind->type != ITEM_LURE))
            continue;
        const int32_t loudness =
            kind->type == ITEM_LURE ? loudness_of(kind->effects) : rules->thrown_noise;
        if (loudness > best.loudness)
            best = (Lure){{COMMAND_THROW, .slot = slot}, rules->throw_range, loudness};
    }
    return best;
}

/* A guard of that cell that is awake and in sight, or NULL. A sleeper is better left asleep. */
static const SeenMonster *find_guard(const View *view, Point at)
{
    for (int32_t i = 0; i < view->monster_count; i++) {
        const SeenMonster *const monster = &view->monsters[i];
        if (view_is_foe(monster) && !monster->asleep && !monster->after_hero &&
            point_steps(monster->at, at) <= GUARDED_STEPS)
            return monster;
    }
    return NULL;
}

/* The cell in the guard's hearing that is furthest from both the loot and the hero. */
static bool aim_lure(const View *view, Lure *lure, Point guard, Point loot)
{
    const Grid *const grid = &view->known_map->grid;
    const Rect area = grid_around(grid, view->hero.at, lure->range);
    int32_t best = GUARDED_STEPS;
    FOR_EACH_CELL (at, area) {
        const int32_t steps = min_i32(point_steps(at, loot), point_steps(at, view->hero.at));
        Command command = lure->command;
        command.target = at;
        if (steps > best && grid_has(grid, at, WAY_WALK) && !view_monster_at(view, at) &&
            sight_between(grid, at, guard, lure->loudness - 1) &&
            point_within(view->hero.at, at, lure->range) && decision_reaches(view, command)) {
            best = steps;
            lure->command.target = at;
        }
    }
    return best > GUARDED_STEPS;
}

/* It waits for the guards to go. Loot that they have left is then picked up as any other is. */
bool lure_guards(Decision *decision)
{
    const View *const view = decision->view;
    const FloorItems *const items = &view->known_map->items;
    LevelVisit *const visit = decision->visit;
    if (!decision_reads_minds(decision) || decision->hurried || decision->forecast.count > 0 ||
        visit->guards.count == 0)
        return false;
    for (int32_t i = 0; i < items->count; i++) {
        const Point loot = items->at[i].at;
        const SeenMonster *const guard = find_guard(view, loot);
        if (!guard || !explore_is_guarded(decision, loot) ||
            !explore_wants(decision, &items->at[i]))
            continue;
        if (decision->now < visit->lured_until)
            return decision_wait(decision);
        Lure lure = choose_lure(decision);
        if (visit->lures == LURES_MAX || !lure.loudness || !aim_lure(view, &lure, guard->at, loot))
            return false;
        visit->lures++;
        visit->purpose = PURPOSE_NONE;
        visit->lured_until = decision->now + LURE_WAIT_TURNS;
        return decision_do(decision, lure.command);
    }
    return false;
}
