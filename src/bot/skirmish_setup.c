/* Makes the model of a fight from the View. */
#include "bot/skirmish.h"
#include "bot/valuation.h"
#include "player/threat.h"

enum {
    CROWD_MAX = 4,
    LEADER_RANGE = 3,
    LEADER_SHARE = 4, /* a leader answers for this fraction of its squad's harm */
    TURN_PRICE_SHARE = 12,
};

static int32_t mean_hit(const Fighter *attacker, const Fighter *defender)
{
    return fighter_mean_damage(attacker, defender) * fighter_hit_percent(attacker, defender) / 100;
}

static int32_t spell_range(const MonsterKind *kind)
{
    int32_t range = 0;
    for (int32_t i = 0; i < kind->spells.count; i++)
        if (kind->spells.at[i].at != SPELL_AT_WOUNDED)
            range = max_i32(range, kind->spells.at[i].range);
    return range;
}

static bool is_led_by(const SeenMonster *mate, const SeenMonster *leader)
{
    return leader->leads && mate != leader && mate->squad == leader->squad;
}

static void weigh_attacks(FoeTraits *traits, const Forecast *forecast)
{
    Threat threat = *traits->threat;
    const MonsterKind *const kind = threat.seen->kind;
    threat.in_reach = true;
    traits->blow = kind->winds_up
                       ? fighter_mean_damage(&threat.fighter, &forecast->hero)
                       : forecast_harm(&threat, &forecast->hero) * traits->attack_ms / TURN_MS;
    threat.in_reach = false;
    traits->shot = forecast_harm(&threat, &forecast->hero) *
                   max_i32(traits->attack_ms, traits->reload_ms) / TURN_MS;
    for (int32_t i = 0; i < forecast->count; i++)
        if (is_led_by(forecast->threats[i].seen, threat.seen))
            traits->harm += forecast->threats[i].harm / LEADER_SHARE;
}

static void weigh_wounds(FoeTraits *traits, const View *view, const Forecast *forecast)
{
    const Fighter *const foe = &traits->threat->fighter;
    traits->struck = mean_hit(&forecast->hero, foe);
    traits->struck_ambush = fighter_mean_damage(&forecast->hero, foe) * view_blow(view).ambush;
    if (forecast->missile == NO_SLOT)
        return;
    const Item *const bow = pack_launcher(&view->hero.pack, forecast->missile);
    const ItemKind *const weapon = (bow ? bow : &view->hero.pack.slots[forecast->missile])->kind;
    traits->pierced = mean_hit(&forecast->shot, foe);
    traits->pierced_ambush = fighter_mean_damage(&forecast->shot, foe) * weapon->ambush;
}

static FoeTraits traits_of(const View *view, const Forecast *forecast, const Threat *threat)
{
    const SeenMonster *const seen = threat->seen;
    const MonsterKind *const kind = seen->kind;
    const Bonus bonus = bonus_of_monster(kind, &seen->statuses);
    FoeTraits traits = {
        .threat = threat,
        .move_ms = bonus_pace(&bonus, kind->move_ms),
        .attack_ms = bonus_pace(&bonus, kind->attack_ms),
        .reload_ms = kind->range ? bonus_pace(&bonus, kind->reload_ms) : 0,
        .range = kind->range || !threat->ranged ? kind->range : spell_range(kind),
        .keeps_range = seen->intent == INTENT_KITE
                           ? max_i32(kind->keeps_range, seen->leads ? LEADER_RANGE : 0)
                           : 0,
        .harm = threat->harm,
        .heavy = (kind->heavy || kind->winds_up) &&
                 !(bonus.conditions & (CONDITION_ROOTED | CONDITION_STEADFAST)),
        .rooted = (bonus.conditions & CONDITION_ROOTED) != 0,
    };
    weigh_attacks(&traits, forecast);
    weigh_wounds(&traits, view, forecast);
    return traits;
}

static int32_t stunned_ms(const Statuses *statuses)
{
    int32_t turns = 0;
    for (int32_t i = 0; i < statuses->count; i++)
        if (statuses->at[i].kind->bonus.conditions & CONDITION_STUNNED)
            turns = max_i32(turns, statuses->at[i].turns - 1);
    return turns * TURN_MS;
}

static SkirmishFoe foe_of(const SeenMonster *seen)
{
    const Path *const path = &seen->path;
    const bool stepped = path->length > 0 && point_equal(path_cell(path, 1), seen->at);
    return (SkirmishFoe){
        .at = seen->at,
        .blow_at = seen->blow_at,
        .belief = seen->after_hero ? seen->belief : NO_BELIEF,
        .hp = 10 * seen->hp,
        .ready_ms = seen->acts_in_ms + stunned_ms(&seen->statuses),
        .reloaded_ms = seen->reloads_in_ms,
        .told_ms = INT32_MIN,
        .bucket = (int8_t)seen->bucket,
        .path_step = (int8_t)(point_equal(path->start, seen->at) ? 0
                              : stepped                          ? 1
                                                                 : -1),
        .open = seen->unaware,
        .fooled = seen->wrong_footed || seen->belief.planted,
        .winding_up = seen->winding_up,
        .casting = seen->winding_up && seen->warned_spell >= 0,
    };
}

/* The last charges cost most, which keeps them for hard fights. */
static void find_feint(SkirmishRules *rules, Skirmish *skirmish)
{
    const View *const view = rules->view;
    for (int32_t i = 0; i < view->hero.talents.count; i++) {
        const Ability *const ability = view->hero.talents.at[i].perk->ability;
        if (!ability || ability->at != ABILITY_AT_BELIEF || view_ability_wait(view, i) ||
            (view->hero.bonus.conditions & CONDITION_SILENCED))
            continue;
        rules->feint_talent = i;
        rules->feint_range = ability->range;
        skirmish->feints = max_i32(1, view_ability_charges(view, i));
        rules->feint_price =
            min_i32(ability->cooldown, 100) * rules->forecast->hp / 1500 / skirmish->feints;
    }
}

void skirmish_begin(SkirmishRules *rules, Skirmish *skirmish, const View *view,
                    const Forecast *forecast)
{
    const Pack *const pack = &view->hero.pack;
    const Item *const weapon = pack_equipped(pack, ITEM_WEAPON);
    *rules = (SkirmishRules){view,
                             forecast,
                             &view->known_map->grid,
                             .foe_count = min_i32(forecast->count, SKIRMISH_FOES_MAX),
                             .turn_ms = bonus_pace(&view->hero.bonus, TURN_MS),
                             .weapon_style = weapon ? weapon->kind->style : 0,
                             .feint_talent = -1,
                             .turn_price = 1 + forecast->pressure / TURN_PRICE_SHARE};
    *skirmish = (Skirmish){.hero_at = view->hero.at, .last_step = DIR_NONE, .heading = DIR_NONE};
    for (int32_t i = 0; i < rules->foe_count; i++) {
        rules->foes[i] = traits_of(view, forecast, &forecast->threats[i]);
        skirmish->foes[i] = foe_of(forecast->threats[i].seen);
    }
    for (int32_t i = 0; i < BUCKET_COUNT; i++)
        skirmish->buckets[i] = (SkirmishBucket){view->plans_in_ms[i], view->hero.at};
    if (forecast->missile != NO_SLOT) {
        rules->shot_range = pack_range(pack, forecast->missile, view->catalog);
        skirmish->missiles = pack->slots[forecast->missile].count;
    }
    find_feint(rules, skirmish);
}

static SkirmishCell survey_cell(const SkirmishRules *rules, Point at)
{
    const View *const view = rules->view;
    const SeenMonster *const monster = view_monster_at(view, at);
    SkirmishCell cell = {.known = true, .taken = monster != NULL};
    for (int32_t i = 0; i < rules->foe_count; i++)
        cell.taken &= monster != rules->foes[i].threat->seen;
    if (!grid_is_inside(rules->grid, at) || !view_terrain(view, at))
        return cell;
    cell.safe = !cell.taken && grid_has(rules->grid, at, WAY_WALK) &&
                peril_at(view, at).level == PERIL_NONE &&
                !valuation_is_harmful(view_terrain(view, at)->on_enter) &&
                !valuation_is_harmful(view_terrain(view, at)->each_turn);
    cell.room = (uint8_t)clamp_i32(forecast_exposure(view, at) - 1, 1, CROWD_MAX);
    cell.step_ms = (int16_t)min_i32(threat_step_ms(view, at), INT16_MAX);
    return cell;
}

const SkirmishCell *skirmish_cell(SkirmishRules *rules, Point at)
{
    static const SkirmishCell beyond = {.known = true};
    const Point origin = rules->view->hero.at;
    if (point_steps(at, origin) > SKIRMISH_RADIUS)
        return &beyond;
    SkirmishCell *const cell =
        &rules->cells[at.y - origin.y + SKIRMISH_RADIUS][at.x - origin.x + SKIRMISH_RADIUS];
    if (!cell->known)
        *cell = survey_cell(rules, at);
    return cell;
}
